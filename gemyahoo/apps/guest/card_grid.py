"""The measures of one card that fills a guest's window, from the variant's own rows."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from gemyahoo.apps.guest.touch_menu import FINGER
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.rules.boxes import Box
from gemyahoo.rules.card import SumRow, Variant

_LINE = 19
"""The height of a row that takes no tap."""
_ROOMY_LABELS, _CRAMPED_LABELS, _LEAST_LABELS = 132, 96, 70
_CRAMPED = 7
"""A layout that cramps the rows' names is rated as if its boxes were so many pixels smaller."""
_WIDEST_COLUMN = 72

Listed = Box | SumRow | None
"""None stands for the row of the columns' headings."""


class GridRow(NamedTuple):
    """Its rectangles include the rules that close them."""

    shows: Listed
    label: Rect
    cells: tuple[Rect, ...]

    @property
    def rect(self) -> Rect:
        return self.label.joined(self.cells[-1])


class CardGrid(NamedTuple):
    rows: tuple[GridRow, ...]

    @property
    def boxes(self) -> Iterator[tuple[Box, GridRow]]:
        return ((row.shows, row) for row in self.rows if isinstance(row.shows, Box))

    @property
    def ease(self) -> int:
        """The shortest side of any box, up to a finger's; less where the rows' names must be small."""
        sides = (min(row.cells[0].w, row.cells[0].h) for _, row in self.boxes)
        return min(FINGER, *sides) - _CRAMPED * (self.rows[0].label.w < _CRAMPED_LABELS)

    @property
    def has_total(self) -> bool:
        return isinstance(self.rows[-1].shows, SumRow)

    def cell(self, key: str, column: int) -> Rect:
        """Inside its rules."""
        x, y, w, h = next(row for row in self.rows if row.shows and row.shows.key == key).cells[column]
        return Rect(x, y, w - 1, h - 1)


@lru_cache(maxsize=32)
def card_grid(variant: Variant, size: Point) -> CardGrid:
    """The card in one piece and with all its sums; or, for larger boxes, in halves or with fewer sums."""
    upper, _, lower, _ = variant.sections
    headings: list[Listed] = [None] * any(variant.headings)
    bonus = [row for row in variant.upper_sums if row.key == "bonus"] or variant.upper_sums[-1:]
    main = [row for row in variant.lower_sums if row.key == "extra" or row is variant.lower_sums[-1]]
    sums = (variant.upper_sums, variant.lower_sums), (bonus, main)
    # The last rules fall on the window's own frame.
    whole = Rect(0, 0, size.x + 1, size.y + 1)
    left = whole._replace(w=whole.w // 2)
    right = Rect(left.w, 0, whole.w - left.w, whole.h)
    columns = len(variant.columns)
    pieces = [CardGrid(_rows([*headings, *upper, *up, *lower, *low], whole, columns)) for up, low in sums]
    halves = [
        CardGrid(
            _rows([*headings, *upper, *up], left, columns) + _rows([*headings, *lower, *low], right, columns)
        )
        for up, low in sums
    ]
    # On a low screen the player's button has to do for the total.
    barest = CardGrid(_rows([*headings, *upper, *bonus, *lower], whole, columns))
    return max(*pieces, *halves, barest, key=lambda grid: grid.ease)


def _rows(listed: Sequence[Listed], room: Rect, columns: int) -> tuple[GridRow, ...]:
    boxes = sum(isinstance(each, Box) for each in listed)
    shared = room.h - _LINE * (len(listed) - boxes)
    heights = iter(shared * (n + 1) // boxes - shared * n // boxes for n in range(boxes))
    tight = min(FINGER + 2, (room.w - _LEAST_LABELS) // columns)
    width = max(
        tight, min((room.w - _ROOMY_LABELS) // columns, room.w // 3 if columns == 1 else _WIDEST_COLUMN)
    )
    rows, y = [], room.y
    for each in listed:
        label = Rect(room.x, y, room.w - columns * width, next(heights) if isinstance(each, Box) else _LINE)
        rows.append(
            GridRow(
                each, label, tuple(Rect(label.right + n * width, y, width, label.h) for n in range(columns))
            )
        )
        y = label.bottom
    return tuple(rows)
