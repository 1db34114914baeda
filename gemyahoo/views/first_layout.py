"""Where the three windows lie until the player moves them."""

from __future__ import annotations

from typing import NamedTuple

from gemyahoo.gem.aes.frame import work_area
from gemyahoo.gem.aes.window import SHADOW, usable_desktop
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.views.card_font import CardInk
from gemyahoo.views.card_layout import card_layout
from gemyahoo.views.card_window import TableCard
from gemyahoo.views.dice_layout import ARRANGEMENTS, least_width, roomy_width
from gemyahoo.views.dice_view import size_of_dice
from gemyahoo.views.dice_window import DiceWindow
from gemyahoo.views.scores_window import ScoresWindow
from gemyahoo.views.table_view import TableView

_NO_ROOM = Point(0, 0)


class Windows(NamedTuple):
    view: TableView
    ink: CardInk
    card: TableCard
    dice: DiceWindow
    scores: ScoresWindow


def shows_a_card(windows: Windows, font: Font) -> bool:
    """Whether one player's whole card fits beside the dice in that font."""
    look = windows.view.gem.look
    size = card_layout(windows.view.table.variant, font, look.small_font, 1, _NO_ROOM).size
    dice_w = least_width(look, size_of_dice(windows.view), ARRANGEMENTS[-1])
    return size.x + dice_w <= _shared_width(windows) and size.y <= windows.card.most_work.h


def first_layout(windows: Windows) -> dict[str, Rect]:
    """The card with the dice beside it: as many players as can be seen, then the dice as wide as can be."""
    look, desk = windows.view.gem.look, usable_desktop(windows.view.gem.look)
    card_w, dice_w = _widths(windows)
    card_h = min(
        windows.card.layout_in(Point(card_w, windows.card.most_work.h)).size.y, windows.card.most_work.h
    )
    card = windows.card.around(Rect(0, 0, card_w, card_h))
    dice = windows.dice.around(Rect(0, 0, *windows.dice.layout_for(dice_w).size))
    spare = desk.w - card.w - dice.w - SHADOW
    gap = min(spare // 3, look.cw)
    left, top = desk.x + (spare - gap) // 2, desk.y + max(0, desk.h - max(card.h, dice.h)) // 3
    card = card._replace(x=left, y=top)
    dice = dice._replace(x=card.right + SHADOW + gap, y=top)
    return {"card": card, "dice": dice, "scores": _scores_place(windows, desk, card, dice)}


def _shared_width(windows: Windows) -> int:
    """What the card's and the dice's work areas have between them."""
    desk = usable_desktop(windows.view.gem.look)
    return windows.card.most_work.w + windows.dice.most_work.w - desk.w - SHADOW


def _widths(windows: Windows) -> tuple[int, int]:
    look, die, shared = windows.view.gem.look, size_of_dice(windows.view), _shared_width(windows)
    seats = len(windows.view.table.game.players)
    for shown in range(seats, 0, -1):
        tight = card_layout(
            windows.view.table.variant, windows.ink.font, look.small_font, shown, _NO_ROOM
        ).size.x
        for rows in ARRANGEMENTS:
            if tight + least_width(look, die, rows) <= shared:
                dice_w = min(roomy_width(look, die, rows), shared - tight)
                room = Point(shared - dice_w, 0)
                return windows.card.layout_in(room).size.x if shown == seats else tight, dice_w
    dice_w = least_width(look, die, ARRANGEMENTS[-1])
    return shared - dice_w, dice_w


def _scores_place(windows: Windows, desk: Rect, card: Rect, dice: Rect) -> Rect:
    """Beneath the dice if there is room, if need be over the status; else over the card."""
    full, least = (
        windows.scores.around(Rect(0, 0, *size)) for size in (windows.scores.full_size, windows.scores.size)
    )
    top = min(
        dice.bottom + SHADOW + min(dice.x - card.right - SHADOW, windows.view.gem.look.ch // 2),
        desk.bottom - least.h,
    )
    work = work_area(windows.view.gem.look, windows.dice.gadgets, dice)
    if least.w <= desk.right - dice.x and top >= work.y + windows.dice.layout_for(work.w).felt.bottom:
        return Rect(dice.x, top, max(dice.w, least.w), min(full.h, desk.bottom - top))
    # Where it must cover some of the dice anyway, it may as well show whole names.
    beside = dice.x - SHADOW - desk.x
    width = min(full.w, beside if least.w <= beside else desk.w)
    place = card.centred(width, full.h)
    return place._replace(x=min(place.x, dice.x - SHADOW - width))
