"""The TopYahtzee logo: bevelled italic capitals in copper and chrome, over a raster bar."""

from functools import reduce
from operator import xor

from gemyahoo.gem.vdi.canvas import Bits
from gemyahoo.gem.vdi.palette import BLACK, BLUE, CYAN, DARK_GREY, LIGHT_GREY, RED, WHITE, YELLOW
from gemyahoo.views.style.strokes import Field, rim, shifted, spread
from tools.art.paint import INK, PAPER, Paint, ramp
from tools.art.picture import Picture, within

# Each letter's advance and outlines; a second outline is a hole. The baseline is y = 0.
_LETTERS = {
    "T": (8.4, "0,-14 24,-14 22.6,-11.2 7.5,-11.2 7.5,0 4,0 4,-11.2 0,-11.2"),
    "o": (9.1, "0,-8 ~0,-10 2,-10 6.2,-10 ~8.2,-10 8.2,-8 8.2,-2 ~8.2,0 6.2,0 2,0 ~0,0 0,-2;"
               "2.9,-7.7 5.3,-7.7 5.3,-2.3 2.9,-2.3"),
    "p": (7.8, "0,-10 6.2,-10 ~8.2,-10 8.2,-8 8.2,-5 ~8.2,-3 6.2,-3 2.9,-3 2.9,0 0,0;"
               "2.9,-7.7 5.3,-7.7 5.3,-5.2 2.9,-5.2"),
    "Y": (11, "0,-14 3.9,-14 6.5,-8.6 9.1,-14 13,-14 8.2,-5.2 8.2,0 4.8,3.4 4.8,-5.2"),
    "a": (9.1, "0,0 0,-6.4 3,-10 8.2,-10 8.2,0 5.3,0 5.3,-2.8 2.9,-2.8 2.9,0;"
               "2.9,-5 2.9,-6.2 4.1,-7.7 5.3,-7.7 5.3,-5"),
    "h": (9, "0,-10 2.9,-10 2.9,-6.2 5.3,-6.2 5.3,-10 8.2,-10 8.2,0 5.3,0 5.3,-3.8 2.9,-3.8 2.9,0 0,0"),
    "t": (8.4, "0,-10 7.7,-10 7.7,-7.7 5.3,-7.7 5.3,0 2.4,0 2.4,-7.7 0,-7.7"),
    "z": (8.7, "0,-10 7.8,-10 7.8,-7.7 3.7,-2.3 7.8,-2.3 7.8,0 0,0 0,-2.3 4.1,-7.7 0,-7.7"),
    "e": (8, "0,-10 7.2,-10 7.2,-7.7 2.9,-7.7 2.9,-6.1 6,-6.1 6,-3.9 2.9,-3.9 2.9,-2.3 7.2,-2.3 7.2,0 0,0"),
}  # fmt: skip
_UNITS = (93, 20)
_BASELINE = 15.3
_SLANT = 0.2

_HALF_LIT = (BLACK, WHITE, WHITE)
# Polished metal mirrors a sky above its horizon and the ground below.
COPPER = (
    Paint(_HALF_LIT, (RED, RED, WHITE), (RED, YELLOW, WHITE), ramp("b20 f40 f60 f80 fa0 fc0 fe0 ff0 fff")),
    Paint((BLACK, WHITE), (BLACK, RED, RED), (BLACK, RED, RED, YELLOW), ramp("400 710 b20 b40 f60 f90 fc0")),
)
CHROME = (
    Paint(_HALF_LIT, _HALF_LIT, (BLUE, CYAN, WHITE), ramp("00f 03f 06f 08f 0af 0cf 0ef fff fff")),
    Paint(
        (BLACK, WHITE),
        (BLACK, WHITE),
        (BLACK, DARK_GREY, LIGHT_GREY, WHITE),
        ramp("111 333 555 777 999 bbb ddd fff"),
    ),
)
SIDE = Paint((BLACK,), (BLACK,), (BLUE,), ramp("204 407 60b"))
SHADED_EDGE = Paint((WHITE,), (WHITE,), (LIGHT_GREY,), ramp("aaa"))
BAR = Paint(
    (BLACK, WHITE), (BLACK, RED, WHITE), (RED, RED, YELLOW, WHITE), ramp("400 700 b00 f30 f80 fd0 fff")
)


def _letters(x: Field, y: Field) -> list[Bits]:
    letters = []
    for letter in "TopYahtzee":
        advance, outlines = _LETTERS[letter]
        letters.append(reduce(xor, (within(outline, x, y) for outline in outlines.split(";"))))
        x = x - advance
    return letters


def _sparkle(picture: Picture, x: float, y: float, reach: float) -> None:
    across, down = picture.pixel
    dx, dy = abs(picture.x - (x // across + 0.5) * across), abs(picture.y - (y // down + 0.5) * down)
    picture.fill((dx * dy < 0.015 * reach * reach * (1 - (dx + dy) / reach)), PAPER)


def chrome_logo(size: tuple[int, int]) -> Picture:
    picture = Picture(size, _UNITS)
    y = picture.y - _BASELINE
    x = picture.x + y * _SLANT - 0.6
    fade = abs(picture.x - 46.5) / 46.5
    glow = 1.15 - abs(y - 2.5) * 0.85 - fade * fade * fade * 0.9
    picture.fill(glow > 0.1, BAR, glow)
    letters = _letters(x, y)
    word = reduce(xor, letters)
    depth = round(0.8 / picture.pixel[1])
    for step in range(depth, 0, -1):
        side = shifted(word, round(step * picture.pixel[1] / picture.pixel[0] * 0.7), step)
        picture.fill(spread(side) & (glow > 0.1) if step == depth else side, INK)
        picture.fill(side, SIDE, 1 - (step - 1) / depth)
    ripple = abs(x % 16 - 8) * 0.07
    for i, bits in enumerate(letters):
        sky, ground = COPPER if i < 3 else CHROME
        below = y + 4.3 + ripple
        picture.part(bits, sky, 1 + below / (9 - below * 0.35))
        picture.fill(bits & (below > 0), ground, 0.12 + below / 4.6)
        picture.fill(rim(bits), SHADED_EDGE)
        picture.fill(bits & ~(shifted(bits, 0, 1) & shifted(bits, 1, 0)), PAPER)
    for sparkle in ((3.4, 1.4, 1.4), (41.6, 1.4, 1.4), (88.9, 5.3, 2.6)):
        _sparkle(picture, *sparkle)
    return picture
