"""The measures of one card in a guest's window, from the variant's own rows. Every box suits a finger."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from gemyahoo.apps.guest.touch_menu import FINGER
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.language import Phrase
from gemyahoo.rules.boxes import Box
from gemyahoo.rules.card import SumRow, Variant

_LINE = 19
"""The height of a row that takes no tap."""
_ROOMY_LABELS, _CRAMPED_LABELS, _LEAST_LABELS = 132, 96, 70
_WIDEST_COLUMN = 72
TRACK = 8
"""The width of the track beside a card or a page that scrolls."""
# Translators: a row of the card, with the points that the bonus still needs; at most 9 letters.
TO_GO = SumRow("to-go", Phrase("TO GO"))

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
    def height(self) -> int:
        """Without its last rule."""
        return max(row.label.bottom for row in self.rows) - 1

    @property
    def headings(self) -> int:
        """The height of the columns' headings."""
        return 0 if self.rows[0].shows else _LINE

    @property
    def is_roomy(self) -> bool:
        """Whether the rows' names need not be small."""
        return self.rows[0].label.w >= _CRAMPED_LABELS

    @property
    def has_total(self) -> bool:
        return isinstance(self.rows[-1].shows, SumRow)

    def cell(self, key: str, column: int) -> Rect:
        """Inside its rules."""
        x, y, w, h = next(row for row in self.rows if row.shows and row.shows.key == key).cells[column]
        return Rect(x, y, w - 1, h - 1)


def has_to_go(variant: Variant) -> bool:
    """A card without a row for the bonus alone has no gauge, and says instead what is still needed."""
    return all(row.key != "bonus" for row in variant.upper_sums)


@lru_cache(maxsize=64)
def card_grid(variant: Variant, size: Point) -> CardGrid:
    """In one piece with all its sums; or in halves, or with fewer sums, if it then fits. Else it scrolls."""
    upper, _, lower, _ = variant.sections
    headings: list[Listed] = [None] * any(variant.headings)
    upper_sums = [*variant.upper_sums, *[TO_GO] * has_to_go(variant)]
    bonus = [row for row in upper_sums if row.key == "bonus"] or upper_sums
    main = [row for row in variant.lower_sums if row.key == "extra" or row is variant.lower_sums[-1]]
    columns = len(variant.columns)

    def grids(width: int, up: Sequence[SumRow], low: Sequence[SumRow]) -> Iterator[CardGrid]:
        # The last rules fall on the window's own frame.
        whole = Rect(0, 0, width + 1, size.y + 1)
        yield CardGrid(_rows([*headings, *upper, *up, *lower, *low], whole, columns))
        if whole.w // 2 >= _LEAST_LABELS + columns * FINGER:
            parts: tuple[list[Listed], ...] = [*headings, *upper, *up], [*headings, *lower, *low]
            left = Rect(0, 0, whole.w // 2, max(whole.h, *map(_least_height, parts)))
            right = left._replace(x=left.w, w=whole.w - left.w)
            yield CardGrid(_rows(parts[0], left, columns) + _rows(parts[1], right, columns))

    # On a low screen the player's button has to do for the total.
    sums: list[tuple[Sequence[SumRow], Sequence[SumRow]]]
    sums = [(upper_sums, variant.lower_sums), (bonus, main), (bonus, [])]
    tried = (grid for up, low in sums for grid in grids(size.x, up, low))
    if fit := [grid for grid in tried if grid.height <= size.y and grid.is_roomy]:
        return max(fit, key=lambda grid: (grid.has_total, grid.rows[-1].label.x == 0))
    return min(grids(size.x - TRACK, bonus, main), key=lambda grid: (not grid.is_roomy, grid.height))


def _least_height(listed: Sequence[Listed]) -> int:
    return sum(FINGER if isinstance(each, Box) else _LINE for each in listed)


def _rows(listed: Sequence[Listed], room: Rect, columns: int) -> tuple[GridRow, ...]:
    boxes = sum(isinstance(each, Box) for each in listed)
    shared = max(room.h, _least_height(listed)) - _LINE * (len(listed) - boxes)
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
