"""The VDI's text effects, each on one glyph."""

from enum import IntFlag

import numpy as np

from gemyahoo.gem.vdi.canvas import Bits


class Effect(IntFlag):
    NONE = 0
    BOLD = 1
    LIGHT = 2
    ITALIC = 4
    UNDERLINE = 8
    OUTLINE = 16


def thickened(bits: Bits, by: int) -> Bits:
    height, width = bits.shape
    bold = np.zeros((height, width + by), np.bool_)
    for shift in range(by + 1):
        bold[:, shift : shift + width] |= bits
    return bold


def slanted(bits: Bits, skew: int) -> Bits:
    """Going up, a row moves one further right for each set bit of `skew`, the highest first."""
    height, width = bits.shape
    shifts = np.cumsum(skew >> (15 - np.arange(height) & 15) & 1)[::-1, None]
    italic = np.zeros((height, width + int(shifts[0, 0])), np.bool_)
    italic[np.arange(height)[:, None], shifts + np.arange(width)] = bits
    return italic


def outlined(bits: Bits) -> Bits:
    """The pixels around the glyph, which makes it one larger on every side."""
    halo = thickened(thickened(bits, 2).T, 2).T
    halo[1:-1, 1:-1] &= ~bits
    return halo


def lightened(bits: Bits, mask: int, x: int) -> Bits:
    """`mask` lies on the screen's columns in the bottom row, and rolls by one with each row above."""
    height, width = bits.shape
    places = np.arange(height)[::-1, None] + np.arange(x, x + width)
    light: Bits = bits & (mask << (places & 15) & 0x8000 != 0)
    return light
