"""Choosing among the colours that a mode has."""

from functools import cache

import numpy as np

from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.vdi.modes import MACHINES, MODES
from gemyahoo.gem.vdi.palette import BLACK, WHITE, palette

Ramp = tuple[int, ...]
"""Colours at even distances, to be shaded into each other."""

DITHER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])
"""For each pixel of a tile, by how many sixteenths it is ahead in going over to a ramp's next colour."""

_LEAST_CONTRAST = 70


def brightness(gem: Gem, colour: int) -> int:
    """From 0 to 255, as the eye sees it."""
    red, green, blue = gem.palette[colour].tolist()
    return int(30 * red + 59 * green + 11 * blue) // 100


def ground(gem: Gem, colour: int) -> int:
    """A background colour; white where the mode lacks it."""
    return colour if colour < gem.look.mode.pens else WHITE


def ink(gem: Gem, colour: int, on: int) -> int:
    """A text colour; black or white where the mode lacks it, or it would vanish in the background."""
    behind = brightness(gem, on)
    if colour < gem.look.mode.pens and abs(brightness(gem, colour) - behind) >= _LEAST_CONTRAST:
        return colour
    return BLACK if behind >= 100 else WHITE


@cache
def _shared_colours() -> dict[str, int]:
    """Those that the TT and the Falcon show alike, by their hex triple."""
    rows = (palette(MODES["falcon-256"], MACHINES["falcon"]) // 17).tolist()
    return {"{:x}{:x}{:x}".format(*rows[i]): i for i in (*range(16, 254), WHITE, BLACK)}


def nearest(gem: Gem, colours: str) -> Ramp:
    """Like `ramp`, for triples that the palette need not have."""
    wanted = ([17 * int(digit, 16) for digit in colour] for colour in colours.split())
    return tuple(int(abs(gem.palette.astype(int) - rgb).sum(axis=1).argmin()) for rgb in wanted)


def ramp(colours: str) -> Ramp:
    """The 256-colour palette's entries for hex triples such as `400 b00 f00 fff`."""
    return tuple(_shared_colours()[colour] for colour in colours.split())
