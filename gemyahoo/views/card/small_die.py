"""The small die that tells one who can't read yet which box is which."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.vdi.canvas import Bits, Canvas
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.modes import squaring_zoom
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.views.die.shape import PIPS
from gemyahoo.views.style.strokes import rim

_SIDES = (7, 10, 12, 14, *range(15, 255, 2))
"""Those in which the pips come out even: of one pixel, of four, or round."""
_LEAST_OUTLINED = 12
"""In a smaller one the pips would touch the outline, so it is black with white pips."""


def small_die(room: Rect, face: int, font: Font, shape: tuple[int, int]) -> Iterator[Mark]:
    """At the right end of the room, a little higher than the font's capitals; nothing if it has no room."""
    across, down = squaring_zoom(shape)
    most = min(
        room.w // across, (room.h - room.h // 7 * (room.h > _LEAST_OUTLINED)) // down, 2 * font.ascent + 1
    )
    if side := max((each for each in _SIDES if each <= most), default=0):
        place = room.centred(side * across, side * down)._replace(x=room.right - side * across)
        yield Mark(place, _paint, (face, side))


def _paint(canvas: Canvas, rect: Rect, face: int, side: int) -> None:
    for bits, colour in zip(_bits(face, side), (WHITE, BLACK), strict=True):
        zoomed = bits.repeat(rect.h // side, axis=0).repeat(rect.w // side, axis=1)
        canvas.stencil(Point(rect.x, rect.y), zoomed, colour)


@lru_cache(maxsize=24)
def _bits(face: int, side: int) -> tuple[Bits, Bits]:
    """The die's whole shape, and what is black of it."""
    half, corner = (side - 1) / 2, max(1, side // 6)
    y, x = np.indices((side, side)) - half
    beyond_x, beyond_y = (np.maximum(0, abs(each) - half + corner) for each in (x, y))
    body = np.hypot(beyond_x, beyond_y) <= corner + 0.3
    pitch = (side + 2) // 4 if side < 15 else (side + 1) // 4
    pips = np.any([np.hypot(x - i * pitch, y - j * pitch) <= side / 10 for i, j in PIPS[face]], axis=0)
    return body, body & ~pips if side < _LEAST_OUTLINED else rim(body, 1 + side // 30) | pips
