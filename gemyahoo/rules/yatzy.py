"""Yatzy's rule set: the Nordic game, in which a box counts only the dice that it asks for."""

from collections.abc import Callable

from gemyahoo.rules import boxes
from gemyahoo.rules.boxes import Box, Hand
from gemyahoo.rules.card import UPPER_SUMS, SumRow, Variant
from gemyahoo.rules.dice import FACES, Dice


def _alike(size: int, groups: int = 1) -> Callable[[Dice], int]:
    """Pays the highest groups of that many dice alike, if there are enough of different faces."""

    def points(dice: Dice) -> int:
        faces = [face for face in FACES if dice.count(face) >= size]
        return size * sum(faces[-groups:]) if len(faces) >= groups else 0

    return points


def _exactly(*faces: int) -> Callable[[Dice], int]:
    return lambda dice: sum(dice) if tuple(sorted(dice)) == faces else 0


YATZY = Variant(
    key="yatzy",
    title="Yatzy",
    boxes=(
        *boxes.upper_boxes("Ones"),
        Box("one-pair", "One Pair", _alike(2)),
        Box("two-pairs", "Two Pairs", _alike(2, groups=2)),
        Box("three-kind", "Three of a Kind", _alike(3), short="3 of a Kind"),
        Box("four-kind", "Four of a Kind", _alike(4), Hand.FOUR_ALIKE, short="4 of a Kind"),
        Box(
            "small-straight",
            "Small Straight",
            _exactly(1, 2, 3, 4, 5),
            Hand.FIVE_IN_A_ROW,
            short="Sm Straight",
        ),
        Box(
            "large-straight",
            "Large Straight",
            _exactly(2, 3, 4, 5, 6),
            Hand.FIVE_IN_A_ROW,
            short="Lg Straight",
        ),
        Box(
            "full-house",
            "Full House",
            lambda dice: sum(dice) if boxes.full_house(dice) else 0,
            Hand.FULL_HOUSE,
        ),
        Box("chance", "Chance", sum, Hand.ANY_DICE),
        Box("yatzy", "Yatzy", boxes.five_alike, Hand.FIVE_ALIKE),
    ),
    multipliers=(1,),
    headings=("",),
    bonus=50,
    upper_sums=UPPER_SUMS,
    lower_sums=(SumRow("lower", "Lower Total"),),
    most_players=8,
)
