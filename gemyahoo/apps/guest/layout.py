"""Where a guest's three windows lie: in a column on an upright screen, and else the card beside the rest."""

from typing import NamedTuple

from gemyahoo.apps.guest.card_grid import card_grid
from gemyahoo.apps.guest.touch_menu import FINGER
from gemyahoo.gem.aes.frame import Gadget, outer_rect, work_area
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.window import SHADOW
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.rules.card import Variant
from gemyahoo.rules.dice import DICE

TITLED, BARE = Gadget.NAME, Gadget(0)
_EDGE = 3
_GAP = SHADOW + _EDGE
_TABS = 42
_PANEL = 56
_DIE_SIDES = 64, 56, 48, 40
"""Only a few, so that guests share the dice's pictures."""


class WindowPlace(NamedTuple):
    rect: Rect
    gadgets: Gadget


class GuestDiceLayout(NamedTuple):
    """Rectangles count from the work area's corner."""

    felt: Rect
    dice: tuple[Rect, ...]
    hop: int
    words: Rect
    all_dice: Rect
    roll: Rect
    height: int


class GuestLayout(NamedTuple):
    page: WindowPlace
    players: WindowPlace
    dice: WindowPlace
    inside_dice: GuestDiceLayout


def layout_for(look: Look, variant: Variant) -> GuestLayout:
    """The finest whose boxes suit a finger; failing that, the one whose boxes come nearest."""
    x, y, w, h = look.desktop
    desk = Rect(x + _EDGE, y + _EDGE, w - _EDGE - _GAP, h - _EDGE - _GAP)
    arrange = _wide if desk.w > desk.h else _upright
    sides = [side for side in _DIE_SIDES if DICE * (side + 5) + 6 <= _dice_width(desk)] or _DIE_SIDES[-1:]
    tries = [arrange(look, desk, side, gadgets) for side in sides for gadgets in (TITLED, BARE)]

    def ease(layout: GuestLayout) -> tuple[int, bool]:
        work = work_area(look, layout.page.gadgets, layout.page.rect)
        grid = card_grid(variant, Point(work.w, work.h))
        return grid.ease, grid.has_total

    return max(tries, key=ease)


def tiles(room: Rect, count: int) -> list[Rect]:
    """A place for each player: in one row, or in as many as the height allows."""
    rows = max(1, min(count, room.h // (FINGER + 4)))
    columns = -(-count // rows)
    rows = -(-count // columns)
    xs = [room.x + room.w * n // columns for n in range(columns + 1)]
    ys = [room.y + room.h * n // rows for n in range(rows + 1)]
    places = (divmod(seat, columns) for seat in range(count))
    return [Rect(xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]) for y, x in places]


def _dice_width(desk: Rect) -> int:
    return max(232, desk.w * 3 // 8) if desk.w > desk.h else desk.w


def _upright(look: Look, desk: Rect, side: int, gadgets: Gadget) -> GuestLayout:
    inside = _inside_dice(desk.w - 2, side, stacked=False)
    dice = _at_foot(look, desk, inside)
    players = Rect(desk.x, dice.y - _GAP - _TABS, desk.w, _TABS)
    page = desk._replace(h=players.y - _GAP - desk.y)
    return GuestLayout(
        WindowPlace(page, gadgets), WindowPlace(players, BARE), WindowPlace(dice, TITLED), inside
    )


def _wide(look: Look, desk: Rect, side: int, gadgets: Gadget) -> GuestLayout:
    width = _dice_width(desk)
    column = Rect(desk.right - width, desk.y, width, desk.h)
    inside = _inside_dice(width - 2, side, stacked=True)
    dice = _at_foot(look, column, inside)
    players = column._replace(h=dice.y - _GAP - desk.y)
    frame = TITLED if players.h > 3 * _TABS else BARE
    page = desk._replace(w=desk.w - width - _GAP)
    return GuestLayout(
        WindowPlace(page, gadgets), WindowPlace(players, frame), WindowPlace(dice, TITLED), inside
    )


def _at_foot(look: Look, room: Rect, inside: GuestDiceLayout) -> Rect:
    height = outer_rect(look, TITLED, Rect(0, 0, 0, inside.height)).h
    return Rect(room.x, room.bottom - height, room.w, height)


def _inside_dice(width: int, side: int, stacked: bool) -> GuestDiceLayout:
    """The buttons lie beside the words, or are `stacked` between those and the dice."""
    hop = side // 7
    felt = Rect(0, 0, width, side + 2 * hop)
    step = min((width - 4) // DICE, side * 4 // 3)
    left = (width - DICE * step + step - side) // 2
    dice = tuple(Rect(left + n * step, hop + 1, side, side) for n in range(DICE))
    if stacked:
        all_dice = Rect(dice[0].x + 4, felt.bottom + 6, (width - 2 * left) // 3, FINGER)
        roll = Rect(all_dice.right + 16, all_dice.y, dice[-1].right - all_dice.right - 21, FINGER)
        felt = felt._replace(h=roll.bottom + 10)
        words = Rect(6, felt.bottom + 3, width - 12, _PANEL - 6)
    else:
        roll = Rect(width - 82, felt.bottom + 10, 72, _PANEL - 19)
        all_dice = Rect(roll.x - 50, roll.y, 36, roll.h)
        words = Rect(6, felt.bottom + 3, all_dice.x - 14, _PANEL - 6)
    return GuestDiceLayout(felt, dice, hop, words, all_dice, roll, felt.bottom + _PANEL)
