"""Paints: how one stuff looks from dark to light in each depth of the Atari's fixed palettes.

Colours 10 to 15 differ too much between the ST, TT and Falcon, so sixteen-colour art keeps to 0 to 9.
"""

from typing import NamedTuple

from gemyahoo.gem.vdi.palette import BLACK, RED, WHITE, YELLOW
from gemyahoo.views.style.colours import ramp as ramp

Ramp = tuple[int, ...]


class Paint(NamedTuple):
    """VDI colours from dark to light, for 1, 2, 4 and 8 planes. A tone between two of them is dithered."""

    mono: Ramp
    four: Ramp
    sixteen: Ramp
    rich: Ramp

    def ramp(self, planes: int) -> Ramp:
        return self[planes.bit_length() - 1]


def plain(mono: int, four: int, sixteen: int, rich: str) -> Paint:
    return Paint((mono,), (four,), (sixteen,), ramp(rich))


INK = plain(BLACK, BLACK, BLACK, "000")
PAPER = plain(WHITE, WHITE, WHITE, "fff")
GOLD = Paint(
    (BLACK, WHITE, WHITE, WHITE),
    (RED, WHITE, WHITE),
    (RED, YELLOW, YELLOW, YELLOW, WHITE),
    ramp("730 b50 b70 f90 fb0 fd0 ff0 fff"),
)
RUBY = Paint((BLACK,), (RED,), (RED,), ramp("700 b00 f00"))
