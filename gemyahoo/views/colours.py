"""Colours that stay legible in every mode."""

from functools import cache

from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.vdi.modes import MACHINES, MODES
from gemyahoo.gem.vdi.palette import BLACK, WHITE, palette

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
    rows = palette(MODES["falcon-256"], MACHINES["falcon"]) // 17
    return {"{:x}{:x}{:x}".format(*rows[i]): i for i in (*range(16, 254), WHITE, BLACK)}


def ramp(colours: str) -> tuple[int, ...]:
    """The 256-colour palette's entries for hex triples such as `400 b00 f00 fff`."""
    return tuple(_shared_colours()[colour] for colour in colours.split())
