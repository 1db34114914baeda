"""The compositor: repaints the framebuffer wherever a stack of sheets differs from the last one."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol

from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.vdi.canvas import Canvas
from gemyahoo.gem.vdi.geometry import Point, Rect, merged
from gemyahoo.gem.vdi.modes import Mode

_CHEAP_AREA = 1500
"""Pixels that cost less to paint needlessly than one more rectangle does."""
_Stroke = tuple[Rect, Rect, Callable[..., None], tuple[Hashable, ...]]
"""A mark's place on the screen, its clip, and how it is painted."""


class Sheet(NamedTuple):
    """Marks placed from `origin` and seen through `clip`, both on the screen.

    Handing in the very same tuple of marks again, from a cache, spares even the comparison.
    """

    clip: Rect
    marks: tuple[Mark, ...]
    origin: Point = Point(0, 0)
    spots: Mapping[Any, Rect] = MappingProxyType({})
    """Named places that react to the mouse, placed like the marks."""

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

    def show(self, layers: Iterable[Layer]) -> list[Rect]:
        """Bring the framebuffer up to date, and give the parts that were painted."""
        sheets = {(id(layer), n): sheet for layer in layers for n, sheet in enumerate(layer.sheets())}
        damage = merged(
            [rect.clipped(self._rect) for rect in dict.fromkeys(self._damage(sheets))], _CHEAP_AREA
        )
        self._shown, stack = sheets, list(sheets.values())
        for rect in damage:
            paint(self.canvas, stack, rect)
        return damage

    def sheets_of(self, layer: Layer | None) -> list[Sheet]:
        """As they were last shown."""
        return [sheet for (owner, _), sheet in self._shown.items() if owner == id(layer)]

    def _damage(self, sheets: Mapping[tuple[int, int], Sheet]) -> Iterator[Rect]:
        shown = self._shown
        yield from (sheet.clip for key, sheet in shown.items() if key not in sheets)
        old_order = filter(sheets.__contains__, shown)
        for key, sheet in sheets.items():
            old = shown.get(key)
            if old is None:
                yield sheet.clip
            elif key != next(old_order) or old.clip != sheet.clip or old.origin != sheet.origin:
                yield from (old.clip, sheet.clip)
            elif old.marks is not sheet.marks:
                yield from map(sheet.on_screen, _changed(old.marks, sheet.marks))


def paint(canvas: Canvas, sheets: Sequence[Sheet], rect: Rect) -> None:
    """Paint one rectangle of the screen from nothing."""
    whole = canvas.clip
    for place, clip, draw, args in reversed(_strokes(sheets, rect)):
        canvas.clip = clip
        draw(canvas, place, *args)
    canvas.clip = whole


def _strokes(sheets: Sequence[Sheet], rect: Rect) -> list[_Stroke]:
    """The marks that show in the rectangle, from the top down to one that hides all beneath it."""
    strokes: list[_Stroke] = []
    x0, y0, x1, y1 = rect.x, rect.y, rect.right, rect.bottom
    # On plain numbers: every sheet and most marks pass through here several times a frame.
    for sheet in reversed(sheets):
        x, y, w, h = sheet.clip
        if not (sheet.marks and y < y1 and y + h > y0 and x < x1 and x + w > x0):
            continue
        visible, (dx, dy) = sheet.clip.clipped(rect), sheet.origin
        left, top = visible.x - dx, visible.y - dy
        right, bottom = left + visible.w, top + visible.h
        for (x, y, w, h), draw, args, solid in reversed(sheet.marks):
            if y < bottom and y + h > top and x < right and x + w > left:
                place = Rect(x + dx, y + dy, w, h)
                inside = y >= top and y + h <= bottom and x >= left and x + w <= right
                clip = place if inside else place.clipped(visible)
                strokes.append((place, clip, draw, args))
                if solid and clip == rect:
                    return strokes
    return strokes


def _changed(old: Sequence[Mark], new: Sequence[Mark]) -> Iterable[Rect]:
    """The places of marks that cover every pixel which may differ."""
    if len(old) == len(new):
        return {mark.rect: None for pair in zip(old, new, strict=True) if pair[0] != pair[1] for mark in pair}
    different = set(old).symmetric_difference(new)
    same_order = [mark for mark in old if mark not in different] == [m for m in new if m not in different]
    return {mark.rect: None for mark in (*old, *new) if mark in different or not same_order}
