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


def thickened_openly(bits: Bits, by: int, widen: bool) -> Bits:
    """Bold that fills no gap of one pixel, so that an m stays an m.

    Unless the glyph may `widen`, it grows towards the room in its cell, and keeps the last column clear.
    """
    bold = np.hstack([bits, np.zeros((len(bits), by * widen), np.bool_)])
    for _ in range(by):
        right, left = _grown(bold), _grown(bold[:, ::-1])[:, ::-1]
        if widen or not bold[:, -2:].any():
            bold = right
        elif not bold[:, 0].any():
            bold = left
        elif _most_strokes(bold) < 3:  # three fill a cell already
            side = 2 * np.arange(bold.shape[1]) - (bold.shape[1] - 2)
            bold = bold | right & (side < 0) | left & (side > 0)
    return bold


def _grown(bits: Bits) -> Bits:
    """With a pixel more at the right of each stroke, unless that would join it to the next."""
    added = np.zeros_like(bits)
    added[:, 1:] = bits[:, :-1]
    added[:, :-1] &= ~bits[:, 1:]
    return bits | added


def _most_strokes(bits: Bits) -> int:
    """The most that any row crosses."""
    return int(np.diff(bits, prepend=False, append=False).sum(axis=1).max()) // 2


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
