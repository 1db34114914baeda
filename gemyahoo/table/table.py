"""A game's whole life, from its start to the next game: the one door for every move."""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from gemyahoo.errors import GemYahooError
from gemyahoo.language import Phrase
from gemyahoo.record.entrants import Entrant, seated
from gemyahoo.rules.card import Cell
from gemyahoo.rules.dice import ALL, Places, fresh_faces
from gemyahoo.rules.game import LEVELS, Game, Move, Player
from gemyahoo.rules.pairings import first_throw_passed
from gemyahoo.storage.game_store import GameStore
from gemyahoo.strategy.strategy import Strategy
from gemyahoo.table.changes import (
    Change,
    Chosen,
    Forfeited,
    Hidden,
    Laid,
    Noted,
    Rematched,
    Reopened,
    Replayed,
    Saying,
    Scored,
    Thrown,
)
from gemyahoo.table.seats import HOME, Seat, seat_of

if TYPE_CHECKING:
    from gemyahoo.rules.tournament import Tournament


class PlayedElsewhere(GemYahooError):
    """Another running copy of the program has that game on its table."""


class Finished(NamedTuple):
    """Stands in for a table wherever an earlier game is only looked at."""

    game: Game
    on_turn: None = None


class _State(NamedTuple):
    game: Game
    live: bool = True
    said: Saying | None = None
    patterned: Places = frozenset()
    intended: Cell | None = None
    standing: bool = False


class Table:
    """Screens call it and follow it. A move is saved, and a last box committed, before they hear of it."""

    def __init__(
        self,
        store: GameStore,
        strategy: Strategy,
        next_seed: Callable[[], int | None] = lambda: None,
        today: Callable[[], date] = date.today,
    ) -> None:
        self.store, self.history, self.variant, self.strategy = store, store.history, store.variant, strategy
        self.next_seed, self.today = next_seed, today
        self.followers: list[Callable[[Change], None]] = []
        self._entrants: tuple[Entrant, ...] = ()
        self._rematch_id = ""
        self._guests_undo_from = 0
        """Before that turn a guest's card may have been played by a stand-in, whose scores must stand."""
        usual = store.players()
        players = [each.player for each in usual if each.playing] or [usual[0].player]
        # A guest is seated only by somebody's choice, since that opens a port.
        self._state = _State(
            Game.new(self.variant, [each._replace(guest="") for each in players]), live=False
        )

    @property
    def game(self) -> Game:
        return self._state.game

    @property
    def live(self) -> bool:
        """False for a blank card before any game, and once a finished game is put away."""
        return self._state.live

    @property
    def said(self) -> Saying | None:
        return self._state.said

    @property
    def patterned(self) -> Places:
        """The dice chosen to be thrown again."""
        return self._state.patterned

    @property
    def intended(self) -> Cell | None:
        """The box that a computer is about to fill."""
        return self._state.intended

    @property
    def standing(self) -> bool:
        """Whether the player has declared the throwing over."""
        return self._state.standing

    @property
    def entrants(self) -> tuple[Entrant, ...]:
        """Whom to offer for a new game."""
        return self.store.players(self._entrants)

    @property
    def tournament(self) -> Tournament | None:
        """The one to which the game on the table belongs."""
        return self.history.tournament.of(self.game)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(seat_of(player, self.strategy) for player in self.game.players)

    @property
    def has_guests(self) -> bool:
        """Whether anybody came to this game as a guest, whoever plays their card now."""
        return (self.live or self.game.finished) and any(player.guest for player in self.game.players)

    @property
    def in_progress(self) -> bool:
        """Whether another game would displace this one."""
        return self.live and self.game.started and not self.game.finished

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
        """The total to beat: the best of the high scores, this game's own apart."""
        return next((row.total for row in self.history.scores.table() if not row.is_of(self.game)), None)

    @property
    def throws_left(self) -> int:
        """None are, once the player stands."""
        return 0 if self.standing else self.game.throws_left

    @property
    def may_throw(self) -> bool:
        return self.throws_left > 0

    @property
    def to_throw(self) -> Places:
        return self.patterned if self.game.dice else ALL

    # From game to game

    def new_game(self, players: Iterable[Player]) -> Game:
        return Game.new(self.variant, players, id=os.urandom(8).hex(), seed=self.next_seed())

    def resume(self) -> None:
        """Bring back the game that was on the table when the program last ended."""
        if game := self.store.resume():
            self._lay(game, Laid(), self._greeting(game))

    def invite(self) -> None:
        """Seat the usual players at a game that is not saved until its first move."""
        self._lay(self.new_game(self.game.players), Laid())

    def start(self, game: Game, entrants: Sequence[Entrant] = (), discard: bool = False) -> bool:
        """Play that game on from where it stands, and say whether the last one went to unfinished/.

        Raises `PlayedElsewhere`, or `FileError` if the last one can't go there and is not to be discarded.
        """
        if self.store.autosave.is_played_elsewhere(game):
            raise PlayedElsewhere(Phrase("that game is being played in another copy of the program"))
        if shelving := self.in_progress and self.game != game and not discard:
            self.store.shelf.put(self.game)
        self._entrants = tuple(entrants) or self._entrants
        self._play(game, Laid(started=True), self._greeting(game))
        if not self.tournament:
            seats = entrants or self.entrants
            chosen = tuple(seat.player for seat in seats if seat.playing) == game.players
            self.store.family.sit_down(seats if chosen else seated(game.players, seats))
        return shelving

    def next_game(self) -> Game | None:
        """A finished game's rematch, with the first throw passed on and the wins carried over."""
        game = self.game
        if tournament := self.tournament:
            return self.game_of(tournament) if tournament.has_rematch_after(game) else None
        tally = first_throw_passed(game.wins) if len(game.players) > 1 else ()
        rematch = replace(self.new_game(first_throw_passed(game.players)), tally=tally)
        self._rematch_id = rematch.id
        return rematch

    @property
    def is_rematch(self) -> bool:
        """Whether the game on the table came from `next_game`, outside a tournament."""
        return self.game.id == self._rematch_id

    def game_of(self, tournament: Tournament) -> Game:
        """Its next one, as far as that has come."""
        assert tournament.next
        game = tournament.current or tournament.game_for(tournament.next)
        return game if game.seeded or game.started else replace(game, seed=self.next_seed())

    def put_away(self) -> None:
        """Leave a finished game's cards to be looked at, for good. Any other game leaves blank ones."""
        game = self.game
        self.store.drop()
        self.show(game if game.finished and not self.history.hides(game) else game.restarted())

    def show(self, game: Game) -> None:
        """While no game is on, lay out cards that are only to be looked at."""
        self._set(_State(game, live=False), Laid())

    def note_standings(self) -> None:
        """The tournament has begun, gone on or ended, away from the table."""
        self._set(self._state, Noted())

    # Moves

    def pattern(self, places: Places) -> None:
        """Choose the dice to be thrown again."""
        standing = self.standing and not places
        self._set(self._state._replace(patterned=places, said=None, standing=standing), Chosen())

    def offer_again(self, thrown_ones: bool) -> None:
        """Begin the choice with the dice just thrown, for one who picks those to keep; or with none."""
        places = self.game.throws[-1].thrown if thrown_ones else frozenset()
        if places != self.patterned:
            self._set(self._state._replace(patterned=places), Noted())

    def stand(self) -> None:
        self._set(self._state._replace(standing=True), Noted())

    def intend(self, cell: Cell) -> None:
        self._set(self._state._replace(intended=cell), Noted())

    def throw(self, hurried: bool = False) -> None:
        """Raises `IllegalMove`."""
        game = self.game
        turn, number = len(game.turns), len(game.throws)
        recalled = [each.faces for each in game.recalled if (each.turn, each.throw) == (turn, number)]
        throw = game.throw_of(
            recalled[0] if recalled else fresh_faces(game.seed, turn, number), self.to_throw
        )
        self._play(self._after(throw), Thrown(throw.thrown, hurried))

    def score(self, cell: Cell) -> None:
        """Raises `IllegalMove`."""
        before, after = self.game, self._after(cell)
        forfeit = self.variant.forfeit(before.card, cell, before.throws[-1].faces, len(before.throws))
        self._play(after, Scored(before), Forfeited(forfeit) if forfeit else None)

    def may_undo(self, screen: Hashable = HOME) -> bool:
        """Whether there is a score to take back, and it was made on that screen."""
        earlier = self.game.undone() if self.live else None
        if earlier is None or (earlier.player.guest and len(earlier.turns) < self._guests_undo_from):
            return False
        return seat_of(earlier.player, self.strategy).screen == screen

    def undo(self) -> None:
        """A finished game leaves the archive again. If the disk refuses that, the game stands."""
        if (earlier := self.game.undone()) and self.store.take_back(self.game):
            cell = self.game.turns[len(earlier.turns)].cell
            self._play(earlier, Laid(undone=cell), Reopened(cell))

    def rename(self, seat: int, name: str) -> None:
        before = self.game.players[seat]
        self._entrants = tuple(
            each._replace(name=name) if each.player[:3] == before[:3] else each for each in self._entrants
        )
        if not before.computer:
            # Before the first throw, a new name at the host's screen may well be another person.
            self.store.family.rename(before.name, name, old_stays=not (self.game.started or before.guest))
        self._note(self._with_player(seat, before._replace(name=name)))

    def hand_over(self, seat: int, stand_in: str | None) -> None:
        """Let the host or a computer play a guest's card; or, given nobody, the guest again."""
        if self.on_turn is not None:
            self._play(self._with_player(seat, self.game.players[seat]._replace(stand_in=stand_in)), Laid())

    def mark_assisted(self) -> None:
        """Note that the player on turn has had advice, before the advice is shown."""
        if (game := self.game).seat not in game.assisted:
            self._note(replace(game, assisted=game.assisted | {game.seat}))

    def _greeting(self, game: Game) -> Saying | None:
        if self.history.is_replay(game):
            return Replayed()
        return Rematched() if any(game.tally) and not game.started else None

    def _with_player(self, seat: int, player: Player) -> Game:
        players = self.game.players
        return replace(self.game, players=(*players[:seat], player, *players[seat + 1 :]))

    def _after(self, move: Move) -> Game:
        game, mover = self.game.after(move), {self.game.seat}
        if self.game.player.stand_in in LEVELS:
            game = replace(game, stood_in=game.stood_in | mover, assisted=game.assisted | mover)
        return self.history.dated(game, self.today()) if game.finished else game

    def _note(self, game: Game) -> None:
        if self.on_turn is not None:
            self.store.keep(game)
            self._set(self._state._replace(game=game), Noted())

    def _play(self, game: Game, change: Change, said: Saying | None = None) -> None:
        self.store.keep(game)
        self._lay(game, change, said)

    def _lay(self, game: Game, change: Change, said: Saying | None = None) -> None:
        if isinstance(change, Laid) and not change.undone:
            self._guests_undo_from = len(game.turns)
        if game.finished and self.history.hides(game):
            # Others have yet to play these dice, so no screen may even glimpse the card.
            self.store.drop()
            self._set(_State(game.restarted(), live=False, said=Hidden()), Laid())
        else:
            self._set(_State(game, said=said), change)

    def _set(self, state: _State, change: Change) -> None:
        self._state = state
        for follower in tuple(self.followers):
            follower(change)
