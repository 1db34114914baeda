"""Scaling by area along one direction, in linear light.

A pixel is a word of 8-bit channels, however many and in whatever order. Squaring stands in for the monitor's
gamma: blended plainly, GEM's dithers would come out too dark and full of moiré.
"""

import numpy as np
from numpy.typing import NDArray

Words = NDArray[np.uint32 | np.uint8]

_SCANLINE_LIT = 0.6
"""The share of a line's height that is at full brightness."""
_SCANLINE_GLOW = 0.45
"""The light in the rest of it."""


class Axis:
    """Which source pixels each output pixel covers, and by how much.

    Most output pixels of an enlarged picture lie within one source pixel and are only copied. The others,
    the seams, are blended.
    """

    def __init__(self, source: int, output: int, scanlines: bool = False) -> None:
        self._source, self._output = source, output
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

    def touched_by(self, start: int, stop: int) -> slice:
        """The output pixels that show any of those source pixels."""
        return slice(start * self._output // self._source, -(-stop * self._output // self._source))

    def needed_for(self, span: slice) -> slice:
        """The source pixels that show in those output pixels."""
        return slice(int(self._first[span.start]), int(self._last[span.stop - 1]) + 1)

    def scaled(self, part: Words, span: slice, axis: int) -> Words:
        """The output pixels of `span`, from the `part` of the source that is `needed_for` it."""
        origin = self._first[span.start]
        result: Words = part.take(self._first[span] - origin, axis)
        low, high = self._seams.searchsorted((span.start, span.stop))
        if low == high:
            return result
        seams = self._seams[low:high] - span.start
        taps, weights = self._taps[:, low:high] - origin, self._weights[:, low:high]
        if axis == 0:
            result[seams] = _blended(part, taps, weights[:, :, None], axis)
        else:
            result[:, seams] = _blended(part, taps, weights.repeat(part.itemsize, axis=1), axis)
        return result


def _blended(part: Words, taps: NDArray[np.intp], weights: NDArray[np.float32], axis: int) -> Words:
    def light(tap: int) -> NDArray[np.float32]:
        channels: NDArray[np.float32] = part.take(taps[tap], axis).view(np.uint8).astype(np.float32)
        channels *= channels
        channels *= weights[tap]
        return channels

    total = light(0)
    for tap in range(1, len(taps)):
        total += light(tap)
    np.sqrt(total, out=total)
    total += 0.5
    return total.astype(np.uint8).view(part.dtype)
