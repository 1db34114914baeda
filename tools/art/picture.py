"""A picture painted for every depth at once, from shapes measured in units of its own."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from gemyahoo.gem.vdi.canvas import Bits
from gemyahoo.views.style.strokes import Field, distance, points, spread
from tools.art.paint import INK, Paint

PLANES = (1, 2, 4, 8)

_THRESHOLDS = np.array([[1, 5], [7, 3]]) / 8


def within(outline: str, x: Field, y: Field) -> Bits:
    """The places inside a stroke, whose end is joined to its start."""
    inside = np.zeros(x.shape, bool)
    chain = points(outline)
    for (x0, y0), (x1, y1) in pairwise([*chain, chain[0]]):
        if y0 != y1:
            inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
    return inside


class Picture:
    def __init__(self, size: tuple[int, int], units: tuple[float, float] | None = None) -> None:
        w, h = size
        across, down = units or size
        rows, columns = np.indices((h, w))
        self.pixel = (across / w, down / h)
        self.x: Field = (columns + 0.5) * self.pixel[0]
        self.y: Field = (rows + 0.5) * self.pixel[1]
        self.mask: Bits = np.zeros((h, w), bool)
        self.colours: dict[int, NDArray[np.uint8]] = {n: np.zeros((h, w), np.uint8) for n in PLANES}
        self._threshold = _THRESHOLDS[rows % 2, columns % 2]

    def fill(self, bits: Bits, paint: Paint, tone: Field | float = 1.0) -> None:
        """Paints the bits; tone 0 is the paint's darkest, and 1 its lightest."""
        self.mask |= bits
        for planes, colours in self.colours.items():
            ramp = np.array(paint.ramp(planes), np.uint8)
            step = np.clip(tone, 0, 1) * (len(ramp) - 1) + self._threshold
            colours[bits] = ramp[step.astype(int)][bits]

    def part(self, bits: Bits, paint: Paint, tone: Field | float = 1.0) -> None:
        """Paints the bits with a black line around them."""
        self.fill(spread(bits), INK)
        self.fill(bits, paint, tone)

    def reach(self, x: float, y: float, rx: float, ry: float) -> Field:
        """0 in the middle of that oval, 1 on its edge, and more beyond."""
        dx, dy = (self.x - x) / rx, (self.y - y) / ry
        return np.asarray(np.sqrt(dx * dx + dy * dy))

    def oval(self, x: float, y: float, rx: float, ry: float) -> Bits:
        return self.reach(x, y, rx, ry) < 1

    def box(self, left: float, top: float, right: float, bottom: float) -> Bits:
        return (self.x > left) & (self.x <= right) & (self.y > top) & (self.y <= bottom)

    def shape(self, outline: str) -> Bits:
        return within(outline, self.x, self.y)

    def line(self, strokes: str, width: float) -> Bits:
        return distance(strokes, self.x, self.y) < width / 2
