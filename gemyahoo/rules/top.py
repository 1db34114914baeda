"""TopYahtzee's rule set."""

from gemyahoo.rules import boxes
from gemyahoo.rules.boxes import Box, Hand
from gemyahoo.rules.card import Card, Cell, Entry, SumRow, Variant
from gemyahoo.rules.dice import Dice

UPWARDS, DOWNWARDS, FREE, FIRST_THROW = range(4)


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
        return f"Column {cell.column + 1} fills upwards: {due.label} comes next"
    return f"Column {cell.column + 1} fills downwards: {due.label} comes next"


def _forfeit(card: Card, cell: Cell, dice: Dice, throws: int) -> str | None:
    points = card.variant.box(cell.box).points(dice)
    if points and is_late(cell, throws):
        return "column 4 takes only a first throw"
    # An open partner, or one that holds 0, binds nothing.
    minimum, maximum = card[Cell("minimum", cell.column)], card[Cell("maximum", cell.column)]
    too_low = cell.box == "maximum" and minimum and points <= minimum
    too_high = cell.box == "minimum" and maximum and points >= maximum
    return "Maximum must be above Minimum" if too_low or too_high else None


def _entry(card: Card, cell: Cell, dice: Dice, throws: int) -> Entry:
    return Entry(0 if _forfeit(card, cell, dice, throws) else card.variant.box(cell.box).points(dice))


TOP = Variant(
    key="top",
    title="TopYahtzee",
    boxes=(
        *boxes.upper_boxes("Aces"),
        Box("minimum", "Minimum", sum, Hand.ANY_DICE),
        Box("maximum", "Maximum", sum, Hand.ANY_DICE),
        Box("three-kind", "3 of a Kind", boxes.three_of_a_kind),
        Box("four-kind", "4 of a Kind", boxes.four_of_a_kind, Hand.FOUR_ALIKE),
        Box("small-straight", "Sh. Straight", boxes.small_straight, Hand.FOUR_IN_A_ROW),
        Box("large-straight", "Lg. Straight", boxes.large_straight, Hand.FIVE_IN_A_ROW),
        Box("yahtzee", "Yahtzee", boxes.five_alike, Hand.FIVE_ALIKE),
    ),
    multipliers=(1, 1, 1, 1),
    headings=("up", "down", "any", "1st"),
    bonus=35,
    upper_sums=(SumRow("upper", "BONUS"),),
    lower_sums=(SumRow("combined", "Column Total"),),
    entry=_entry,
    forfeit=_forfeit,
    out_of_order=_out_of_order,
)
