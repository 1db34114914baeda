"""The files in fonts/: that their sources remake them, and that they are fit to read."""

from collections import defaultdict
from string import ascii_letters, ascii_uppercase, digits

import numpy as np
import pytest

from gemyahoo.assets import FONTS
from gemyahoo.gem.vdi.canvas import Canvas
from gemyahoo.gem.vdi.charset import ADDED, CHARACTERS, encode, glyph_codes
from gemyahoo.gem.vdi.font_faces import OWN_FACES, own_file
from gemyahoo.gem.vdi.font_file import read_font
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.gem.vdi.modes import MODES
from gemyahoo.gem.vdi.text import Effect, draw_text
from tools.fonts.sheet import inked, read_sheet

SYSTEM_FILES = ["SYS6X6.FNT", "SYS8X8.FNT", "SYS8X16.FNT"]
SIZES = [(face.name, points) for face in OWN_FACES if not face.outline for points in face.sizes]
FAMILY_FILES = [own_file(*size) for size in SIZES]
BLANK = {0, 14, 15, 28, 29, 30, 31, 32}
LATIN = [letter for letter in CHARACTERS[:0xC2] + ADDED if letter.isalpha()]


def bits(font, letter):
    return font.glyph(CHARACTERS.index(letter)).bits


def inked_rows(font, letters):
    return {int(row) for letter in letters for row in np.flatnonzero(bits(font, letter).any(axis=1))}


def twins(font, letters):
    by_look = defaultdict(str)
    for letter in letters:
        by_look[bits(font, letter).tobytes()] += letter
    return {group for group in by_look.values() if len(group) > 1}


@pytest.mark.parametrize("file", SYSTEM_FILES + FAMILY_FILES)
def test_every_character_has_ink_but_the_blank_ones(file):
    font = read_font(FONTS / file)
    assert font.last == len(CHARACTERS) - 1
    assert {code for code in range(1, font.last + 1) if not font.glyph(code).bits.any()} == BLANK - {0}
    assert font.width(" ") > 1


@pytest.mark.parametrize("file", SYSTEM_FILES + FAMILY_FILES)
def test_letters_digits_and_signs_can_be_told_apart(file):
    font = read_font(FONTS / file)
    # A sans draws both as a bare stem.
    allowed = {"Il", "Ìì", "Íí", "Îî"} if font.name == "Yahoo Sans" else set()
    assert twins(font, sorted({*LATIN, *CHARACTERS[33:127]})) <= allowed


@pytest.mark.parametrize(
    ("file", "size", "points", "top"),
    [("SYS6X6.FNT", (6, 6), 8, 4), ("SYS8X8.FNT", (8, 8), 9, 6), ("SYS8X16.FNT", (16, 8), 10, 13)],
)
def test_system_fonts_have_the_metrics_of_a_system_font(file, size, points, top):
    font = read_font(FONTS / file)
    assert (font.face_id, font.points, font.top, font.first, font.monospaced) == (1, points, top, 0, True)
    assert {font.glyph(code).bits.shape for code in range(len(CHARACTERS))} == {size}
    assert twins(font, CHARACTERS[1:9]) == set()


def test_system_fonts_leave_room_for_the_score_cards_close_rows():
    small, large = read_font(FONTS / "SYS6X6.FNT"), read_font(FONTS / "SYS8X16.FNT")
    assert inked_rows(large, CHARACTERS[32:127]) == set(range(2, 16))
    assert inked_rows(large, ascii_uppercase + digits) == set(range(2, 14))
    assert inked_rows(small, digits) == set(range(5))
    assert not any(bits(small, letter)[:, -1].any() for letter in CHARACTERS)


@pytest.mark.parametrize(("name", "points"), SIZES)
def test_a_family_is_proportional_with_digits_of_one_width(name, points):
    font = read_font(FONTS / own_file(name, points))
    assert (font.name, font.points) == (name, points)
    assert len({font.width(digit) for digit in digits}) == 1
    assert font.width("i") < font.width("n") < font.width("W")
    assert points <= font.height <= 1.25 * points
    assert max(inked_rows(font, "Hxz" + digits)) == font.top
    assert not any(bits(font, letter)[:, -1].any() for letter in ascii_letters + digits), (
        "letters would touch"
    )


def test_the_gadgets_have_a_real_gems_sizes():
    font = read_font(FONTS / "SYS8X16.FNT")
    sizes = [bits(font, sign)[inked(bits(font, sign))].shape[::-1] for sign in CHARACTERS[1:9]]
    assert sizes == [(8, 10)] * 4 + [(7, 11)] * 3 + [(8, 13)]


@pytest.mark.parametrize("file", SYSTEM_FILES + FAMILY_FILES)
def test_bold_is_heavier_and_closes_no_gap_in_a_letter_or_between_two(file):
    font = read_font(FONTS / file)

    def drawn(effects):
        canvas = Canvas(MODES["tt-high"])
        draw_text(canvas, font, Point(1, font.top), "Emma Mum Wow 1008", 1, effects)
        return canvas.pixels[: font.height] != 0

    plain, bold = drawn(Effect.NONE), drawn(Effect.BOLD)
    assert bold.sum() > plain.sum()
    assert np.diff(bold).sum(axis=1).tolist() == np.diff(plain).sum(axis=1).tolist()


@pytest.mark.parametrize("file", ["SYS8X8.FNT", "SYS8X16.FNT"])
@pytest.mark.parametrize("phase", [0, 1])
def test_a_lightened_d_is_no_o(file, phase):
    d, o = (bits(read_font(FONTS / file), letter) for letter in "DO")
    kept = np.indices(d.shape).sum(axis=0) % 2 == phase
    assert ((d ^ o) & kept).sum() >= (d & kept).sum() / 3


def test_the_8x8_letters_and_digits_are_as_high_and_as_wide_as_a_real_fonts(shared):
    ours, real = read_font(FONTS / "SYS8X8.FNT"), read_font(shared / "gem/reference/fonts/SYS8X8.FNT")
    signs = ascii_letters + digits
    assert {c: inked(bits(ours, c)) for c in signs} == {c: inked(bits(real, c)) for c in signs}


@pytest.mark.parametrize("file", ["SYS8X8.FNT", "SYS8X16.FNT"])
def test_a_zero_has_a_stroke_where_an_o_is_hollow(file):
    zero, o = (bits(read_font(FONTS / file), sign) for sign in "0O")
    middle = np.s_[len(o) // 3 : len(o) * 2 // 3, 3:5]
    assert zero[middle].any() and not o[middle].any()


def test_five_languages_are_drawn_in_their_own_letters():
    small = "äöüàâæçéèêëîïôœùûÿáíóúñåčćđšž"
    text = f"{small}{small.upper()}ß«»¿¡"
    assert [CHARACTERS[code] for code in glyph_codes(text)] == list(text)
    assert list(glyph_codes("a\xa0b\u202fc")) == list(b"a b c")
    assert encode("Vranković È") == b"Vrankovic E"


def test_each_family_has_a_short_name_and_an_id_of_its_own():
    faces = {(font.face_id, font.name) for font in (read_font(FONTS / file) for file in FAMILY_FILES)}
    assert len({face_id for face_id, _ in faces} - {1}) == len(faces) == len(dict(SIZES))
    assert max(len(face.name) for face in OWN_FACES) <= 12


@pytest.mark.parametrize("band", ["A B\n#. ##\n#.\n", "A B\n#. ##\n#. #\n", "A B\n#. ##\n#. #o\n"])
def test_a_slip_in_a_sheet_is_named(tmp_path, band):
    (tmp_path / "slip.txt").write_text(band)
    with pytest.raises(ValueError, match=r"slip\.txt.* A "):
        read_sheet(tmp_path / "slip.txt")
