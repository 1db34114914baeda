"""The picture on TopYahtzee's title screen."""

from gemyahoo.gem.aes.objects import ColourIcon
from tools.art.chrome import chrome_logo
from tools.art.picture import PLANES
from tools.art.specs import Size, colour_icon

_SIZES = {"large": (480, 96), "wide": (480, 48), "small": (272, 48), "tall": (272, 96)}


def logo(size: Size) -> ColourIcon:
    """To stand on black or dark blue."""
    return colour_icon(chrome_logo(_SIZES[size]), PLANES)
