"""Where the three windows lie until the player moves them, and how large the dice are."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import ink_height
from gemyahoo.gem.aes.window import SHADOW, usable_desktop
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.language import worded
from gemyahoo.rules.game import Game
from gemyahoo.views.card.card_font import CardType
from gemyahoo.views.card.card_layout import NAME_DIGITS, CardLayout, card_layout
from gemyahoo.views.card.card_window import TableCard
from gemyahoo.views.dice.dice_layout import DiceLayout, dice_layout, least_width
from gemyahoo.views.dice.dice_marks import dice_sizes, size_of_dice
from gemyahoo.views.dice.dice_window import DiceWindow
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.style.seat_names import seat_names
from gemyahoo.views.style.type_sizes import lettering, narrowing_fonts, screen_fonts
from gemyahoo.views.windows.clear_of_dice import scores_place
from gemyahoo.views.windows.scores_window import ScoresWindow

_ICONS_W = 80
"""What a column of the desktop's icons needs."""
_WIDE_SCREEN = 1280
"""From this width on, the icons at the right stay in sight too."""
_LEAST_DIE = 32
_AMPLE_DIE = 64
"""Dice of this height grow no further at the cost of the totals or of the desktop's icons."""


class LayoutParts(NamedTuple):
    view: TableView
    ink: CardType
    card: TableCard
    dice: DiceWindow
    scores: ScoresWindow

    @property
    def look(self) -> Look:
        return self.view.gem.look

    @property
    def seats(self) -> int:
        return len(self.view.table.game.players)


class ScreenPlan(NamedTuple):
    icon_columns: int
    """How many columns of desktop icons the windows leave in sight: none, the left with the disk, or both."""
    card_w: int
    name_w: int
    """The width of the names that the card makes room for."""
    dice: DiceLayout


def suits_the_card(windows: LayoutParts, font: Font) -> bool:
    """Whether one player's card fits beside the dice. A font larger than the system's must show them all."""
    view, look, shared = windows.view, windows.look, _shared_width(windows)
    if ink_height(font) > ink_height(look.fonts.large):
        card = _card(windows, font, windows.seats, 0, 0)
        fits = card.size.x <= (shared - _ICONS_W) * 3 // 4 and not card.total_by_name
    else:
        card = _card(windows, font, 1, 0, 0)
        fits = card.size.x + least_width(look, size_of_dice(view)) <= shared
    return fits and card.size.y <= windows.card.most_work.h


def best_plan(windows: LayoutParts) -> ScreenPlan:
    """As many cards as can be seen, then whole names, then the desktop's icons, then large dice."""
    view, shared = windows.view, _shared_width(windows)
    seats, is_wide = windows.seats, windows.look.mode.width >= _WIDE_SCREEN
    for shown in range(seats, 0, -1):
        if whole := _named_plan(windows, shown):
            modest = (
                _plan(windows, shown, whole.name_w, columns) for columns in ((2, 1) if is_wide else (1,))
            )
            return next((plan for plan in modest if plan and _keeps_dice(windows, plan, whole)), whole)
    # Not even one card fits in the chosen font, so it scrolls beside the narrowest window that will do.
    least = least_width(windows.look, size_of_dice(view))
    layouts = (_dice(windows, width, seats > 1) for width in range(least, shared, windows.look.cw))
    dice = next(filter(None, layouts))
    return ScreenPlan(0, shared - dice.size.x, 0, dice)


def first_layout(windows: LayoutParts, plan: ScreenPlan) -> tuple[dict[str, Rect], DiceLayout]:
    """The card, with the dice to its right; and how those lie while the high scores are open."""
    look, most_h = windows.look, windows.card.most_work.h
    desk = usable_desktop(look)
    card_h = min(windows.card.layout_in(Point(plan.card_w, most_h)).size.y, most_h)
    card = windows.card.around(Rect(0, 0, plan.card_w, card_h))
    dice = windows.dice.around(Rect(0, 0, *plan.dice.size))
    spare = desk.w - card.w - dice.w - SHADOW
    gap = min((spare - plan.icon_columns * _ICONS_W) // 3, look.cw)
    left = desk.x + max(_ICONS_W if plan.icon_columns else 0, (spare - gap) // 2)
    card = card._replace(x=left, y=desk.y + max(0, desk.h - max(card.h, dice.h)) // 3)
    dice = dice._replace(x=card.right + SHADOW + gap, y=card.y)
    low = _above_scores(windows, plan, dice)
    scores = scores_place(windows.scores, card, dice._replace(h=windows.dice.around(Rect(0, 0, *low.size)).h))
    return {"card": card, "dice": dice, "scores": scores}, low


def _shared_width(windows: LayoutParts) -> int:
    """What the card's and the dice's work areas have between them."""
    desk = usable_desktop(windows.look)
    return windows.card.most_work.w + windows.dice.most_work.w - desk.w - SHADOW


def _card(windows: LayoutParts, font: Font, seats: int, name_w: int, width: int) -> CardLayout:
    """At a width of 0, the narrowest."""
    view = windows.view
    small = lettering(view.fonts, windows.look, font).small
    return card_layout(view.table.variant, font, small, seats, name_w, Point(width, windows.card.most_work.h))


def _name_widths(fonts: FontLibrary, game: Game, font: Font) -> Iterator[list[int]]:
    """Of the names that a card can hold at all, the widest first: in its font, then in narrower ones."""
    names = [name for name in seat_names(game) if font.width(name) <= font.width("0") * NAME_DIGITS]
    for each in narrowing_fonts(fonts, font):
        yield sorted(map(each.width, names), reverse=True) or [0]


def _named_plan(windows: LayoutParts, shown: int) -> ScreenPlan | None:
    """For so many cards in sight, with room for whole names if that can be had.

    The names take narrower print before the dice shrink. Then the dice shrink, but not the status's font.
    """
    if not (tight := _plan(windows, shown, 0, 0)):
        return None
    for widths in _name_widths(windows.view.fonts, windows.view.table.game, windows.ink.font):
        if (plan := _plan(windows, shown, widths[0], 0)) and _keeps_dice(windows, plan, tight):
            return plan
    # `widths` and `plan` are now those of the narrowest print.
    if 1 < shown < windows.seats:
        # The cards scroll in any case, so one fewer is no great loss.
        return plan
    least = min(tight.dice.lettering.font, windows.ink.font, key=ink_height)
    plans = filter(None, (_plan(windows, shown, width, 0) for width in widths))
    return next((plan for plan in plans if ink_height(plan.dice.lettering.font) >= ink_height(least)), tight)


def _plan(windows: LayoutParts, shown: int, name_w: int, icon_columns: int) -> ScreenPlan | None:
    """The dice get about two fifths of the width: less if the cards need it, more if they don't."""
    font, width = windows.ink.font, _shared_width(windows) - icon_columns * _ICONS_W
    hides = shown < windows.seats
    least = _card(windows, font, shown, name_w, 0).size.x
    least = least if hides else max(least, _title_width(windows))
    most = least if hides else _card(windows, font, shown, name_w, width).size.x
    across, down = windows.look.mode.shape
    square = windows.dice.most_work.h * down // across
    dice_w = min(width - least, max(width * 2 // 5 if shown <= 4 else width // 3, min(width - most, square)))
    if dice_w < (scores_w := _scores_width(windows)) <= width - least:
        dice_w = scores_w
    if not (dice := _dice(windows, dice_w, hides)):
        return None
    return ScreenPlan(
        icon_columns,
        least if hides else _card(windows, font, shown, name_w, width - dice_w).size.x,
        name_w,
        dice,
    )


def _title_width(windows: LayoutParts) -> int:
    """The least that leaves the card's title whole, between its gadgets."""
    return windows.look.font.width(worded(windows.card.name)) + 2 * windows.look.cw


def _scores_width(windows: LayoutParts) -> int:
    """That of dice which can have the high scores beneath them; 0 where the screen is too low for both."""
    scores = windows.scores.around(Rect(0, 0, *windows.scores.usual_size))
    frame_w = windows.dice.around(Rect(0, 0, 0, 0)).w
    return scores.w - frame_w if scores.h <= windows.dice.most_work.h * 5 // 8 else 0


def _dice(windows: LayoutParts, width: int, hides_cards: bool, low: int = 0) -> DiceLayout | None:
    """The totals are listed if cards are hidden, or if that costs little.

    Where the window must be as `low` as that, the dice may be smaller than is usual.
    """
    view, height = windows.view, low or windows.dice.most_work.h
    look, seats = windows.look, windows.seats
    if width < least_width(look, size_of_dice(view)):
        return None
    letterings = [lettering(view.fonts, look, font) for font in screen_fonts(view.fonts, look)]

    sizes = dice_sizes(view)
    if low and sizes[-1].y > _LEAST_DIE:
        sizes.append(size_of_dice(view, _LEAST_DIE))

    fitting = partial(dice_layout, look, sizes, letterings, Point(width, height))
    best = fitting(seats if hides_cards else 0)
    listing = fitting(seats) if seats > 1 else None
    return listing if best and listing and _as_good(listing, best) else best


def _keeps_dice(windows: LayoutParts, modest: ScreenPlan, best: ScreenPlan) -> bool:
    """Whether the dice are as good, and as able to have the high scores beneath them."""
    width = modest.dice.size.x
    return _as_good(modest.dice, best.dice) and not width < _scores_width(windows) <= best.dice.size.x


def _as_good(modest: DiceLayout, best: DiceLayout) -> bool:
    """Whether a layout that takes less room has the same words, and dice that are nearly as large."""
    die, best_die = modest.dice[0].h, best.dice[0].h
    same_words = (modest.lettering, modest.status.brief) == (best.lettering, best.status.brief)
    return same_words and die >= min(best_die, max(_AMPLE_DIE, best_die * 2 // 3))


def _above_scores(windows: LayoutParts, plan: ScreenPlan, dice: Rect) -> DiceLayout:
    """The dice make room beneath them for the high scores, unless their words would be too small to read."""
    look, (width, height) = windows.look, plan.dice.size
    desk, scores = usable_desktop(look), windows.scores.around(Rect(0, 0, *windows.scores.usual_size))
    lack = dice.bottom + SHADOW + scores.h - desk.bottom
    if not 0 < lack < height or dice.x + scores.w > desk.right:
        return plan.dice
    hides_cards = windows.card.layout_in(Point(plan.card_w, height)).size.x > plan.card_w
    low = _dice(windows, width, hides_cards, height - lack)
    legible = min(look.fonts.medium.height, plan.dice.lettering.font.height)
    return low if low and low.lettering.font.height >= legible else plan.dice
