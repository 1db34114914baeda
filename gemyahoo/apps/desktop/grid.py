"""The places on the desktop where icons lie."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gemyahoo.apps.desktop.icon_art import ICON, PITCH
from gemyahoo.gem.vdi.geometry import Point, Rect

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
