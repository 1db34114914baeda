"""The order of a tournament's games, which follows from its terms and the results so far."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from gemyahoo.rules.game import Player
from gemyahoo.rules.pairings import Pair, draw, round_robin
from gemyahoo.rules.standings import Duel, Match

MIN_ENTRANTS, MAX_ENTRANTS = 2, 8
MAX_GAMES = 9
LEAGUE, KNOCKOUT = KINDS = ("league", "knockout")

Totals = tuple[int, ...]


class Terms(NamedTuple):
    players: tuple[Player, ...]
    kind: str = LEAGUE
    games: int = 1
    """How many each pair plays; in a knockout, at most, deciders apart."""
    duplicate: bool = False


class Fixture(NamedTuple):
    """One game. Its number, its round and which of a pair's games it is all count from 1."""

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
        self.duels: list[Duel] = []
        self.bracket: list[list[Match]] = []
        """A knockout's rounds, up to the final."""
        self.rounds = self._league() if terms.kind == LEAGUE else self._knockout()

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

    def _decide(self, matches: list[Match]) -> None:
        for game in count(1):
            undecided = {
                place: (a, b)
                for place, ((a, b), _, winner) in enumerate(matches)
                if winner is None and a is not None and b is not None
            }
            if self.waiting or not undecided:
                return
            duels = self._play(len(self.bracket), game, list(undecided.values()))
            for place, duel in zip(undecided, duels, strict=False):
                matches[place] = matches[place].after(duel, self._terms.games)

    def _play(self, round: int, game: int, pairs: Sequence[Pair]) -> list[Duel]:
        """One game for each pair. Gives the duels that may be seen, in the pairs' order."""
        pairs = [(a, b) if game % 2 else (b, a) for a, b in pairs]
        totals: dict[int, int] = {}
        for number, players in enumerate(self._seatings(pairs), len(self.played) + 1):
            fixture = Fixture(number, round, game, players)
            if number > len(self._results):
                self.waiting.append(fixture)
            else:
                self.played.append(fixture._replace(totals=self._results[number - 1]))
                totals.update(zip(players, self._results[number - 1], strict=False))
        if self._terms.duplicate and self.waiting:
            return []
        self.revealed = len(self.played)
        duels = [Duel((a, b), (totals[a], totals[b])) for a, b in pairs if a in totals and b in totals]
        self.duels += duels
        return duels

    def _seatings(self, pairs: Sequence[Pair]) -> Sequence[tuple[int, ...]]:
        if not self._terms.duplicate:
            return pairs
        everyone = sorted({player for pair in pairs for player in pair})
        return [(one,) for one in sorted(everyone, key=lambda one: bool(self._terms.players[one].computer))]
