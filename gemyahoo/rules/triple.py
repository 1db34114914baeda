"""Triple Yahoo's rule set."""

from gemyahoo.language import Phrase
from gemyahoo.rules import boxes
from gemyahoo.rules.card import EXTRA_BONUS, LOWER_TOTAL, UPPER_SUMS, Card, Cell, Entry, SumRow, Variant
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
    boxes=boxes.yahoo_boxes("yahoo"),
    multipliers=(1, 2, 3),
    headings=("x1", "x2", "x3"),
    bonus=35,
    upper_sums=UPPER_SUMS,
    lower_sums=(
        EXTRA_BONUS,
        LOWER_TOTAL,
        # Translators: a column's upper and lower totals together.
        SumRow("combined", Phrase("Combined Total"), Phrase.within("short", "Combined")),
        # Translators: a column's total, multiplied by 1, 2 or 3.
        SumRow("multiplied", Phrase("1-2-3 Total"), Phrase.within("short", "1-2-3 Total")),
    ),
    entry=_entry,
    has_yahoo=True,
)
