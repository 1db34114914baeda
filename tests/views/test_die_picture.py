import numpy as np
import pytest

from gemyahoo.gem.vdi.canvas import Canvas
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.modes import MACHINES, MODES
from gemyahoo.gem.vdi.palette import BLACK, WHITE, palette
from gemyahoo.views.die.picture import SPINS, DiceStyle, die_size, draw_die
from tests.art.screens import look_of

SCREENS = ["st-low", "st-medium", "st-high", "tt-low", "tt-medium", "falcon-256", "falcon-true"]
UNTOUCHED = 254
CORNER = 5


def die(mode, style, face, colour=WHITE, patterned=False, spin=0, side=0):
    """Its pixels, having checked that no others changed."""
    look = look_of(mode)
    canvas = Canvas(look.mode)
    canvas.pixels[:] = UNTOUCHED
    rect = Rect(CORNER, CORNER, *die_size(look.mode, style, side))
    draw_die(canvas, rect, look, style, colour, face, patterned, spin)
    pixels = canvas.pixels[rect.y : rect.bottom, rect.x : rect.right]
    assert np.count_nonzero(canvas.pixels != UNTOUCHED) == np.count_nonzero(pixels != UNTOUCHED) > 0
    assert pixels[pixels != UNTOUCHED].max() < look.mode.pens
    return pixels


def blobs(bits):
    left = set(map(tuple, np.argwhere(bits).tolist()))
    found = []
    while left:
        found.append(blob := [left.pop()])
        for y, x in blob:
            near = left & {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)}
            left -= near
            blob += near
    return found


def brightness(pixels, mode):
    colours = np.resize(palette(MODES[mode], MACHINES[MODES[mode].machine]), (256, 3))
    return (colours[pixels] * (0.3, 0.59, 0.11)).sum(axis=-1) / 255


@pytest.mark.parametrize(
    ("mode", "full", "small"),
    [
        ("st-low", (24, 24), (24, 24)),
        ("st-medium", (48, 24), (48, 24)),
        ("st-high", (48, 48), (32, 32)),
        ("tt-low", (24, 48), (16, 32)),
    ],
)
def test_sizes(mode, full, small):
    assert [die_size(MODES[mode], style) for style in DiceStyle] == [full, full, full, small]


@pytest.mark.parametrize("mode", SCREENS)
@pytest.mark.parametrize("style", [DiceStyle.DICE, DiceStyle.SMALL, DiceStyle.COLOR])
def test_each_face_has_its_number_of_separate_round_pips(mode, style):
    blank = brightness(die(mode, style, 0), mode)
    across, down = MODES[mode].shape
    for face in range(1, 7):
        pips = blobs(blank - brightness(die(mode, style, face), mode) > 0.3)
        assert len(pips) == face
        for pip in pips:
            h, w = np.ptp(pip, axis=0) + 1
            assert abs(w * across - h * down) <= 2


@pytest.mark.parametrize("mode", ["st-low", "st-high", "st-medium", "falcon-16", "tt-medium"])
def test_pips_stand_out_on_any_colour_even_one_the_mode_lacks(mode):
    pips = die(mode, DiceStyle.DICE, 5) != die(mode, DiceStyle.DICE, 0)
    for colour in [*range(16), 200]:
        five, blank = (brightness(die(mode, DiceStyle.DICE, n, colour), mode) for n in (5, 0))
        assert abs(five - blank)[pips].min() > 0.4


@pytest.mark.parametrize("mode", SCREENS)
@pytest.mark.parametrize("style", DiceStyle)
@pytest.mark.parametrize("colour", [WHITE, BLACK, 2, 9])
def test_a_pattern_covers_the_die_and_spares_its_face(mode, style, colour):
    blank, bare = (die(mode, style, face, colour) for face in (0, 6))
    covered = die(mode, style, 6, colour, patterned=True)
    change = abs(brightness(covered, mode) - brightness(bare, mode))
    assert (change > 0.25).mean() > 0.08
    marks = abs(brightness(bare, mode) - brightness(blank, mode)) > 0.52
    assert marks.any()
    assert (covered == bare)[marks].all()


@pytest.mark.parametrize("mode", ["st-low", "tt-low", "falcon-256"])
@pytest.mark.parametrize("style", DiceStyle)
def test_all_faces_and_tumbles_differ(mode, style):
    pictures = [die(mode, style, face) for face in range(7)]
    pictures += [die(mode, style, 3, spin=spin) for spin in range(1, SPINS)]
    assert len({picture.tobytes() for picture in pictures}) == 7 + SPINS - 1


def test_color_dice_are_shaded_as_finely_as_the_mode_allows():
    counts = [len(np.unique(die(m, DiceStyle.COLOR, 3))) for m in ("st-high", "falcon-16", "falcon-256")]
    assert counts[0] < counts[1] < counts[2]


@pytest.mark.parametrize("style", DiceStyle)
@pytest.mark.parametrize("spin", [0, 3])
def test_a_large_die_is_drawn_and_not_magnified(style, spin):
    body = die("falcon-256", style, 5, spin=spin, side=192) != UNTOUCHED
    assert min(body.shape) >= 128 and body.mean() > 0.5
    rows_that_differ = np.flatnonzero((body[1:] != body[:-1]).any(axis=1))
    assert (np.diff(rows_that_differ) == 1).sum() > 10


@pytest.mark.parametrize("side", [56, 72, 104, 200])
@pytest.mark.parametrize("style", [DiceStyle.DICE, DiceStyle.SMALL])
def test_at_any_size_the_pips_of_a_face_are_alike(style, side):
    blank, five = (die("st-high", style, face, side=side) for face in (0, 5))
    assert len({len(pip) for pip in blobs(blank != five)}) == 1


def test_color_dice_avoid_the_colours_that_differ_between_machines():
    for mode in "falcon-16", "falcon-256":
        for face in range(7):
            assert not np.isin(die(mode, DiceStyle.COLOR, face), range(10, 16)).any()
