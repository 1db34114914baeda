"""The two ways in which a window lays out a folder's items: as icons, and as lines of text."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum

from gemyahoo.apps.desktop import words
from gemyahoo.apps.desktop.icon_art import ICON, PITCH, Art, Gallery, icon_mark, icon_parts
from gemyahoo.apps.desktop.items import Item
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.vdi.charset import to_atari
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.rules.card import Variant
from gemyahoo.shell.description import Description

_MARGIN = 4


class ViewStyle(StrEnum):
    ICONS = "icons"
    TEXT = "text"


class FolderView:
    """Items fill equal cells, row by row. Places are the content's, not the screen's."""

    cell: Point
    columns: int
    top = 0

    def __init__(self, gallery: Gallery, games: Mapping[Variant, Description], items: Sequence[Item]) -> None:
        self._gallery, self._games, self.items = gallery, games, items

    @property
    def size(self) -> Point:
        return Point(self.columns * self.cell.x, self.top + -(-len(self.items) // self.columns) * self.cell.y)

    def place(self, index: int) -> Rect:
        row, column = divmod(index, self.columns)
        return Rect(column * self.cell.x, self.top + row * self.cell.y, *self.cell)

    def between(self, top: int, bottom: int) -> range:
        """The numbers of the items that reach into those lines."""
        first, last = ((y - self.top) // self.cell.y for y in (top, bottom - 1))
        return range(max(0, first) * self.columns, min((last + 1) * self.columns, len(self.items)))

    def parts(self, index: int) -> Sequence[Rect]:
        """What the mouse can take an item by."""
        raise NotImplementedError

    def marks(self, index: int, lit: bool) -> Iterable[Mark]:
        raise NotImplementedError

    def _game_of(self, item: Item) -> Description | None:
        return self._games.get(item.details.variant) if item.details and item.details.variant else None


class IconView(FolderView):
    top = _MARGIN

    def __init__(
        self, gallery: Gallery, games: Mapping[Variant, Description], items: Sequence[Item], width: int
    ) -> None:
        super().__init__(gallery, games, items)
        self.columns = max(1, width // (ICON.x + 1))
        self.cell = Point(max(ICON.x, width // self.columns), PITCH.y)

    def parts(self, index: int) -> Sequence[Rect]:
        return icon_parts(self._corner(index))

    def marks(self, index: int, lit: bool) -> Iterable[Mark]:
        item = self.items[index]
        if art := self._art(item):
            yield icon_mark(self._gallery.look, art, words.short_name(item), lit, self._corner(index))

    def _corner(self, index: int) -> Point:
        x, y, w, _ = self.place(index)
        return Point(x + (w - ICON.x) // 2, y)

    def _art(self, item: Item) -> Art | None:
        if game := self._game_of(item):
            return self._gallery.of_game(game, "game")
        return self._gallery.sign("folder" if item.is_folder else "document")


class TextView(FolderView):
    """TOS's columns, then the players with their totals, and last the game."""

    columns = 1
    top = 1

    def __init__(
        self, gallery: Gallery, games: Mapping[Variant, Description], items: Sequence[Item], scores: int
    ) -> None:
        """`scores` is the width of that column, in letters."""
        super().__init__(gallery, games, items)
        self._font, self._scores = gallery.look.font, scores
        titles = 2 + max(len(variant.title) for variant in games) if scores else 0
        letters = len(self._line(Item("", ""))) + titles + 1
        self.cell = Point(letters * self._font.cell_width, self._font.height + 1)

    def parts(self, index: int) -> Sequence[Rect]:
        """The margin and the rest of the line are left for starting a rubber band."""
        letter, text = self._font.cell_width, words.columns(self.items[index])
        return (self.place(index)._replace(x=letter, w=len(text) * letter),)

    def marks(self, index: int, lit: bool) -> Iterable[Mark]:
        game = self._game_of(item := self.items[index])
        line = f"{self._line(item)}  {game.variant.title if game else ''}"
        yield marks.label(self.place(index), line.rstrip(), self._font)
        if lit:
            yield marks.invert(self.parts(index)[0])

    def _line(self, item: Item) -> str:
        return f" {words.columns(item)} {to_atari(words.scores(item)):{self._scores}}"
