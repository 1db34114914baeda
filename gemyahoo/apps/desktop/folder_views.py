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

_FOLDER_SIGN = "\x07"
_MARGIN = 4
_WIDE = 640
_STEM_LETTERS = 8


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
    """Name, date and scores. Unless `named`, a line starts with its game, on a screen wide enough."""

    columns = 1

    def __init__(
        self, gallery: Gallery, games: Mapping[Variant, Description], items: Sequence[Item], named: bool
    ) -> None:
        super().__init__(gallery, games, items)
        look, self._named = gallery.look, named
        self._wide = look.mode.width >= _WIDE
        self._font = look.font if self._wide else look.small_font
        # Spelling every line would be slow, and those of the same players differ only in their totals.
        samples = {
            (item.details.players, len(str(item.details.totals))): item for item in items if item.details
        }
        letters = max(len(to_atari(self._line(item))) for item in (Item("", ""), *samples.values())) + 1
        self.cell = Point(letters * self._font.cell_width, self._font.height + (1 if self._wide else 3))
        self.top = 1

    def parts(self, index: int) -> Sequence[Rect]:
        """The margin and the rest of the line are left for starting a rubber band."""
        letter, text = self._font.cell_width, self._line(self.items[index]).rstrip()
        return (self.place(index)._replace(x=letter // 2, w=len(to_atari(text)) * letter),)

    def marks(self, index: int, lit: bool) -> Iterable[Mark]:
        yield marks.label(self.place(index), self._line(self.items[index]), self._font)
        if lit:
            yield marks.invert(self.parts(index)[0])

    def _line(self, item: Item) -> str:
        name, game = words.short_name(item).ljust(words.NAME_LETTERS), self._game_of(item)
        if item.is_folder:
            return f" {_FOLDER_SIGN} {name}"
        gap, stem = "  " if self._wide else " ", game.files.stem if game else ""
        lead = f"  {name}{gap}" if self._named else f"{stem:{_STEM_LETTERS}}{gap}" if self._wide else ""
        return f" {lead}{item.day}{gap}{words.scores(item)}"
