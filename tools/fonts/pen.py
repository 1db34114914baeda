"""The pixels that a pen inks along a fitted line or curve."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

import numpy as np

from tools.fonts.design import Pen
from tools.fonts.grid_fit import EPSILON, nearest

Pixel = tuple[int, int]
Ink = set[Pixel]


def block(x: int, y: int, width: int, height: int) -> Ink:
    return {(x + dx, y + dy) for dx in range(width) for dy in range(height)}


def line(start: complex, end: complex, pen: Pen) -> Ink:
    """A straight stroke with square-cut ends. A diagonal is made of equal runs, which keeps it even."""
    x0, y0, x1, y1 = map(nearest, (start.real, start.imag, end.real, end.imag))
    dx, dy = abs(x1 - x0), abs(y1 - y0)
    if not dx or not dy:
        return block(min(x0, x1), min(y0, y1), dx + pen.width, dy + pen.height)
    if dx > dy + pen.height:
        turned = line(complex(y0, x0), complex(y1, x1), Pen(pen.height, pen.width))
        return {(x, y) for y, x in turned}
    rows = dy + pen.height
    slope = dx / rows
    extra = nearest(pen.width * (math.sqrt(1 + slope * slope) - 1) - 0.25)
    first = y0 if y1 > y0 else y0 + pen.height - 1
    ink: Ink = set()
    for step in range(rows):
        shift = (2 * step + 1) * (dx + 1 - extra) // (2 * rows)
        if slope > 0.5:
            shift = nearest(step * (dx - extra) / (rows - 1))
        x = x0 + shift if x1 > x0 else x0 - shift - extra
        ink |= block(x, first + step if y1 > y0 else first - step, pen.width + extra, 1)
    return ink


def trail(path: list[complex], pen: Pen) -> Ink:
    """The ink of an oval pen moved along a path."""
    if pen.height > 1:
        return _swept(path, pen)
    thread = _thread(path)
    if pen.width > 2:
        return _swept(path, pen) | {(x + pen.width // 2, y) for x, y in thread}
    return {(x + dx, y) for x, y in thread for dx in range(pen.width)}


def _swept(path: list[complex], pen: Pen) -> Ink:
    """The pixels whose centres the pen passes over, measured in a space where the pen is a unit circle."""
    x = np.array([point.real for point in path]) + (pen.width - 1) / 2
    y = np.array([point.imag for point in path]) + (pen.height - 1) / 2
    columns = np.arange(int(x.min()) - pen.width, int(x.max()) + pen.width + 1)
    rows = np.arange(int(y.min()) - pen.height, int(y.max()) + pen.height + 1)
    px = (columns[:, None, None] - x[:-1]) * 2 / pen.width
    py = (rows[None, :, None] - y[:-1]) * 2 / pen.height
    dx, dy = np.diff(x) * 2 / pen.width, np.diff(y) * 2 / pen.height
    along = np.clip((px * dx + py * dy) / np.maximum(dx * dx + dy * dy, EPSILON), 0, 1)
    off_x, off_y = px - along * dx, py - along * dy
    inside = (off_x * off_x + off_y * off_y <= 1 + EPSILON).any(axis=2)
    return {(int(columns[i]), int(rows[j])) for i, j in np.argwhere(inside)}


def _thread(path: list[complex]) -> list[Pixel]:
    """A line one pixel thick: the nearest pixels, less those that only square off a corner."""
    misses: dict[Pixel, float] = {}
    for point in [path[0], *_crossings(path), path[-1]]:
        pixel = nearest(point.real), nearest(point.imag)
        miss = round(abs(point.real - pixel[0]) + abs(point.imag - pixel[1]), 6)
        misses[pixel] = min(miss, misses.get(pixel, 1))
    thread = list(misses)
    for pixel in sorted(thread[1:-1], key=misses.__getitem__, reverse=True):
        index = thread.index(pixel)
        (x0, y0), (x1, y1) = thread[index - 1], thread[index + 1]
        if abs(x1 - x0) <= 1 and abs(y1 - y0) <= 1:
            thread.remove(pixel)
    return thread


def _crossings(path: list[complex]) -> Iterator[complex]:
    """Where a path meets the lines through the pixels' centres, in order."""
    for start, end in pairwise(path):
        shares = [*_whole_shares(start.real, end.real), *_whole_shares(start.imag, end.imag)]
        yield from (start + (end - start) * share for share in sorted(shares))


def _whole_shares(start: float, end: float) -> Iterable[float]:
    if abs(end - start) < EPSILON:
        return []
    wholes = range(math.ceil(min(start, end) - EPSILON), math.floor(max(start, end) + EPSILON) + 1)
    return [(whole - start) / (end - start) for whole in wholes]
