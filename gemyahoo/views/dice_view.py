"""The five dice and their buttons as marks, for whichever window shows them."""

import math
from collections.abc import Hashable, Iterator, Sequence

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Mark, Snapshot
from gemyahoo.gem.aes.objects import Flag, Kind, State
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.rules.dice import DICE, FACES
from gemyahoo.views.die_picture import SPINS, die_size, draw_die
from gemyahoo.views.spots import ALL_DICE, ROLL, Die
from gemyahoo.views.status import roll_label
from gemyahoo.views.table_view import TableView, Tumble

_SPINS_A_SECOND = 24
_BOUNCES = 3
_LAST_TO_LAND = 0.3
"""The share of a tumble over which the dice come to rest, one after another."""


def size_of_dice(view: TableView) -> Point:
    mode = view.gem.look.mode
    return Point(*die_size(mode, view.preferences.dice_in(mode)))


def die_mark(view: TableView, rect: Rect, face: int, patterned: bool = False, spin: int = 0) -> Mark:
    """One die, in the player's chosen style."""
    look, chosen = view.gem.look, view.preferences
    looks = look, view.app.resource, chosen.dice_in(look.mode), chosen.dice_color
    return Mark(rect, draw_die, (*looks, face, patterned, spin))


def dice_marks(view: TableView, places: Sequence[Rect], hop: int) -> Iterator[Mark]:
    """The dice of the table; tumbling ones jump up to `hop` pixels above their places."""
    table = view.table
    game = table.game
    # Between turns the last dice stay, patterned: all five are about to be thrown.
    dice = game.dice or (game.turns[-1].throws[-1].faces if game.turns else tuple(FACES)[:DICE])
    for position, (place, rect) in enumerate(zip(view.order, places, strict=True)):
        flight = _flight(view.tumble, place, position)
        if view.tumble and flight < 1:
            step = int(view.tumble.elapsed * _SPINS_A_SECOND) + 3 * position
            lift = round(hop * (1 - flight) * abs(math.sin(math.pi * (_BOUNCES * flight))))
            yield die_mark(view, rect.moved(0, -lift), 0, spin=1 + step % (SPINS - 1))
        else:
            waiting = table.live and not game.finished and place in table.to_throw
            yield die_mark(view, rect, dice[place], patterned=waiting)
        if position == view.die_cursor:
            yield from (*marks.outline(rect.grown(1)), *marks.outline(rect.grown(2)))


def button_marks(view: TableView, roll: Rect, all_dice: Rect) -> Iterator[Mark]:
    """ROLL, and the button that patterns all five dice."""
    table = view.table
    for name, text, rect, flags in (
        (ALL_DICE, ALL_DICE, all_dice, Flag.ACTIVATOR),
        (ROLL, roll_label(table), roll, Flag.ACTIVATOR | (Flag.EXIT if view.roll_is_default else Flag.NONE)),
    ):
        state = State.SELECTED if view.pressed == name else State.NORMAL
        yield marks.object_mark(view.gem.look, Snapshot(Kind.BUTTON, flags, state, text), rect)


def dice_spots(dice: Sequence[Rect], roll: Rect, all_dice: Rect) -> dict[Hashable, Rect]:
    """Where the dice and their buttons take a click."""
    spots: dict[Hashable, Rect] = {Die(position): rect for position, rect in enumerate(dice)}
    return spots | {ALL_DICE: all_dice.grown(2), ROLL: roll.grown(2)}


def _flight(tumble: Tumble | None, place: int, position: int) -> float:
    """How much of its tumble a die has behind it: 1 or more at rest."""
    if tumble is None or place not in tumble.thrown:
        return 1
    return tumble.elapsed / (tumble.seconds * (1 - _LAST_TO_LAND * (DICE - 1 - position) / DICE))
