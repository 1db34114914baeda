"""The Dice window's measures: the felt with its dice, the buttons, and the status panel."""

from functools import lru_cache
from typing import NamedTuple

from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import ink_height
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect

Rows = tuple[int, ...]
ARRANGEMENTS: tuple[Rows, ...] = ((5,), (3, 2), (2, 1, 2))
"""How many dice lie in each row, from the widest window to the narrowest."""

_WIDEST_LINE = "No throws left"
_LEAST_COLUMNS = 12
_STATUS_CHARACTERS = 64
"""Room is made for advice of this length, with what breaking between words wastes."""


class DiceLayout(NamedTuple):
    """Rectangles count from the work area's corner."""

    size: Point
    felt: Rect
    dice: tuple[Rect, ...]
    hop: int
    keys_h: int
    """The strip under each die that names its key; 0 where there is no room."""
    all_dice: Rect
    roll: Rect
    status: Rect
    font: Font
    line_h: int


def _gap(die: Point) -> Point:
    return Point(max(2, die.x // 12), max(2, die.y // 8))


def _button_room(look: Look) -> int:
    """How far a button's border and bevel reach beyond it."""
    return 4 if look.three_d else 2


def least_width(look: Look, die: Point, rows: Rows) -> int:
    buttons = len("ALLSCORE") * look.cw + 4 * _button_room(look) + 4
    return max(max(rows) * (die.x + _gap(die).x) + _gap(die).x, buttons)


def roomy_width(look: Look, die: Point, rows: Rows) -> int:
    dice = max(rows) * (die.x + 2 * _gap(die).x) + 3 * _gap(die).x
    return max(dice, least_width(look, die, rows) + 2 * look.cw, look.font.width(_WIDEST_LINE) + 2 * look.cw)


@lru_cache(maxsize=16)
def dice_layout(look: Look, die: Point, width: int, most_height: int) -> DiceLayout:
    """The layout for that width; it gives up the key numbers, then the larger font, to fit the height."""
    rows = next((rows for rows in ARRANGEMENTS if least_width(look, die, rows) <= width), ARRANGEMENTS[-1])
    fonts = [font for font in (look.font, look.small_font) if _LEAST_COLUMNS * font.width("0") + 2 <= width]
    tries = [
        _layout(look, die, rows, width, font, keys)
        for font in fonts or [look.small_font]
        for keys in (True, False)
    ]
    return next((layout for layout in tries if layout.size.y <= most_height), tries[-1])


def _layout(look: Look, die: Point, rows: Rows, width: int, font: Font, keys: bool) -> DiceLayout:
    gap, edge = _gap(die), _button_room(look)
    keys_h = look.small_font.height + 1 if keys else 0
    across = min(die.x // 3, (width - max(rows) * die.x) // (max(rows) + 1))
    dice, y = [], 2 * gap.y if keys else gap.y
    for count in rows:
        left = (width - count * (die.x + across) + across) // 2
        dice += [Rect(left + n * (die.x + across), y, *die) for n in range(count)]
        y += die.y + keys_h + (gap.y if len(rows) == 1 or not keys else gap.y // 2)
    button_h = look.ch + gap.y // 2 + 1
    spare = min(width - least_width(look, Point(0, 0), rows), 12 * look.cw)
    all_w, roll_w, between = 3 * look.cw + 1 + spare // 4, 5 * look.cw + 1 + spare // 2, 2 * edge + spare // 8
    left = (width - all_w - roll_w - between) // 2
    all_dice = Rect(left, y + edge, all_w, button_h)
    roll = Rect(all_dice.right + between, y + edge, roll_w, button_h)
    felt = Rect(0, 0, width, roll.bottom + edge + gap.y)
    inset = min(font.width("0") // 2, max(1, (width - font.width(_WIDEST_LINE)) // 2))
    columns, line_h = (width - 2 * inset) // font.width("0"), ink_height(font) + 1 + (font.height > 6)
    lines = (2 if columns >= 30 else 3) + -(-_STATUS_CHARACTERS // columns)
    status = Rect(inset, felt.bottom + 1 + gap.y // 2, width - 2 * inset, lines * line_h + gap.y // 2)
    size = Point(width, status.bottom + gap.y // 2)
    return DiceLayout(size, felt, tuple(dice), gap.y, keys_h, all_dice, roll, status, font, line_h)
