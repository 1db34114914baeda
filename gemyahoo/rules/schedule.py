"""The order of a tournament's games, which follows from its terms and the results so far."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from gemyahoo.rules.game import Player
from gemyahoo.rules.pairings import draw, first_throw_passed, round_robin
from gemyahoo.rules.standings import Contest, Match, leader_if_decided

MIN_ENTRANTS, MAX_ENTRANTS = 2, 8
MAX_GAMES = 9
LEAGUE, KNOCKOUT, SERIES = KINDS = ("league", "knockout", "series")

Totals = tuple[int, ...]
_Group = tuple[int, ...]
"""Players whose totals are compared: a pair, or everyone in a series."""


class Terms(NamedTuple):
    players: tuple[Player, ...]
    kind: str = LEAGUE
    games: int = 1
    """How many each pair plays. A knockout's match or a series has so many at most, deciders apart."""
    duplicate: bool = False


class Fixture(NamedTuple):
    """One game. Its number, its round and which game of its match it is all count from 1."""

    number: int
    round: int
    game: int
    players: tuple[int, ...]
    """In playing order; only one in a duplicate tournament."""
    totals: Totals = ()


class Schedule:
    """Goes through the tournament as far as the results reach; any left over are ignored."""

    def __init__(self, terms: Terms, results: Sequence[Totals]) -> None:
        self._terms, self._results = terms, results
        self.played: list[Fixture] = []
        self.waiting: list[Fixture] = []
        """The rest of the present round's games; none once the tournament is over."""
        self.revealed = 0
        """How many of those played may be seen."""
        self.contests: list[Contest] = []
        self.bracket: list[list[Match]] = []
        """A knockout's rounds, up to the final."""
        self.rounds = {LEAGUE: self._league, KNOCKOUT: self._knockout, SERIES: self._series}[terms.kind]()

    def _league(self) -> int:
        rounds = round_robin(len(self._terms.players))
        if self._terms.duplicate:
            # One card each is enough to compare everyone with everyone.
            rounds = [[pair for pairs in rounds for pair in pairs]]
        for game in range(1, self._terms.games + 1):
            for round, pairs in enumerate(rounds, 1):
                if not self.waiting:
                    self._play(round, game, pairs)
        return len(rounds)

    def _knockout(self) -> int:
        lines = draw(len(self._terms.players))
        while len(lines) > 1:
            bye = not self.bracket
            pairs = zip(lines[::2], lines[1::2], strict=True)
            self.bracket.append([Match((a, b), winner=a if bye and b is None else None) for a, b in pairs])
            self._decide(self.bracket[-1])
            lines = [match.winner for match in self.bracket[-1]]
        return len(self.bracket)

    def _series(self) -> int:
        everyone = tuple(range(len(self._terms.players)))
        for game in count(1):
            if not self._play(1, game, [everyone]):
                break
            if leader_if_decided(self.contests, self._terms.games) is not None:
                break
        return 1

    def _decide(self, matches: list[Match]) -> None:
        for game in count(1):
            undecided = {
                place: (a, b)
                for place, ((a, b), _, winner) in enumerate(matches)
                if winner is None and a is not None and b is not None
            }
            if self.waiting or not undecided:
                return
            contests = self._play(len(self.bracket), game, list(undecided.values()))
            for place, contest in zip(undecided, contests, strict=False):
                matches[place] = matches[place].after(contest, self._terms.games)

    def _play(self, round: int, game: int, groups: Sequence[_Group]) -> list[Contest]:
        """One game for each group. Gives the contests that may be seen, in the groups' order."""
        groups = [first_throw_passed(group, game - 1) for group in groups]
        totals: dict[int, int] = {}
        for number, players in enumerate(self._seatings(groups), len(self.played) + 1):
            fixture = Fixture(number, round, game, players)
            if number > len(self._results):
                self.waiting.append(fixture)
            else:
                self.played.append(fixture._replace(totals=self._results[number - 1]))
                totals.update(zip(players, self._results[number - 1], strict=False))
        if self._terms.duplicate and self.waiting:
            return []
        self.revealed = len(self.played)
        played = (group for group in groups if all(player in totals for player in group))
        contests = [Contest(group, tuple(totals[player] for player in group)) for group in played]
        self.contests += contests
        return contests

    def _seatings(self, groups: Sequence[_Group]) -> Sequence[tuple[int, ...]]:
        if not self._terms.duplicate:
            return groups
        everyone = sorted({player for group in groups for player in group})
        return [(one,) for one in sorted(everyone, key=lambda one: bool(self._terms.players[one].computer))]
