"""The computer players' turns, played out where everyone can follow them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes.graf import FRAME
from gemyahoo.gem.aes.kernel import Task
from gemyahoo.rules.card import Cell
from gemyahoo.rules.dice import places_to_throw
from gemyahoo.rules.game import Game
from gemyahoo.table.preferences import ROLL_SECONDS

if TYPE_CHECKING:
    from gemyahoo.strategy.moves import Choice
    from gemyahoo.table.app import GameApp

_LEAST_PAUSE = 0.15
"""Seconds, on top of the Roll setting's: even with instant dice, a move is seen."""


class ComputerTurns:
    def __init__(self, app: GameApp) -> None:
        self._app = app
        self._task: Task | None = None
        self._hurried = False

    @property
    def on_turn(self) -> bool:
        table = self._app.table
        return table.on_turn is not None and not table.persons_turn

    def take_over(self) -> None:
        """Start playing, if it is a computer's turn."""
        if self.on_turn and (self._task is None or self._task.done):
            self._hurried = False
            self._task = self._app.spawn(self._play())

    def hurry(self) -> None:
        """Drop the pauses until it is a person's turn again."""
        self.take_over()
        self._hurried = True

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _play(self) -> None:
        app, table = self._app, self._app.table
        while self.on_turn:
            await self._pause()
            if dice := table.game.dice:
                try:
                    choice = await app.gem.offload(_choose, table.game)
                except GemYahooError as error:
                    app.system.notices.append(str(error))
                    return
                if isinstance(choice, Cell):
                    table.peek = choice
                    await self._pause()
                    app.play.score(choice)
                    continue
                app.play.pattern(places_to_throw(dice, choice.faces))
                await self._pause()
            app.play.throw(self._hurried)
            await app.gem.until(lambda: not table.tumble)

    async def _pause(self) -> None:
        app, gem = self._app, self._app.gem
        await gem.sleep(FRAME)
        await gem.until(lambda: self._hurried, gem.now() + _LEAST_PAUSE + ROLL_SECONDS[app.preferences.roll])
        await gem.until(lambda: not app.dialogs)


def _choose(game: Game) -> Choice:
    from gemyahoo.strategy.levels import choose

    assert game.player.computer
    return choose(game, game.player.computer)
