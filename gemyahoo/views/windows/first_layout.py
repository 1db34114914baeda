"""Where the three windows lie until the player moves them, and how large the dice are."""

from __future__ import annotations

from typing import NamedTuple

from gemyahoo.gem.aes.frame import work_area
from gemyahoo.gem.aes.marks import ink_height
from gemyahoo.gem.aes.window import SHADOW, usable_desktop
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.views.card.card_font import CardType
from gemyahoo.views.card.card_layout import CardLayout, card_layout
from gemyahoo.views.card.card_window import TableCard
from gemyahoo.views.dice.dice_layout import DiceLayout, button_rim, dice_layouts, least_width
from gemyahoo.views.dice.dice_marks import dice_sizes, size_of_dice
from gemyahoo.views.dice.dice_window import DiceWindow
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.style.type_sizes import lettering, screen_fonts
from gemyahoo.views.windows.scores_window import ScoresWindow

_ICONS_W = 80
"""What a column of the desktop's icons needs."""
_WIDE_SCREEN = 1280
"""From this width on, the icons at the right stay in sight too."""
_AMPLE_DIE = 64
"""Dice of this height grow no further at the cost of the totals or of the desktop's icons."""


class LayoutParts(NamedTuple):
    view: TableView
    ink: CardType
    card: TableCard
    dice: DiceWindow
    scores: ScoresWindow


class ScreenPlan(NamedTuple):
    icon_columns: int
    """How many columns of desktop icons the windows leave in sight: none, the left with the disk, or both."""
    card_w: int
    dice: DiceLayout


def suits_the_card(windows: LayoutParts, font: Font) -> bool:
    """Whether one player's card fits beside the dice. A font larger than the system's must show them all."""
    view, shared = windows.view, _shared_width(windows)
    look = view.gem.look
    if ink_height(font) > ink_height(look.fonts.large):
        card = _card(windows, font, len(view.table.game.players), 0)
        fits = card.size.x <= (shared - _ICONS_W) * 3 // 4 and not card.total_by_name
    else:
        card = _card(windows, font, 1, 0)
        fits = card.size.x + least_width(look, size_of_dice(view)) <= shared
    return fits and card.size.y <= windows.card.most_work.h


def best_plan(windows: LayoutParts) -> ScreenPlan:
    """As many cards as can be seen, then the desktop's icons, then the dice as large as can be."""
    view, shared = windows.view, _shared_width(windows)
    seats, is_wide = len(view.table.game.players), view.gem.look.mode.width >= _WIDE_SCREEN
    for shown in range(seats, 0, -1):
        if whole := _plan(windows, shown, 0):
            modest = (_plan(windows, shown, columns) for columns in ((2, 1) if is_wide else (1,)))
            return next((plan for plan in modest if plan and _as_good(plan.dice, whole.dice)), whole)
    # Not even one card fits in the chosen font, so it scrolls beside the narrowest window that will do.
    least = least_width(view.gem.look, size_of_dice(view))
    layouts = (_dice(windows, width, seats > 1) for width in range(least, shared, view.gem.look.cw))
    dice = next(filter(None, layouts))
    return ScreenPlan(0, shared - dice.size.x, dice)


def first_layout(windows: LayoutParts, plan: ScreenPlan) -> dict[str, Rect]:
    """The card, with the dice to its right."""
    look, most_h = windows.view.gem.look, windows.card.most_work.h
    desk = usable_desktop(look)
    card_h = min(windows.card.layout_in(Point(plan.card_w, most_h)).size.y, most_h)
    card = windows.card.around(Rect(0, 0, plan.card_w, card_h))
    dice = windows.dice.around(Rect(0, 0, *plan.dice.size))
    spare = desk.w - card.w - dice.w - SHADOW
    gap = min((spare - plan.icon_columns * _ICONS_W) // 3, look.cw)
    left = desk.x + max(_ICONS_W if plan.icon_columns else 0, (spare - gap) // 2)
    card = card._replace(x=left, y=desk.y + max(0, desk.h - max(card.h, dice.h)) // 3)
    dice = dice._replace(x=card.right + SHADOW + gap, y=card.y)
    return {"card": card, "dice": dice, "scores": _scores_place(windows, plan.dice, card, dice)}


def _shared_width(windows: LayoutParts) -> int:
    """What the card's and the dice's work areas have between them."""
    desk = usable_desktop(windows.view.gem.look)
    return windows.card.most_work.w + windows.dice.most_work.w - desk.w - SHADOW


def _card(windows: LayoutParts, font: Font, seats: int, width: int) -> CardLayout:
    """At a width of 0, the narrowest."""
    view = windows.view
    small = lettering(view.fonts, view.gem.look, font).small
    return card_layout(view.table.variant, font, small, seats, Point(width, windows.card.most_work.h))


def _plan(windows: LayoutParts, shown: int, icon_columns: int) -> ScreenPlan | None:
    """The dice get about two fifths of the width: less if the cards need it, more if they don't."""
    font, width = windows.ink.font, _shared_width(windows) - icon_columns * _ICONS_W
    hides = shown < len(windows.view.table.game.players)
    least = _card(windows, font, shown, 0).size.x
    most = least if hides else _card(windows, font, shown, width).size.x
    across, down = windows.view.gem.look.mode.shape
    square = windows.dice.most_work.h * down // across
    dice_w = min(width - least, max(width * 2 // 5 if shown <= 4 else width // 3, min(width - most, square)))
    if not (dice := _dice(windows, dice_w, hides)):
        return None
    return ScreenPlan(
        icon_columns, least if hides else _card(windows, font, shown, width - dice_w).size.x, dice
    )


def _dice(windows: LayoutParts, width: int, hides_cards: bool) -> DiceLayout | None:
    """The totals are listed if cards are hidden, or if that costs little."""
    view, height = windows.view, windows.dice.most_work.h
    look, seats = view.gem.look, len(view.table.game.players)
    if width < least_width(look, size_of_dice(view)):
        return None
    letterings = [lettering(view.fonts, look, font) for font in screen_fonts(view.fonts, look)]

    def fitting(totals: int) -> DiceLayout | None:
        layouts = dice_layouts(look, dice_sizes(view), letterings, Point(width, height), totals)
        return next((layout for layout in layouts if layout.size.y <= height), None)

    best = fitting(seats if hides_cards else 0)
    listing = fitting(seats) if seats > 1 else None
    return listing if best and listing and _as_good(listing, best) else best


def _as_good(modest: DiceLayout, best: DiceLayout) -> bool:
    """Whether a layout that takes less room has the same words, and dice that are nearly as large."""
    die, best_die = modest.dice[0].h, best.dice[0].h
    same_words = (modest.lettering, modest.status.brief) == (best.lettering, best.status.brief)
    return same_words and die >= min(best_die, max(_AMPLE_DIE, best_die * 2 // 3))


def _scores_place(windows: LayoutParts, layout: DiceLayout, card: Rect, dice: Rect) -> Rect:
    """Clear of the card if at all possible, since a finished game is read there."""
    look, scores = windows.view.gem.look, windows.scores
    desk, work = usable_desktop(look), work_area(look, windows.dice.gadgets, dice)
    sizes = scores.full_size, scores.lined_size, scores.stacked_size
    full, lined, stacked = (scores.around(Rect(0, 0, *size)) for size in sizes)
    width, top = desk.right - dice.x, min(dice.bottom + SHADOW, desk.bottom - lined.h)
    if lined.w <= width and top >= work.y + layout.felt.bottom:
        return Rect(dice.x, top, max(dice.w, lined.w), min(full.h, desk.bottom - top))
    above_buttons = work.y + layout.roll.y - button_rim(look) - SHADOW - dice.y
    if lined.w <= dice.w and lined.h <= above_buttons:
        return dice._replace(h=above_buttons)
    for least in lined, stacked:
        if least.w <= width and least.h <= desk.bottom - dice.y:
            return dice._replace(w=max(dice.w, least.w), h=max(dice.h, least.h))
    # Over the card, then, but between its names and its totals, and not halfway across the dice.
    across = card if full.w <= card.w else card.joined(dice)
    return across.centred(across.w, full.h)
