"""Scaling by area along one direction, in linear light.

A pixel is a word of 8-bit channels, however many and in whatever order. Squaring stands in for the monitor's
gamma: blended plainly, GEM's dithers would come out too dark and full of moiré.
"""

import math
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
_DENSE = 0.75
"""With more than this share of seams, it is quicker to blend every pixel."""
_FEW_BYTES, _SPARSE = 40_000, 0.3
"""Picking out the uneven pixels pays in rows of more than that size, if less than that share of them is."""
_PLANS = 128
"""Parts of the same few sizes change again and again."""
_HALF = np.array(0.5, np.float32)


class _Plan(NamedTuple):
    """For one span of the output; all but the weights count from where it, or its source, begins."""

    first: NDArray[np.intp]
    seams: NDArray[np.intp]
    taps: NDArray[np.intp]
    weights: Floats
    """By tap, seam and channel."""


class Axis:
    """Which source pixels each output pixel covers, and by how much.

    Most output pixels of an enlarged picture lie within one source pixel and are only copied. The others,
    the seams, are blended.
    """

    def __init__(self, source: int, output: int, scanlines: bool = False) -> None:
        self._source, self._output, self._keeps_light = source, output, not scanlines
        self._period = output // math.gcd(source, output)
        # In these units a source pixel is `output` long and an output pixel `source`, so edges are exact.
        start = np.arange(output) * source
        self._first, last = start // output, (start + source - 1) // output
        taps = self._first + np.arange(int((last - self._first).max()) + 1)[:, None]
        begin = start - taps * output

        def covered(share: float) -> NDArray[np.float64]:
            lengths = np.clip(begin + source, 0, share * output) - np.clip(begin, 0, share * output)
            return np.asarray(lengths / source)

        weights = covered(1)
        if scanlines:
            weights -= (1 - _SCANLINE_GLOW) * (weights - covered(_SCANLINE_LIT))
        blended = weights[0] < 1
        self._seams = np.flatnonzero(blended | (np.count_nonzero(blended) > _DENSE * output))
        self._taps = np.minimum(taps, last)[:, self._seams]
        self._weights = weights[:, self._seams, None].astype(np.float32)
        self._plan = lru_cache(maxsize=_PLANS)(self._make_plan)

    def touched_by(self, start: int, stop: int) -> slice:
        """The output pixels that show any of those source pixels."""
        return slice(start * self._output // self._source, -(-stop * self._output // self._source))

    def needed_for(self, span: slice) -> slice:
        """The source pixels that show in those output pixels."""
        return slice(span.start * self._source // self._output, -(-span.stop * self._source // self._output))

    def across(self, part: Words, span: slice) -> Words:
        """The output columns of `span`, from the `part` of the source that is `needed_for` it."""
        first, seams, taps, weights = self._plan_for(span, part)
        # No index is out of range; clipping them is quicker than checking them.
        if not len(seams):
            return part.take(first, 1, mode="clip")
        blended = _mixed("ytx,tx->yx", part.take(taps, 1, mode="clip"), weights.reshape(len(taps), -1))
        if len(seams) == len(first):
            return blended
        result: Words = part.take(first, 1, mode="clip")
        result[:, seams] = blended
        return result

    def down(self, part: Words, span: slice) -> Words:
        """The same for rows."""
        first, seams, taps, weights = self._plan_for(span, part)
        if len(seams) == len(first):
            return self._between_rows(part.take(taps, 0), weights)
        result: Words = part.take(first, 0)
        if len(seams):
            result[seams] = self._between_rows(part.take(taps, 0), weights)
        return result

    def _plan_for(self, span: slice, part: Words) -> _Plan:
        return self._plan(span.start % self._period, span.stop - span.start, part.itemsize)

    def _make_plan(self, start: int, length: int, channels: int) -> _Plan:
        origin, stop = self._first[start], start + length
        low, high = self._seams.searchsorted((start, stop))
        taps, weights = self._taps[:, low:high] - origin, self._weights[:, low:high].repeat(channels, 2)
        return _Plan(self._first[start:stop] - origin, self._seams[low:high] - start, taps, weights)

    def _between_rows(self, rows: Words, weights: Floats) -> Words:
        if self._keeps_light and len(rows) == 2 and rows.nbytes > _FEW_BYTES:
            # Most of a GEM screen is flat, and a seam between equal pixels needs no blending.
            upper: Words = rows[0]
            uneven = upper != rows[1]
            if np.count_nonzero(uneven) < _SPARSE * upper.size:
                (at,) = uneven.ravel().nonzero()
                shares = weights.take(at // upper.shape[1], 1, mode="clip").reshape(2, -1)
                upper.ravel()[at] = _mixed("tx,tx->x", rows.reshape(2, -1).take(at, 1, mode="clip"), shares)
                return upper
        return _mixed("tyx,ty->yx", rows, weights[:, :, 0])


def _mixed(axes: str, taps: Words, weights: Floats) -> Words:
    """`axes` names those of the taps, the weights and the result, as `einsum` takes them."""
    light = taps.view(np.uint8).astype(np.float32)
    light *= light
    total = np.einsum(axes, light, weights)
    np.sqrt(total, total)
    total += _HALF
    mixed: Words = total.astype(np.uint8, "C").view(taps.dtype)
    return mixed
