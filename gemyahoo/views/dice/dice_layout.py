"""The Dice window's measures: the felt with its dice and buttons, the status, and everybody's total."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import ink_height
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.views.dice.status_panel import StatusLayout, least_status_width, status_layout
from gemyahoo.views.screen.status import button_widths
from gemyahoo.views.style.type_sizes import Lettering

Rows = tuple[int, ...]
ARRANGEMENTS: tuple[Rows, ...] = ((5,), (3, 2), (2, 1, 2))
"""How many dice lie in each row, from the widest window to the narrowest."""

_BUTTON_LETTERS = 8
"""Where the two buttons have more, they take small print rather than room from the cards."""
_LINES_TO_A_DIE = 3
"""Large words are given up before the dice become lower than this many of their lines."""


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
    lettering: Lettering
    button_font: Font
    status: StatusLayout


def least_width(look: Look, die: Point) -> int:
    large, small = _buttons_width(look, look.font), _buttons_width(look, look.small_font)
    buttons = min(large, max(small, _BUTTON_LETTERS * look.cw + _buttons_frame(look)))
    return max(least_status_width(look.small_font), _dice_width(die, ARRANGEMENTS[-1]), buttons)


def dice_layout(
    look: Look, dice: Sequence[Point], letterings: Sequence[Lettering], room: Point, totals: int
) -> DiceLayout | None:
    """The best that is as wide as the room, and no higher.

    `dice` and `letterings` are the choices, from the largest down; `totals` is how many to list.
    """
    for lettering in letterings:
        font, last = lettering.font, lettering is letterings[-1]
        if not last and room.x < max(least_status_width(font), _buttons_width(look, font)):
            continue
        felt_h = room.y - status_layout(font, room.x, totals).height
        large = [die for die in dice if die.y >= _LINES_TO_A_DIE * ink_height(font)] or dice[:1]
        for die, keys in (*product(large, [True]), (large[-1], False)):
            # More rows would only be higher.
            rows = next((rows for rows in ARRANGEMENTS if _dice_width(die, rows) <= room.x), None)
            if rows and len(rows) * die.y < felt_h:
                layout = _layout(look, die, rows, room, lettering, keys, totals)
                if layout.size.y <= room.y:
                    return layout
    return None


def _gap(die: Point) -> Point:
    return Point(max(2, die.x // 16), max(2, die.y // 8))


def _dice_width(die: Point, rows: Rows) -> int:
    return max(rows) * (die.x + _gap(die).x) + _gap(die).x


def button_rim(look: Look) -> int:
    """How far a button's border and bevel reach beyond it."""
    return 4 if look.three_d else 2


def _buttons_frame(look: Look) -> int:
    return 4 * button_rim(look) + 4


def _buttons_width(look: Look, font: Font) -> int:
    return sum(button_widths(font)) + _buttons_frame(look)


def _layout(
    look: Look, die: Point, rows: Rows, room: Point, lettering: Lettering, keys: bool, totals: int
) -> DiceLayout:
    """Spare height is shared out around the rows of dice, up to half a die for each."""
    gap, rim, width = _gap(die), button_rim(look), room.x
    font = max(look.font, lettering.font, key=ink_height)
    font = font if _buttons_width(look, font) <= width else look.small_font
    keys_h = ink_height(lettering.small) + 1 + gap.y // 4 if keys else 0
    pitch = die.y + keys_h + (gap.y if len(rows) == 1 or not keys else gap.y // 2)
    button_h = font.height + min(gap.y, font.height // 2) + 1 if look.ch == 16 else look.ch + 2
    top = 2 * gap.y if keys else gap.y
    felt_h = top + len(rows) * pitch + button_h + 2 * rim + gap.y
    status = status_layout(lettering.font, width, totals)
    spare_h = max(0, min(room.y - felt_h - 1 - status.height, (len(rows) + 2) * die.y // 2))
    air = spare_h // (len(rows) + 2)
    across = min(die.x // 3, (width - max(rows) * die.x) // (max(rows) + 1))
    dice, y = [], top + air
    for count in rows:
        left = (width - count * (die.x + across) + across) // 2
        dice += [Rect(left + n * (die.x + across), y, *die) for n in range(count)]
        y += pitch + air
    spare = min(width - _buttons_width(look, font), 12 * font.width("0"))
    all_words, roll_words = button_widths(font)
    all_w, roll_w = all_words + max(2, 1 + spare // 4), roll_words + max(2, 1 + spare // 2)
    between = 2 * rim + spare // 8
    all_dice = Rect((width - all_w - roll_w - between) // 2, y + rim, all_w, button_h)
    roll = all_dice._replace(x=all_dice.right + between, w=roll_w)
    felt = Rect(0, 0, width, felt_h + spare_h)
    size = Point(width, felt.bottom + 1 + status.height)
    return DiceLayout(size, felt, tuple(dice), gap.y, keys_h, all_dice, roll, lettering, font, status)
