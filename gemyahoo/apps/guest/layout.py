"""Where a guest's windows lie: in a column on an upright screen, and else the card beside the rest."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from gemyahoo.apps.guest.card_grid import card_grid
from gemyahoo.apps.guest.touch_menu import FINGER
from gemyahoo.gem.aes.frame import Gadget, outer_rect, work_area
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.window import SHADOW
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.rules.card import Variant
from gemyahoo.rules.dice import DICE
from gemyahoo.views.screen.status import button_widths

TITLED, BARE = Gadget.NAME, Gadget(0)
_EDGE = 3
_GAP = SHADOW + _EDGE
_TABS = 40
_LEAST_TILE = FINGER + 2
_COACH = 118
"""The cost, both moves, and three lines for the reason."""
_PANEL, _ANSWERS = 54, 44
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
    panel: Rect
    """All that lies beneath the felt."""


class GuestLayout(NamedTuple):
    page: WindowPlace
    """It always has a title, which keeps the card clear of a finger on the menu bar."""
    between: WindowPlace
    """For the players, or the coach."""
    dice: WindowPlace
    inside_dice: GuestDiceLayout


def whole_desk(look: Look) -> WindowPlace:
    x, y, w, h = look.desktop
    return WindowPlace(Rect(x + _EDGE, y + _EDGE, w - _EDGE - _GAP, h - _EDGE - _GAP), TITLED)


def layout_for(look: Look, variant: Variant, coached: bool) -> GuestLayout:
    """With the largest dice that cost the card nothing. While the coach speaks, it gets room of its own."""
    desk = whole_desk(look).rect
    arrange = _wide if desk.w > desk.h else _upright
    sides = [side for side in _DIE_SIDES if DICE * (side + 5) + 6 <= _dice_width(desk)] or _DIE_SIDES[-1:]

    def ease(layout: GuestLayout) -> tuple[object, ...]:
        work = work_area(look, layout.page.gadgets, layout.page.rect)
        grid = card_grid(variant, Point(work.w, work.h))
        between = min(layout.between.rect.h, _COACH + 20 if coached else 2 * _TABS)
        return min(0, work.h - grid.height), grid.has_total, between

    return max((arrange(look, desk, side, coached) for side in sides), key=ease)


def tiles(room: Rect, needs: Sequence[int]) -> list[Rect]:
    """A place for each of those widths: in one row, or in as many as the height allows.

    None is too narrow for a finger, so in a small room the last rows may lie below it.
    """
    count = len(needs)
    rows = max(min(count, room.h // _LEAST_TILE), -(-count // (room.w // _LEAST_TILE)))
    columns = -(-count // rows)
    rows = -(-count // columns)
    height = max(room.h, rows * FINGER)
    places = []
    for row, (top, foot) in enumerate(pairwise(height * n // rows for n in range(rows + 1))):
        xs = accumulate(_shares(room.w, needs[row * columns : (row + 1) * columns]), initial=room.x)
        places += [Rect(left, room.y + top, right - left, foot - top) for left, right in pairwise(xs)]
    return places


def _shares(width: int, needs: Sequence[int]) -> list[int]:
    """Equal if that serves all. Else whoever needs less leaves the rest to the others."""
    shares, left = [0] * len(needs), width
    if max(needs) <= width // len(needs):
        needs = [width] * len(needs)
    for served, place in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
        shares[place] = min(max(needs[place], _LEAST_TILE), left // (len(needs) - served))
        left -= shares[place]
    return [share + (left + n) // len(needs) for n, share in enumerate(shares)]


def _dice_width(desk: Rect) -> int:
    return max(232, desk.w * 3 // 8) if desk.w > desk.h else desk.w


def _upright(look: Look, desk: Rect, side: int, coached: bool) -> GuestLayout:
    dice, inside = _dice_at_foot(look, desk, side, False, coached)
    height = _COACH if coached else _TABS
    between = Rect(desk.x, dice.rect.y - _GAP - height, desk.w, height)
    page = desk._replace(h=between.y - _GAP - desk.y)
    return GuestLayout(WindowPlace(page, TITLED), WindowPlace(between, BARE), dice, inside)


def _wide(look: Look, desk: Rect, side: int, coached: bool) -> GuestLayout:
    width = _dice_width(desk)
    column = Rect(desk.right - width, desk.y, width, desk.h)
    dice, inside = _dice_at_foot(look, column, side, not coached, coached)
    between = column._replace(h=dice.rect.y - _GAP - desk.y)
    frame = TITLED if between.h > _COACH + 40 else BARE
    page = desk._replace(w=desk.w - width - _GAP)
    return GuestLayout(WindowPlace(page, TITLED), WindowPlace(between, frame), dice, inside)


def _dice_at_foot(
    look: Look, room: Rect, side: int, stacked: bool, coached: bool
) -> tuple[WindowPlace, GuestDiceLayout]:
    inside = _inside_dice(look, room.w - 2, side, stacked, _ANSWERS if coached else _PANEL)
    gadgets = BARE if coached else TITLED
    height = outer_rect(look, gadgets, Rect(0, 0, 0, inside.panel.bottom)).h
    return WindowPlace(Rect(room.x, room.bottom - height, room.w, height), gadgets), inside


def _inside_dice(look: Look, width: int, side: int, stacked: bool, panel_h: int) -> GuestDiceLayout:
    """The buttons lie beside the words, or are `stacked` between those and the dice."""
    hop = side // 7
    felt = Rect(0, 0, width, side + 2 * hop)
    step = min((width - 4) // DICE, side * 4 // 3)
    left = (width - DICE * step + step - side) // 2
    dice = tuple(Rect(left + n * step, hop + 1, side, side) for n in range(DICE))
    if stacked:
        all_dice = Rect(dice[0].x + 4, felt.bottom + 5, (width - 2 * left) // 3, FINGER)
        roll = Rect(all_dice.right + 16, all_dice.y, dice[-1].right - all_dice.right - 21, FINGER)
        felt = felt._replace(h=roll.bottom + 8)
        words_end = width - 6
    else:
        all_w, roll_w = button_widths(look.font)
        all_w, roll_w = max(34, all_w + 6), max(68, roll_w + 6)
        roll = Rect(width - 10 - roll_w, felt.bottom + 9, roll_w, panel_h - 17)
        all_dice = Rect(roll.x - 14 - all_w, roll.y, all_w, roll.h)
        words_end = all_dice.x - 7
    panel = Rect(0, felt.bottom + 1, width, panel_h)
    words = Rect(6, panel.y + 1, words_end - 6, panel_h - 2)
    return GuestDiceLayout(felt, dice, hop, words, all_dice, roll, panel)
