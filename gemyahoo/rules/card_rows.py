"""A score card as labelled rows, for the terminal and for paper."""

from gemyahoo.rules.card import Card, Cell


def sections(card: Card) -> list[dict[str, list[int | None]]]:
    """The card's rows by label, from the upper boxes to the last sums."""
    variant = card.variant
    found: list[dict[str, list[int | None]]] = []
    for upper, sums in ((True, variant.upper_sums), (False, variant.lower_sums)):
        boxes = [box for box in variant.boxes if bool(box.face) == upper]
        found.append({box.label: [card[Cell(box.key, at)] for at in variant.columns] for box in boxes})
        found.append({row.label: [getattr(each, row.key) for each in card.sums] for row in sums})
    return found
