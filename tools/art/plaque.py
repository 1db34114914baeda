"""The sign on which a game shows its name in its About dialog."""

import numpy as np

from gemyahoo.gem.vdi.canvas import Bits
from gemyahoo.views.style.strokes import Field
from tools.art.desktop_icons import BONE
from tools.art.paint import PAPER
from tools.art.picture import Picture
from tools.art.specs import Size

HEIGHT = 64
_PIXELS_ACROSS = 288
_PIXELS = {"large": (1, 1), "wide": (1, 2), "small": (2, 2), "tall": (2, 1)}


def blank(size: Size) -> Picture:
    """It is as wide as the dialog, and so twice as many units wide where the pixels are."""
    across, down = _PIXELS[size]
    return Picture((_PIXELS_ACROSS, HEIGHT // down), (_PIXELS_ACROSS * across, HEIGHT))


def width_of(picture: Picture) -> float:
    return float(picture.mask.shape[1] * picture.pixel[0])


def stretch_of(picture: Picture) -> int:
    """2 for a sign that is twice as long as the usual one."""
    return round(width_of(picture) / _PIXELS_ACROSS)


def rounded(x: Field, y: Field, half_w: float, half_h: float, radius: float) -> Bits:
    """A rectangle with round corners, around the place where x and y are 0."""
    dx, dy = np.maximum(abs(x) - half_w + radius, 0), np.maximum(abs(y) - half_h + radius, 0)
    inside: Bits = dx * dx + dy * dy < radius * radius
    return inside


def plate(picture: Picture, inset: float) -> Bits:
    """The sign's shape, less a border."""
    half_w, half_h = width_of(picture) / 2, HEIGHT / 2
    return rounded(picture.x - half_w, picture.y - half_h, half_w - inset, half_h - inset, 12 - inset)


def tilted_die(picture: Picture, x: float, y: float, half: float, slope: float) -> tuple[Field, Field]:
    """Paints a blank die. Gives each pixel's place across and down its face, from -1 to 1."""
    dx, dy, length = picture.x - x, picture.y - y, half * np.sqrt(1 + slope * slope)
    across, down = (dx + slope * dy) / length, (dy - slope * dx) / length
    picture.part(rounded(across - 0.08, down - 0.08, 1.04, 1.04, 0.4), BONE, 0.5)
    picture.fill(rounded(across, down, 0.96, 0.96, 0.34), PAPER)
    return across, down
