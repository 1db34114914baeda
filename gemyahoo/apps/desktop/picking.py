"""Selecting and dragging, which work alike on the desktop and in a folder's window."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal

from gemyahoo.gem.aes import graf
from gemyahoo.gem.aes.events import Mod, Press
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.vdi.geometry import Point, Rect

_DRAG_SLIP = 2


class PickField:
    """Named things to pick from. The keys move a cursor, which is selected along with those that are held."""

    def __init__(self) -> None:
        self.selected: frozenset[str] = frozenset()
        self.cursor: str | None = None
        self.target: str | None = None
        """What is lit because something is dragged over it."""
        self._held: frozenset[str] = frozenset()

    @property
    def area(self) -> Rect:
        raise NotImplementedError

    def shapes(self) -> Mapping[str, Sequence[Rect]]:
        """The parts of each thing that is in sight, on the screen."""
        raise NotImplementedError

    def touching(self, rect: Rect) -> set[str]:
        rect = rect.clipped(self.area)
        return {name for name, parts in self.shapes().items() if any(map(rect.meets, parts))}

    def at(self, point: Point) -> str | None:
        return next(iter(self.touching(Rect(*point, 1, 1))), None)

    def select(self, names: Iterable[str] = (), cursor: str | None = None) -> None:
        self.selected, self.cursor, self._held = frozenset(names), cursor, frozenset()

    def step_to(self, name: str, passed: Iterable[str] = ()) -> None:
        """Move the cursor, and hold whatever else is named."""
        self._held = self._held.union(passed)
        self.selected, self.cursor = self._held | {name}, name

    def hold(self) -> None:
        """Keep the cursor's thing selected when the cursor moves on, or stop keeping it."""
        if self.cursor:
            self._held ^= {self.cursor}


async def follow_press(
    gem: Gem, field: PickField, press: Press, aim: Callable[[], None] = lambda: None
) -> Literal["open"] | Point | None:
    """Gives "open" for a double click, or how far the selection was dragged. `aim` follows a drag."""
    name, adding = field.at(press.at), Mod.SHIFT in press.mods
    if name is None:
        await _rubber_band(gem, field, press.at, field.selected if adding else frozenset())
    elif adding:
        field.select(field.selected ^ {name}, name)
    elif press.clicks == 2 and name in field.selected:
        return "open"
    else:
        return await _drag(gem, field, name, aim)
    return None


async def _rubber_band(gem: Gem, field: PickField, start: Point, kept: frozenset[str]) -> None:
    def band(travel: Point) -> list[Rect]:
        rect = Rect(*start, 1, 1).joined(Rect(*start, 1, 1).moved(*travel)).clipped(field.area)
        field.select(kept | field.touching(rect))
        return [rect] if any(travel) else []

    if await graf.drag(gem, band) is None:
        field.select(kept)


async def _drag(gem: Gem, field: PickField, name: str, aim: Callable[[], None]) -> Point | None:
    field.select(field.selected if name in field.selected else {name}, name)
    shapes = [
        part.clipped(field.area)
        for each, parts in field.shapes().items()
        if each in field.selected
        for part in parts
    ]

    def outlines(travel: Point) -> list[Rect]:
        aim()
        return [shape.moved(*travel) for shape in shapes] if _is_drag(travel) else []

    with gem.pointer("hand"):
        travel = await graf.drag(gem, outlines)
    if travel is None or _is_drag(travel):
        return travel
    field.select({name}, name)
    return None


def _is_drag(travel: Point) -> bool:
    return max(map(abs, travel)) > _DRAG_SLIP
