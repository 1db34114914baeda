"""Turning a frame of VDI colours into the host's pixels."""

import numpy as np

from gemyahoo.gem.vdi.canvas import Pixels
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.host.axis import Axis, Words

_EVERY_CHANNEL = np.array([0x01010101], np.uint32)
_BAND = 256 * 1024
"""Bytes scaled in one go: few enough to stay in the processor's cache."""


class Scaler:
    """Scales any part of a frame to exactly the pixels that the whole frame would give there."""

    def __init__(self, source: tuple[int, int], output: tuple[int, int], scanlines: bool = False) -> None:
        # Once it has freed a block this large, glibc keeps the bands' memory instead of mapping it anew.
        np.empty(8 * _BAND, np.uint8)
        self._x = Axis(source[0], output[0])
        # With under two host pixels to a line there is no room for a gap, only for moiré.
        self._y = Axis(source[1], output[1], scanlines and output[1] >= 2 * source[1])

    def draw(self, pixels: Pixels, colours: Words, part: Rect, picture: Words) -> Rect:
        """Renew what shows `part` of the frame in `picture`, and say where that is.

        `colours` are the picture's own words, or single bytes for greys, which scale much faster.
        """
        columns = self._x.touched_by(part.x, part.right)
        rows = self._y.touched_by(part.y, part.bottom)
        width = columns.stop - columns.start
        strip = pixels[:, self._x.needed_for(columns)]
        step = max(1, _BAND // (width * colours.itemsize))
        for top in range(rows.start, rows.stop, step):
            band = slice(top, min(top + step, rows.stop))
            source = colours.take(strip[self._y.needed_for(band)], mode="clip")
            scaled = self._y.down(self._x.across(source, columns), band)
            picture[band, columns] = scaled * _EVERY_CHANNEL if colours.itemsize == 1 else scaled
        return Rect(columns.start, rows.start, width, rows.stop - rows.start)
