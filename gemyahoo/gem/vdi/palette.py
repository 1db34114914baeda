"""VDI colours: what they look like, and which pixel values stand for them."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from gemyahoo.gem.vdi.modes import TRUE_COLOUR, Machine, Mode

WHITE, BLACK, RED, GREEN, BLUE, CYAN, YELLOW, MAGENTA, LIGHT_GREY, DARK_GREY = range(10)

_HUES = ((1, 0, 0), (0, 1, 0), (0, 0, 1), (0, 1, 1), (1, 1, 0), (1, 0, 1))
# In thousandths: the two greys, then the lit and unlit channels of colours 10 to 15.
_SHADES = {
    "st": (714, 428, 1000, 428),
    "ste": (714, 428, 1000, 428),
    "tt": (667, 400, 1000, 600),
    "falcon": (733, 533, 667, 0),
}
_SIXTEEN_VALUES = (0, 2, 3, 6, 4, 7, 5, 8, 9, 10, 11, 14, 12, 15, 13, 1)


def palette(mode: Mode, machine: Machine) -> NDArray[np.uint8]:
    """A row of red, green and blue for each of the mode's VDI colours."""
    light, dark, lit, unlit = _SHADES[machine.name]
    thousandths = [(1000, 1000, 1000), (0, 0, 0), *np.multiply(_HUES, 1000), (light,) * 3, (dark,) * 3]
    strengths = np.array([*thousandths, *np.where(_HUES, lit, unlit)]) / 1000
    if mode.pens > 16:
        strengths = np.concatenate([strengths, np.array(_upper_colours()) / 15])
    # The Falcon's finer palette starts out with whole fifteenths too; so does a card in an ST.
    steps = 7 if machine.name == "st" and mode.pens <= 16 else 15
    strengths = np.rint(strengths[: mode.pens] * steps) / steps
    if mode.colours == TRUE_COLOUR:
        strengths = np.rint(strengths * (31, 63, 31)) / (31, 63, 31)
    shown: NDArray[np.uint8] = np.rint(strengths * 255).astype(np.uint8)
    return shown


def _upper_colours() -> list[tuple[int, ...]]:
    """Colours 16 to 255 in fifteenths: a grey ramp, four colour wheels, white and black."""
    colours: list[tuple[int, ...]] = [(level,) * 3 for level in range(15, -1, -1)]
    for strength in (15, 11, 7, 4):
        colour = [strength, 0, 0]
        for channel, step in ((2, 1), (0, -1), (1, 1), (2, -1), (0, 1), (1, -1)):
            for _ in range(strength):
                colours.append(tuple(colour))
                colour[channel] += step
    return [*colours, (15, 15, 15), (0, 0, 0)]


@cache
def colours_of_values(planes: int) -> NDArray[np.uint8]:
    """The VDI colour of each pixel value at that depth. True colour counts as eight planes."""
    colours = np.arange(1 << min(planes, 8)).astype(np.uint8)
    colours[:16] = _SIXTEEN_VALUES[: len(colours)]
    if planes > 4:
        colours[15] = 255
    colours[-1] = BLACK
    return colours


@cache
def values_of_colours(planes: int) -> NDArray[np.uint8]:
    """The pixel value of each of the 256 VDI colours; one that the depth lacks is black."""
    colours = colours_of_values(planes)
    values = np.full(256, len(colours) - 1, np.uint8)
    values[colours] = np.arange(len(colours))
    return values


@cache
def inverses(planes: int) -> NDArray[np.uint8]:
    """What each VDI colour turns into when all bits of its pixel value flip."""
    return colours_of_values(planes)[::-1][values_of_colours(planes)]
