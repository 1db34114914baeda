"""Pen strokes written as text, for numerals and lettering that must suit any size or pixel shape.

A stroke is a run of points `x,y`; one marked `~` only pulls the line towards itself, as in TrueType.
A semicolon lifts the pen: `0,0 ~4,0 4,4; 2,2` is a quarter turn and a dot.
"""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gemyahoo.gem.vdi.canvas import Bits

Field = NDArray[np.floating[Any]]
Spot = tuple[float, float]

_STEPS = 5


def points(stroke: str) -> list[Spot]:
    """The stroke as a chain of straight pieces."""
    words = stroke.split()
    spots = [(float(x), float(y)) for x, y in (word.lstrip("~").split(",") for word in words)]
    chain: list[Spot] = []
    for i, (x, y) in enumerate(spots):
        if not words[i].startswith("~"):
            chain.append((x, y))
            continue
        (x0, y0), (x1, y1) = chain[-1], spots[i + 1]
        if words[i + 1].startswith("~"):
            x1, y1 = (x + x1) / 2, (y + y1) / 2
        for step in range(1, _STEPS + 1):
            t = step / _STEPS
            a, b, c = (1 - t) * (1 - t), 2 * t * (1 - t), t * t
            chain.append((a * x0 + b * x + c * x1, a * y0 + b * y + c * y1))
    return chain


def distance(strokes: str, x: Field, y: Field) -> Field:
    """How far each place is from the nearest stroke."""
    nearest = np.full_like(x, np.inf)
    for chain in map(points, strokes.split(";")):
        for (x0, y0), (x1, y1) in pairwise([chain[0], *chain]):
            dx, dy, px, py = x1 - x0, y1 - y0, x - x0, y - y0
            along = np.clip((px * dx + py * dy) / (dx * dx + dy * dy or 1), 0, 1)
            px, py = px - along * dx, py - along * dy
            nearest = np.minimum(nearest, px * px + py * py)
    return np.asarray(np.sqrt(nearest))


def spread(bits: Bits, reach: int = 1) -> Bits:
    """The bits with their four neighbours, so many times over."""
    wider = bits.copy()
    wider[1:] |= bits[:-1]
    wider[:-1] |= bits[1:]
    wider[:, 1:] |= bits[:, :-1]
    wider[:, :-1] |= bits[:, 1:]
    return spread(wider, reach - 1) if reach > 1 else wider


def rim(bits: Bits, width: int = 1) -> Bits:
    """The outermost pixels of a shape."""
    return bits & spread(~np.pad(bits, 1), width)[1:-1, 1:-1]


def shifted(bits: Bits, dx: int, dy: int) -> Bits:
    """The bits moved right and down; those that leave the picture are lost."""
    h, w = bits.shape
    edge = max(abs(dx), abs(dy))
    return np.pad(bits, edge)[edge - dy : edge - dy + h, edge - dx : edge - dx + w]
