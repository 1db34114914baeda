"""The icons that lie on the desktop: the disk, the trash can and the programs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from gemyahoo.apps.desktop.icon_art import ICON, PITCH, Art, Gallery, icon_mark, icon_parts
from gemyahoo.apps.desktop.memory import read_icons, write_icons
from gemyahoo.apps.desktop.picking import PickField
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.speech.parts import Part, listed
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.language import Phrase, tr, worded
from gemyahoo.shell.system import System

DISK, TRASH = "disk", "trash"
"""Icons' names. A program's is its game's key."""


class Icons(PickField):
    """Each one's label is drawn in capitals, and is also its spot."""

    def __init__(self, system: System, look: Look) -> None:
        super().__init__()
        self._system = system
        self.programs = {game.variant.key: game for game in system.games}
        self._wanted = {DISK: GridPlace(0, 0), TRASH: GridPlace(0, -1)}
        self._wanted |= {key: GridPlace(-1, row) for row, key in enumerate(self.programs)}
        self._places: dict[str, GridPlace] = {}
        self._look: Look | None = None
        self.gallery = Gallery(look, system.troubles)
        self.trash_is_full = False

    @property
    def area(self) -> Rect:
        return self.gallery.look.desktop

    def refresh(self, look: Look) -> None:
        """Follow the mode, the machine and the trash. The icons have no places before the first call."""
        if self._look is None:
            stored = read_icons(self._system.folder, self._system.troubles)
            self._wanted |= {
                name: GridPlace(*place) for name, place in stored.items() if name in self._wanted
            }
        if self._look != look:
            self._look, self.gallery, self._grid = (
                look,
                Gallery(look, self._system.troubles),
                Grid(look.desktop),
            )
            self._places = self._grid.arranged(self._wanted)
        self.trash_is_full = any(self._system.folder.trash.entries())

    def shapes(self) -> Mapping[str, Sequence[Rect]]:
        return {name: icon_parts(self._grid.corner(place)) for name, place in self._places.items()}

    def move_selected(self, travel: Point) -> None:
        """Each snaps to the nearest free place."""
        corners = {name: self._grid.corner(self._places.pop(name)) for name in sorted(self.selected)}
        for name, (x, y) in corners.items():
            place = self._grid.nearest(Point(x + travel.x, y + travel.y), self._places.values())
            self._places[name] = self._wanted[name] = place
        write_icons(self._system.folder, self._wanted)

    def nudge(self, way: Point) -> None:
        self.move_selected(Point(way.x * PITCH.x, way.y * PITCH.y))

    def step(self, way: Point) -> None:
        """Select the nearest icon in that direction."""
        corners = {name: parts[0] for name, parts in self.shapes().items()}
        if self.cursor is None:
            self.step_to(DISK)
            return
        here = corners[self.cursor]
        offsets = {name: (rect.x - here.x, rect.y - here.y) for name, rect in corners.items()}
        ahead = {
            name: along + 2 * abs(dx * way.y + dy * way.x)
            for name, (dx, dy) in offsets.items()
            if (along := dx * way.x + dy * way.y) > 0
        }
        self.step_to(min(ahead, key=ahead.__getitem__, default=self.cursor))

    def sheet(self) -> Sheet:
        drawing, spots = [], {}
        for name, place in self._places.items():
            (art, label), corner = self._looks(name), self._grid.corner(place)
            if art:
                lit = name in self.selected or name == self.target
                drawing.append(icon_mark(self.gallery.look, art, worded(label).upper(), lit, corner))
                spots[label] = icon_parts(corner)[0]
        return Sheet(self.area, tuple(drawing), spots=spots)

    def spoken(self) -> Iterator[Part]:
        if self.cursor in self.selected:
            yield Part(tr("icon"), listed(self._looks(self.cursor)[1], tr("icon")), is_focus=True)

    def _looks(self, name: str) -> tuple[Art | None, str]:
        if name == DISK:
            # Translators: the labels of icons have room for 12 letters.
            return self.gallery.sign("disk"), Phrase("HARD DISK")
        if name == TRASH:
            return self.gallery.sign("full_trash" if self.trash_is_full else "trash"), Phrase("TRASH")
        return self.gallery.of_game(self.programs[name], "program"), self.programs[name].variant.title


_MARGIN = 4


class GridPlace(NamedTuple):
    """Negative numbers count from the right and the bottom, so that a corner is one in every mode."""

    column: int
    row: int


class Grid:
    def __init__(self, desktop: Rect) -> None:
        self._room = room = desktop.grown(-_MARGIN)
        self._columns, self._rows = desktop.w // PITCH.x, desktop.h // PITCH.y
        self._play = Point(room.w - ICON.x, room.h - ICON.y)

    def corner(self, place: GridPlace) -> Point:
        """The top left one of an icon in that place."""
        column, row = place.column % self._columns, place.row % self._rows
        return Point(
            self._room.x + column * self._play.x // (self._columns - 1),
            self._room.y + row * self._play.y // (self._rows - 1),
        )

    def arranged(self, wanted: Mapping[str, GridPlace]) -> dict[str, GridPlace]:
        """Where a smaller screen lacks a place, or two icons want one, the nearest free place stands in."""
        places: dict[str, GridPlace] = {}
        for name, (column, row) in wanted.items():
            column, row = _within(column, self._columns), _within(row, self._rows)
            places[name] = self.nearest(self.corner(GridPlace(column, row)), places.values())
        return places

    def nearest(self, aim: Point, taken: Iterable[GridPlace]) -> GridPlace:
        every = {GridPlace(column, row) for column in _numbers(self._columns) for row in _numbers(self._rows)}
        corners = {place: self.corner(place) for place in sorted(every.difference(taken))}
        return min(
            corners, key=lambda place: (corners[place].x - aim.x) ** 2 + (corners[place].y - aim.y) ** 2
        )


def _numbers(count: int) -> range:
    """Each column or row, counted from the nearer edge."""
    return range(-(count // 2), count - count // 2)


def _within(number: int, count: int) -> int:
    return max(-count, min(number, count - 1))
