"""Drawing one die, in any of the four styles."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.objects import ColourIcon
from gemyahoo.gem.aes.resource import Resource, ResourceError
from gemyahoo.gem.vdi.canvas import Bits, Canvas, Pixels
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.modes import MACHINES, Mode
from gemyahoo.gem.vdi.palette import BLACK, DARK_GREY, LIGHT_GREY, WHITE, colours_of_values, palette
from gemyahoo.views.die_shape import SPINS as SPINS
from gemyahoo.views.die_shape import flat_die
from gemyahoo.views.strokes import rim, spread

COLOR_DICE_TREE = "dice"

_PATTERN_COLOURS = {4: BLACK, 8: 28}  # by planes; 28 is a dark grey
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


def die_size(mode: Mode, style: DiceStyle) -> tuple[int, int]:
    """With the 8x8 system font, all dice are small ones."""
    across, down = mode.shape
    if mode.cell[1] == 8:
        return 24 * down, 24
    side = 32 if style == DiceStyle.SMALL else 48
    return side // across, side


def color_die_name(width: int, face: int, spin: int) -> str:
    return f"{width}_spin_{spin}" if spin else f"{width}_face_{face}"


def draw_die(
    canvas: Canvas,
    rect: Rect,
    look: Look,
    resource: Resource,
    style: DiceStyle,
    colour: int,
    face: int,
    patterned: bool,
    spin: int,
) -> None:
    """Draws it in the middle of `rect`, over whatever is there.

    Face 0 is blank. Spin 0 is at rest; see SPINS. Where the mode can't show Color Dice, white ones
    stand in. Raises ResourceError if the resource lacks them.
    """
    mode = look.mode
    w, h = die_size(mode, style)
    if style == DiceStyle.COLOR and mode.pens >= 16 and mode.cell[1] == 16:
        icon = resource.spec(COLOR_DICE_TREE, color_die_name(w, face, spin))
        if not isinstance(icon, ColourIcon) or not {4, 8} <= icon.images.keys():
            raise ResourceError("the resource's Color Dice are damaged")
        picture = _shaded(icon, min(mode.planes, 8), patterned)
    else:
        body = WHITE if style == DiceStyle.COLOR else colour if colour < mode.pens else BLACK
        # In the air a die shows three faces, and the one it will land on doesn't matter.
        shown = min(face, 1) if spin else face
        picture = _flat(
            mode, look.machine_name, (w, h), style == DiceStyle.NUMBERS, body, shown, patterned, spin
        )
    rows, columns = picture.mask.shape  # an icon may have a clear margin on either side of the die
    with canvas.clipped(rect):
        canvas.blit(Point(*rect.centred(columns, rows)[:2]), *picture)


def _chequers(shape: tuple[int, ...]) -> Bits:
    """GEM's pattern 4."""
    rows, columns = np.indices(shape)
    bits: Bits = (rows + columns) % 2 == 0
    return bits


def _pattern(drawing: Bits) -> Bits:
    """Keeps a pixel clear of lines and pips, so that the face can still be read."""
    return _chequers(drawing.shape) & ~spread(drawing)


@lru_cache(maxsize=64)
def _shaded(icon: ColourIcon, planes: int, patterned: bool) -> _Picture:
    image = icon.images[planes].normal
    colours = colours_of_values(planes)[image.values]
    if patterned:
        colours[_pattern(icon.mono.data)] = _PATTERN_COLOURS[planes]
    return _Picture(colours, image.mask)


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
    colours[rim(die.body) | die.shadow] = BLACK
    return _Picture(colours, die.body | die.shadow)
