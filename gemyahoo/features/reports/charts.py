"""Line and bar charts, as marks."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from gemyahoo.features.reports.chart_style import ChartStyle, columns, rows
from gemyahoo.features.reports.report_page import ReportPage
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.vdi.canvas import Bits, Canvas
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.language import numeral, worded

DASHES = (0xFFFF, 0xF8F8, 0xCCCC, 0xFF18)
"""For up to four curves, so that they differ without colour."""


class AxisScale(NamedTuple):
    """Round numbers."""

    low: int
    high: int
    step: int

    @property
    def ticks(self) -> range:
        return range(self.low, self.high + 1, self.step)


def scale_over(low: float, high: float, steps: int) -> AxisScale:
    """The finest that spans the values in at most that many steps, of which there must be two or more.

    >>> scale_over(1512.5, 1830, 4), scale_over(0, 0, 4)
    (AxisScale(low=1500, high=1900, step=100), AxisScale(low=0, high=1, step=1))
    """
    power = 1
    while True:
        for step in (power, 2 * power, 5 * power):
            first, last = math.floor(low / step), math.ceil(high / step)
            if last - first <= steps:
                return AxisScale(first * step, max(last, first + 1) * step, step)
        power *= 10


class Plot(NamedTuple):
    """The area between a chart's axes."""

    style: ChartStyle
    rect: Rect
    scale: AxisScale

    def y(self, value: float) -> int:
        low, high, _ = self.scale
        return self.rect.bottom - 1 - round((self.rect.h - 1) * (value - low) / (high - low))

    def at(self, along: float, value: float) -> Point:
        """`along` goes from 0 to 1."""
        return Point(self.rect.x + round((self.rect.w - 1) * along), self.y(value))

    @property
    def foot(self) -> Rect:
        """The line of text below the axis."""
        return Rect(self.rect.x, self.rect.bottom + self.style.unit.y, self.rect.w, self.style.small_h)

    def axes(self) -> Iterator[Mark]:
        style, rect = self.style, self.rect
        for tick in self.scale.ticks:
            y, w = self.y(tick), style.small.width(str(tick))
            yield style.dots(rect._replace(y=y))
            yield style.caption(
                Rect(rect.x - w - 3 * style.unit.x, y - style.small_h // 2, w, style.small_h), str(tick)
            )
        yield marks.fill(rect._replace(w=style.zoom), BLACK)
        yield style.rule(rect._replace(y=rect.bottom - 1))

    def tick(self, along: float, text: str) -> Iterator[Mark]:
        """A labelled place on the lower axis."""
        x, w = self.at(along, 0).x, self.style.small.width(text)
        yield marks.fill(Rect(x, self.rect.bottom, 1, self.style.unit.y), BLACK)
        yield self.style.caption(self.foot._replace(x=x - w // 2, w=w), text)


def plot_in(style: ChartStyle, room: Rect, low: float, high: float) -> Plot:
    """Leaves room for the labels of the axes."""
    top, foot = style.small_h // 2, style.small_h + style.unit.y
    height = room.h - top - foot
    scale = scale_over(low, high, max(2, min(8, height // (style.line_h + 2 * style.unit.y))))
    left = max(style.small.width(str(tick)) for tick in scale.ticks) + 3 * style.unit.x
    return Plot(style, Rect(room.x + left, room.y + top, room.w - left, height), scale)


def curve(
    style: ChartStyle, points: Sequence[Point], colour: int, dashes: int = DASHES[0], thin: bool = False
) -> Mark:
    xs, ys = [point.x for point in points], [point.y for point in points]
    pen = Point(style.zoom, style.zoom) if thin else style.unit
    rect = Rect(min(xs), min(ys), max(xs) - min(xs) + pen.x, max(ys) - min(ys) + pen.y)
    inside = tuple(Point(x - rect.x, y - rect.y) for x, y in points)
    return Mark(rect, paint_curve, (inside, colour, dashes, pen))


def paint_curve(
    canvas: Canvas, rect: Rect, points: tuple[Point, ...], colour: int, dashes: int, pen: Point
) -> None:
    canvas.stencil(Point(rect.x, rect.y), _traced((rect.h, rect.w), points, dashes, pen), colour)


@lru_cache(maxsize=16)
def _traced(shape: tuple[int, int], points: tuple[Point, ...], dashes: int, pen: Point) -> Bits:
    """The dashes run on from one stretch into the next, and grow with the pen."""
    corners = np.array(points)
    walked = np.concatenate([[0], np.abs(np.diff(corners, axis=0)).max(axis=1).cumsum()])
    steps = np.arange(walked[-1] + 1)
    inked = steps[dashes << steps // pen.x % 16 & 0x8000 != 0]
    xs, ys = (np.interp(inked, walked, axis).round().astype(int) for axis in corners.T)
    bits = np.zeros(shape, bool)
    for across, down in product(range(pen.x), range(pen.y)):
        bits[ys + down, xs + across] = True
    return bits


def dot(style: ChartStyle, at: Point, colour: int) -> Iterator[Mark]:
    w, h = (2 * unit + 1 for unit in style.unit)
    rect = Rect(at.x - w // 2, at.y - h // 2, w, h)
    yield from (marks.fill(rect.grown(-1, 0), colour), marks.fill(rect.grown(0, -1), colour))


def bar(style: ChartStyle, rect: Rect) -> Iterator[Mark]:
    if not rect.empty:
        yield marks.fill(rect, BLACK)
        yield marks.fill(rect.grown(-style.zoom), *style.tints.bar)


def upright_bars(plot: Plot, counts: Sequence[int], gap: int) -> Iterator[Mark]:
    """Each with its count above it, where there is room for that."""
    style = plot.style
    slots = columns(plot.rect, len(counts))
    labelled = style.small.width(str(max(counts))) < slots[0].w
    for slot, count in zip(slots, counts, strict=True):
        if count:
            top = min(plot.y(count), slot.bottom - 2)
            if labelled:
                place = Rect(slot.x, top - style.small_h, slot.w, style.small_h)
                yield marks.fill(place.centred(style.small.width(str(count)) + 2, place.h), WHITE)
                yield style.text(place, str(count), align=Align.CENTRE, font=style.small)
            yield from bar(style, slot._replace(y=top, h=slot.bottom - top).grown(-gap, 0))


def lying_bars(page: ReportPage, values: Sequence[tuple[str, float]], spelled: str, most: float = 0) -> None:
    """A row for each value, with its name before it and its figure after, in the format `spelled`."""
    style = page.style
    if page.height_left < len(values) * (style.font.height + 1):
        style = style._replace(font=style.small)
    row_h = max(style.font.height + 1, min(page.height_left // len(values), 3 * style.line_h // 2))
    room, gap = page.take(row_h * len(values)), 3 * style.unit.x
    names = min(room.w // 2, max(style.font.width(name) for name, _ in values))
    written = {value: worded(numeral(value, spelled)) for _, value in values}
    figures = max(map(style.font.width, written.values()))
    longest, most = room.w - names - 2 * gap - figures, most or max(value for _, value in values) or 1
    for place, (name, value) in zip(rows(room, len(values)), values, strict=True):
        rect = Rect(place.x + names + gap, place.y, round(longest * value / most), place.h)
        page.draw(style.text(place._replace(w=names), name, align=Align.RIGHT))
        page.draw(*bar(style, rect.grown(0, -max(1, place.h // 7))))
        page.draw(style.text(place._replace(x=rect.right + gap), written[value]))
    page.draw(marks.fill(Rect(room.x + names + gap, room.y, style.zoom, room.h), BLACK))


def badge_size(style: ChartStyle) -> Point:
    return Point(style.small.width("0") + 3 * style.zoom, style.small.height + 3 * style.zoom)


def badge(style: ChartStyle, rect: Rect, number: int, colour: int) -> Iterator[Mark]:
    yield marks.fill(rect, colour)
    yield style.text(rect.moved(style.zoom, 0), str(number), WHITE, Align.CENTRE, style.small)
