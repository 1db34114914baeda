import numpy as np
import pytest

from gemyahoo.gem.aes.resource import Resource, ResourceError
from gemyahoo.gem.vdi.canvas import Canvas
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.modes import MACHINES, MODES
from gemyahoo.gem.vdi.palette import BLACK, WHITE, palette
from gemyahoo.views.die_picture import SPINS, DiceStyle, die_size, draw_die
from tests.art.screens import look_of, through_a_file
from tools.art.dice import dice_tree

SCREENS = ["st-low", "st-medium", "st-high", "tt-low", "tt-medium", "falcon-256", "falcon-true"]
UNTOUCHED = 254
CORNER = 5


@pytest.fixture(scope="module")
def resource():
    return through_a_file(dice_tree())


def die(resource, mode, style, face, colour=WHITE, patterned=False, spin=0):
    """Its pixels, having checked that no others changed."""
    look = look_of(mode)
    canvas = Canvas(look.mode)
    canvas.pixels[:] = UNTOUCHED
    rect = Rect(CORNER, CORNER, *die_size(look.mode, style))
    draw_die(canvas, rect, look, resource, style, colour, face, patterned, spin)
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
def test_each_face_has_its_number_of_separate_round_pips(resource, mode, style):
    blank = brightness(die(resource, mode, style, 0), mode)
    across, down = MODES[mode].shape
    for face in range(1, 7):
        pips = blobs(blank - brightness(die(resource, mode, style, face), mode) > 0.3)
        assert len(pips) == face
        for pip in pips:
            h, w = np.ptp(pip, axis=0) + 1
            assert abs(w * across - h * down) <= 2


@pytest.mark.parametrize("mode", ["st-low", "st-high", "st-medium", "falcon-16", "tt-medium"])
def test_pips_stand_out_on_any_colour_even_one_the_mode_lacks(resource, mode):
    pips = die(resource, mode, DiceStyle.DICE, 5) != die(resource, mode, DiceStyle.DICE, 0)
    for colour in [*range(16), 200]:
        five, blank = (brightness(die(resource, mode, DiceStyle.DICE, n, colour), mode) for n in (5, 0))
        assert abs(five - blank)[pips].min() > 0.4


@pytest.mark.parametrize("mode", SCREENS)
@pytest.mark.parametrize("style", DiceStyle)
@pytest.mark.parametrize("colour", [WHITE, BLACK, 2, 9])
def test_a_pattern_covers_the_die_and_spares_its_face(resource, mode, style, colour):
    blank, bare = (die(resource, mode, style, face, colour) for face in (0, 6))
    covered = die(resource, mode, style, 6, colour, patterned=True)
    change = abs(brightness(covered, mode) - brightness(bare, mode))
    assert (change > 0.25).mean() > 0.08
    marks = abs(brightness(bare, mode) - brightness(blank, mode)) > 0.52
    assert marks.any()
    assert (covered == bare)[marks].all()


@pytest.mark.parametrize("mode", ["st-low", "tt-low", "falcon-256"])
@pytest.mark.parametrize("style", DiceStyle)
def test_all_faces_and_tumbles_differ(resource, mode, style):
    pictures = [die(resource, mode, style, face) for face in range(7)]
    pictures += [die(resource, mode, style, 3, spin=spin) for spin in range(1, SPINS)]
    assert len({picture.tobytes() for picture in pictures}) == 7 + SPINS - 1


def test_color_dice_are_shaded_as_finely_as_the_mode_allows(resource):
    counts = [
        len(np.unique(die(resource, m, DiceStyle.COLOR, 3))) for m in ("st-high", "falcon-16", "falcon-256")
    ]
    assert counts[0] < counts[1] < counts[2]


def test_a_rectangle_that_is_too_small_cuts_the_die(resource):
    look = look_of("st-high")
    canvas = Canvas(look.mode)
    draw_die(canvas, Rect(20, 20, 10, 10), look, resource, DiceStyle.DICE, BLACK, 2, False, 0)
    assert canvas.pixels.sum() == canvas.pixels[20:30, 20:30].sum() == 100


def test_missing_or_damaged_color_dice_are_named(resource):
    with pytest.raises(ResourceError, match="dice"):
        die(Resource([]), "falcon-256", DiceStyle.COLOR, 1)
    tree = resource.trees[0].copy()
    for obj in tree.children:
        obj.spec = "no picture"
    with pytest.raises(ResourceError, match="Color Dice"):
        die(Resource([tree]), "falcon-256", DiceStyle.COLOR, 1)
