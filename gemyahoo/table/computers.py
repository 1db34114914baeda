"""The computer players' turns, at a pace that people can follow."""

from collections.abc import Callable, Coroutine
from typing import Any, Protocol, TypeVar

from gemyahoo.errors import GemYahooError
from gemyahoo.rules.card import Cell
from gemyahoo.rules.dice import places_to_throw
from gemyahoo.table.table import Table

T = TypeVar("T")
Condition = Callable[[], object]

_LEAST_PAUSE = 1 / 60
"""Even in a hurry, each move is on the screen once."""


class Clock(Protocol):
    """How a table waits, without holding up whatever else is running."""

    def now(self) -> float: ...

    async def sleep(self, seconds: float) -> None: ...

    async def until(self, condition: Condition, deadline: float | None = None) -> None: ...

    async def unless(self, condition: Condition, work: Coroutine[Any, Any, None]) -> None: ...

    async def offload(self, function: Callable[..., T], *arguments: object) -> T: ...


class Audience(Protocol):
    """Those who watch on the home screen."""

    @property
    def pause(self) -> float:
        """Seconds before each of a computer's steps."""

    @property
    def is_busy(self) -> bool:
        """Whether the last move is still being shown."""

    @property
    def is_away(self) -> bool:
        """Whether the game is out of their sight. Computers then play on only for guests."""


class ComputerTurns:
    def __init__(self, table: Table, clock: Clock, audience: Audience) -> None:
        self._table, self._clock, self._audience = table, clock, audience
        self._hurried = False

    def hurry(self) -> None:
        """Drop the pauses until it is a person's turn again."""
        self._hurried = True

    async def run(self, complain: Callable[[GemYahooError], None]) -> None:
        """For as long as the table stands. Where the solver fails, `hurry` tries it again."""
        table = self._table
        while True:
            await self._clock.until(lambda: table.computers_turn)
            try:
                await self.play()
            except GemYahooError as error:
                complain(error)
                self._hurried, stuck = False, table.game
                await self._clock.until(lambda: self._hurried or table.game is not stuck)  # noqa: B023

    async def play(self) -> None:
        """Until it is a person's turn, or the game is over."""
        table, self._hurried = self._table, False
        while table.computers_turn:
            await self._move_unless_overtaken()

    async def _move_unless_overtaken(self) -> None:
        game = self._table.game
        await self._clock.unless(lambda: self._table.game is not game, self._move())

    async def _move(self) -> None:
        table = self._table
        await self._pause()
        if (dice := table.game.dice) and (seat := table.mover):
            choice = await self._clock.offload(seat.decide, table.game)
            assert choice
            if isinstance(choice, Cell):
                table.intend(choice)
                await self._pause()
                table.score(choice)
                return
            table.pattern(places_to_throw(dice, choice.faces))
            await self._pause()
        table.throw(self._hurried)

    async def _pause(self) -> None:
        clock, audience = self._clock, self._audience
        await clock.sleep(_LEAST_PAUSE)
        await clock.until(lambda: self._hurried or not audience.is_busy)
        await clock.until(lambda: self._hurried, clock.now() + audience.pause)
        await clock.until(lambda: self._table.has_guests or not audience.is_away)
