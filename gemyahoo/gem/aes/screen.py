"""The compositor: repaints the framebuffer wherever a stack of sheets differs from the last one."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol

from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.vdi.canvas import Canvas
from gemyahoo.gem.vdi.geometry import Point, Rect, merged
from gemyahoo.gem.vdi.modes import Mode

_CHEAP_AREA = 1500
"""Pixels that cost less to paint needlessly than one more rectangle does."""


class Sheet(NamedTuple):
    """Marks placed from `origin` and seen through `clip`, both on the screen.

    Handing in the very same tuple of marks again, from a cache, spares even the comparison.
    """

    clip: Rect
    marks: tuple[Mark, ...]
    origin: Point = Point(0, 0)
    spots: Mapping[Any, Rect] = MappingProxyType({})
    """Named places that react to the mouse, placed like the marks."""
    opaque: bool = False
    """A promise that the marks paint all of `clip`."""

    def on_screen(self, rect: Rect) -> Rect:
        return rect.moved(*self.origin).clipped(self.clip)


class Layer(Protocol):
    """Anything on the screen: the desktop, a window, a menu, a dialog, an outline."""

    def sheets(self) -> Iterable[Sheet]:
        """How it looks now, from the bottom up."""


def spot_at(layer: Layer, point: Point) -> Hashable | None:
    """The name of the layer's topmost spot under a point of the screen."""
    for sheet in reversed(list(layer.sheets())):
        if sheet.clip.holds(point):
            inside = Point(point.x - sheet.origin.x, point.y - sheet.origin.y)
            spots: Mapping[Hashable, Rect] = sheet.spots
            for name, rect in reversed(list(spots.items())):
                if rect.holds(inside):
                    return name
    return None


def spot_rect(layer: Layer, name: Hashable) -> Rect | None:
    """Where a spot lies on the screen; empty if it is scrolled out of sight."""
    return next((sheet.on_screen(sheet.spots[name]) for sheet in layer.sheets() if name in sheet.spots), None)


class Screen:
    def __init__(self, mode: Mode) -> None:
        self.canvas = Canvas(mode)
        self._rect = mode.rect
        self._shown: dict[tuple[int, int], Sheet] = {}

    def show(self, layers: Iterable[Layer]) -> bool:
        """Bring the framebuffer up to date; say whether anything was painted."""
        sheets = {(id(layer), n): sheet for layer in layers for n, sheet in enumerate(layer.sheets())}
        damage = merged((rect.clipped(self._rect) for rect in self._damage(sheets)), _CHEAP_AREA)
        self._shown = sheets
        for rect in damage:
            paint(self.canvas, list(sheets.values()), rect)
        return bool(damage)

    def _damage(self, sheets: Mapping[tuple[int, int], Sheet]) -> Iterator[Rect]:
        shown = self._shown
        yield from (sheet.clip for key, sheet in shown.items() if key not in sheets)
        old_order = (key for key in shown if key in sheets)
        for key, sheet in sheets.items():
            old = shown.get(key)
            if old is None:
                yield sheet.clip
            elif key != next(old_order) or (old.clip, old.origin) != (sheet.clip, sheet.origin):
                yield from (old.clip, sheet.clip)
            elif old.marks is not sheet.marks:
                yield from (sheet.on_screen(mark.rect) for mark in _changed(old.marks, sheet.marks))


def paint(canvas: Canvas, sheets: Sequence[Sheet], rect: Rect) -> None:
    """Paint one rectangle of the screen from nothing."""
    first = max((n for n, sheet in enumerate(sheets) if sheet.opaque and sheet.clip.covers(rect)), default=0)
    whole = canvas.clip
    for sheet in sheets[first:]:
        visible = sheet.clip.clipped(rect)
        if visible.empty:
            continue
        dx, dy = sheet.origin
        left, top, right, bottom = visible.x - dx, visible.y - dy, visible.right - dx, visible.bottom - dy
        for (x, y, w, h), draw, args in sheet.marks:
            if y < bottom and y + h > top and x < right and x + w > left:
                place = Rect(x + dx, y + dy, w, h)
                inside = y >= top and y + h <= bottom and x >= left and x + w <= right
                canvas.clip = place if inside else place.clipped(visible)
                draw(canvas, place, *args)
    canvas.clip = whole


def _changed(old: Sequence[Mark], new: Sequence[Mark]) -> Iterable[Mark]:
    """Marks that cover every pixel which may differ."""
    if len(old) == len(new):
        return [mark for pair in zip(old, new, strict=True) if pair[0] != pair[1] for mark in pair]
    different = set(old).symmetric_difference(new)
    same_order = [mark for mark in old if mark not in different] == [m for m in new if m not in different]
    return different if same_order else (*old, *new)
