"""A tournament as its terms and its results.

>>> from gemyahoo.rules.triple import TRIPLE
>>> cup = Tournament(TRIPLE, "cup", Terms((Player("Ann"), Player("Bob")), "knockout"), results=((900, 1200),))
>>> [player.name for player in cup.champions]
['Bob']
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from gemyahoo.rules.card import Variant
from gemyahoo.rules.game import Game, Player
from gemyahoo.rules.schedule import KNOCKOUT, SERIES, Fixture, Schedule, Terms, Totals
from gemyahoo.rules.standings import WIN, Tally, league_table, tally


@dataclass(frozen=True)
class Tournament:
    """Its games are ordinary ones, known by their ids. A game that it does not await changes nothing."""

    variant: Variant
    id: str
    terms: Terms
    seed: int | None = None
    """That of a duplicate tournament's dice."""
    results: tuple[Totals, ...] = ()
    assisted: frozenset[tuple[int, int]] = frozenset()
    """A game's number and a player, for each who had a hint or the coach in it."""
    held: tuple[Game, ...] = ()
    """Finished games that are not in the archive yet."""
    current: Game | None = None
    """The next game, as it stood at its first throw, or when it last came to the table or left it."""
    adjourned: bool = False
    """Whether `current` has left the table, and so is the latest position."""
    podium_due: bool = False
    """It is over, and nobody has been shown the podium yet."""

    @cached_property
    def schedule(self) -> Schedule:
        return Schedule(self.terms, self.results)

    @property
    def next(self) -> Fixture | None:
        return self.schedule.waiting[0] if self.schedule.waiting else None

    @property
    def table(self) -> list[tuple[int, Tally]]:
        return league_table(len(self.terms.players), self.schedule.contests)

    @property
    def podium(self) -> tuple[tuple[Player, ...], ...]:
        """Who came first, second and third; nobody until the end. A shared place leaves the next empty."""
        if self.next:
            return (), (), ()
        if self.terms.kind != KNOCKOUT:
            places = {each.player: place for place, each in self.table}
        else:
            places = {
                player: 1 if player == match.winner else 1 + len(matches)
                for matches in self.schedule.bracket
                for match in matches
                for player in match.lines
                if player is not None
            }
        players = list(enumerate(self.terms.players))
        return tuple(tuple(player for at, player in players if places[at] == place) for place in (1, 2, 3))

    @property
    def champions(self) -> tuple[Player, ...]:
        return self.podium[0]

    @property
    def revealed(self) -> list[Fixture]:
        return self.schedule.played[: self.schedule.revealed]

    @property
    def assisted_players(self) -> frozenset[int]:
        return frozenset(player for _, player in self.assisted)

    @property
    def _at_one_table(self) -> bool:
        return self.terms.kind == SERIES and not self.terms.duplicate

    def game_for(self, fixture: Fixture) -> Game:
        """Before its first throw. A duplicate tournament has new dice for each game of each round."""
        seed = None if self.seed is None else self.seed * 1000 + fixture.round * 100 + fixture.game
        players = (self.terms.players[player] for player in fixture.players)
        game = Game.new(self.variant, players, f"{self.id}-{fixture.number}", seed)
        if not self._at_one_table:
            return game
        earlier = self.schedule.contests[: fixture.game - 1]
        return replace(
            game, tally=tuple(tally(each, earlier).outcomes.count(WIN) for each in fixture.players)
        )

    def fixture_of(self, game: Game) -> Fixture | None:
        """The one, played or next, that this is the game of. Names may have been edited on the table."""
        for fixture in (*self.schedule.played, *self.schedule.waiting[:1]):
            if game.id == f"{self.id}-{fixture.number}":
                levels = [self.terms.players[player].computer for player in fixture.players]
                alike = game.variant is self.variant and levels == [each.computer for each in game.players]
                return fixture if alike else None
        return None

    def awaits(self, game: Game) -> bool:
        return self.next is not None and self.fixture_of(game) == self.next

    def has_rematch_after(self, game: Game) -> bool:
        """Whether the same players meet again at once, as they do until a series is decided."""
        return self._at_one_table and self.awaits(game) and self.after(game).next is not None

    def hides(self, game: Game) -> bool:
        """Whether the game is to be kept from those who have yet to play its dice."""
        fixture = self.fixture_of(game)
        return self.terms.duplicate and fixture is not None and fixture.number > self.schedule.revealed

    def after(self, game: Game) -> Tournament:
        """With a finished game counted, once however often it comes."""
        if not (game.finished and self.awaits(game) and (fixture := self.next)):
            return self
        results = (*self.results, tuple(card.total for card in game.cards))
        assisted = self.assisted | {(fixture.number, fixture.players[seat]) for seat in game.assisted}
        held = (*self.held, game)
        counted = replace(self, results=results, assisted=assisted, held=held, current=None, adjourned=False)
        return replace(counted, podium_due=counted.next is None)

    def at(self, game: Game, adjourned: bool) -> Tournament:
        """With the position noted in which a game comes to the table, or leaves it."""
        return replace(self, current=game, adjourned=adjourned) if self.awaits(game) else self

    def without(self, archived: Game) -> Tournament:
        return replace(self, held=tuple(game for game in self.held if game.id != archived.id))
