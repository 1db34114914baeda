"""Printing the score cards."""

import os
import re
from dataclasses import replace
from datetime import date, datetime

import pytest

from gemyahoo.features.paper.pdf import Area, PdfPage
from gemyahoo.gem.aes.marks import Align
from gemyahoo.rules.card import Cell
from gemyahoo.rules.variants import VARIANTS
from tests.games import finish, played, saved
from tests.pdf_reader import lines_of, poppler


def alert_text(pilot):
    return pilot.text(pilot.form).replace(" ", "")


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_page_holds_every_box_and_total(start, tmp_path, data, variant):
    game = played(-3, ("Ann", "Bob", "Zoë", "Di"), variant)
    pilot = start(saved(tmp_path, game))
    pilot.key("ctrl-o")
    (path,) = pilot.host.documents
    assert path.parent == data / "printouts"
    assert f"C:\\PRINTOUTS\\{path.name.upper()}" in alert_text(pilot)
    lines = lines_of(path)
    assert lines[0] == variant.title
    assert "Ann Bob Zoë Di" in lines
    for box in variant.boxes:
        points = (card[Cell(box.key, column)] for card in game.cards for column in variant.columns)
        assert " ".join([box.label, *(str(each) for each in points if each is not None)]) in lines
    assert f"Grand Total {' '.join(str(card.total) for card in game.cards)}" in lines
    assert lines[-1] == f"Round {game.rounds} of {game.rounds}, Bob to play"


def test_a_finished_game_names_its_winner_and_no_page_is_overwritten(start, tmp_path):
    game = played(names=("Ann", "Bob"))
    pilot = start(saved(tmp_path, game))
    pilot.key("ctrl-o", "return", "ctrl-o")
    first, second = pilot.host.documents
    assert first != second
    winner = game.leaders[0]
    assert lines_of(first)[-1] == f"{game.players[winner].name} won with {game.cards[winner].total}"


def printed(pilot):
    pilot.key("ctrl-o", "return")
    return " ".join(lines_of(pilot.host.documents[-1]))


@pytest.mark.parametrize("variant", [VARIANTS["classic"], VARIANTS["top"]], ids=["classic", "top"])
def test_the_page_is_of_the_game_that_is_looked_at_and_has_its_day(start, variant):
    pilot = start("--players", "Now", "--game", variant.key)
    finish(pilot.app.store, played(None, ["Then"], variant), date(2021, 3, 4))
    rank = [row.name for row in pilot.app.store.history.scores.table()].index("Then") + 1
    today = pilot.system.today().isoformat()
    pilot.key("f4")
    pilot.click(rank)
    page = printed(pilot)
    assert "2021-03-04" in page and "Then scored" in page
    pilot.key("escape", "down")
    assert "Then scored" in printed(pilot)
    pilot.key("escape")
    page = printed(pilot)
    assert today in page and "Now to play" in page


def test_an_undated_file_that_is_opened_during_a_game_has_the_day_it_was_written(start, tmp_path):
    path = saved(tmp_path, replace(played(None, ["Then"]), day=None))
    os.utime(path, (noon := datetime(2020, 5, 6, 12).timestamp(), noon))
    pilot = start("--players", "Now")
    pilot.gem.launch(pilot.app.variant.title, path)
    pilot.rest()
    pilot.post()
    page = printed(pilot)
    assert "2020-05-06" in page and "Then scored" in page


def test_a_review_that_is_open_during_the_next_game_prints_its_own(start, tmp_path):
    pilot = start(saved(tmp_path, played(-1, ["Then"], VARIANTS["classic"], thrown=True)))
    pilot.score()
    pilot.rest()
    pilot.click("REMATCH")
    pilot.key("f5")
    pilot.rest()
    assert "Then scored" in printed(pilot)
    pilot.key("ctrl-w")
    assert "Then to play" in printed(pilot)


def test_croatian_letters_are_printed_as_they_are(tmp_path):
    page = PdfPage("")
    page.typed(Area(50, 50, 400, 20), "Vranković ČčĆĐđŠšŽž", 12)
    (path := tmp_path / "page.pdf").write_bytes(page.to_bytes())
    assert b"ActualText" not in page.to_bytes() and lines_of(path) == ["Vranković ČčĆĐđŠšŽž"]


def test_without_a_viewer_the_page_is_still_saved(start, data):
    pilot = start("--players", "Ann")
    pilot.host.open_document = lambda path: False
    pilot.key("ctrl-o")
    assert "No PDF viewer" in pilot.text(pilot.form)
    assert len(list((data / "printouts").iterdir())) == 1


def test_a_disk_that_refuses_gets_an_alert(start, data):
    pilot = start("--players", "Ann")
    (data / "printouts").write_text("in the way")
    pilot.key("ctrl-o")
    assert "can't be saved" in pilot.text(pilot.form)
    assert not pilot.host.documents


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        (r"a) Tj (b\ \051 endstream %%EOF", None),
        ("Zoë €5 Šárka", None),
        ("Жанна Łuk", "Zhanna Luk"),
        ("李 Ωπ", "Li Op"),
        ("Bo 🎲", "Bo (game die)"),
    ],
)
def test_any_text_stays_text(tmp_path, text, printed):
    page = PdfPage(text)
    page.typed(Area(50, 50, 400, 20), text, 12)
    (path := tmp_path / "page.pdf").write_bytes(page.to_bytes())
    assert lines_of(path) == [text]
    assert text in poppler("pdfinfo", "-enc", "UTF-8", path)
    assert (printed or text).encode("cp1252").hex().encode() in page.to_bytes()


def test_a_long_text_stays_in_its_place(tmp_path):
    page = PdfPage("")
    page.typed(Area(100, 50, 90, 20), "W" * 40, 15, Align.CENTRE)
    (path := tmp_path / "page.pdf").write_bytes(page.to_bytes())
    sides = re.search(r'xMin="([\d.]+)".*xMax="([\d.]+)"', poppler("pdftotext", "-bbox", path, "-"))
    assert [float(side) for side in sides.groups()] == pytest.approx([100, 190], abs=0.5)


def test_the_cross_references_point_at_their_objects():
    content = PdfPage("").to_bytes()
    table = content[int(content.split()[-2]) :]
    assert table.startswith(b"xref")
    offsets = re.findall(rb"(\d{10}) 00000 n \n", table)
    assert [content[int(at) :][:7] for at in offsets] == [b"%d 0 obj" % number for number in range(1, 6)]
