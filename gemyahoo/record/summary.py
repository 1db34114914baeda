"""A finished game in brief: what lists and statistics need of it, so that it is replayed only once."""

import re
from collections.abc import Iterable
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from gemyahoo.rules.boxes import Hand
from gemyahoo.rules.card import Variant
from gemyahoo.rules.dice import FACES
from gemyahoo.rules.game import LEVELS, Game, Player
from gemyahoo.rules.record import game_id

Counts = tuple[int, ...]
"""Of one card: the columns with the bonus, those with five alike, each face thrown, each box's points."""

BONUSES, YAHOOS = 0, 1
FACES_THROWN = slice(2, 2 + len(FACES))
BOX_POINTS = slice(FACES_THROWN.stop, None)


class Summary(NamedTuple):
    """The last four fields have an item for each seat."""

    id: str
    day: date
    ended: int
    order: str
    """Sorts games as they were played, by nothing but their own records."""
    contest: str
    """The same for all whose totals are compared: the game's id, or one for the cards of a duplicate game."""
    seeded: bool
    seed: int | None
    assisted: tuple[int, ...]
    stood_in: tuple[int, ...]
    """The seats of guests for whom a computer played. Such a card is nobody's own."""
    players: tuple[Player, ...]
    totals: tuple[int, ...]
    skills: tuple[float | None, ...]
    """Points lost to the best play; None until the game has been reviewed."""
    counts: tuple[Counts, ...]

    def with_skills(self, skills: Iterable[float]) -> "Summary":
        return self._replace(skills=tuple(round(float(skill), 1) for skill in skills))


def summary_of(game: Game, undated: date = date.min) -> Summary:
    """`undated` is the day to show for a game that names none."""
    id, seats = game_id(game), range(len(game.players))
    in_tournament = re.fullmatch("(.+)-([0-9]+)", id)
    # Earlier releases noted no time, so within a day their games go by their place in a series.
    place = int(in_tournament[2]) if in_tournament else sum(game.tally)
    tournament = in_tournament[1] if in_tournament else ""
    is_duplicate = tournament and len(seats) == 1 and game.seed is not None
    # Nor did they note a stand-in's moves, but only who sat there at the end.
    standing_in = {seat for seat in seats if game.players[seat].stand_in in LEVELS and not game.ended}
    return Summary(
        id,
        game.day or undated,
        game.ended,
        f"{game.day or date.min} {game.ended:015} {tournament} {place:04} {id}",
        f"{tournament} {game.seed} {game.match}" if is_duplicate else id,
        game.seeded,
        game.seed,
        tuple(sorted(game.assisted)),
        tuple(sorted(game.stood_in | standing_in)),
        game.players,
        game.totals,
        (None,) * len(seats),
        tuple(_counts(game, seat) for seat in seats),
    )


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


def summary_row(game: Summary) -> list[Any]:
    return [game.id, game.day.toordinal(), *game[2:]]


def read_summary(values: list[Any]) -> Summary:
    """Turns back the lists that JSON has made of a `summary_row`, which must be a sound one."""
    row: Any = Summary(*values)
    listed = {key: tuple(getattr(row, key)) for key in ("assisted", "stood_in", "totals", "skills")}
    players, counts = _players(tuple(map(tuple, row.players))), tuple(map(tuple, row.counts))
    return Summary(*row._replace(day=date.fromordinal(row.day), players=players, counts=counts, **listed))


@cache
def _players(players: tuple[Any, ...]) -> tuple[Player, ...]:
    """A family's thousands of games share these."""
    return tuple(map(Player._make, players))
