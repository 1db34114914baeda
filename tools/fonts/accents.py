"""Composes accented letters from a base letter and a mark, inside the base letter's cell."""

import unicodedata
from collections.abc import Iterable
from itertools import groupby

import numpy as np

from tools.fonts.sheet import Bitmap, inked

CEDILLA = "\u0327"


def parts(letter: str) -> tuple[str, str] | None:
    """A letter's base and combining mark, or None if it is not an accented letter."""
    split = unicodedata.normalize("NFD", letter)
    return (split[0].replace("i", "ı"), split[1]) if len(split) == 2 else None


def with_accents(glyphs: dict[str, Bitmap], wanted: Iterable[str], gap: int = 1) -> dict[str, Bitmap]:
    """`glyphs`, and each wanted letter that they lack but can compose, its mark `gap` rows above it."""
    composed = {}
    for letter in wanted:
        if letter not in glyphs and (pair := parts(letter)):
            base, mark = glyphs[pair[0]], glyphs[pair[1]]
            mark = mark[inked(mark)[0]]
            composed[letter] = _below(base, mark) if pair[1] == CEDILLA else _above(base, mark, gap)
    return glyphs | composed


def _above(base: Bitmap, mark: Bitmap, gap: int) -> Bitmap:
    while inked(base)[0].start < len(mark) + gap and (shorter := _shortened(base)) is not None:
        base = shorter
    return _stamped(base, mark, max(0, inked(base)[0].start - gap - len(mark)))


def _below(base: Bitmap, mark: Bitmap) -> Bitmap:
    row = inked(base)[0].stop
    return _stamped(base, mark[: len(base) - row], row)


def _shortened(base: Bitmap) -> Bitmap | None:
    """The letter with one row less in its longest upright stretch, or None if it has no such stretch."""
    rows = range(len(base))[inked(base)[0]]
    longest = max((list(run) for _, run in groupby(rows, lambda row: base[row].tobytes())), key=len)
    if len(longest) == 1:
        return None
    return np.vstack([np.zeros_like(base[:1]), np.delete(base, longest[0], axis=0)])


def _stamped(base: Bitmap, mark: Bitmap, row: int) -> Bitmap:
    """The mark centred over the letter's ink; a narrow letter's cell grows to hold it."""
    height, width = mark.shape
    lack = max(0, width - base.shape[1])
    cell = np.pad(base, ((0, 0), (lack // 2, lack - lack // 2)))
    columns = inked(cell)[1]
    left = min(max(0, (columns.start + columns.stop - width + 1) // 2), cell.shape[1] - width)
    cell[row : row + height, left : left + width] |= mark
    return cell
