"""The places on the desktop where icons lie."""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from gemyahoo.gem.vdi.geometry import Point, Rect

ICON = Point(72, 40)
"""The size of an icon with its label."""
_PITCH = Point(76, 44)


class Place(NamedTuple):
    """Counted from the bottom right corner, which the games' windows leave free."""

    column: int
    row: int


class Grid:
    """Every icon keeps its place while others come and go."""

    def __init__(self) -> None:
        self.desktop = Rect(0, 0, 0, 0)
        self._places: dict[Hashable, Place] = {}

    @property
    def room(self) -> int:
        columns, rows = self._size
        return columns * rows

    def arrange(self, icons: Iterable[Hashable]) -> None:
        """Keep just these; those that are new, or off a smaller screen, go near the corner."""
        columns, rows = self._size
        wanted = {icon: self._places.get(icon) for icon in icons}
        self._places = {i: p for i, p in wanted.items() if p and p.column < columns and p.row < rows}
        free = sorted(self._free(), key=lambda p: (max(p.column, p.row + 1), p.row, p.column))
        self._places.update(zip([icon for icon in wanted if icon not in self._places], free, strict=False))

    def rect(self, icon: Hashable) -> Rect:
        return self._rect(self._places[icon])

    def move(self, icons: Iterable[Hashable], travel: Point) -> None:
        """Each snaps to the nearest free place."""
        aims = {icon: self._rect(self._places.pop(icon)).moved(*travel) for icon in icons}
        for icon, aim in aims.items():
            distances = {
                place: (rect.x - aim.x) ** 2 + (rect.y - aim.y) ** 2
                for place in self._free()
                for rect in [self._rect(place)]
            }
            self._places[icon] = min(distances, key=distances.__getitem__)

    @property
    def _size(self) -> tuple[int, int]:
        return self.desktop.w // _PITCH.x, self.desktop.h // _PITCH.y

    def _free(self) -> Iterator[Place]:
        (columns, rows), taken = self._size, set(self._places.values())
        every = (Place(column, row) for row in range(rows) for column in range(columns))
        return (place for place in every if place not in taken)

    def _rect(self, place: Place) -> Rect:
        x = self.desktop.right - (place.column + 1) * _PITCH.x
        return Rect(x, self.desktop.bottom - (place.row + 1) * _PITCH.y, *ICON)
