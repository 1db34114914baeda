"""Finding the place on the screen where something new hides least."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gemyahoo.gem.vdi.geometry import Point, Rect


def clear_place(desk: Rect, size: Point, things: Sequence[tuple[Rect, float]], near: Point) -> Rect:
    """Each thing comes with what it costs to hide one of its pixels; a pixel further from `near` costs 1."""
    rects = np.array([rect for rect, _ in things]).reshape(-1, 4)
    xs, across = _overlaps(desk.x, desk.right, size.x, rects[:, 0], rects[:, 2])
    ys, down = _overlaps(desk.y, desk.bottom, size.y, rects[:, 1], rects[:, 3])
    hidden = (across * np.array([cost for _, cost in things])) @ down.T
    distance = np.hypot(xs[:, None] + size.x // 2 - near.x, ys + size.y // 2 - near.y)
    column, row = divmod(int((hidden + distance).argmin()), len(ys))
    return Rect(int(xs[column]), int(ys[row]), *size)


def _overlaps(
    low: int, high: int, length: int, starts: NDArray[np.int_], lengths: NDArray[np.int_]
) -> tuple[NDArray[np.int_], NDArray[np.int_]]:
    """Along one axis: the places worth trying, and how much of each thing each of them hides."""
    ends = starts + lengths
    edges = np.concatenate([[low, high], starts - length, ends, starts + (lengths - length) // 2])
    places = np.array(sorted(set(edges.clip(low, max(low, high - length)).tolist())))
    return places, (np.minimum(places[:, None] + length, ends) - np.maximum(places[:, None], starts)).clip(0)
