"""Points and rectangles, in pixels."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

_MOST_RECTANGLES = 24
"""Past so many, `merged` joins whatever comes, so as to stay quick."""


class Point(NamedTuple):
    x: int
    y: int


class Rect(NamedTuple):
    """Its last column is x + w - 1: `right` and `bottom` lie just outside."""

    x: int
    y: int
    w: int
    h: int

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return Point(self.x + self.w // 2, self.y + self.h // 2)

    @property
    def empty(self) -> bool:
        return self.w <= 0 or self.h <= 0

    def holds(self, point: Point) -> bool:
        return self.x <= point.x < self.x + self.w and self.y <= point.y < self.y + self.h

    def covers(self, other: Rect) -> bool:
        x, y, w, h = other
        return self.x <= x and self.y <= y and x + w <= self.x + self.w and y + h <= self.y + self.h

    def meets(self, other: Rect) -> bool:
        return not self.clipped(other).empty

    def grown(self, dx: int, dy: int | None = None) -> Rect:
        """With every side moved out, or in if negative."""
        dy = dx if dy is None else dy
        return Rect(self.x - dx, self.y - dy, self.w + 2 * dx, self.h + 2 * dy)

    def moved(self, dx: int, dy: int) -> Rect:
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def clipped(self, other: Rect) -> Rect:
        """What the two share; may be empty."""
        x, y, w, h = self
        ox, oy, ow, oh = other
        # Comparisons in place of min and max, which are slow: every mark passes through here.
        left, top = x if x > ox else ox, y if y > oy else oy
        w = (x + w if x + w < ox + ow else ox + ow) - left
        h = (y + h if y + h < oy + oh else oy + oh) - top
        return Rect(left, top, w if w > 0 else 0, h if h > 0 else 0)

    def joined(self, other: Rect) -> Rect:
        """The smallest rectangle around both."""
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def centred(self, w: int, h: int) -> Rect:
        """A rectangle of that size in the middle of this one."""
        return Rect(self.x + (self.w - w) // 2, self.y + (self.h - h) // 2, w, h)


def merged(rects: Iterable[Rect], cheap_area: int) -> list[Rect]:
    """Fewer rectangles that cover the same, and with each merge at most `cheap_area` pixels more."""
    found: list[tuple[int, int, int, int, int]] = []
    # Edges and area as plain numbers: one move can change a hundred marks.
    for x, y, w, h in rects:
        if w <= 0 or h <= 0:
            continue
        right, bottom, allowed = x + w, y + h, w * h + cheap_area
        for n, (x0, y0, x1, y1, area) in enumerate(found):
            x0, y0 = x if x < x0 else x0, y if y < y0 else y0
            x1, y1 = right if right > x1 else x1, bottom if bottom > y1 else y1
            if (both := (x1 - x0) * (y1 - y0)) <= area + allowed or n == _MOST_RECTANGLES:
                found[n] = x0, y0, x1, y1, both
                break
        else:
            found.append((x, y, right, bottom, w * h))
    return [Rect(x0, y0, x1 - x0, y1 - y0) for x0, y0, x1, y1, _ in found]
