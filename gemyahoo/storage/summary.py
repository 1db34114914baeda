"""A finished game in brief: what lists and statistics need of it, so that it is replayed only once."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from gemyahoo.rules.boxes import Hand
from gemyahoo.rules.card import Variant
from gemyahoo.rules.dice import FACES
from gemyahoo.rules.game import Game, Player
from gemyahoo.rules.record import game_id

Counts = tuple[int, ...]
"""Of one card: the columns with the bonus, those with five alike, each face thrown, each box's points."""

BONUSES, YAHOOS = 0, 1
FACES_THROWN = slice(2, 2 + len(FACES))
BOX_POINTS = slice(FACES_THROWN.stop, None)


class Summary(NamedTuple):
    """The last four fields have an item for each seat."""

    file: str
    """Its name in the archive's folder."""
    id: str
    date: date
    seed: int | None
    players: tuple[Player, ...]
    totals: tuple[int, ...]
    skills: tuple[float | None, ...]
    """Points lost to the best play; None until the game has been reviewed."""
    counts: tuple[Counts, ...]

    @property
    def replayed(self) -> bool:
        """False for a game known only from the first release's index, whose `counts` are all 0."""
        return any(self.counts[0])

    def with_skills(self, skills: Iterable[float]) -> "Summary":
        return self._replace(skills=tuple(round(float(skill), 1) for skill in skills))


def summary_of(game: Game, file: str, day: date) -> Summary:
    seats = range(len(game.players))
    totals, counts = tuple(card.total for card in game.cards), tuple(_counts(game, seat) for seat in seats)
    return Summary(file, game_id(game), day, game.seed, game.players, totals, (None,) * len(seats), counts)


def no_counts(variant: Variant) -> Counts:
    return (0,) * (FACES_THROWN.stop + len(variant.boxes))


def _counts(game: Game, seat: int) -> Counts:
    variant, card = game.variant, game.cards[seat]
    points = {box: [each or 0 for each in card.across(box)] for box in variant.boxes}
    turns = game.turns[seat :: len(game.players)]
    thrown = [throw.faces[place] for turn in turns for throw in turn.throws for place in throw.thrown]
    return (
        sum(sums.bonus > 0 for sums in card.sums),
        sum(each > 0 for box in variant.boxes if box.hand is Hand.FIVE_ALIKE for each in points[box]),
        *map(thrown.count, FACES),
        *map(sum, points.values()),
    )
