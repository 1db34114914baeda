"""The computer players' turns, played out at a pace that one screen can follow."""

from collections.abc import Callable

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes.graf import FRAME
from gemyahoo.gem.aes.kernel import Task
from gemyahoo.rules.card import Cell
from gemyahoo.rules.dice import places_to_throw
from gemyahoo.table.changes import Change, Laid
from gemyahoo.views.preferences import PACES
from gemyahoo.views.table_view import TableView


class ComputerTurns:
    """A table needs one of these, however many screens follow it."""

    def __init__(self, view: TableView, complain: Callable[[str], None]) -> None:
        self._view, self._table, self._complain = view, view.table, complain
        self._task: Task | None = None
        self._hurried = False
        view.table.followers.append(self._follow)

    def take_over(self) -> None:
        """Start playing, if it is a computer's turn."""
        if self._table.computers_turn and (self._task is None or self._task.done):
            self._hurried = False
            self._task = self._view.app.spawn(self._play())

    def hurry(self) -> None:
        """Drop the pauses until it is a person's turn again."""
        self.take_over()
        self._hurried = True

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def _follow(self, change: Change) -> None:
        if isinstance(change, Laid):
            self.stop()
        self.take_over()

    async def _play(self) -> None:
        view, table = self._view, self._table
        while table.computers_turn and (seat := table.mover):
            await self._pause()
            if dice := table.game.dice:
                try:
                    choice = await view.gem.offload(seat.decide, table.game)
                except GemYahooError as error:
                    self._complain(str(error))
                    return
                assert choice
                if isinstance(choice, Cell):
                    table.intended = choice
                    await self._pause()
                    table.score(choice)
                    continue
                table.pattern(places_to_throw(dice, choice.faces))
                await self._pause()
            table.throw(self._hurried)
            await view.gem.until(lambda: not view.tumble)

    async def _pause(self) -> None:
        view, gem = self._view, self._view.gem
        await gem.sleep(FRAME)
        await gem.until(lambda: self._hurried, gem.now() + PACES[view.preferences.pace].pause)
        await gem.until(lambda: self._hurried or not view.moments.occasion)
        await gem.until(lambda: not view.app.dialogs)
