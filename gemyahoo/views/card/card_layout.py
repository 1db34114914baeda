"""The score card's measures, worked out from its font."""

from itertools import chain
from typing import NamedTuple

from gemyahoo.gem.aes.marks import ink_height
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.language import Phrase, cache_by_language, worded
from gemyahoo.rules.card import SumRow, Variant
from gemyahoo.views.style.type_sizes import margin

TOTAL = "total"
# Translators: the card's last row, which is low: best without letters that descend, such as g or p.
GRAND_TOTAL = SumRow(TOTAL, Phrase("Grand Total"), Phrase.within("short", "Grand Total"))
NAME_DIGITS = 12
"""A player's part of the card widens until it holds a name that is as long as so many digits."""


class CardRow(NamedTuple):
    key: str
    """A box's key, a field of `Sums`, or `TOTAL`."""
    label: str
    short: str


@cache_by_language(16)
def card_rows(variant: Variant) -> tuple[CardRow, ...]:
    rows = chain(*variant.sections, [GRAND_TOTAL])
    return tuple(CardRow(row.key, worded(row.label), worded(row.short or row.label)) for row in rows)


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
    """What the header has beyond the names' row: on a card of several columns, their headings."""
    total_by_name: bool
    """Where the last row has no room, the grand total stands beside the player's name."""

    @property
    def rows(self) -> tuple[CardRow, ...]:
        rows = card_rows(self.variant)
        return rows[:-1] if self.total_by_name else rows

    @property
    def crowded(self) -> bool:
        """Whether a row is so low that its capitals have to touch one of its rules."""
        return self.row_h < self.font.ascent + 4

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

    @property
    def names_h(self) -> int:
        return self.header_h if self.variant.one_column else max(self.row_h, self.header_h * 5 // 9)

    @property
    def name_plate(self) -> Rect:
        """From the corner of a player's part of the card."""
        return Rect(0, 0, self.seat_w - 1, self.names_h - 1)

    @property
    def name_room(self) -> Rect:
        room = self.name_plate.grown(-name_margin(self.font), 0)
        return room._replace(w=room.w - self.total_by_name * self.font.width("00000"))

    def name_lines(self, name: str) -> tuple[str, ...]:
        """A name parted between its words, if the header has room for two lines."""
        words = name.split(" ")
        if len(words) == 1 or self.names_h < 2 * (ink_height(self.font) + 2):
            return (name,)
        halves = ((" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words)))
        return min(halves, key=lambda lines: max(map(self.font.width, lines)))

    def broken_name(self, name: str) -> tuple[str, ...]:
        """A name in two lines of the card's font, parted within a word; none if that would not fit either."""
        room, middle = self.name_room, (len(name) + 1) // 2
        choices = ((name[:middle] + hyphen, name[middle:]) for hyphen in ("-", ""))
        fitting = (lines for lines in choices if max(map(self.font.width, lines)) <= room.w)
        return next(fitting, ()) if name.isalpha() and room.h >= 2 * ink_height(self.font) else ()

    @property
    def title_room(self) -> Rect:
        """Above the row names."""
        return Rect(0, 0, self.labels_w - 1, self.header_h - 1).grown(-margin(self.font), 0)

    def seat_x(self, seat: int) -> int:
        return self.labels_w + seat * self.seat_w

    def row_y(self, row: int) -> int:
        return self.header_h + row * self.row_h

    def cell(self, key: str, column: int) -> Rect:
        """Inside its rules, from the corner of a player's part of the card."""
        return Rect(column * self.column_w, self.row_y(self.row_of(key)), self.column_w - 1, self.row_h - 1)


@cache_by_language(128)
def card_layout(
    variant: Variant, font: Font, strip_font: Font, seats: int, name_w: int, room: Point
) -> CardLayout:
    """The most spacious card that fits; or the tightest that holds names of `name_w`, which then scrolls."""
    return CardLayout(
        variant,
        font,
        seats,
        *_widths(variant, font, seats, name_w, room.x),
        *_heights(variant, font, strip_font, room.y),
    )


def name_margin(font: Font) -> int:
    return 1 + (font.ascent + 1) // 10 + (not font.monospaced)


def _widths(variant: Variant, font: Font, seats: int, name_w: int, room: int) -> tuple[bool, int, int]:
    rows, columns, digit = card_rows(variant), seats * len(variant.columns), font.width("0")
    # The cells of the system fonts have some margin of their own, though not enough for a name.
    tight_w = font.width("0000") + 1 + (0 if font.monospaced else margin(font))
    if variant.one_column:
        tight_w = font.width("0000") + 1 + 2 * margin(font)
    named_w = -(-(name_w + 2 * name_margin(font) + 1) // len(variant.columns))
    most_w = max(tight_w + 2 * digit, NAME_DIGITS * digit // len(variant.columns))
    long_w, short_w = (
        max(font.width(text) for text in texts) + 2 * margin(font) + 1
        for texts in ([row.label for row in rows], [row.short for row in rows])
    )
    long_labels = long_w + columns * max(tight_w + digit, named_w) - 1 <= room
    labels_w = long_w if long_labels else short_w
    column_w = max(tight_w, named_w, min((room + 1 - labels_w) // columns, most_w))
    # What the columns leave over goes to the labels, so that the card ends at the frame.
    spare = room + 1 - labels_w - columns * column_w
    return long_labels, labels_w + (spare if 0 < spare <= columns else 0), column_w


def _heights(variant: Variant, font: Font, strip_font: Font, room: int) -> tuple[int, int, bool]:
    ink, lines = ink_height(font), len(card_rows(variant)) + 1
    tight_h = ink + 1 + ink // 16
    strip_h = 0 if variant.one_column else strip_font.ascent + 3
    lack = lines * tight_h + strip_h - 1 - room
    total_by_name = bool(strip_h) and 0 < lack <= tight_h
    lines -= total_by_name
    row_h = max(tight_h, min((room + 1 - strip_h) // lines, 2 * ink))
    # What the rows leave over goes to the header, so that the card ends at the frame.
    left_over = room + 1 - strip_h - lines * row_h
    return row_h, strip_h + (max(0, left_over) if left_over < lines else row_h), total_by_name
