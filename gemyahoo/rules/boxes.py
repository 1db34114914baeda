"""The rows of a score card, each with what it pays for five dice."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from gemyahoo.rules.dice import DICE, FACES, Dice, longest_run, most_alike

BONUS_FROM = 63


class Hand(Enum):
    """What a box asks of the dice, as far as anything outside the rules cares."""

    ANY_DICE = auto()
    FOUR_ALIKE = auto()
    FIVE_ALIKE = auto()
    FULL_HOUSE = auto()
    FOUR_IN_A_ROW = auto()
    FIVE_IN_A_ROW = auto()
    OTHER = auto()


@dataclass(frozen=True, eq=False)
class Box:
    """A row. `key` is its name in files and commands; `face` is 0 outside the upper section."""

    key: str
    label: str
    points: Callable[[Dice], int]
    hand: Hand = Hand.OTHER
    face: int = 0
    short: str = ""
    """For a narrow card, where the label is long."""

    def __repr__(self) -> str:
        return f"<{self.key}>"


def upper_boxes(first_label: str) -> tuple[Box, ...]:
    """Ones to Sixes; the games differ in what they call the first."""

    def row(face: int, key: str, label: str) -> Box:
        return Box(key, label, lambda dice: face * dice.count(face), face=face)

    keys = ("ones", "twos", "threes", "fours", "fives", "sixes")
    labels = (first_label, "Twos", "Threes", "Fours", "Fives", "Sixes")
    return tuple(map(row, FACES, keys, labels))


def three_of_a_kind(dice: Dice) -> int:
    return sum(dice) if most_alike(dice) >= 3 else 0


def four_of_a_kind(dice: Dice) -> int:
    return sum(dice) if most_alike(dice) >= 4 else 0


def full_house(dice: Dice) -> int:
    return 25 if most_alike(dice) == 3 and len(set(dice)) == 2 else 0


def small_straight(dice: Dice) -> int:
    return 30 if longest_run(dice) >= 4 else 0


def large_straight(dice: Dice) -> int:
    return 40 if longest_run(dice) >= 5 else 0


def five_alike(dice: Dice) -> int:
    return 50 if most_alike(dice) == DICE else 0


def yahoo_boxes(five_alike_key: str) -> tuple[Box, ...]:
    """The thirteen of the usual card. The games' files differ in what they call the Yahoo box."""
    return (
        *upper_boxes("Ones"),
        Box("three-kind", "Three of a Kind", three_of_a_kind, short="3 of a Kind"),
        Box("four-kind", "Four of a Kind", four_of_a_kind, Hand.FOUR_ALIKE, short="4 of a Kind"),
        Box("full-house", "Full House", full_house, Hand.FULL_HOUSE),
        Box("small-straight", "Small Straight", small_straight, Hand.FOUR_IN_A_ROW, short="Sm Straight"),
        Box("large-straight", "Large Straight", large_straight, Hand.FIVE_IN_A_ROW, short="Lg Straight"),
        Box(five_alike_key, "Yahoo", five_alike, Hand.FIVE_ALIKE),
        Box("chance", "Chance", sum, Hand.ANY_DICE),
    )
