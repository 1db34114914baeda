"""What the games of one kind add up to, for each player."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from gemyahoo.record.merged_names import MergedNames
from gemyahoo.record.summary import BONUSES, BOX_POINTS, FACES_THROWN, YAHOOS, Counts, Summary, no_counts
from gemyahoo.rules.card import Variant
from gemyahoo.rules.game import Player

ENOUGH_DICE = 60


class Part(NamedTuple):
    """A player's part in one game. Whoever plays against themselves has several seats in it."""

    game: Summary
    seats: tuple[int, ...]
    best_other: int | None
    """The best total of those played against; None in a game alone."""

    @property
    def total(self) -> int:
        return max(self.game.totals[seat] for seat in self.seats)

    @property
    def is_contest(self) -> bool:
        """Only a game against others can be won."""
        return self.best_other is not None

    @property
    def won(self) -> bool:
        return self.best_other is not None and self.total >= self.best_other

    @property
    def skill(self) -> float | None:
        return _mean(self.game.skills[seat] for seat in self.seats)


@dataclass(frozen=True)
class PlayerStatistics:
    variant: Variant
    name: str
    computer: str | None
    parts: tuple[Part, ...]
    """Oldest first."""
    abandoned: int

    @property
    def games(self) -> int:
        return len(self.parts)

    @cached_property
    def totals(self) -> list[int]:
        return [game.totals[seat] for game, seats, _ in self.parts for seat in seats]

    @cached_property
    def outcomes(self) -> list[bool]:
        """For each game against others, whether it was won or tied for first."""
        return [part.won for part in self.parts if part.is_contest]

    @property
    def wins(self) -> int:
        return sum(self.outcomes)

    @cached_property
    def streak(self) -> int:
        """The most wins in a row."""
        return max((sum(run) for _, run in groupby(self.outcomes)), default=0)

    @property
    def mean(self) -> float | None:
        return _mean(self.totals)

    @property
    def best(self) -> int | None:
        return max(self.totals, default=None)

    @property
    def mean_skill(self) -> float | None:
        return _mean(part.skill for part in self.parts)

    @property
    def bonus_rate(self) -> float:
        """The share of columns that won the upper bonus."""
        return self._counts[BONUSES] / self._columns

    @property
    def yahoo_rate(self) -> float:
        """The share of the boxes for five alike that got their 50."""
        return self._counts[YAHOOS] / self._columns

    @property
    def box_means(self) -> dict[str, float]:
        """By box key, in the card's order: the mean points over all columns, before multiplying."""
        points = zip(self.variant.boxes, self._counts[BOX_POINTS], strict=True)
        return {box.key: total / self._columns for box, total in points}

    @property
    def faces(self) -> Counts:
        """How often each face came up, kept dice not counted."""
        return self._counts[FACES_THROWN]

    @cached_property
    def _counts(self) -> Counts:
        return _added(self.variant, (game.counts[seat] for game, seats, _ in self.parts for seat in seats))

    @cached_property
    def _columns(self) -> int:
        cards = sum(len(part.seats) for part in self.parts)
        return max(1, cards) * len(self.variant.columns)


class Meeting(NamedTuple):
    """A game in which two players both sat."""

    game: Summary
    totals: tuple[int, int]


@dataclass(frozen=True)
class Statistics:
    variant: Variant
    archived: tuple[Summary, ...] = ()
    abandoned: tuple[tuple[Player, ...], ...] = ()
    """The players of each game that was given up."""
    names: MergedNames = MergedNames()  # noqa: RUF009 (it is frozen)

    @cached_property
    def finished(self) -> tuple[Summary, ...]:
        """Oldest first."""
        return tuple(sorted(self.archived, key=attrgetter("order")))

    @property
    def ids(self) -> list[str]:
        return [game.id for game in self.finished]

    @property
    def games(self) -> int:
        return len(self.finished)

    @cached_property
    def players(self) -> tuple[PlayerStatistics, ...]:
        """People before computers, then whoever has played most."""
        spellings: dict[tuple[str, str | None], Player] = {}

        @cache
        def seating(players: tuple[Player, ...]) -> dict[Player, tuple[int, ...]]:
            seats: dict[Player, tuple[int, ...]] = {}
            for seat, player in enumerate(map(self.names.merged, players)):
                who = spellings.setdefault(_identity(player), player)
                seats[who] = (*seats.get(who, ()), seat)
            return seats

        cards: dict[str, list[Summary]] = {}
        for game in self.finished:
            if game.contest != game.id:
                cards.setdefault(game.contest, []).append(game)
        parts: dict[Player, list[Part]] = {}
        for game in self.finished:
            duplicates = [card.totals[0] for card in cards.get(game.contest, ()) if card is not game]
            for who, seats in seating(game.players).items():
                others = [total for seat, total in enumerate(game.totals) if seat not in seats] + duplicates
                if own := tuple(seat for seat in seats if seat not in game.stood_in):
                    parts.setdefault(who, []).append(Part(game, own, max(others, default=None)))
        given_up = Counter(who for players in self.abandoned for who in seating(players))
        everyone = (
            PlayerStatistics(self.variant, who.name, who.computer, tuple(parts.get(who, ())), given_up[who])
            for who in spellings.values()
        )
        return tuple(sorted(everyone, key=lambda player: (bool(player.computer), -player.games, player.name)))

    def place_of(self, player: Player) -> int | None:
        """Among the `players`."""
        wanted = _identity(self.names.merged(player))
        found = (at for at, each in enumerate(self.players) if _identity(each) == wanted)
        return next(found, None)

    @cached_property
    def first_seeded(self) -> tuple[Summary, ...]:
        """Without the games whose seed had been played before, which are no new evidence about the dice."""
        first = {game.seed: game for game in reversed(self.finished)}
        return tuple(game for game in self.finished if game.seed is None or first[game.seed] is game)

    @cached_property
    def verdict(self) -> str:
        """On the fairness of all players' dice, in a sentence or two."""
        counts = (counts for game in self.first_seeded for counts in game.counts)
        return verdict(_added(self.variant, counts)[FACES_THROWN])


def meetings(one: PlayerStatistics, other: PlayerStatistics) -> list[Meeting]:
    """Oldest first."""
    theirs = {part.game.contest: part.total for part in other.parts}
    shared = (part for part in one.parts if part.game.contest in theirs)
    return [Meeting(part.game, (part.total, theirs[part.game.contest])) for part in shared]


def _identity(player: Player | PlayerStatistics) -> tuple[str, str | None]:
    """Letter case makes no new player."""
    return player.name.casefold(), player.computer


def _added(variant: Variant, counts: Iterable[Counts]) -> Counts:
    return tuple(map(sum, zip(no_counts(variant), *counts, strict=True)))


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return sum(known) / len(known) if known else None


def chance_if_fair(faces: Sequence[int]) -> float:
    """How often fair dice give six counts at least this uneven, by Pearson's chi-square test."""
    expected = sum(faces) / len(faces)
    chi2 = sum((count - expected) ** 2 for count in faces) / expected
    return math.erfc(math.sqrt(chi2 / 2)) + math.sqrt(2 * chi2 / math.pi) * math.exp(-chi2 / 2) * (
        1 + chi2 / 3
    )


def verdict(faces: Sequence[int]) -> str:
    """
    >>> verdict([95, 104, 99, 108, 93, 101])
    'The dice look fair: fair ones are this uneven 91% of the time.'
    """
    if sum(faces) < ENOUGH_DICE:
        return "Too few dice have been thrown to tell."
    chance = chance_if_fair(faces)
    if chance >= 0.05:
        return f"The dice look fair: fair ones are this uneven {chance:.0%} of the time."
    if chance >= 0.001:
        return f"Probably just luck: fair dice are this uneven 1 time in {1 / chance:.0f}."
    return "The dice look unfair: fair ones are this uneven less than 1 time in 1000."
