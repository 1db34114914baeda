"""The first screen's pictures: the games' logos on signs of one size, and four little monitors."""

from collections.abc import Callable

from gemyahoo.gem.vdi.palette import BLACK, BLUE, CYAN, DARK_GREY, GREEN, LIGHT_GREY, RED, WHITE
from gemyahoo.views.die.shape import PIPS
from tools.art import classic, yatzy
from tools.art.chrome import chrome_logo
from tools.art.desktop_icons import BONE, CHERRY, LEMON, STEEL
from tools.art.paint import INK, PAPER, RUBY, Paint, plain, ramp
from tools.art.picture import Picture
from tools.art.plaque import HEIGHT, plate, rounded
from tools.art.wordmark import FLAME, WATER, write

_SIGN, _MONITOR = (288, HEIGHT), (96, 56)
_NIGHT = Paint((BLACK,), (BLACK,), (BLACK,), ramp("000 004 007"))
_SPACE = Paint((BLACK,), (BLACK,), (BLACK,), ramp("000 000 204"))
_CASE = Paint((WHITE,), (WHITE,), (DARK_GREY, LIGHT_GREY, LIGHT_GREY), ramp("888 aaa ccc ddd"))
_DARK_CASE = Paint((BLACK,), (BLACK,), (BLACK,), ramp("111 333"))
_GREY_DESK = Paint((BLACK, WHITE), (BLACK, WHITE), (BLACK, WHITE), ramp("000 fff"))
_GREEN_DESK = Paint((BLACK, WHITE, WHITE), (GREEN,), (GREEN,), ramp("0f0"))
_SKY = Paint((BLACK,), (BLACK, GREEN), (BLUE, CYAN), ramp("007 00b 04f 08f 0cf"))
_BAIZE = Paint((BLACK, BLACK, WHITE), (BLACK, GREEN), (BLACK, GREEN), ramp("040 070 0b0"))
_TOMATO = plain(WHITE, RED, RED, "f00")

Scale = tuple[float, float]
"""Pixels to a unit, across and down."""


def _blank(units: tuple[int, int], scale: Scale) -> Picture:
    return Picture((round(units[0] * scale[0]), round(units[1] * scale[1])), units)


def _drawn(draw: Callable[[Picture], None], scale: Scale) -> Picture:
    draw(picture := _blank(_SIGN, scale))
    return picture


def _triple(picture: Picture) -> None:
    picture.part(plate(picture, 2), _NIGHT, picture.y / HEIGHT)
    write(picture, "Triple", WATER, (24, 25), (1.4, 1.1))
    write(picture, "Yahoo", FLAME, (118, 48), (2.3, 2.3))
    for face, x in enumerate((36, 64, 92), 1):
        _die(picture, x, 44, 12, face, PAPER, RUBY if face == 1 else INK)


def _top(picture: Picture) -> None:
    picture.part(plate(picture, 2), _SPACE, picture.y / HEIGHT)
    height, width = picture.mask.shape
    across, down = width // 28, height // 16
    logo = chrome_logo((width - 2 * across, height - 2 * down))
    for planes, colours in picture.colours.items():
        colours[down:-down, across:-across][logo.mask] = logo.colours[planes][logo.mask]


def logos(scale: Scale) -> dict[str, Picture]:
    """By the key of their game."""
    draws = {"triple": _triple, "top": _top, "classic": classic.logo, "yatzy": yatzy.logo}
    return {key: _drawn(draw, scale) for key, draw in draws.items()}


def _die(picture: Picture, x: float, y: float, half: float, face: int, paint: Paint, pips: Paint) -> None:
    dx, dy = picture.x - x, picture.y - y
    picture.part(rounded(dx, dy, half, half, half / 3), paint, 1.1 - (dx + dy + half) / (6 * half))
    for column, row in PIPS[face]:
        picture.fill(rounded(dx - 6 * column, dy - 6 * row, 2.2, 2.2, 1.9), pips)


def _monitor(scale: Scale, desk: Paint, tone: float | None = 0.5) -> Picture:
    """A tube with a menu bar on it. Given no tone, the desktop grows lighter downwards."""
    picture = _blank(_MONITOR, scale)
    x, y = picture.x - 48, picture.y - 25
    picture.part(picture.box(30, 50, 66, 54), _CASE, 0.3)
    picture.part(rounded(x, y, 34, 23, 6), _CASE, 1 - picture.y / 70)
    picture.part(tube := rounded(x, y + 1, 28, 18, 4), desk, picture.y / 44 if tone is None else tone)
    picture.fill(tube & (picture.y < 12), INK)
    picture.fill(tube & (picture.y < 10), PAPER)
    return picture


def monitors(scale: Scale) -> dict[str, Picture]:
    """By the name of their button."""
    mono, colour, falcon = (
        _monitor(scale, _GREY_DESK),
        _monitor(scale, _GREEN_DESK),
        _monitor(scale, _SKY, None),
    )
    _die(mono, 36, 28, 10, 3, PAPER, INK)
    _die(mono, 60, 28, 10, 5, PAPER, INK)
    _die(colour, 36, 28, 10, 3, _TOMATO, INK)
    _die(colour, 60, 28, 10, 5, PAPER, INK)
    _die(falcon, 36, 28, 10, 3, LEMON, INK)
    _die(falcon, 60, 28, 10, 5, BONE, CHERRY)
    own = _blank(_MONITOR, scale)
    own.part(own.box(42, 46, 54, 52) | own.box(30, 52, 66, 54), STEEL, 0.5)
    own.part(own.box(6, 2, 90, 46), _DARK_CASE, 0.5)
    own.fill(own.box(8, 4, 88, 44), _BAIZE, 1.2 - own.reach(48, 26, 60, 34))
    own.fill(own.box(8, 4, 88, 8), PAPER)
    for x, face, paint in (24, 3, LEMON), (48, 5, BONE), (72, 1, BONE):
        _die(own, x, 26, 10, face, paint, INK)
    return {"mono": mono, "colour": colour, "falcon": falcon, "own": own}
