"""What a tournament's results add up to: a table, or the verdict on a match."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

WIN, DRAW, LOSS = 2, 1, 0
"""A game's points."""

MAX_DECIDERS = 3
"""Two equal computers with equal dice would draw for ever."""


class Contest(NamedTuple):
    """The totals of a pair, or of everyone in a series, to be set against each other."""

    players: tuple[int, ...]
    totals: tuple[int, ...]

    def total(self, player: int) -> int:
        return self.totals[self.players.index(player)]

    def points(self, player: int) -> int:
        best = max(self.totals)
        return LOSS if self.total(player) < best else WIN if self.totals.count(best) == 1 else DRAW


class Tally(NamedTuple):
    """How a player has fared, oldest game first."""

    player: int
    outcomes: tuple[int, ...]
    """`WIN`, `DRAW` or `LOSS`."""
    totals: tuple[int, ...]

    @property
    def points(self) -> int:
        return sum(self.outcomes)

    @property
    def mean(self) -> float:
        return sum(self.totals) / len(self.totals) if self.totals else 0

    @property
    def merit(self) -> tuple[int, float]:
        return self.points, self.mean


def tally(player: int, contests: Iterable[Contest]) -> Tally:
    own = [contest for contest in contests if player in contest.players]
    return Tally(
        player,
        tuple(contest.points(player) for contest in own),
        tuple(contest.total(player) for contest in own),
    )


def league_table(players: int, contests: Sequence[Contest]) -> list[tuple[int, Tally]]:
    """Best first, each with a place from 1; equals share theirs."""
    tallies = sorted(
        (tally(player, contests) for player in range(players)), key=lambda t: t.merit, reverse=True
    )
    return [(1 + sum(other.merit > each.merit for other in tallies), each) for each in tallies]


def leader_if_decided(contests: Sequence[Contest], games: int) -> int | None:
    """Of players who meet in each of so many `games`, and then in deciders. Of equals, the earlier seat."""
    tallies = (tally(player, contests) for player in sorted(contests[0].players))
    ahead, behind, *_ = sorted(tallies, key=lambda each: each.merit, reverse=True)
    left = games - len(contests)
    if left > 0:
        decided = ahead.points - behind.points > WIN * left
    else:
        decided = ahead.merit > behind.merit or -left == MAX_DECIDERS
    return ahead.player if decided else None


class Match(NamedTuple):
    """Two lines of a bracket. A line is None for a bye, or while its player is not known."""

    lines: tuple[int | None, int | None]
    contests: tuple[Contest, ...] = ()
    winner: int | None = None

    def after(self, contest: Contest, games: int) -> "Match":
        """With one more of its `games` played, or a decider."""
        contests = (*self.contests, contest)
        return Match(self.lines, contests, leader_if_decided(contests, games))
