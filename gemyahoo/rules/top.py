"""TopYahtzee's rule set."""

from gemyahoo.language import Phrase
from gemyahoo.rules import boxes
from gemyahoo.rules.boxes import Box, Hand, named_box
from gemyahoo.rules.card import Card, Cell, Entry, SumRow, Variant
from gemyahoo.rules.dice import Dice

UPWARDS, DOWNWARDS, FREE, FIRST_THROW = range(4)

_THREE_KIND = Phrase("3 of a Kind"), boxes.THREE_KIND[1]
_FOUR_KIND = Phrase("4 of a Kind"), boxes.FOUR_KIND[1]
# Translators: TopYahtzee's Small Straight. Only the short form need be abbreviated.
_SHORT_STRAIGHT = Phrase("Sh. Straight"), Phrase.within("short", "Sh. Straight")
# Translators: TopYahtzee's Large Straight. Only the short form need be abbreviated.
_LONG_STRAIGHT = Phrase("Lg. Straight"), Phrase.within("short", "Lg. Straight")


def next_in_order(card: Card, column: int) -> Box | None:
    """The box that a column with a forced order takes next; None for a free or a full column."""
    order = {UPWARDS: card.variant.boxes[::-1], DOWNWARDS: card.variant.boxes}.get(column, ())
    return next((box for box in order if card[Cell(box.key, column)] is None), None)


def is_late(cell: Cell, throws: int) -> bool:
    """Whether the cell no longer scores after so many throws."""
    return cell.column == FIRST_THROW and throws > 1


def _out_of_order(card: Card, cell: Cell) -> str | None:
    due = next_in_order(card, cell.column)
    if due is None or due.key == cell.box:
        return None
    if cell.column == UPWARDS:
        return Phrase(
            "Column {column} fills upwards: {box} comes next", column=cell.column + 1, box=due.label
        )
    return Phrase("Column {column} fills downwards: {box} comes next", column=cell.column + 1, box=due.label)


def _forfeit(card: Card, cell: Cell, dice: Dice, throws: int) -> str | None:
    points = card.variant.box(cell.box).points(dice)
    if points and is_late(cell, throws):
        # Translators: follows "0: ", as the reason why a box got no points.
        return Phrase("column 4 takes only a first throw")
    # An open partner, or one that holds 0, binds nothing.
    minimum, maximum = card[Cell("minimum", cell.column)], card[Cell("maximum", cell.column)]
    too_low = cell.box == "maximum" and minimum and points <= minimum
    too_high = cell.box == "minimum" and maximum and points >= maximum
    return Phrase("Maximum must be above Minimum") if too_low or too_high else None


def _entry(card: Card, cell: Cell, dice: Dice, throws: int) -> Entry:
    return Entry(0 if _forfeit(card, cell, dice, throws) else card.variant.box(cell.box).points(dice))


TOP = Variant(
    key="top",
    title="TopYahtzee",
    boxes=(
        # Translators: TopYahtzee's name for Ones.
        *boxes.upper_boxes((Phrase("Aces"), Phrase.within("short", "Aces"))),
        Box("minimum", Phrase("Minimum"), sum, Hand.ANY_DICE),
        Box("maximum", Phrase("Maximum"), sum, Hand.ANY_DICE),
        named_box("three-kind", _THREE_KIND, boxes.three_of_a_kind),
        named_box("four-kind", _FOUR_KIND, boxes.four_of_a_kind, Hand.FOUR_ALIKE),
        named_box("small-straight", _SHORT_STRAIGHT, boxes.small_straight, Hand.FOUR_IN_A_ROW),
        named_box("large-straight", _LONG_STRAIGHT, boxes.large_straight, Hand.FIVE_IN_A_ROW),
        # Translators: five dice alike, in TopYahtzee.
        Box("yahtzee", Phrase("Yahtzee"), boxes.five_alike, Hand.FIVE_ALIKE),
    ),
    multipliers=(1, 1, 1, 1),
    headings=(
        # Translators: over the column that fills upwards; at most 4 letters.
        Phrase.within("short", "up"),
        # Translators: over the column that fills downwards; at most 4 letters.
        Phrase.within("short", "down"),
        # Translators: over the column that fills in any order; at most 5 letters.
        Phrase.within("short", "any"),
        # Translators: over the column that takes only a first throw; at most 3 letters.
        Phrase.within("short", "1st"),
    ),
    bonus=35,
    upper_sums=(SumRow("upper", Phrase("BONUS")),),
    lower_sums=(SumRow("combined", Phrase("Column Total"), Phrase.within("short", "Column Total")),),
    entry=_entry,
    forfeit=_forfeit,
    out_of_order=_out_of_order,
)
