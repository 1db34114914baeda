"""The measures of the tray at the foot of the main screen."""

from functools import lru_cache
from typing import NamedTuple

from gemyahoo.apps.top.theme import Theme
from gemyahoo.gem.aes.marks import ink_height
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.language import Phrase, worded
from gemyahoo.rules.dice import DICE
from gemyahoo.views.dice.dice_layout import button_rim
from gemyahoo.views.screen.status import button_widths

# Translators: captions of two numbers beside the dice: the throws that are left, and the sum of the dice.
_CAPTIONS = Phrase("THROWS"), Phrase("SUM")
_BRIEF_CAPTIONS = (
    # Translators: caption of the number of throws that are left; at most 4 letters.
    Phrase.within("short", "LEFT"),
    # Translators: caption of the sum of the dice; at most 4 letters.
    Phrase.within("short", "SUM"),
)
_SHORTEST_LINE = "Click dice to throw again,"
"""Only a measure: advice in any language is wrapped to lines of about this width."""
_BUTTON_LETTERS, _NARROW_SCREEN = 5, 320


class Readout(NamedTuple):
    """One of the two numbers."""

    rect: Rect
    caption: str
    caption_room: Rect
    figure_room: Rect


class TrayLayout(NamedTuple):
    """From the left: the status, the buttons, the dice and the two numbers."""

    theme: Theme
    size: Point
    status: Rect
    roll: Rect
    all_dice: Rect
    felt: Rect
    dice: tuple[Rect, ...]
    hop: int
    displays: tuple[Readout, ...]
    spacious: bool


class _Parts(NamedTuple):
    """What stands to the right of the status, with dice of one size."""

    theme: Theme
    die: Point
    spacious: bool

    @property
    def air(self) -> int:
        return 2 * self.theme.gap.x if self.spacious else 0

    @property
    def hop(self) -> int:
        return self.theme.gap.y * (1 if self.theme.look.ch == 8 else 2)

    @property
    def height(self) -> int:
        look, font = self.theme.look, button_font(self.theme)
        return max(self.die.y + 2 * self.hop + 1, 2 * font.height + 4 * button_rim(look) - 2 * look.three_d)

    @property
    def captions(self) -> tuple[str, ...]:
        return tuple(map(worded, _CAPTIONS if self.spacious else _BRIEF_CAPTIONS))

    @property
    def captions_above(self) -> bool:
        """Or else beside their figures."""
        theme = self.theme
        return (
            theme.face("small").ascent + theme.face("figure").ascent + 2 + 3 * theme.gap.y <= self.height // 2
        )

    @property
    def widths(self) -> tuple[int, int, int]:
        """Of the buttons, the felt and the numbers."""
        theme, air = self.theme, self.air
        font = button_font(theme)
        buttons = max(button_widths(font)) + 2 * button_rim(theme.look) + air * (2 if font.monospaced else 5)
        caption, figure = max(map(theme.face("small").width, self.captions)), theme.face("figure").width("00")
        numbers = max(caption, figure) if self.captions_above else caption + 1 + air // 2 + figure
        return buttons, DICE * (self.die.x + 1 + air // 2) + 1 + air, numbers + 3 + air


def button_font(theme: Theme) -> Font:
    """On a narrow screen, long words take small print rather than the status's room."""
    look = theme.look
    if look.mode.width <= _NARROW_SCREEN and max(button_widths(look.font)) > _BUTTON_LETTERS * look.cw:
        return look.small_font
    return max(look.font, theme.face("text"), key=lambda font: font.ascent)


def least_tray_width(theme: Theme) -> int:
    return sum(_Parts(theme, theme.dice[-1], spacious=False).widths)


@lru_cache(maxsize=8)
def tray_layout(theme: Theme, width: int) -> TrayLayout:
    """The largest dice that leave the status room beside them. Where none do, it goes above them."""
    gap, text = theme.gap, theme.face("text")
    least_status = text.width(_SHORTEST_LINE) + 2 * gap.x
    choices = (_Parts(theme, die, spacious=True) for die in theme.dice)
    parts = next(
        (parts for parts in choices if width - sum(parts.widths) >= least_status * 5 // 4),
        _Parts(theme, theme.dice[-1], spacious=False),
    )
    (buttons_w, felt_w, numbers_w), rest = parts.widths, width - sum(parts.widths)
    beside = rest >= least_status * 7 // 8
    top = 1 if beside else ink_height(theme.face("strong")) + ink_height(text) + 4 * gap.y
    status = Rect(0, top, rest, parts.height) if beside else Rect(0, 1, width, top - 1)
    buttons = Rect(rest if beside else rest // 2, top, buttons_w, parts.height)
    felt = buttons._replace(x=buttons.right, w=felt_w)
    pitch = (felt.w - 1 - parts.air) // DICE
    dice = tuple(felt.moved(n * pitch, parts.hop // 4).centred(*parts.die) for n in range(-2, DICE - 2))
    displays = _displays(parts, felt._replace(x=felt.right, w=numbers_w))
    size = Point(width, top + parts.height)
    return TrayLayout(
        theme, size, status, *_buttons(theme, buttons), felt, dice, parts.hop, displays, parts.spacious
    )


def _displays(parts: _Parts, room: Rect) -> tuple[Readout, ...]:
    theme, upper = parts.theme, Rect(room.x + 1, room.y + 1, room.w - 1, room.h // 2 - 1)
    lower = upper._replace(y=upper.bottom + 1, h=room.bottom - upper.bottom - 1)
    small, figure = theme.face("small"), theme.face("figure")

    def display(rect: Rect, caption: str) -> Readout:
        if parts.captions_above:
            air = (rect.h - small.ascent - figure.ascent - 2) // 3
            head = rect._replace(y=rect.y + air, h=small.ascent + 1)
            return Readout(rect, caption, head, rect._replace(y=head.bottom, h=rect.bottom - head.bottom))
        inside = rect.grown(-1 - parts.air // 2, 0).moved(1, 0)
        digits = inside._replace(x=inside.right - figure.width("00"), w=figure.width("00"))
        return Readout(rect, caption, inside._replace(w=small.width(caption)), digits)

    return tuple(map(display, (upper, lower), parts.captions))


def _buttons(theme: Theme, room: Rect) -> tuple[Rect, Rect]:
    """ROLL above ALL."""
    look, font, rim = theme.look, button_font(theme), button_rim(theme.look)
    spare = max(0, room.h - 2 * font.height - 4 * rim)
    all_h = font.height + 2 * rim - 2 * look.three_d + spare * 2 // 5
    roll, all_dice = (
        room._replace(h=room.h - all_h),
        room._replace(y=room.bottom - all_h - spare // 10, h=all_h),
    )
    width = max(max(button_widths(font)), room.w - 2 * theme.gap.x - 2 * rim)
    return roll.centred(width, font.height + spare // 3), all_dice.centred(width, font.height + spare // 6)
