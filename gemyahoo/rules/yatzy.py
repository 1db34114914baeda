"""Yatzy's rule set: the Nordic game, in which a box counts only the dice that it asks for."""

from collections.abc import Callable

from gemyahoo.language import Phrase
from gemyahoo.rules import boxes
from gemyahoo.rules.boxes import Box, Hand, named_box
from gemyahoo.rules.card import LOWER_TOTAL, UPPER_SUMS, Variant
from gemyahoo.rules.dice import FACES, Dice


def _alike(size: int, groups: int = 1) -> Callable[[Dice], int]:
    """Pays the highest groups of that many dice alike, if there are enough of different faces."""

    def points(dice: Dice) -> int:
        faces = [face for face in FACES if dice.count(face) >= size]
        return size * sum(faces[-groups:]) if len(faces) >= groups else 0

    return points


def _exactly(*faces: int) -> Callable[[Dice], int]:
    return lambda dice: sum(dice) if tuple(sorted(dice)) == faces else 0


def _full_house(dice: Dice) -> int:
    return sum(dice) if boxes.full_house(dice) else 0


YATZY = Variant(
    key="yatzy",
    title="Yatzy",
    boxes=(
        *boxes.upper_boxes(boxes.ONES),
        Box("one-pair", Phrase("One Pair"), _alike(2), short=Phrase.within("short", "One Pair")),
        Box("two-pairs", Phrase("Two Pairs"), _alike(2, groups=2), short=Phrase.within("short", "Two Pairs")),
        named_box("three-kind", boxes.THREE_KIND, _alike(3)),
        named_box("four-kind", boxes.FOUR_KIND, _alike(4), Hand.FOUR_ALIKE),
        named_box("small-straight", boxes.SMALL_STRAIGHT, _exactly(1, 2, 3, 4, 5), Hand.FIVE_IN_A_ROW),
        named_box("large-straight", boxes.LARGE_STRAIGHT, _exactly(2, 3, 4, 5, 6), Hand.FIVE_IN_A_ROW),
        named_box("full-house", boxes.FULL_HOUSE, _full_house, Hand.FULL_HOUSE),
        named_box("chance", boxes.CHANCE, sum, Hand.ANY_DICE),
        # Translators: five dice alike, named after the game.
        Box("yatzy", Phrase("Yatzy"), boxes.five_alike, Hand.FIVE_ALIKE),
    ),
    multipliers=(1,),
    headings=("",),
    bonus=50,
    upper_sums=UPPER_SUMS,
    lower_sums=(LOWER_TOTAL,),
    most_players=8,
)
