"""What the games of one kind add up to, for each player."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from heapq import merge
from itertools import permutations, product
from operator import add, attrgetter

from gemyahoo.language import Phrase, numeral
from gemyahoo.record.merged_names import MergedNames
from gemyahoo.record.summary import BONUSES, BOX_POINTS, FACES_THROWN, YAHOOS, Counts, Summary, no_counts
from gemyahoo.rules.card import Variant
from gemyahoo.rules.game import Player

ENOUGH_DICE = 60
_GAMES_A_STEP = 200

Identity = tuple[str, str | None]
"""A name in lower case, and a computer's level."""


@dataclass
class Rivalry:
    """One player's games against another, by their two totals alone."""

    won: int = 0
    lost: int = 0
    games: int = 0
    sums: tuple[int, int] = 0, 0
    last: tuple[int, int] = 0, 0

    def add(self, own: int, other: int) -> None:
        self.won, self.lost, self.games = self.won + (own > other), self.lost + (own < other), self.games + 1
        self.sums, self.last = (self.sums[0] + own, self.sums[1] + other), (own, other)


class PlayerStatistics:
    """Lists have the oldest game first. Whoever plays against themselves has several cards in one game."""

    def __init__(self, variant: Variant, player: Player) -> None:
        self.variant, self.name, self.computer = variant, player.name, player.computer
        self.identity = _identity(player)
        self.games = self.wins = self.abandoned = 0
        self.streak = self._run = 0
        """The most wins in a row."""
        self.totals: list[int] = []
        self.outcomes: list[bool] = []
        """For each game against others, whether it was won or tied for first."""
        self.skills: list[tuple[date, float]] = []
        """Of the games that have been reviewed."""
        self.rivals: defaultdict[Identity, Rivalry] = defaultdict(Rivalry)
        self._counts = no_counts(variant)

    def add(self, game: Summary, seats: Sequence[int], others: Sequence[int]) -> None:
        """`others` are the totals that were played against."""
        self.games += 1
        self.totals += (totals := [game.totals[seat] for seat in seats])
        if others:
            self.outcomes.append(won := max(totals) >= max(others))
            self._run = self._run + 1 if won else 0
            self.wins, self.streak = self.wins + won, max(self.streak, self._run)
        if skills := [skill for seat in seats if (skill := game.skills[seat]) is not None]:
            self.skills.append((game.day, sum(skills) / len(skills)))
        for seat in seats:
            self._counts = tuple(map(add, self._counts, game.counts[seat]))

    @property
    def mean(self) -> float | None:
        return _mean(self.totals)

    @property
    def best(self) -> int | None:
        return max(self.totals, default=None)

    @property
    def mean_skill(self) -> float | None:
        return _mean([skill for _, skill in self.skills])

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

    @property
    def _columns(self) -> int:
        return max(1, len(self.totals)) * len(self.variant.columns)


class Statistics:
    """Worked out when it is first asked, or beforehand by taking its `steps`, which are all short."""

    def __init__(
        self,
        variant: Variant,
        archived: Sequence[Summary] = (),
        abandoned: Iterable[tuple[Player, ...]] = (),
        names: MergedNames = MergedNames(),  # noqa: B008 (it is frozen)
    ) -> None:
        """`abandoned` has the players of each game that was given up."""
        self.variant, self.names, self.games = variant, names, len(archived)
        self._finished: list[Summary] = []
        self._players: dict[Identity, PlayerStatistics] = {}
        self._faces: Counts = no_counts(variant)[FACES_THROWN]
        self._seeds: Counter[int] = Counter()
        self.steps = self._work_out(archived, abandoned)

    @property
    def finished(self) -> Sequence[Summary]:
        """Oldest first."""
        self._finish()
        return self._finished

    @cached_property
    def players(self) -> tuple[PlayerStatistics, ...]:
        """People before computers, then whoever has played most."""
        self._finish()
        everyone = self._players.values()
        return tuple(sorted(everyone, key=lambda player: (bool(player.computer), -player.games, player.name)))

    def place_of(self, player: Player) -> int | None:
        """Among the `players`."""
        wanted = _identity(self.names.merged(player))
        found = (at for at, each in enumerate(self.players) if each.identity == wanted)
        return next(found, None)

    @property
    def repeats_a_seed(self) -> bool:
        self._finish()
        return self._seeds.total() > len(self._seeds)

    @property
    def verdict(self) -> str:
        """On the fairness of all players' dice. A seed that is played again is no new evidence."""
        self._finish()
        return verdict(self._faces)

    def _finish(self) -> None:
        for _ in self.steps:
            pass

    def _work_out(self, games: Sequence[Summary], abandoned: Iterable[tuple[Player, ...]]) -> Iterator[None]:
        # One sort of a very large archive would be too long a step, so short runs are sorted and merged.
        runs, order, seating = [], attrgetter("order"), cache(self._seating)
        duplicates: defaultdict[str, list[Summary]] = defaultdict(list)
        for start in range(0, len(games), _GAMES_A_STEP):
            runs.append(sorted(games[start : start + _GAMES_A_STEP], key=order))
            for game in runs[-1]:
                if game.contest != game.id:
                    duplicates[game.contest].append(game)
            yield
        for number, game in enumerate(merge(*runs, key=order), 1):
            others = [card for card in duplicates.get(game.contest, ()) if card is not game]
            self._add(game, others, seating)
            if not number % _GAMES_A_STEP:
                yield
        for players in abandoned:
            for player in seating(players):
                player.abandoned += 1

    def _seating(self, players: tuple[Player, ...]) -> _Seating:
        seats: _Seating = {}
        for seat, player in enumerate(map(self.names.merged, players)):
            who = self._players.setdefault(_identity(player), PlayerStatistics(self.variant, player))
            seats.setdefault(who, []).append(seat)
        return seats

    def _add(self, game: Summary, cards: Sequence[Summary], seating: _Seater) -> None:
        """`cards` are the others that were played on the same dice, in a duplicate tournament."""
        self._finished.append(game)
        beside = [card.totals[0] for card in cards]
        best: dict[PlayerStatistics, int] = {}
        for player, seats in seating(game.players).items():
            if own := [seat for seat in seats if seat not in game.stood_in]:
                others = [total for seat, total in enumerate(game.totals) if seat not in seats]
                player.add(game, own, others + beside)
                best[player] = max(player.totals[-len(own) :])
        for one, other in permutations(best, 2):
            one.rivals[other.identity].add(best[one], best[other])
        for card, one in product(cards, best):
            for other in () if card.stood_in else seating(card.players).keys() - {one}:
                one.rivals[other.identity].add(best[one], card.totals[0])
        if game.seed is not None:
            self._seeds[game.seed] += 1
        if game.seed is None or self._seeds[game.seed] == 1:
            for counts in game.counts:
                self._faces = tuple(map(add, self._faces, counts[FACES_THROWN]))


_Seating = dict[PlayerStatistics, list[int]]
"""Each player's seats in a game."""
_Seater = Callable[[tuple[Player, ...]], _Seating]


def _identity(player: Player) -> Identity:
    """Letter case makes no new player."""
    return player.name.casefold(), player.computer


def _mean(values: Sequence[float]) -> float | None:
    return sum(values) / len(values) if values else None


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
        return Phrase("Too few dice have been thrown to tell.")
    chance = chance_if_fair(faces)
    if chance >= 0.05:
        return Phrase(
            "The dice look fair: fair ones are this uneven {share} of the time.", share=numeral(chance, ".0%")
        )
    if chance >= 0.001:
        return Phrase("Probably just luck: fair dice are this uneven 1 time in {n}.", n=round(1 / chance))
    return Phrase("The dice look unfair: fair ones are this uneven less than 1 time in 1000.")
