"""What a guest's taps and clicks on the dice, the buttons and the card mean."""

import math
from collections.abc import Hashable
from dataclasses import replace

from gemyahoo.apps.guest import words
from gemyahoo.apps.guest.seat import SCORE, About, Activated, GuestSeat
from gemyahoo.gem.aes.events import Button, Key, Press
from gemyahoo.gem.aes.window import Window
from gemyahoo.language import tr, worded
from gemyahoo.rules.card import Cell
from gemyahoo.views.screen.gestures import Gestures
from gemyahoo.views.style.spots import ALL_DICE, ROLL, Die

_SECONDS_TO_READ_DICE = 2
_KEYS: dict[Hashable, str] = {ROLL: "space", ALL_DICE: "0"}
"""A click on these would wait for the mouse to be let go."""


class Taps:
    """A finger can't hover, and it slips: it marks a box first, and never ends the throwing."""

    def __init__(self, seat: GuestSeat, gestures: Gestures) -> None:
        self._seat, self._view, self._gestures = seat, seat.view, gestures
        self._rolled_at = -math.inf

    async def take(self, window: Window, spot: Hashable, press: Press) -> None:
        view, by_touch = self._view, self._seat.device.by_touch
        held = by_touch and press.button is Button.RIGHT
        may_score = view.my_turn and view.table.game.dice
        if isinstance(spot, About) or (isinstance(spot, Cell) and (held or not may_score)):
            view.say(words.asks_for(view.table.variant, self._seat.help, spot.box))
        elif not view.my_turn:
            view.say(tr("It is not your turn."))
        elif held and not isinstance(spot, Die):
            view.say(tr("A button takes a short tap."))
        elif spot == SCORE:
            await self._score_marked(window, press)
        elif not by_touch:
            await self._gestures.click(window, spot, press)
        elif isinstance(spot, Cell):
            await self._box(window, spot, press)
        elif spot == ROLL:
            await self._roll(window, press)
        elif not may_score:
            view.say(tr("The dice are not thrown yet."))
        elif not view.table.game.throws_left:
            view.say(tr("No throws left. Tap a box."))
        else:
            await self._click(window, spot, press)

    async def activate(self, window: Window, move: Activated, press: Press) -> None:
        """Whoever has found a button by its name means it, so it needs no second tap."""
        view = self._view
        if move.position != self._seat.position or not view.my_turn:
            return
        self._seat.show_card()
        if move.spot == ROLL and not view.table.to_throw:
            view.say(tr("First pick the dice to throw again."))
        elif move.spot in _KEYS:
            await self._gestures.key(Key(_KEYS[move.spot]))
        else:
            await self._click(window, move.spot, press)

    async def _score_marked(self, window: Window, press: Press) -> None:
        view, seat = self._view, self._seat
        if view.cursor and seat.card_shown == seat.number:
            await self._click(window, view.cursor, press)
        else:
            seat.show_card()
            view.say(
                tr("First tap the box to score in.") if seat.device.by_touch else tr("Click a box to score.")
            )

    async def _box(self, window: Window, cell: Cell, press: Press) -> None:
        view = self._view
        view.land()
        if refusal := view.table.game.refusal(cell):
            view.cursor = None
            view.say(f"{worded(refusal)}.")
        elif cell == view.cursor:
            await self._click(window, cell, press)
        else:
            view.show_cursor(cell)

    async def _roll(self, window: Window, press: Press) -> None:
        view, table, now = self._view, self._view.table, self._view.gem.now()
        self._seat.show_card()
        view.land()
        # With Click Keeps the dice land patterned, and a second tap would throw them away unread.
        untouched = table.game.dice and table.patterned == table.game.throws[-1].thrown
        if not table.to_throw:
            view.say(tr("First tap the dice to throw again."))
        elif untouched and view.preferences.click_keeps and now < self._rolled_at + _SECONDS_TO_READ_DICE:
            view.say(tr("First tap the dice to keep."))
        else:
            await self._click(window, ROLL, press)
        self._rolled_at = now

    async def _click(self, window: Window, spot: Hashable, press: Press) -> None:
        """A fresh copy knows of no earlier click, so two quick taps are no double click."""
        await replace(self._gestures).click(window, spot, press)
