"""The flow of a turn: the one door for every move, from mouse, key or computer."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from gemyahoo.gem.aes.graf import FRAME
from gemyahoo.gem.aes.kernel import Task
from gemyahoo.rules.card import Cell
from gemyahoo.rules.dice import Places
from gemyahoo.rules.game import Game
from gemyahoo.sound.cues import Cue
from gemyahoo.table import commentary
from gemyahoo.table.computer import ComputerTurns
from gemyahoo.table.preferences import ROLL_SECONDS
from gemyahoo.table.table import IN_PLACE, Tumble

if TYPE_CHECKING:
    from gemyahoo.table.app import GameApp

_LANDING_SHARE = 0.55
"""How far into a tumble the first die strikes the table."""


class Play:
    """Commit, save, then show: by the time a move is seen or heard, it is on the disk."""

    def __init__(self, app: GameApp) -> None:
        self._app, self._table = app, app.table
        self.computer = ComputerTurns(app)
        self._tumbling: Task | None = None

    def begin(self, game: Game) -> None:
        """Put a game on the table, to be played on from where it stands."""
        self._commit(game)
        self._lay(game)

    def resume(self, game: Game) -> None:
        """The same for the game that the autosave already holds."""
        self._lay(game)

    def put_away(self, game: Game) -> None:
        """Leave a card on the table that is only to be looked at."""
        self._lay(game, live=False)

    def throw(self, hurried: bool = False) -> None:
        table, app = self._table, self._app
        self.land()
        throw, order, die_cursor = table.next_throw(), table.order, table.die_cursor
        game = table.game.after(throw)
        self._commit(game)
        table.lay(game)
        table.order, table.die_cursor = order, die_cursor
        table.tumble = Tumble(throw.thrown, 0, 0 if hurried else ROLL_SECONDS[app.preferences.roll])
        if table.tumble.seconds:
            self._tumbling = app.spawn(self._tumble(table.tumble))
        else:
            app.sound(Cue.LANDING)
            self.land()
        app.follow_turn()
        if table.persons_turn:
            app.follow_throw()

    def land(self) -> None:
        """End the tumble now: input never waits for an animation."""
        if self._tumbling:
            self._tumbling.cancel()
        self._settle()

    def pattern(self, places: Places) -> None:
        """Choose the dice to be thrown again."""
        table = self._table
        table.patterned, table.message = places, ""
        table.standing &= not places
        self._app.sound(Cue.PICK)

    def score(self, cell: Cell) -> None:
        self.land()
        before = self._table.game
        game, comment = before.after(cell), self._app.comment_on(cell)
        self._commit(game)
        self._table.lay(game)
        self._table.message = comment
        self._app.sound(*commentary.after_score(before, game))
        self._app.follow_turn()
        self.computer.take_over()

    def undo(self) -> None:
        if earlier := self._table.game.undone():
            cell = self._table.game.turns[len(earlier.turns)].cell
            self.begin(earlier)
            self._table.cursor = cell
            self._table.message = f"{earlier.variant.box(cell.box).label} is open again."

    def mark_assisted(self) -> None:
        """Note that the game has had advice, before the advice is shown."""
        if not self._table.game.assisted:
            self._table.game = replace(self._table.game, assisted=True)
            self._commit(self._table.game)

    def peek(self, cell: Cell, while_held: Callable[[], object]) -> None:
        """Show what a cell would score, until a button or key is let go."""

        async def watch() -> None:
            await self._app.gem.until(lambda: not while_held() or self._table.peek != cell)
            if self._table.peek == cell:
                self._table.peek = None

        self._table.peek = cell
        self._app.spawn(watch())

    def sort_dice(self) -> None:
        dice = self._table.game.dice
        sort = dice and self._app.preferences.sorted_dice
        self._table.order = tuple(sorted(IN_PLACE, key=dice.__getitem__)) if dice and sort else IN_PLACE

    def reset_patterns(self) -> None:
        """Where a click means "keep", whatever was not kept is ready to be thrown again; else no die is."""
        table = self._table
        if table.persons_turn and table.game.dice and table.may_throw:
            keeps = self._app.preferences.click_keeps
            table.patterned = table.game.throws[-1].thrown if keeps else frozenset()

    def _commit(self, game: Game) -> None:
        self._app.store.keep(game)

    def _lay(self, game: Game, live: bool = True) -> None:
        if self._tumbling:
            self._tumbling.cancel()
        self.computer.stop()
        self._table.lay(game, live)
        self._ready_dice()
        self._app.follow_turn()
        self.computer.take_over()

    async def _tumble(self, tumble: Tumble) -> None:
        gem, start, struck = self._app.gem, self._app.gem.now(), False
        self._app.sound(Cue.RATTLE)
        while (elapsed := gem.now() - start) < tumble.seconds:
            self._table.tumble = tumble._replace(elapsed=elapsed)
            if not struck and elapsed >= _LANDING_SHARE * tumble.seconds:
                struck = True
                self._app.sound(Cue.LANDING)
            # Counted from the start, so that the time spent on drawing does not slow the frames.
            await gem.sleep(FRAME * (int(elapsed / FRAME + 0.5) + 1) - elapsed)
        self._settle()

    def _settle(self) -> None:
        table, self._tumbling = self._table, None
        if table.tumble:
            table.tumble = None
            self._ready_dice()
            self._app.sound(*commentary.after_throw(table.game))

    def _ready_dice(self) -> None:
        self.sort_dice()
        self.reset_patterns()
