"""What the games of one kind add up to, for each player."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple

from gemyahoo.rules.card import Variant
from gemyahoo.rules.game import Player
from gemyahoo.storage.fairness import verdict
from gemyahoo.storage.merged_names import MergedNames
from gemyahoo.storage.summary import BONUSES, BOX_POINTS, FACES_THROWN, YAHOOS, Counts, Summary, no_counts


class Part(NamedTuple):
    """A player's part in one game. Whoever plays against themselves has several seats in it."""

    game: Summary
    seats: tuple[int, ...]

    @property
    def total(self) -> int:
        return max(self.game.totals[seat] for seat in self.seats)

    @property
    def is_contest(self) -> bool:
        """Only a game against others can be won."""
        return len(self.seats) < len(self.game.players)

    @property
    def won(self) -> bool:
        return self.is_contest and self.total == max(self.game.totals)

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
        return [game.totals[seat] for game, seats in self.parts for seat in seats]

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
        return _added(self.variant, (game.counts[seat] for game, seats in self.parts for seat in seats))

    @cached_property
    def _columns(self) -> int:
        cards = sum(len(seats) for game, seats in self.parts if game.replayed)
        return max(1, cards) * len(self.variant.columns)


class Meeting(NamedTuple):
    """A game in which two players both sat."""

    game: Summary
    totals: tuple[int, int]


@dataclass(frozen=True)
class Statistics:
    variant: Variant
    files: tuple[Summary, ...] = ()
    """The archive's, oldest first."""
    abandoned: tuple[tuple[Player, ...], ...] = ()
    """The players of each game that was given up."""
    names: MergedNames = MergedNames()  # noqa: RUF009 (it is frozen)

    @cached_property
    def finished(self) -> tuple[Summary, ...]:
        """Each game once. Of its copies the one with the shortest name counts: syncing adds to a name."""
        chosen = {game.id: game for game in sorted(self.files, key=lambda game: -len(game.file))}
        return tuple(game for game in self.files if chosen[game.id] is game)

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

        parts: dict[Player, list[Part]] = {}
        for game in self.finished:
            for who, seats in seating(game.players).items():
                parts.setdefault(who, []).append(Part(game, seats))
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
    theirs = {part.game.id: part.total for part in other.parts}
    shared = (part for part in one.parts if part.game.id in theirs)
    return [Meeting(part.game, (part.total, theirs[part.game.id])) for part in shared]


def _identity(player: Player | PlayerStatistics) -> tuple[str, str | None]:
    """Letter case makes no new player."""
    return player.name.casefold(), player.computer


def _added(variant: Variant, counts: Iterable[Counts]) -> Counts:
    return tuple(map(sum, zip(no_counts(variant), *counts, strict=True)))


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return sum(known) / len(known) if known else None
