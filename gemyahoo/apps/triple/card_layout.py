"""The score card's measures, worked out from its font."""

from functools import lru_cache
from typing import NamedTuple

from gemyahoo.gem.aes.marks import ink_height
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.rules.triple import TRIPLE

COLUMNS = len(TRIPLE.columns)
_SHORT = {
    "three-kind": "3 of a Kind",
    "four-kind": "4 of a Kind",
    "small-straight": "Sm Straight",
    "large-straight": "Lg Straight",
}


class Row(NamedTuple):
    key: str
    """A box's key, a field of `Sums`, or "total"."""
    label: str
    short: str


def _box_rows(upper: bool) -> list[Row]:
    return [Row(b.key, b.label, _SHORT.get(b.key, b.label)) for b in TRIPLE.boxes if bool(b.face) == upper]


ROWS = (
    *_box_rows(upper=True),
    Row("subtotal", "Subtotal", "Subtotal"),
    Row("bonus", "Bonus", "Bonus"),
    Row("upper", "Upper Total", "Upper Total"),
    *_box_rows(upper=False),
    Row("extra", "Yahoo Bonus", "Yahoo Bonus"),
    Row("lower", "Lower Total", "Lower Total"),
    Row("combined", "Combined Total", "Combined"),
    Row("multiplied", "1-2-3 Total", "1-2-3 Total"),
    Row("total", "Grand Total", "Grand Total"),
)
ROW_OF = {row.key: index for index, row in enumerate(ROWS)}


class CardLayout(NamedTuple):
    """Every row and column includes the rule that closes it."""

    font: Font
    seats: int
    long_labels: bool
    labels_w: int
    column_w: int
    row_h: int
    multipliers_h: int
    """The strip beneath the names; 0 where there is no room for it."""

    @property
    def seat_w(self) -> int:
        return COLUMNS * self.column_w

    @property
    def header_h(self) -> int:
        return self.row_h + self.multipliers_h

    @property
    def size(self) -> Point:
        """The last rules fall on the window's own frame."""
        return Point(self.labels_w + self.seats * self.seat_w - 1, self.header_h + len(ROWS) * self.row_h - 1)

    def seat_x(self, seat: int) -> int:
        return self.labels_w + seat * self.seat_w

    def row_y(self, row: int) -> int:
        return self.header_h + row * self.row_h

    def cell(self, key: str, column: int) -> Rect:
        """Inside its rules, from the corner of a player's part of the card."""
        return Rect(column * self.column_w, self.row_y(ROW_OF[key]), self.column_w - 1, self.row_h - 1)


def margin(font: Font) -> int:
    return max(1, font.width("0") // 3)


@lru_cache(maxsize=64)
def card_layout(font: Font, strip_font: Font, seats: int, room: Point) -> CardLayout:
    """The roomiest card that fits; or the tightest, which then scrolls."""
    digit, lines = font.width("0"), len(ROWS) + 1
    tight_h, strip_h = ink_height(font) + 1, strip_font.ascent + 3
    strip_h *= lines * tight_h + strip_h - 1 <= room.y
    row_h = max(tight_h, min((room.y + 1 - strip_h) // lines, tight_h + max(2, tight_h // 3)))
    if strip_h:
        strip_h = min(room.y + 1 - lines * row_h, strip_h + 4)
    tight_w = font.width("0000") + 1
    long_w, short_w = (
        max(font.width(text) for text in texts) + 2 * margin(font) + 1
        for texts in ([row.label for row in ROWS], [row.short for row in ROWS])
    )
    long_labels = long_w + seats * COLUMNS * tight_w - 1 <= room.x
    labels_w = long_w if long_labels else short_w
    column_w = max(tight_w, min((room.x + 1 - labels_w) // (seats * COLUMNS), tight_w + digit))
    # What the columns leave over goes to the labels, so that the card ends at the frame.
    spare = room.x + 1 - labels_w - seats * COLUMNS * column_w
    labels_w += spare if 0 < spare <= seats * COLUMNS else 0
    return CardLayout(font, seats, long_labels, labels_w, column_w, row_h, strip_h)
