"""A score card as labelled rows, for the terminal and for paper."""

from gemyahoo.rules.card import Card, Cell
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE

HEADINGS = {TRIPLE: ("x1", "x2", "x3"), TOP: ("up", "down", "any", "1st")}
# The rows that a card works out beneath each section: their labels, and their fields of `Sums`.
_UPPER_SUMS = {
    TRIPLE: {"Subtotal": "subtotal", "Bonus": "bonus", "Upper Total": "upper"},
    TOP: {"BONUS": "upper"},
}
_LOWER_SUMS = {
    TRIPLE: {
        "Yahoo Bonus": "extra",
        "Lower Total": "lower",
        "Combined Total": "combined",
        "1-2-3 Total": "multiplied",
    },
    TOP: {"Column Total": "combined"},
}


def sections(card: Card) -> list[dict[str, list[int | None]]]:
    """The card's rows by label, from the upper boxes to the last sums."""
    variant = card.variant
    found: list[dict[str, list[int | None]]] = []
    for upper, sums in ((True, _UPPER_SUMS[variant]), (False, _LOWER_SUMS[variant])):
        boxes = [box for box in variant.boxes if bool(box.face) == upper]
        found.append({box.label: [card[Cell(box.key, at)] for at in variant.columns] for box in boxes})
        found.append({label: [getattr(each, field) for each in card.sums] for label, field in sums.items()})
    return found
