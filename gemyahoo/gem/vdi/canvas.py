"""A screen of VDI colours to draw on."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.modes import Mode
from gemyahoo.gem.vdi.palette import BLACK, WHITE, colours_of_values, inverses, values_of_colours
from gemyahoo.gem.vdi.patterns import HOLLOW, SOLID, Pattern

Pixels = NDArray[np.uint8]
Bits = NDArray[np.bool_]
_Window = tuple[slice, slice]

# For `Canvas.line`: solid, long dash, dot, dash dot, dash, dash dot dot.
LINE_STYLES = (0xFFFF, 0xFFF0, 0xC0C0, 0xFF18, 0xFF00, 0xF198)


class Write(IntEnum):
    """What becomes of the pixels under the 1s and 0s of a pattern, glyph or image."""

    OPAQUE = 1  # 1s take the colour, 0s turn white
    TRANSPARENT = 2  # 1s take the colour
    XOR = 3  # 1s invert
    REVERSE = 4  # 0s take the colour


@lru_cache(maxsize=32)
def _band(pattern: Pattern, width: int) -> Bits:
    """Sixteen rows of the pattern across the whole screen."""
    rows = np.resize(np.array(pattern), 16)
    band: Bits = rows[:, None] << (np.arange(width) & 15) & 0x8000 != 0
    return band


class Canvas:
    """Nothing is drawn outside `clip`, and inside it just what would be drawn without one."""

    def __init__(self, mode: Mode) -> None:
        self.mode = mode
        self.pixels: Pixels = np.zeros((mode.height, mode.width), np.uint8)
        self.clip = mode.rect
        self._pens = mode.pens
        self._inverses = inverses(mode.planes)
        self._band_rows = np.arange(mode.height) & 15

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        """Narrow the clip for a while."""
        before = self.clip
        self.clip = before.clipped(rect)
        try:
            yield
        finally:
            self.clip = before

    def fill(self, rect: Rect, colour: int, pattern: Pattern = SOLID, write: Write = Write.OPAQUE) -> None:
        window = self._window(*rect)
        if window is None:
            return
        if pattern == SOLID and write <= Write.TRANSPARENT:
            self.pixels[window] = colour if colour < self._pens else BLACK
        elif pattern == HOLLOW and write == Write.OPAQUE:
            self.pixels[window] = WHITE
        else:
            bits = _band(pattern, self.mode.width)[self._band_rows[window[0]], window[1]]
            self._paint(self.pixels[window], bits, colour, write)

    def ring(self, rect: Rect, colour: int, thickness: int = 1) -> None:
        """Paint the outermost pixels of a rectangle."""
        x, y, w, h = rect
        across, down = min(thickness, w), min(thickness, h)
        pen = colour if colour < self._pens else BLACK
        rows = ((x, y, w, down), (x, y + h - down, w, down))
        for side in (*rows, (x, y, across, h), (x + w - across, y, across, h)):
            if window := self._window(*side):
                self.pixels[window] = pen

    def invert(self, rect: Rect) -> None:
        if window := self._window(*rect):
            self.pixels[window] = self._inverses.take(self.pixels[window])

    def line(self, a: Point, b: Point, colour: int, write: Write = Write.OPAQUE, style: int = 0xFFFF) -> None:
        """Both ends are drawn. The 16 bits of `style` repeat from the left end, high bit first."""
        (x, y), (end_x, end_y) = (a, b) if a[0] <= b[0] else (b, a)
        dx, dy = end_x - x, abs(end_y - y)
        bounds = Rect(x, min(y, end_y), dx + 1, dy + 1)
        if style == 0xFFFF and not (dx and dy):
            self.fill(bounds, colour, SOLID, write)
        elif window := self._window(*bounds):
            n = max(dx, dy, 1)
            steps = np.arange(max(dx, dy) + 1)
            xs = x + (2 * steps * dx + n) // (2 * n)
            ys = y + (2 * steps * dy + n) // (2 * n) * (1 if end_y >= y else -1)
            rows, columns = window
            seen = (ys >= rows.start) & (ys < rows.stop) & (xs >= columns.start) & (xs < columns.stop)
            path = ys[seen], xs[seen]
            under = self.pixels[path]
            self._paint(under, style << (steps[seen] & 15) & 0x8000 != 0, colour, write)
            self.pixels[path] = under

    def stencil(self, at: Point, bits: Bits, colour: int, write: Write = Write.TRANSPARENT) -> None:
        """Paint a one-colour image with its top left corner at `at`."""
        if overlap := self._overlap(at, bits.shape):
            self._paint(overlap[0], bits[overlap[1]], colour, write)

    def blit(self, at: Point, pixels: Pixels, mask: Bits | None = None) -> None:
        """Copy an image of VDI colours; with a mask, only where that is set."""
        if overlap := self._overlap(at, pixels.shape):
            under, part = overlap
            shown = pixels[part]
            if self._pens < 256 and np.maximum.reduce(shown, None) >= self._pens:
                shown = np.where(shown < self._pens, shown, np.uint8(BLACK))
            np.copyto(under, shown, where=True if mask is None else mask[part])

    def merge(self, at: Point, values: Pixels) -> None:
        """OR an image of pixel values, not colours, into the screen."""
        if overlap := self._overlap(at, values.shape):
            under, part = overlap
            planes = self.mode.planes
            under[...] = colours_of_values(planes).take(values_of_colours(planes).take(under) | values[part])

    def _paint(self, under: Pixels, bits: Bits, colour: int, write: Write) -> None:
        pen = colour if colour < self._pens else BLACK
        if write == Write.TRANSPARENT:
            under[bits] = pen
        elif write == Write.OPAQUE:
            np.multiply(bits, np.uint8(pen), out=under)
        elif write == Write.XOR:
            np.copyto(under, self._inverses.take(under), where=bits)
        else:
            under[~bits] = pen

    def _window(self, x: int, y: int, w: int, h: int) -> _Window | None:
        """The rows and columns of a rectangle that are both in the clip and on the screen."""
        # Comparisons in place of min and max: every stroke passes through here.
        left, top, right, bottom = self.clip
        right += left
        bottom += top
        left, top = x if x > left else left, y if y > top else top
        right, bottom = x + w if x + w < right else right, y + h if y + h < bottom else bottom
        height, width = self.pixels.shape
        left, top = left if left > 0 else 0, top if top > 0 else 0
        right, bottom = right if right < width else width, bottom if bottom < height else height
        return (slice(top, bottom), slice(left, right)) if left < right and top < bottom else None

    def _overlap(self, at: Point, shape: tuple[int, ...]) -> tuple[Pixels, _Window] | None:
        """The screen under an image placed at `at`, and which part of the image that is."""
        x, y = at
        window = self._window(x, y, shape[1], shape[0])
        if window is None:
            return None
        rows, columns = window
        part = slice(rows.start - y, rows.stop - y), slice(columns.start - x, columns.stop - x)
        return self.pixels[window], part
