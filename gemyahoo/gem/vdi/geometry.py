"""Points and rectangles, in pixels."""

from __future__ import annotations

from typing import NamedTuple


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
        left, top = max(x, ox), max(y, oy)
        return Rect(left, top, max(0, min(x + w, ox + ow) - left), max(0, min(y + h, oy + oh) - top))

    def joined(self, other: Rect) -> Rect:
        """The smallest rectangle around both."""
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def centred(self, w: int, h: int) -> Rect:
        """A rectangle of that size in the middle of this one."""
        return Rect(self.x + (self.w - w) // 2, self.y + (self.h - h) // 2, w, h)
