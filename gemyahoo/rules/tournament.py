"""A tournament as its terms and its results.

>>> from gemyahoo.rules.triple import TRIPLE
>>> cup = Tournament(TRIPLE, "cup", Terms((Player("Ann"), Player("Bob")), "knockout"), results=((900, 1200),))
>>> [player.name for player in cup.champions]
['Bob']
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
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
    """Finished games that an earlier release kept in the tournament's file, until they are taken in."""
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
    def computers_only(self) -> bool:
        """Whether the next game needs no person."""
        return self.next is not None and all(self.terms.players[each].computer for each in self.next.players)

    @property
    def _at_one_table(self) -> bool:
        return self.terms.kind == SERIES and not self.terms.duplicate

    def game_for(self, fixture: Fixture) -> Game:
        """Before its first throw. A duplicate tournament has new dice for each game of each round."""
        seed = None if self.seed is None else self.seed * 1000 + fixture.round * 100 + fixture.game
        players = (self.terms.players[player] for player in fixture.players)
        game = Game.new(self.variant, players, self.id_of(fixture), seed)
        if self.terms.duplicate and self.terms.kind == KNOCKOUT:
            matches = [
                fixture.players[0] in match.lines for match in self.schedule.bracket[fixture.round - 1]
            ]
            return replace(game, match=matches.index(True) + 1)
        if not self._at_one_table:
            return game
        earlier = self.schedule.contests[: fixture.game - 1]
        return replace(
            game, tally=tuple(tally(each, earlier).outcomes.count(WIN) for each in fixture.players)
        )

    def id_of(self, fixture: Fixture) -> str:
        return f"{self.id}-{fixture.number}"

    def fixture(self, number: int) -> Fixture | None:
        """One that is played, or the next."""
        played = self.schedule.played
        return (
            played[number - 1] if number <= len(played) else self.next if number == len(played) + 1 else None
        )

    def fixture_of(self, game: Game) -> Fixture | None:
        """The one, played or next, that this is the game of."""
        for fixture in (*self.schedule.played, *self.schedule.waiting[:1]):
            if game.id == self.id_of(fixture):
                return fixture if game.variant is self.variant and self.seats(fixture, game.players) else None
        return None

    def seats(self, fixture: Fixture, players: Sequence[Player]) -> bool:
        """Whether those can be its players. Names may have been edited on the table."""
        return [self.terms.players[each].computer for each in fixture.players] == [
            each.computer for each in players
        ]

    def awaits(self, game: Game) -> bool:
        return self.next is not None and self.fixture_of(game) == self.next

    def has_rematch_after(self, game: Game) -> bool:
        """Whether that was the last game counted, and its players meet again at once, as in a series."""
        is_last = self.schedule.played[-1:] == [self.fixture_of(game)]
        return self._at_one_table and is_last and self.next is not None

    def hides(self, game: Game) -> bool:
        """Whether the game is to be kept from those who have yet to play its dice."""
        return game.id in self.hidden_ids or (self.terms.duplicate and self.awaits(game))

    @property
    def hidden_ids(self) -> list[str]:
        """Of the games that are played, but may not be seen yet."""
        return list(map(self.id_of, self.schedule.played[self.schedule.revealed :]))

    def after(self, game: Game) -> Tournament:
        """With a finished game counted, once however often it comes."""
        if not (game.finished and self.awaits(game) and self.next):
            return self
        return self.with_result(self.next, game.totals, game.assisted)

    def with_result(self, fixture: Fixture, totals: Totals, assisted: Iterable[int]) -> Tournament:
        """For the next game, or in place of an earlier result. Later ones stay if the same players met."""
        number = fixture.number
        changed = replace(self, results=(*self.results[: number - 1], totals, *self.results[number:]))
        for was, now in zip(self.schedule.played[number:], changed.schedule.played[number:], strict=False):
            if was.players != now.players:
                break
            number += 1
        marks = {each for each in self.assisted if each[0] != fixture.number}
        marks |= {(fixture.number, fixture.players[seat]) for seat in assisted}
        return replace(changed, assisted=frozenset(marks))._cut_to(number)

    def without(self, game: Game) -> Tournament:
        """As it was before that game was counted."""
        fixture = self.fixture_of(game)
        return self._cut_to(fixture.number - 1) if fixture and fixture.totals else self

    def at(self, game: Game, adjourned: bool) -> Tournament:
        """With the position noted in which a game comes to the table, or leaves it."""
        return replace(self, current=game, adjourned=adjourned) if self.awaits(game) else self

    def _cut_to(self, games: int) -> Tournament:
        assisted = frozenset(each for each in self.assisted if each[0] <= games)
        cut = replace(self, results=self.results[:games], assisted=assisted)
        current = self.current if self.current and cut.awaits(self.current) else None
        return replace(
            cut, current=current, adjourned=bool(current) and self.adjourned, podium_due=not cut.next
        )
