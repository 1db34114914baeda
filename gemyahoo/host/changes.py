"""Finding what differs between two frames, so that drawing code keeps no books."""

import numpy as np
from numpy.typing import NDArray

from gemyahoo.gem.vdi.canvas import Pixels
from gemyahoo.gem.vdi.geometry import Rect

_MOST_PARTS = 12
"""Along each side. Every part has a fixed cost, so changes close together are better scaled as one."""


def changed_parts(before: Pixels, after: Pixels) -> list[Rect]:
    """A few rectangles that between them hold every difference."""
    differs = before != after
    height, width = differs.shape
    parts = []
    for top, bottom in _runs(differs.any(axis=1), height // _MOST_PARTS):
        band = differs[top:bottom]
        for left, right in _runs(band.any(axis=0), width // _MOST_PARTS):
            for start, stop in _runs(band[:, left:right].any(axis=1), height // _MOST_PARTS):
                parts.append(Rect(left, top + start, right - left, stop - start))
    return parts


def _runs(marks: NDArray[np.bool_] | np.bool_, gap: int) -> list[tuple[int, int]]:
    """Start and stop of each run of marks, bridging gaps up to that long."""
    at = np.flatnonzero(marks)
    if not len(at):
        return []
    breaks = np.flatnonzero(at[1:] - at[:-1] > gap + 1)
    starts = [int(at[0]), *at[breaks + 1].tolist()]
    stops = [*(at[breaks] + 1).tolist(), int(at[-1]) + 1]
    return list(zip(starts, stops, strict=True))
