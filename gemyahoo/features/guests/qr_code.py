"""A link as a QR code on the Atari's screen."""

from functools import lru_cache

import numpy as np
import segno

from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.vdi.canvas import Bits, Canvas, Write
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK


def qr_mark(room: Rect, link: str, shape: tuple[int, int]) -> Mark:
    """As large as the room allows, with square modules on pixels of that shape."""
    return Mark(room, _paint, (link, shape))


@lru_cache(maxsize=8)
def _modules(link: str) -> Bits:
    """With the white border that a reader needs."""
    return np.array(list(segno.make_qr(link, error="L").matrix_iter(border=4)), bool)


def _paint(canvas: Canvas, room: Rect, link: str, shape: tuple[int, int]) -> None:
    modules, (across, down) = _modules(link), shape
    size = max(1, min(room.w // down, room.h // across) // len(modules))
    bits = modules.repeat(size * across, axis=0).repeat(size * down, axis=1)
    place = room.centred(*bits.shape[::-1])
    canvas.stencil(Point(place.x, place.y), bits, BLACK, Write.OPAQUE)
