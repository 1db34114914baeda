"""Colours that stay legible in every mode."""

from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.vdi.palette import BLACK, WHITE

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
