"""GDOS font files: real ones, ours, and damaged ones."""

import json
import os
import random
import struct

import numpy as np
import pytest

from gemyahoo.gem.vdi import font_file
from gemyahoo.gem.vdi.canvas import Canvas
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_file import FontError, parse_font, read_font
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.gem.vdi.modes import MODES
from gemyahoo.gem.vdi.text import draw_text, text_extent
from tests.gem.damage import damaged
from tools import show_font
from tools.fonts.writer import font_bytes

TEXT = "Triple Yahoo 2178"
INK = {
    "FNTST09": 303,
    "FNTRU10": 564,
    "ARANYM08": 150,
    "SAIL": 170,
    "ISO2A-6": 150,
    "ISO2A-16": 564,
    "L2UNVB18": 5649,
    "AA100GVP": 274,
    "AI100GCP": 156,
    "AI140GVP": 481,
    "AA360GVP": 3486,
    "AA280GBP": 22471,
}


@pytest.fixture
def corpus(shared):
    return shared / "gem" / "corpus"


def blocks(**options):
    """A font of solid blocks: "?" is 1 wide, "A" 3 and "C" 5."""
    glyphs = {ord(c): np.ones((4, width), bool) for c, width in (("?", 1), ("A", 3), ("C", 5))}
    return Font.from_glyphs(name="Blöcke", face_id=7, points=9, top=2, glyphs=glyphs, **options)


def patched(data, at, layout, *values):
    return data[:at] + struct.pack(layout, *values) + data[at + struct.calcsize(layout) :]


@pytest.mark.parametrize("name", INK)
def test_real_fonts_open_and_survive_rewriting(corpus, name, capsys):
    path = corpus / "fnt" / f"{name}.FNT"
    assert show_font.main([str(path), "--json", "--text", TEXT]) == 0
    expected = json.loads((corpus / "expected.json").read_text())["fnt"][path.name]
    assert json.loads(capsys.readouterr().out) == expected
    font = read_font(path)
    assert sum(font.glyph(ord(c)).bits.sum() for c in TEXT) == INK[name]
    again = parse_font(font_bytes(font))
    assert np.array_equal(again.bitmap, font.bitmap)
    for field in vars(font).keys() - {"bitmap"}:
        assert getattr(again, field) == getattr(font, field), field


def test_a_written_font_is_what_an_atari_expects():
    data = font_bytes(blocks(offsets={ord("A"): (1, -2)}))
    assert struct.unpack_from(">2H7s", data) == (7, 9, b"Bl\x94cke\0")
    flags, offsets_at, edges_at, bitmap_at, row, height, link = struct.unpack_from(">H3L2HL", data, 66)
    assert (flags, row, height, link) == (6, 2, 4, 0)
    assert struct.unpack_from("2b", data, offsets_at + 4) == (1, -2)
    assert struct.unpack_from(">6H", data, edges_at) == (0, 1, 1, 4, 4, 9)
    assert data[bitmap_at:] == b"\xff\x80" * 4


def test_offsets_move_the_pen_and_strangers_are_question_marks():
    font, canvas = blocks(offsets={ord("A"): (1, -2)}), Canvas(MODES["st-high"])
    draw_text(canvas, font, Point(2, 2), "ACz", 1)
    assert "".join(map(str, canvas.pixels[0, :14])) == "01110011111100"
    assert font.width("ACz") == 10
    assert font.width("ACz", Effect.BOLD | Effect.OUTLINE) == 19


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "not a GDOS font"),
        (lambda data: b"MZ" + bytes(4094), "not a GDOS font"),
        (lambda data: data[:-1], "bitmap lies past the end"),
        (lambda data: patched(data, 38, ">H", 999), "character table lies past the end"),
        (lambda data: patched(data, 90, ">H", 8), "runs backwards"),
        (lambda data: patched(data, 98, ">H", 17), "past its bitmap"),
        (lambda data: patched(data, 80, ">2H", 65534, 1000), "too large"),
        (lambda data: data + bytes(font_file.MAX_FILE_BYTES), "at most 2 MB"),
    ],
)
def test_a_bad_font_is_named_with_the_cause(tmp_path, capsys, damage, cause):
    path = tmp_path / "BAD.FNT"
    path.write_bytes(damage(font_bytes(blocks())))
    assert show_font.main([str(path), "--json"]) == 1
    out, error = capsys.readouterr()
    assert not out and error.count("\n") == 1 and "BAD.FNT" in error and cause in error


def test_bad_compressed_fonts_are_refused(corpus):
    data = (corpus / "fnt" / "AA360GVP.FNT").read_bytes()
    (second,) = struct.unpack_from("<L", data, 88)
    looped = patched(patched(data, second + 88, "<L", second), second + 66, "<H", 0x20)
    for bad, cause in (
        (looped, "further on"),
        (patched(data, 88, "<L", 0)[: second - 400], "ends early"),
        (patched(data, 80, "<2H", 65534, 65535), "too large"),
    ):
        with pytest.raises(FontError, match=cause):
            parse_font(bad)


def test_what_is_no_file_is_refused(tmp_path):
    with pytest.raises(FontError, match=r"gone\?\.FNT: "):
        read_font(tmp_path / "gone\n.FNT")
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        with pytest.raises(FontError, match="not a plain file"):
            read_font(tmp_path / "pipe")


def test_a_damaged_font_is_refused_or_draws_within_its_extent(corpus):
    rng, accepted = random.Random(1), 0
    files = [(corpus / "fnt" / f"{name}.FNT").read_bytes() for name in INK if name != "AA280GBP"]
    for _ in range(400):
        try:
            font = parse_font(damaged(rng.choice(files), rng))
        except FontError as error:
            assert "\n" not in str(error)
            continue
        accepted += 1
        canvas, effects, at = Canvas(MODES["st-low"]), Effect(rng.randrange(32)), Point(30, 90)
        draw_text(canvas, font, at, "Yå\0j", 1, effects)
        canvas.fill(text_extent(font, at, "Yå\0j", effects), 0)
        assert not canvas.pixels.any()
    assert 100 < accepted < 380
