"""Scaling by area along one direction, in linear light.

A pixel is a word of 8-bit channels, however many and in whatever order. Squaring stands in for the monitor's
gamma: blended plainly, GEM's dithers would come out too dark and full of moiré.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Words = NDArray[np.uint32 | np.uint8]
Floats = NDArray[np.float32]

_SCANLINE_LIT = 0.6
"""The share of a line's height that is at full brightness."""
_SCANLINE_GLOW = 0.45
"""The light in the rest of it."""
_FEW_PIXELS, _SPARSE = 8000, 0.25
"""Picking out the uneven pixels pays among more than so many, if less than that share of them is."""
_PLANS = 64
"""The same few parts of the screen change again and again."""


class _Plan(NamedTuple):
    """For one span of the output; all but the weights count from where it, or its source, begins."""

    first: NDArray[np.intp]
    seams: NDArray[np.intp]
    taps: NDArray[np.intp]
    weights: Floats


class Axis:
    """Which source pixels each output pixel covers, and by how much.

    Most output pixels of an enlarged picture lie within one source pixel and are only copied. The others,
    the seams, are blended.
    """

    def __init__(self, source: int, output: int, scanlines: bool = False) -> None:
        self._source, self._output, self._keeps_light = source, output, not scanlines
        # In these units a source pixel is `output` long and an output pixel `source`, so edges are exact.
        start = np.arange(output) * source
        self._first = start // output
        self._last = (start + source - 1) // output
        taps = self._first + np.arange(int((self._last - self._first).max()) + 1)[:, None]
        begin = start - taps * output

        def covered(share: float) -> NDArray[np.float64]:
            lengths = np.clip(begin + source, 0, share * output) - np.clip(begin, 0, share * output)
            return np.asarray(lengths / source)

        weights = covered(1)
        if scanlines:
            weights -= (1 - _SCANLINE_GLOW) * (weights - covered(_SCANLINE_LIT))
        self._seams = np.flatnonzero(weights[0] < 1)
        self._taps = np.minimum(taps, self._last)[:, self._seams]
        self._weights = weights[:, self._seams].astype(np.float32)
        self._plan = lru_cache(maxsize=_PLANS)(self._make_plan)

    def touched_by(self, start: int, stop: int) -> slice:
        """The output pixels that show any of those source pixels."""
        return slice(start * self._output // self._source, -(-stop * self._output // self._source))

    def needed_for(self, span: slice) -> slice:
        """The source pixels that show in those output pixels."""
        return slice(int(self._first[span.start]), int(self._last[span.stop - 1]) + 1)

    def scaled(self, part: Words, span: slice, axis: int) -> Words:
        """The output pixels of `span`, from the `part` of the source that is `needed_for` it."""
        first, seams, taps, weights = self._plan(span.start, span.stop, part.itemsize if axis else 1)
        # No index is out of range; clipping them is quicker than checking them.
        result: Words = part.take(first, axis, mode="clip")
        if not len(seams):
            return result
        if axis == 0:
            result[seams] = self._between_rows(part.take(taps, 0), weights)
        else:
            result[:, seams] = _mixed(part.take(taps, 1, mode="clip"), weights, 1)
        return result

    def _make_plan(self, start: int, stop: int, channels: int) -> _Plan:
        origin = self._first[start]
        low, high = self._seams.searchsorted((start, stop))
        taps, weights = self._taps[:, low:high] - origin, self._weights[:, low:high].repeat(channels, 1)
        return _Plan(self._first[start:stop] - origin, self._seams[low:high] - start, taps, weights)

    def _between_rows(self, rows: Words, weights: Floats) -> Words:
        upper: Words = rows[0]
        if self._keeps_light and len(rows) == 2 and upper.size > _FEW_PIXELS:
            # Most of a GEM screen is flat, and a seam between equal pixels needs no blending.
            uneven = upper != rows[1]
            if np.count_nonzero(uneven) < _SPARSE * upper.size:
                at = np.flatnonzero(uneven)
                shares = weights.take(at // upper.shape[1], 1).repeat(upper.itemsize, 1)
                upper.put(at, _mixed(rows.reshape(2, -1).take(at, 1), shares, 0))
                return upper
        return _mixed(rows, weights[:, :, None], 0)


def _mixed(taps: Words, weights: Floats, axis: int) -> Words:
    """The taps lie along that axis."""
    light = taps.view(np.uint8).astype(np.float32)
    light *= light
    light *= weights
    total, *others = light.swapaxes(0, axis)
    for other in others:
        total = total + other
    np.sqrt(total, out=total)
    total += 0.5
    mixed: Words = total.astype(np.uint8).view(taps.dtype)
    return mixed
