"""One player's card, as a guest sees it."""

from collections.abc import Hashable, Iterator
from functools import lru_cache

from gemyahoo.apps.guest.card_grid import TO_GO, CardGrid, GridRow, card_grid
from gemyahoo.apps.guest.flow import text_fonts
from gemyahoo.apps.guest.seat import About
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import LIGHT_GREY, RED
from gemyahoo.gem.vdi.patterns import pattern
from gemyahoo.language import worded
from gemyahoo.rules.boxes import Box
from gemyahoo.rules.card import Card, Cell, SumRow, Variant
from gemyahoo.views.card.bonus_gauge import bonus_gauge
from gemyahoo.views.card.card_colours import CardColours, card_colours
from gemyahoo.views.card.card_face import CardFace
from gemyahoo.views.dice.dice_marks import die_mark
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.style.type_sizes import first_fitting

_MARGIN = 5
_DIE = 24


class CardPage:
    def __init__(self, view: TableView, size: Point) -> None:
        variant = view.table.variant
        self._view, self.grid = view, card_grid(variant, size)
        self._colours = card_colours(view.gem, view.preferences)
        self._fonts = text_fonts(view)
        self.paper = tuple(_paper(variant, self.grid, self._colours, self._fonts)) + tuple(self._faces())
        self.spots: dict[Hashable, Rect] = {
            About(box.key): row.label for box, row in self.grid.boxes if not variant.one_column
        }
        self.spots |= {
            Cell(box.key, column): row.rect if variant.one_column else rect
            for box, row in self.grid.boxes
            for column, rect in enumerate(row.cells)
        }
        self.numbers = lru_cache(maxsize=4)(self._numbers)
        self.face = CardFace(
            self._colours, RED, view.gem.look.font, self.grid.cell, self._number, self.numbers
        )

    def _faces(self) -> Iterator[Mark]:
        """A little die beside each upper box's name, where there is room."""
        widest = max(self._fonts[0].width(worded(box.label)) for box, _ in self.grid.boxes if box.face)
        least = widest + _DIE + 4 * _MARGIN
        for box, row in self.grid.boxes:
            if box.face and row.label.w >= least and row.label.h > _DIE + 2:
                end = Rect(row.label.right - _DIE - 2 * _MARGIN, row.label.y, _DIE, row.label.h)
                yield die_mark(self._view, end.centred(_DIE, _DIE), box.face)

    def _numbers(self, card: Card) -> tuple[Mark, ...]:
        return tuple(
            mark
            for row in self.grid.rows
            for column in card.variant.columns
            for mark in self._entry(card, row, column)
        )

    def _entry(self, card: Card, row: GridRow, column: int) -> Iterator[Mark]:
        plain, shaded = self._colours.plain, self._colours.shaded
        if isinstance(row.shows, Box):
            cell = Cell(row.shows.key, column)
            if (points := card[cell]) is not None:
                yield self._number(*cell, str(points), plain.score, Effect.BOLD)
            elif card.refusal(cell):
                yield marks.fill(self.grid.cell(*cell), LIGHT_GREY, pattern(1))
        elif row.shows is TO_GO:
            needs, bonus = card.bonus_needs(column), card.sums[column].bonus
            to_go = f"+{bonus}" if bonus else "-" if needs is None else str(needs)
            yield self._number(TO_GO.key, column, to_go, shaded.text)
        elif isinstance(row.shows, SumRow):
            key, sums = row.shows.key, card.sums[column]
            if key == "bonus" and card.bonus_needs(column):
                place = self.grid.cell(key, column)
                small = first_fitting(self._fonts[1:], [("00/00", place.w - 2)])
                yield from bonus_gauge(place, sums.subtotal, small, self._colours)
            elif getattr(sums, key) or key == "bonus":
                yield self._number(key, column, str(getattr(sums, key)), shaded.score)

    def _number(self, key: str, column: int, text: str, colour: int, effects: Effect = Effect.NONE) -> Mark:
        cell = self.grid.cell(key, column)
        font = first_fitting(self._fonts, [(text, cell.w - 2 - len(text) * bool(effects))])
        return marks.label(cell.moved(0, font.descent // 2), text, font, colour, Align.CENTRE, effects)


def _paper(variant: Variant, grid: CardGrid, colours: CardColours, fonts: tuple[Font, ...]) -> Iterator[Mark]:
    font = first_fitting(
        fonts,
        [
            (worded(row.shows.short or row.shows.label), row.label.w - 2 * _MARGIN)
            for row in grid.rows
            if row.shows
        ],
    )
    for row in grid.rows:
        shows, rect = row.shows, row.rect
        inks = colours.plain if isinstance(shows, Box) else colours.shaded
        yield marks.fill(rect, inks.paper)
        yield from (marks.fill(Rect(cell.x - 1, cell.y, 1, cell.h), *colours.rule) for cell in row.cells[1:])
        below = next((other for other in grid.rows if other.label[:2] == (rect.x, rect.bottom)), row)
        rule = Rect(rect.x, rect.bottom - 1, rect.w, 1)
        yield (
            marks.fill(rule, *colours.rule)
            if type(below.shows) is type(shows)
            else marks.fill(rule, colours.frame)
        )
        yield from (
            marks.fill(Rect(x - 1, rect.y, 1, rect.h), colours.frame) for x in (row.label.right, rect.right)
        )
        if shows is None:
            headings = list(map(worded, variant.headings))
            small = first_fitting(fonts, [(heading, row.cells[0].w - 3) for heading in headings])
            for cell, heading in zip(row.cells, headings, strict=True):
                yield marks.label(cell.grown(0, -1), heading, small, inks.text, Align.CENTRE)
        else:
            room = row.label.grown(-_MARGIN, -1)
            label = worded(shows.label)
            text = label if font.width(label) <= room.w else worded(shows.short or shows.label)
            yield marks.fitted(room, text, font, inks.text)
