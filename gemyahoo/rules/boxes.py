"""The rows of a score card, each with what it pays for five dice."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from gemyahoo.language import Phrase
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
    """For a narrow card."""

    def __repr__(self) -> str:
        return f"<{self.key}>"


Name = tuple[str, str]
"""A label, and its short form."""

# Translators: the short form of a card's row has at most 11 letters. It is the full name wherever that fits.
ONES = Phrase("Ones"), Phrase.within("short", "Ones")
_TWOS_TO_SIXES = (
    (Phrase("Twos"), Phrase.within("short", "Twos")),
    (Phrase("Threes"), Phrase.within("short", "Threes")),
    (Phrase("Fours"), Phrase.within("short", "Fours")),
    (Phrase("Fives"), Phrase.within("short", "Fives")),
    (Phrase("Sixes"), Phrase.within("short", "Sixes")),
)
THREE_KIND = Phrase("Three of a Kind"), Phrase.within("short", "3 of a Kind")
FOUR_KIND = Phrase("Four of a Kind"), Phrase.within("short", "4 of a Kind")
FULL_HOUSE = Phrase("Full House"), Phrase.within("short", "Full House")
SMALL_STRAIGHT = Phrase("Small Straight"), Phrase.within("short", "Sm Straight")
LARGE_STRAIGHT = Phrase("Large Straight"), Phrase.within("short", "Lg Straight")
CHANCE = Phrase("Chance"), Phrase.within("short", "Chance")


def named_box(key: str, name: Name, points: Callable[[Dice], int], hand: Hand = Hand.OTHER) -> Box:
    return Box(key, name[0], points, hand, short=name[1])


def upper_boxes(first: Name) -> tuple[Box, ...]:
    """Ones to Sixes; the games differ in what they call the first."""

    def row(face: int, key: str, name: Name) -> Box:
        return Box(key, name[0], lambda dice: face * dice.count(face), face=face, short=name[1])

    keys = ("ones", "twos", "threes", "fours", "fives", "sixes")
    return tuple(map(row, FACES, keys, (first, *_TWOS_TO_SIXES)))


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
        *upper_boxes(ONES),
        named_box("three-kind", THREE_KIND, three_of_a_kind),
        named_box("four-kind", FOUR_KIND, four_of_a_kind, Hand.FOUR_ALIKE),
        named_box("full-house", FULL_HOUSE, full_house, Hand.FULL_HOUSE),
        named_box("small-straight", SMALL_STRAIGHT, small_straight, Hand.FOUR_IN_A_ROW),
        named_box("large-straight", LARGE_STRAIGHT, large_straight, Hand.FIVE_IN_A_ROW),
        # Translators: five dice alike, named after the game.
        Box(five_alike_key, Phrase("Yahoo"), five_alike, Hand.FIVE_ALIKE),
        named_box("chance", CHANCE, sum, Hand.ANY_DICE),
    )
