"""The finished games of one kind, kept in order so that the high scores need not look at them all."""

from __future__ import annotations

from bisect import bisect_left, insort
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from gemyahoo.record.high_scores import scores_in
from gemyahoo.record.summary import Summary

if TYPE_CHECKING:
    from gemyahoo.rules.tournament import Tournament

_LookUp = Callable[[str], Summary | None]
_Rank = tuple[int, str, int, str]
"""Sorts the best game first: its best score negated, its `order`, its `ended` and its id."""


class FinishedGames(dict[str, Summary]):
    """By id. Change it only by `put` and `drop`."""

    def __init__(self) -> None:
        self.changes = 0
        """Rises with every change."""
        self._ranks: list[_Rank] = []

    def put(self, game: Summary) -> None:
        if self.get(game.id) is not game:
            self.drop(game.id)
            self[game.id], self.changes = game, self.changes + 1
            insort(self._ranks, _rank(game))

    def drop(self, id: str) -> None:
        if game := self.pop(id, None):
            del self._ranks[bisect_left(self._ranks, _rank(game))]
            self.changes += 1

    def best_since(self, time: int) -> Iterator[Summary]:
        """Those that ended after that time, by their best score."""
        return (self[id] for _, _, ended, id in self._ranks if ended > time)


def caught_up(tournament: Tournament, known: _LookUp, find: _LookUp) -> Tournament:
    """With the results of its finished games. The slow `find` is asked only for games that have none yet."""
    number = 0
    while fixture := tournament.fixture(number := number + 1):
        game = (known if fixture.totals else find)(tournament.id_of(fixture))
        if game and game.totals != fixture.totals and tournament.seats(fixture, game.players):
            tournament = tournament.with_result(fixture, game.totals, game.assisted)
    return tournament


def _rank(game: Summary) -> _Rank:
    return -max((score.total for score in scores_in(game)), default=-1), game.order, game.ended, game.id
