"""Triple Yahoo's rule set."""

from gemyahoo.rules import boxes
from gemyahoo.rules.boxes import Box
from gemyahoo.rules.card import Card, Cell, Entry, Variant
from gemyahoo.rules.dice import Dice

YAHOO_BONUS = 100
YAHOO_BONUSES = 3


def _entry(card: Card, cell: Cell, dice: Dice, throws: int) -> Entry:
    points = card.variant.box(cell.box).points(dice)
    earns = (
        points > 0
        and boxes.five_alike(dice) > 0
        and all(card[Cell("yahoo", column)] for column in card.variant.columns)
        and sum(sums.extra for sums in card.sums) < YAHOO_BONUS * YAHOO_BONUSES
    )
    return Entry(points, YAHOO_BONUS if earns else 0)


TRIPLE = Variant(
    key="triple",
    title="Triple Yahoo",
    boxes=(
        *boxes.upper_boxes("Ones"),
        Box("three-kind", "Three of a Kind", boxes.three_of_a_kind),
        Box("four-kind", "Four of a Kind", boxes.four_of_a_kind),
        Box("full-house", "Full House", boxes.full_house),
        Box("small-straight", "Small Straight", boxes.small_straight),
        Box("large-straight", "Large Straight", boxes.large_straight),
        Box("yahoo", "Yahoo", boxes.five_alike),
        Box("chance", "Chance", sum),
    ),
    multipliers=(1, 2, 3),
    entry=_entry,
)
