"""What a tournament's results add up to: a league's table, or the verdict on a knockout's match."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gemyahoo.rules.pairings import Pair

WIN, DRAW, LOSS = 2, 1, 0
"""A game's points."""

MAX_DECIDERS = 3
"""Two equal computers with equal dice would draw for ever."""


class Duel(NamedTuple):
    """Two players' totals, to be set against each other."""

    players: Pair
    totals: Pair

    def total(self, player: int) -> int:
        return self.totals[self.players.index(player)]

    def points(self, player: int) -> int:
        return DRAW if len(set(self.totals)) == 1 else WIN if self.total(player) == max(self.totals) else LOSS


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


def tally(player: int, duels: Iterable[Duel]) -> Tally:
    own = [duel for duel in duels if player in duel.players]
    return Tally(
        player, tuple(duel.points(player) for duel in own), tuple(duel.total(player) for duel in own)
    )


def league_table(players: int, duels: Sequence[Duel]) -> list[tuple[int, Tally]]:
    """Best first, each with a place from 1; equals share theirs."""
    tallies = sorted((tally(player, duels) for player in range(players)), key=lambda t: t.merit, reverse=True)
    return [(1 + sum(other.merit > each.merit for other in tallies), each) for each in tallies]


class Match(NamedTuple):
    """Two lines of a bracket. A line is None for a bye, or while its player is not known."""

    lines: tuple[int | None, int | None]
    duels: tuple[Duel, ...] = ()
    winner: int | None = None

    def after(self, duel: Duel, games: int) -> "Match":
        """With one more of its `games` played, or a decider."""
        duels = (*self.duels, duel)
        ahead, behind = sorted(
            (tally(player, duels) for player in sorted(duel.players)), key=lambda t: t.merit, reverse=True
        )
        left = games - len(duels)
        if left > 0:
            decided = ahead.points - behind.points > WIN * left
        else:
            decided = ahead.merit > behind.merit or -left == MAX_DECIDERS
        return Match(self.lines, duels, ahead.player if decided else None)
