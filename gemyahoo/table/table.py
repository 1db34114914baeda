"""A game being played: the one door for every move, from a person or a computer.

>>> from gemyahoo.apps.triple.description import TRIPLE_YAHOO
>>> table = Table(TRIPLE_YAHOO.variant, TRIPLE_YAHOO.strategy, next_seed=lambda: 1)
>>> table.start(table.new_game([Player("Ann")]))
>>> table.throw()
>>> table.score(Cell("chance", 0))
>>> table.game.round
2
"""

import os
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from gemyahoo.rules.card import Cell, Variant
from gemyahoo.rules.dice import ALL, Places, fresh_faces
from gemyahoo.rules.game import LEVELS, Game, Player
from gemyahoo.storage.entrants import Entrant, default_name
from gemyahoo.storage.game_store import GameStore
from gemyahoo.storage.high_scores import HighScore
from gemyahoo.strategy.strategy import Strategy
from gemyahoo.table.changes import Change, Chosen, Laid, Scored, Thrown
from gemyahoo.table.seats import HOME, Seat, seat_of


class Finished(NamedTuple):
    """Stands in for a table wherever an earlier game is only looked at."""

    game: Game
    on_turn: None = None


class Table:
    """Every move is saved before its followers hear of it. Without a store, nothing is saved."""

    def __init__(
        self,
        variant: Variant,
        strategy: Strategy,
        store: GameStore | None = None,
        next_seed: Callable[[], int | None] = lambda: None,
    ) -> None:
        self.variant, self.strategy, self.next_seed, self._store = variant, strategy, next_seed, store
        self.followers: list[Callable[[Change], None]] = []
        self.patterned: Places = frozenset()
        """The dice chosen to be thrown again."""
        self.entrants: tuple[Entrant, ...] = ()
        """Those last chosen in this run, whether or not they take part."""
        usual = store.players() if store else (Entrant(default_name(0)),)
        players = [each.player for each in usual if each.playing] or [usual[0].player]
        # A guest is seated only by somebody's choice, since that opens a port.
        players = [player._replace(guest="") for player in players]
        self.put_away(Game.new(variant, players))

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(seat_of(player, self.strategy) for player in self.game.players)

    @property
    def has_guests(self) -> bool:
        """Whether anybody came to this game as a guest, whoever plays their card now."""
        return (self.live or self.game.finished) and any(player.guest for player in self.game.players)

    @property
    def in_progress(self) -> bool:
        """Whether replacing the game would lose something."""
        return self.live and self.game.started

    @property
    def on_turn(self) -> int | None:
        """The number of the seat that is to move, if any is."""
        return self.game.seat if self.live and not self.game.finished else None

    @property
    def mover(self) -> Seat | None:
        return None if self.on_turn is None else seat_of(self.game.player, self.strategy)

    @property
    def computers_turn(self) -> bool:
        return (mover := self.mover) is not None and mover.screen is None

    @property
    def high_score(self) -> int | None:
        """The total that heads the high scores."""
        return (
            max((score.total for score in self._store.high_scores()), default=None) if self._store else None
        )

    @property
    def may_throw(self) -> bool:
        return self.game.throws_left > 0 and not self.standing

    @property
    def to_throw(self) -> Places:
        return self.patterned if self.game.dice else ALL

    # Changing games

    def new_game(self, players: Iterable[Player]) -> Game:
        return Game.new(self.variant, players, id=os.urandom(8).hex(), seed=self.next_seed())

    def shelve(self, today: date) -> bool:
        """Make it safe to replace the game; say whether it went to unfinished/. Raises `FileError`."""
        if not (self._store and self.in_progress):
            return False
        if self.game.finished:
            self._store.finish(self.game, today)
            return False
        self._store.shelf.put(self.game)
        return True

    def start(self, game: Game) -> None:
        """Play that game on from where it stands. `shelve` the one in progress first."""
        self._play(game, Laid(started=True))

    def resume(self, game: Game) -> None:
        """Play a game that needs no saving yet: the one last saved, or one without a move."""
        self._lay(game, Laid())

    def put_away(self, game: Game) -> None:
        """Leave a card on the table that is only to be looked at."""
        self._lay(game, Laid(), live=False)

    def finish(self, today: date, hidden: bool = False) -> list[HighScore]:
        """Count the finished game and put it away, blank if it is to be `hidden`. Gives its high scores."""
        entered = []
        if self._store:
            entered = self._store.finish(self.game, today)
            self._store.drop()
        self.put_away(self.game.restarted() if hidden else self.game)
        return entered

    # Moves

    def pattern(self, places: Places) -> None:
        """Choose the dice to be thrown again."""
        self.patterned, self.said = places, ""
        self.standing &= not places
        self._announce(Chosen())

    def throw(self, hurried: bool = False) -> None:
        """Raises `IllegalMove`."""
        game = self.game
        turn, number = len(game.turns), len(game.throws)
        recalled = [each.faces for each in game.recalled if (each.turn, each.throw) == (turn, number)]
        throw = game.throw_of(
            recalled[0] if recalled else fresh_faces(game.seed, turn, number), self.to_throw
        )
        self._play(game.after(throw), Thrown(throw.thrown, hurried))

    def score(self, cell: Cell) -> None:
        """Raises `IllegalMove`."""
        before, after = self.game, self.game.after(cell)
        forfeit = self.variant.forfeit(before.card, cell, before.throws[-1].faces, len(before.throws))
        self._play(after, Scored(before), f"0: {forfeit}." if forfeit else "")

    def may_undo(self, screen: Hashable = HOME) -> bool:
        """Whether there is a score to take back, and it was made on that screen."""
        earlier = self.game.undone() if self.live else None
        if earlier is None or (earlier.player.guest and len(earlier.turns) < self._guests_undo_from):
            return False
        return seat_of(earlier.player, self.strategy).screen == screen

    def undo(self) -> None:
        if earlier := self.game.undone():
            cell = self.game.turns[len(earlier.turns)].cell
            self._play(earlier, Laid(undone=cell), f"{self.variant.box(cell.box).label} is open again.")

    def rename(self, seat: int, name: str) -> None:
        players = list(self.game.players)
        players[seat] = players[seat]._replace(name=name)
        self._keep(replace(self.game, players=tuple(players)))

    def hand_over(self, seat: int, stand_in: str | None) -> None:
        """Let the host or a computer play a guest's card; or, given nobody, the guest again."""
        game, players = self.game, list(self.game.players)
        players[seat] = players[seat]._replace(stand_in=stand_in)
        # A computer's moves must not pass for the guest's own in the high scores.
        assisted = game.assisted | {seat} if stand_in in LEVELS else game.assisted
        self._play(replace(game, players=tuple(players), assisted=assisted), Laid())

    def mark_assisted(self) -> None:
        """Note that the player on turn has had advice, before the advice is shown."""
        if (game := self.game).seat not in game.assisted:
            self._keep(replace(game, assisted=game.assisted | {game.seat}))

    def _keep(self, game: Game) -> None:
        if self._store:
            self._store.keep(game)
        self.game = game

    def _play(self, game: Game, change: Change, said: str = "") -> None:
        self._keep(game)
        self._lay(game, change, said)

    def _lay(self, game: Game, change: Change, said: str = "", live: bool = True) -> None:
        self.game = game
        if isinstance(change, Laid) and not change.undone:
            self._guests_undo_from = len(game.turns)
            """Before that turn a guest's card may have been played by a stand-in, whose scores must stand."""
        self.live = live
        """False for a blank card before any game, and once a result is acknowledged."""
        self.patterned = frozenset()
        self.intended: Cell | None = None
        """The box that a computer is about to fill."""
        self.standing = False
        """Whether the player has declared the throwing over."""
        self.said = said
        """What everyone is told about the last move."""
        self._announce(change)

    def _announce(self, change: Change) -> None:
        for follower in tuple(self.followers):
            follower(change)
