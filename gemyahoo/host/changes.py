"""Finding what differs between two frames, so that drawing code keeps no books."""

import numpy as np

from gemyahoo.gem.vdi.canvas import Pixels
from gemyahoo.gem.vdi.geometry import Rect, merged

_TILE_W, _TILE_H = 8, 4
_CHEAP_SHARE = 1 / 70
"""So much of the screen is scaled in the time that one more part costs."""


def changed_parts(before: Pixels, after: Pixels) -> list[Rect]:
    """A few rectangles that between them hold every difference."""
    height, width = after.shape
    bits = np.packbits(before != after, axis=1)
    tiles = np.zeros((-(-height // _TILE_H), bits.shape[1] + 2), np.uint8)
    for line in range(_TILE_H):
        tiles[: len(bits[line::_TILE_H]), 1:-1] |= bits[line::_TILE_H]
    marked = tiles != 0
    rows, columns = np.divmod(np.flatnonzero(marked[:, 1:] != marked[:, :-1]), marked.shape[1] - 1)
    runs = zip(rows[::2].tolist(), columns[::2].tolist(), columns[1::2].tolist(), strict=True)
    # Stacked first, so that the sides of a frame stay apart from what it holds.
    stacks: dict[tuple[int, int, int], int] = {}
    for row, left, right in runs:
        stacks[row, left, right] = stacks.pop((row - 1, left, right), row)
    rects = (
        Rect(left * _TILE_W, top * _TILE_H, (right - left) * _TILE_W, (row + 1 - top) * _TILE_H)
        for (row, left, right), top in stacks.items()
    )
    whole = Rect(0, 0, width, height)
    return [part.clipped(whole) for part in merged(rects, int(_CHEAP_SHARE * width * height))]
