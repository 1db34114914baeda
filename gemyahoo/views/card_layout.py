"""The score card's measures, worked out from its font."""

from functools import cache, lru_cache
from typing import NamedTuple

from gemyahoo.gem.aes.marks import ink_height
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.rules.boxes import Box
from gemyahoo.rules.card import SumRow, Variant

TOTAL = "total"


class Row(NamedTuple):
    key: str
    """A box's key, a field of `Sums`, or `TOTAL`."""
    label: str
    short: str


@cache
def card_rows(variant: Variant) -> tuple[Row, ...]:
    upper, lower = ([box for box in variant.boxes if bool(box.face) == part] for part in (True, False))
    listed: list[Box | SumRow] = [*upper, *variant.upper_sums, *lower, *variant.lower_sums]
    rows = (Row(each.key, each.label, each.short or each.label) for each in listed)
    return *rows, Row(TOTAL, "Grand Total", "Grand Total")


class CardLayout(NamedTuple):
    """Every row and column includes the rule that closes it."""

    variant: Variant
    font: Font
    seats: int
    long_labels: bool
    labels_w: int
    column_w: int
    row_h: int
    multipliers_h: int
    """The strip beneath the names; 0 where there is no room for it."""

    @property
    def rows(self) -> tuple[Row, ...]:
        return card_rows(self.variant)

    def row_of(self, key: str) -> int:
        return [row.key for row in self.rows].index(key)

    @property
    def seat_w(self) -> int:
        return len(self.variant.columns) * self.column_w

    @property
    def header_h(self) -> int:
        return self.row_h + self.multipliers_h

    @property
    def size(self) -> Point:
        """The last rules fall on the window's own frame."""
        return Point(
            self.labels_w + self.seats * self.seat_w - 1, self.header_h + len(self.rows) * self.row_h - 1
        )

    def seat_x(self, seat: int) -> int:
        return self.labels_w + seat * self.seat_w

    def row_y(self, row: int) -> int:
        return self.header_h + row * self.row_h

    def cell(self, key: str, column: int) -> Rect:
        """Inside its rules, from the corner of a player's part of the card."""
        return Rect(column * self.column_w, self.row_y(self.row_of(key)), self.column_w - 1, self.row_h - 1)


def margin(font: Font) -> int:
    return max(1, font.width("0") // 3)


@lru_cache(maxsize=64)
def card_layout(variant: Variant, font: Font, strip_font: Font, seats: int, room: Point) -> CardLayout:
    """The roomiest card that fits; or the tightest, which then scrolls."""
    rows, columns = card_rows(variant), seats * len(variant.columns)
    digit, lines = font.width("0"), len(rows) + 1
    tight_h, strip_h = ink_height(font) + 1, strip_font.ascent + 3
    strip_h *= lines * tight_h + strip_h - 1 <= room.y
    row_h = max(tight_h, min((room.y + 1 - strip_h) // lines, tight_h + max(2, tight_h // 3)))
    if strip_h:
        strip_h = min(room.y + 1 - lines * row_h, strip_h + 4)
    tight_w = font.width("0000") + 1
    long_w, short_w = (
        max(font.width(text) for text in texts) + 2 * margin(font) + 1
        for texts in ([row.label for row in rows], [row.short for row in rows])
    )
    long_labels = long_w + columns * tight_w - 1 <= room.x
    labels_w = long_w if long_labels else short_w
    column_w = max(tight_w, min((room.x + 1 - labels_w) // columns, tight_w + digit))
    # What the columns leave over goes to the labels, so that the card ends at the frame.
    spare = room.x + 1 - labels_w - columns * column_w
    labels_w += spare if 0 < spare <= columns else 0
    return CardLayout(variant, font, seats, long_labels, labels_w, column_w, row_h, strip_h)
