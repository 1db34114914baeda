"""Every name is told from every other, and reads the right way round."""

import re
from datetime import date
from random import Random

import numpy as np
import pytest

from gemyahoo.features.paper.printed_card import card_page
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.edit import Field
from gemyahoo.gem.aes.objects import Kind, Obj
from gemyahoo.gem.aes.screen import Sheet, paint
from gemyahoo.gem.vdi.canvas import Canvas
from gemyahoo.gem.vdi.charset import encode, to_atari
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.names import cut_apart
from gemyahoo.rules.classic import CLASSIC
from gemyahoo.rules.top import TOP
from tests.games import played, saved
from tools.fonts.sheet import inked
from tools.pilot import texts_of

LONG, HOMOPHONES = ("Ottokar Leo Alexander", "Ottokar Leo Alexandra"), ("张伟", "张薇")


@pytest.mark.parametrize(
    ("text", "left_to_right"),
    [
        ("דוד", "דוד"),
        ("רות", "תור"),
        ("בן-ציון לוי", "יול ןויצ-ןב"),
        ("רות 25, גל 30", "תור 25, לג 30"),
        ("Won: רות.", "Won: תור."),
    ],
)
def test_hebrew_is_drawn_from_right_to_left_in_labels_and_objects(start, text, left_to_right):
    look, room = start("--mode", "st-high", "--players", "Ann").gem.look, Rect(0, 0, 320, 16)

    def ink(*drawing):
        paint(canvas := Canvas(look.mode), [Sheet(look.mode.rect, drawing)], look.mode.rect)
        return canvas.pixels[inked(canvas.pixels)] != 0

    wanted = np.hstack([look.font.glyph(code).bits for code in encode(left_to_right)])
    for mark in (
        marks.label(room, text, look.font),
        marks.object_mark(look, Obj(Kind.STRING, room, text), room),
    ):
        assert np.array_equal(ink(mark), wanted[inked(wanted)])


def test_the_text_cursor_stands_where_the_next_hebrew_letter_goes():
    field = Field("________", "X", "Al רות")
    assert field.shown()[1] == 3
    field.key("left")
    assert field.shown()[1] == 4


def test_any_names_cut_to_any_room_stay_different():
    rng = Random(1)
    for _ in range(500):
        names = {"".join(rng.choices("aLŁ1. 🐱", k=rng.randint(1, 9))).strip() or "a" for _ in range(8)}
        room = rng.randint(1, 8)
        shown = cut_apart(names, lambda text, room=room: len(text) <= room)
        assert len(set(shown.values())) == len(names) and all(
            0 < len(each) <= room for each in shown.values()
        ), shown


@pytest.mark.parametrize(("variant", "pair"), [(CLASSIC, LONG), (TOP, LONG), (CLASSIC, HOMOPHONES)])
def test_swapping_two_names_changes_every_text_that_names_them(start, tmp_path, variant, pair):
    def naming(names):
        """What each screen says, from the last turn to the review and the record."""
        pilot = start(
            "--mode",
            "st-low",
            "--data-dir",
            tmp_path / names[0],
            saved(tmp_path, played(-1, names, variant, thrown=True)),
        )
        said = []
        for step in (lambda: None, pilot.score, lambda: pilot.click("OK"), lambda: pilot.key("f5")):
            step()
            pilot.rest()
            texts = (to_atari(shown.text) for layer in pilot.gem.layers() for shown in texts_of(layer))
            said.append([text for text in texts if any(to_atari(name)[:2] in text for name in pair)])
        return said

    for first, second in zip(naming(pair), naming(pair[::-1]), strict=True):
        assert first and [a for a, b in zip(first, second, strict=True) if a == b] == []


@pytest.mark.parametrize("pair", [HOMOPHONES, ("🐱", "🐶"), ("גל", "gl")])
def test_names_differ_on_paper(pair):
    def ink(names):
        page = card_page(played(None, names), date(2020, 1, 1)).to_bytes()
        return [line.partition(b"BDC")[2] or line for line in page.splitlines() if b"Tj" in line]

    assert sum(a != b for a, b in zip(ink(pair), ink(pair[::-1]), strict=True)) == 3


@pytest.mark.parametrize("variant", [CLASSIC, TOP])
def test_two_seats_of_one_name_are_numbered_wherever_they_are_named(start, tmp_path, variant):
    pilot = start(saved(tmp_path, played(-1, ("Ann", "Ann"), variant, thrown=True)))
    said = [pilot.text()]
    pilot.score()
    pilot.rest()
    said.append(pilot.text(pilot.form))
    pilot.key("escape", "f5")
    said.append(pilot.text(pilot.window("Review")))
    assert [set(re.findall(r"Ann(?: \(\d\))?", text)) for text in said] == [{"Ann (1)", "Ann (2)"}] * 3
    page = card_page(played(None, ("Ann", "Ann"), variant), date(2020, 1, 1)).to_bytes()
    assert page == card_page(played(None, ("Ann (1)", "Ann (2)"), variant), date(2020, 1, 1)).to_bytes()
