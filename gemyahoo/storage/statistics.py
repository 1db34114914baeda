"""What the finished games of one kind add up to."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from gemyahoo.rules.boxes import five_alike
from gemyahoo.rules.card import Card, Cell, Variant
from gemyahoo.rules.dice import FACES
from gemyahoo.rules.game import Game, Player

ENOUGH_DICE = 60


@dataclass
class PlayerStatistics:
    """One player's games. The first four lists have an item for each, oldest first."""

    variant: Variant
    name: str
    computer: str | None
    game_numbers: list[int] = field(default_factory=list)
    """Places in the `ids` and `dates` of `Statistics`."""
    seats: list[int] = field(default_factory=list)
    totals: list[int] = field(default_factory=list)
    skills: list[float | None] = field(default_factory=list)
    """Points lost to the best play; None until the game has been reviewed."""
    contests: int = 0
    """Games against others: only those can be won."""
    wins: int = 0
    bonuses: int = 0
    yahoos: int = 0
    box_points: dict[str, int] = field(default_factory=dict)
    faces: list[int] = field(default_factory=lambda: [0] * len(FACES))
    """How often each face came up, kept dice not counted."""

    @property
    def games(self) -> int:
        return len(self.totals)

    @property
    def mean(self) -> float:
        return sum(self.totals) / self.games

    @property
    def best(self) -> int:
        return max(self.totals)

    @property
    def bonus_rate(self) -> float:
        """The share of columns that won the upper bonus."""
        return self.bonuses / self._columns

    @property
    def yahoo_rate(self) -> float:
        """The share of Yahoo or Yahtzee boxes that got their 50."""
        return self.yahoos / self._columns

    @property
    def box_means(self) -> dict[str, float]:
        """By box key, in the card's order: the mean points over all columns, before multiplying."""
        return {box.key: self.box_points.get(box.key, 0) / self._columns for box in self.variant.boxes}

    @property
    def mean_skill(self) -> float | None:
        known = [skill for skill in self.skills if skill is not None]
        return sum(known) / len(known) if known else None

    @property
    def _columns(self) -> int:
        return self.games * len(self.variant.columns)

    def add_card(self, card: Card) -> None:
        self.totals.append(card.total)
        self.bonuses += sum(sums.bonus > 0 for sums in card.sums)
        for box in self.variant.boxes:
            points = [card[Cell(box.key, column)] or 0 for column in self.variant.columns]
            self.box_points[box.key] = self.box_points.get(box.key, 0) + sum(points)
            if box.points is five_alike:
                self.yahoos += sum(map(bool, points))


@dataclass
class Statistics:
    variant: Variant
    ids: list[str] = field(default_factory=list)
    """Of all the games, oldest first."""
    dates: list[date] = field(default_factory=list)
    players: list[PlayerStatistics] = field(default_factory=list)
    """People before computers, then whoever has played most."""
    seeds: list[int] = field(default_factory=list)
    repeated_faces: list[int] = field(default_factory=lambda: [0] * len(FACES))
    """Thrown in games whose seed had been played before. They are no new evidence about the dice."""

    @property
    def games(self) -> int:
        return len(self.ids)

    @property
    def faces(self) -> list[int]:
        """How often each face came up, for all players."""
        return [sum(player.faces[face - 1] for player in self.players) for face in FACES]

    @property
    def verdict(self) -> str:
        """On the fairness of the dice, in a sentence or two."""
        return verdict([count - again for count, again in zip(self.faces, self.repeated_faces, strict=True)])

    def add(self, id: str, game: Game, day: date) -> None:
        repeated = game.seed in self.seeds
        if game.seed is not None and not repeated:
            self.seeds.append(game.seed)
        for seat, card in enumerate(game.cards):
            player = self._player(game.players[seat])
            player.game_numbers.append(self.games)
            player.seats.append(seat)
            player.skills.append(None)
            player.add_card(card)
            if len(game.players) > 1:
                player.contests += 1
                player.wins += seat in game.leaders
            thrown = _faces_thrown(game, seat)
            for face in FACES:
                player.faces[face - 1] += thrown.count(face)
                self.repeated_faces[face - 1] += thrown.count(face) * repeated
        self.ids.append(id)
        self.dates.append(day)
        self.players.sort(key=lambda player: (bool(player.computer), -player.games, player.name))

    def sort_by_date(self) -> None:
        """Puts games that were added out of order in their place."""
        order = sorted(range(self.games), key=self.dates.__getitem__)
        renumbered = {old: new for new, old in enumerate(order)}
        self.ids, self.dates = [self.ids[old] for old in order], [self.dates[old] for old in order]
        for player in self.players:
            numbers = [renumbered[old] for old in player.game_numbers]
            games = sorted(zip(numbers, player.seats, player.totals, player.skills, strict=True))
            player.game_numbers, player.seats, player.totals, player.skills = map(
                list, zip(*games, strict=True)
            )

    def skills(self) -> dict[str, dict[int, float]]:
        """Those that are known, by game id and seat."""
        known: dict[str, dict[int, float]] = {}
        for player in self.players:
            for number, seat, skill in zip(player.game_numbers, player.seats, player.skills, strict=True):
                if skill is not None:
                    known.setdefault(self.ids[number], {})[seat] = skill
        return known

    def note_skills(self, known: dict[str, dict[int, float]]) -> None:
        for player in self.players:
            for index, number in enumerate(player.game_numbers):
                if self.ids[number] in known:
                    player.skills[index] = known[self.ids[number]].get(player.seats[index])

    def _player(self, who: Player) -> PlayerStatistics:
        """Letter case makes no new player."""
        for player in self.players:
            if player.computer == who.computer and player.name.casefold() == who.name.casefold():
                return player
        self.players.append(PlayerStatistics(self.variant, who.name, who.computer))
        return self.players[-1]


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


def _faces_thrown(game: Game, seat: int) -> list[int]:
    turns = game.turns[seat :: len(game.players)]
    return [throw.faces[place] for turn in turns for throw in turn.throws for place in throw.thrown]
