"""Modes, colours, characters and strokes."""

import random
import subprocess
import sys

import numpy as np
import pytest

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.vdi.canvas import LINE_STYLES, Canvas, Write
from gemyahoo.gem.vdi.charset import CHARACTERS, decode, encode, to_atari
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.modes import MACHINES, MODES, mode_named
from gemyahoo.gem.vdi.palette import BLACK, inverses, palette
from gemyahoo.gem.vdi.patterns import hatch, pattern
from gemyahoo.gem.vdi.text import draw_text
from tests.gem.reference import own_fonts


@pytest.mark.parametrize(
    ("name", "size", "colours", "shape", "cell"),
    [
        ("ST-Medium", (640, 200), 4, (1, 2), (8, 8)),
        ("tt-high", (1280, 960), 2, (1, 1), (8, 16)),
        ("falcon-true", (640, 400), 65536, (1, 1), (8, 16)),
        ("falcon-640x480-16", (640, 480), 16, (1, 1), (8, 16)),
        ("falcon-384x480-256", (384, 480), 256, (2, 1), (8, 16)),
        (" 3840X2160", (3840, 2160), 256, (1, 1), (8, 16)),
    ],
)
def test_modes_by_name(name, size, colours, shape, cell):
    mode = mode_named(name)
    assert (mode.rect[2:], mode.colours, mode.shape, mode.cell) == (size, colours, shape, cell)


@pytest.mark.parametrize("name", ["", "vga", "319x200", "3841x2160", "640x", "9" * 5000 + "x480", "a\nb"])
def test_other_modes_are_refused_in_one_line(name):
    with pytest.raises(GemYahooError, match=r"\A.{1,120}\Z"):
        mode_named(name)


def test_modes_are_listed_without_numpy():
    check = "import sys, gemyahoo.gem.vdi.modes; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_any_machine_has_a_palette_for_any_mode():
    for mode in MODES.values():
        for machine in MACHINES.values():
            colours = palette(mode, machine)
            assert colours.shape == (mode.pens, 3) and colours[:2].tolist() == [[255] * 3, [0] * 3]
    assert palette(MODES["st-low"], MACHINES["ste"])[8].tolist() == [0xBB] * 3
    assert palette(MODES["falcon-true"], MACHINES["falcon"])[8].tolist() == [189, 186, 189]


def test_st_medium_gadgets_are_narrower_on_later_machines():
    assert [Look(MODES["st-medium"], False, None, machine).bw for machine in ("", "st", "tt")] == [24, 24, 22]


@pytest.mark.parametrize("planes", [1, 2, 4, 8])
def test_inverting_twice_changes_nothing(planes):
    colours = np.arange(1 << planes)
    once = inverses(planes)[colours]
    assert (once != colours).all() and (inverses(planes)[once] == colours).all()


def test_the_character_set_round_trips():
    codes = bytes(range(256))
    assert len(set(CHARACTERS)) == len(CHARACTERS) and encode(decode(codes)) == codes
    assert encode("ßא§¯∆") == b"\x9e\xc2\xdd\xff\x7f"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Zoe\u0308 Müller", "Zoë Müller"),
        ("Łukasz Dvořák", "Lukasz Dvorák"),
        ("“3×4” – it’s…", '"3x4" - it\'s...'),
        ("Жанна", "Zhanna"),
        ("a\u200d🎲\ud800", "a(game die)?"),
        ("⇧✓", "\x01\x08"),
    ],
)
def test_foreign_characters_get_stand_ins(typed, shown):
    assert to_atari(typed) == shown == decode(encode(typed))


def test_a_colour_that_the_mode_lacks_is_black():
    canvas = Canvas(MODES["st-medium"])
    canvas.fill(Rect(0, 0, 1, 1), 4)
    canvas.blit(Point(1, 0), np.array([[3, 200, 2]], np.uint8), np.array([[True, True, False]]))
    assert canvas.pixels[0, :4].tolist() == [BLACK, 3, BLACK, 0]


def test_a_line_style_starts_at_the_left_end():
    canvas = Canvas(MODES["st-high"])
    canvas.line(Point(22, 0), Point(3, 0), BLACK, style=0xF001)
    assert "".join(map(str, canvas.pixels[0, :24])) == "000111100000000000111110"


def any_stroke(rng):
    a, b = (Point(rng.randint(-40, 360), rng.randint(-40, 240)) for _ in range(2))
    rect, colour, write = Rect(*a, b.x, b.y), rng.randrange(20), rng.choice(list(Write))
    fill = rng.choice((pattern(rng.randrange(25)), hatch(rng.randint(1, 12))))
    image = np.frombuffer(rng.randbytes(1200), np.uint8).reshape(30, 40)
    style, effects = rng.choice(LINE_STYLES), Effect(rng.randrange(32))
    return rng.choice(
        (
            lambda canvas: canvas.fill(rect, colour, fill, write),
            lambda canvas: canvas.ring(rect, colour),
            lambda canvas: canvas.invert(rect),
            lambda canvas: canvas.line(a, b, colour, write, style),
            lambda canvas: canvas.blit(a, image, image > 99),
            lambda canvas: draw_text(canvas, own_fonts().large, a, "Yahoo!", colour, effects, write),
        )
    )


def test_drawing_in_clipped_parts_equals_drawing_whole():
    rng = random.Random(4)
    whole, parts = Canvas(MODES["st-low"]), Canvas(MODES["st-low"])
    for _ in range(1200):
        stroke, x, y = any_stroke(rng), rng.randrange(320), rng.randrange(200)
        stroke(whole)
        for clip in (Rect(-99, -99, x + 99, 999), Rect(x, -99, 999, y + 99), Rect(x, y, 999, 999)):
            parts.clip = clip
            stroke(parts)
        assert np.array_equal(whole.pixels, parts.pixels)
    assert len(np.unique(whole.pixels)) > 8
