"""The measures of the tray at the foot of the main screen."""

from functools import lru_cache
from typing import NamedTuple

from gemyahoo.apps.top.theme import Theme
from gemyahoo.gem.aes.marks import ink_height
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.rules.dice import DICE

CAPTIONS = "THROWS", "SUM"
_SHORTEST_LINE = "Click dice to throw again,"


class TrayLayout(NamedTuple):
    """From the left: the status, the buttons, the dice and the two numbers."""

    theme: Theme
    size: Point
    status: Rect
    roll: Rect
    all_dice: Rect
    felt: Rect
    dice: tuple[Rect, ...]
    """At their own size: the theme's zoom spreads the dice and the buttons from their middles."""
    hop: int
    numbers: tuple[Rect, Rect]
    captioned: bool


class _Widths(NamedTuple):
    buttons: int
    felt: int
    numbers: int


def _rim(theme: Theme) -> int:
    """How far a button's border and bevel reach beyond it."""
    return 4 if theme.look.three_d else 2


def _widths(theme: Theme, roomy: bool) -> _Widths:
    gap, die = theme.gap, theme.die
    air = 2 * gap.x if roomy else 0
    buttons = (len("SCORE") * theme.look.cw + 2 * _rim(theme)) * theme.zoom + 2 * air
    felt = DICE * (die.x * theme.zoom + 1 + air // 2) + 1 + air
    caption = theme.face("small").width(CAPTIONS[0]) + air if roomy else 0
    return _Widths(buttons, felt, theme.face("figure").width("00") + 3 + air + caption)


def least_tray_width(theme: Theme) -> int:
    return sum(_widths(theme, roomy=False))


@lru_cache(maxsize=8)
def tray_layout(theme: Theme, width: int) -> TrayLayout:
    """Where the status has no room beside the dice, it goes above them."""
    gap, look, zoom, die = theme.gap, theme.look, theme.zoom, theme.die
    text = theme.face("text")
    least_status = text.width(_SHORTEST_LINE) + 2 * gap.x
    roomy = width - sum(_widths(theme, roomy=True)) >= least_status * 5 // 4
    widths = _widths(theme, roomy)
    beside = width - sum(widths) >= least_status
    hop = gap.y if look.ch == 8 else 2 * gap.y
    stacked = (2 * look.ch + 4 * _rim(theme) - 2 * look.three_d) * zoom
    row_h = max(die.y * zoom + 2 * hop + 1, stacked)
    top = 1 if beside else ink_height(theme.face("strong")) + ink_height(text) + 4 * gap.y
    left = width - sum(widths) if beside else (width - sum(widths)) // 2
    status = Rect(0, top, left, row_h) if beside else Rect(0, 1, width, top - 1)
    buttons = Rect(left, top, widths.buttons, row_h)
    felt = Rect(buttons.right, top, widths.felt, row_h)
    pitch = (felt.w - 1 - 2 * gap.x * roomy) // DICE
    dice = tuple(felt.moved(n * pitch, hop // 4).centred(*die) for n in range(-2, DICE - 2))
    upper = Rect(felt.right, top, widths.numbers, row_h // 2)
    numbers = upper, upper._replace(y=upper.bottom, h=row_h - upper.h)
    size = Point(width, top + row_h)
    return TrayLayout(theme, size, status, *_buttons(theme, buttons), felt, dice, hop, numbers, roomy)


def _buttons(theme: Theme, room: Rect) -> tuple[Rect, Rect]:
    """ROLL above ALL."""
    look, zoom, rim = theme.look, theme.zoom, _rim(theme)
    all_h = (look.ch + 2 * rim - 2 * look.three_d + 2 * (room.h >= 3 * look.ch + 8)) * zoom
    roll, all_dice = room._replace(h=room.h - all_h), room._replace(y=room.bottom - all_h, h=all_h)
    width = max(len("SCORE") * look.cw, (room.w - 2 * theme.gap.x) // zoom - 2 * rim)
    spare = roll.h // zoom - 2 * rim - look.ch
    return roll.centred(width, look.ch + spare // 2), all_dice.centred(width, look.ch)
