"""Drawing one die, in any of the four styles."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.vdi.canvas import Bits, Canvas, Pixels
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.modes import MACHINES, Mode
from gemyahoo.gem.vdi.palette import BLACK, DARK_GREY, LIGHT_GREY, WHITE, palette
from gemyahoo.views.die.shading import shaded_die
from gemyahoo.views.die.shape import SPINS as SPINS
from gemyahoo.views.die.shape import flat_die, line_width
from gemyahoo.views.style.strokes import rim, spread

_CHARCOAL = 28
_LUMA = (0.3, 0.59, 0.11)
# Bodies darker than these take white pips, and a light pattern.
_DARK, _DARKEST = 0.42, 0.25


class DiceStyle(StrEnum):
    DICE = "dice"
    NUMBERS = "numbers"
    COLOR = "color"
    SMALL = "small"


class _Picture(NamedTuple):
    colours: Pixels
    mask: Bits


def usual_side(mode: Mode) -> int:
    """That of the dice on an Atari's own screens, in the narrower of a pixel's two measures."""
    return 24 * mode.shape[1] if mode.cell[1] == 8 else 48


def die_size(mode: Mode, style: DiceStyle, side: int = 0) -> Point:
    """Of a die in a place of that side, or the usual one. With the 8x8 system font all dice are small."""
    side = side or usual_side(mode)
    if style == DiceStyle.SMALL and mode.cell[1] == 16:
        side = side // 3 * 2
    across, down = mode.shape
    return Point(side // across, side // down)


def draw_die(
    canvas: Canvas,
    rect: Rect,
    look: Look,
    style: DiceStyle,
    colour: int,
    face: int,
    patterned: bool,
    spin: int,
) -> None:
    """Draws it as large as `rect`, over whatever is there.

    Face 0 is blank. Spin 0 is at rest; see SPINS. Where the mode can't show Color Dice, white ones stand in.
    """
    mode, size = look.mode, (rect.w, rect.h)
    if style == DiceStyle.COLOR and mode.pens >= 16 and mode.cell[1] == 16:
        picture = _shaded(size, mode.pens > 16, face, patterned, spin)
    else:
        body = WHITE if style == DiceStyle.COLOR else colour if colour < mode.pens else BLACK
        # In the air a die shows three faces, and the one it will land on doesn't matter.
        shown = min(face, 1) if spin else face
        picture = _flat(
            mode, look.machine_name, size, style == DiceStyle.NUMBERS, body, shown, patterned, spin
        )
    canvas.blit(Point(rect.x, rect.y), *picture)


def _chequers(shape: tuple[int, ...]) -> Bits:
    """GEM's pattern 4."""
    rows, columns = np.indices(shape)
    bits: Bits = (rows + columns) % 2 == 0
    return bits


def _pattern(drawing: Bits) -> Bits:
    """Keeps clear of lines and pips, so that the face can still be read."""
    return _chequers(drawing.shape) & ~spread(drawing, 1 + len(drawing) // 64)


@lru_cache(maxsize=64)
def _shaded(size: tuple[int, int], rich: bool, face: int, patterned: bool, spin: int) -> _Picture:
    die = shaded_die(*size, face, spin, rich)
    colours = die.colours.copy()
    if patterned:
        colours[_pattern(die.drawing) & die.body] = _CHARCOAL if rich else BLACK
    return _Picture(colours, die.body | die.shadow)


@lru_cache(maxsize=128)
def _flat(
    mode: Mode,
    machine: str,
    size: tuple[int, int],
    numerals: bool,
    body: int,
    face: int,
    patterned: bool,
    spin: int,
) -> _Picture:
    die = flat_die(*size, face, numerals, spin)
    luma = (palette(mode, MACHINES[machine])[body] * _LUMA).sum() / 255
    has_greys = mode.pens >= 16
    colours = np.full(die.body.shape, body, np.uint8)
    if patterned:
        # A small die has no room to keep black dots clear of its pips, so grey is better there.
        if has_greys and (luma < _DARKEST or (body == WHITE and size[1] < 48)):
            colours[_chequers(die.body.shape)] = DARK_GREY
        else:
            colours[_pattern(die.marks | die.lines)] = WHITE if luma < _DARKEST else BLACK
    elif has_greys and body == WHITE:
        colours[die.shaded] = LIGHT_GREY
    else:
        colours[die.shaded & _chequers(die.body.shape)] = BLACK
        colours[die.lit] = WHITE
    colours[die.marks] = WHITE if luma < _DARK else BLACK
    colours[die.lines] = WHITE if body == BLACK else BLACK
    colours[rim(die.body, line_width(size[1])) | die.shadow] = BLACK
    return _Picture(colours, die.body | die.shadow)
