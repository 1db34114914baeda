"""Where the three windows lie until the player moves them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gemyahoo.apps.triple.card_layout import card_layout
from gemyahoo.apps.triple.dice_layout import ARRANGEMENTS, least_width, roomy_width
from gemyahoo.gem.aes.frame import work_area
from gemyahoo.gem.aes.window import SHADOW, usable_desktop
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.table.view.dice_view import size_of_dice

if TYPE_CHECKING:
    from gemyahoo.apps.triple.app import TripleYahoo

_NO_ROOM = Point(0, 0)


def shows_a_card(app: TripleYahoo, font: Font) -> bool:
    """Whether one player's whole card fits beside the dice in that font."""
    look = app.gem.look
    size = card_layout(font, look.small_font, 1, _NO_ROOM).size
    dice_w = least_width(look, size_of_dice(app), ARRANGEMENTS[-1])
    return size.x + dice_w <= _shared_width(app) and size.y <= app.card.most_work.h


def first_layout(app: TripleYahoo) -> dict[str, Rect]:
    """The card with the dice beside it: as many players as can be seen, then the dice as wide as can be."""
    look, desk = app.gem.look, usable_desktop(app.gem.look)
    card_w, dice_w = _widths(app)
    card_h = min(app.card.layout_in(Point(card_w, app.card.most_work.h)).size.y, app.card.most_work.h)
    card = app.card.around(Rect(0, 0, card_w, card_h))
    dice = app.dice.around(Rect(0, 0, *app.dice.layout_for(dice_w).size))
    spare = desk.w - card.w - dice.w - SHADOW
    gap = min(spare // 3, look.cw)
    left, top = desk.x + (spare - gap) // 2, desk.y + max(0, desk.h - max(card.h, dice.h)) // 3
    card = card._replace(x=left, y=top)
    dice = dice._replace(x=card.right + SHADOW + gap, y=top)
    return {"card": card, "dice": dice, "scores": _scores_place(app, desk, card, dice)}


def _shared_width(app: TripleYahoo) -> int:
    """What the card's and the dice's work areas have between them."""
    desk = usable_desktop(app.gem.look)
    return app.card.most_work.w + app.dice.most_work.w - desk.w - SHADOW


def _widths(app: TripleYahoo) -> tuple[int, int]:
    look, die, shared = app.gem.look, size_of_dice(app), _shared_width(app)
    seats = len(app.table.game.players)
    for shown in range(seats, 0, -1):
        tight = card_layout(app.font, look.small_font, shown, _NO_ROOM).size.x
        for rows in ARRANGEMENTS:
            if tight + least_width(look, die, rows) <= shared:
                dice_w = min(roomy_width(look, die, rows), shared - tight)
                room = Point(shared - dice_w, 0)
                return app.card.layout_in(room).size.x if shown == seats else tight, dice_w
    dice_w = least_width(look, die, ARRANGEMENTS[-1])
    return shared - dice_w, dice_w


def _scores_place(app: TripleYahoo, desk: Rect, card: Rect, dice: Rect) -> Rect:
    """Beneath the dice if there is room, if need be over the status; else over the card."""
    full, least = (app.scores.around(Rect(0, 0, *size)) for size in (app.scores.full_size, app.scores.size))
    top = min(
        dice.bottom + SHADOW + min(dice.x - card.right - SHADOW, app.gem.look.ch // 2), desk.bottom - least.h
    )
    work = work_area(app.gem.look, app.dice.gadgets, dice)
    if least.w <= desk.right - dice.x and top >= work.y + app.dice.layout_for(work.w).felt.bottom:
        return Rect(dice.x, top, max(dice.w, least.w), min(full.h, desk.bottom - top))
    # Where it must cover some of the dice anyway, it may as well show whole names.
    beside = dice.x - SHADOW - desk.x
    width = min(full.w, beside if least.w <= beside else desk.w)
    place = card.centred(width, full.h)
    return place._replace(x=min(place.x, dice.x - SHADOW - width))
