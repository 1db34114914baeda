"""Gives the glyphs of a proportional font their blank columns."""

from string import digits

import numpy as np

from tools.fonts.design import Design
from tools.fonts.sheet import Bitmap, inked


def spaced(glyphs: dict[str, Bitmap], design: Design) -> dict[str, Bitmap]:
    """The glyphs with their side bearings, the digits equally wide, and a space."""
    trimmed = {letter: glyph[:, inked(glyph)[1]] for letter, glyph in glyphs.items()}
    cells = {letter: _with_bearings(letter, glyph, design) for letter, glyph in trimmed.items()}
    figure = max(trimmed[digit].shape[1] for digit in digits) + min(design.spacing, design.pen.width)
    for digit in digits:
        spare = figure - trimmed[digit].shape[1]
        cells[digit] = _padded(trimmed[digit], spare // 2, spare - spare // 2)
    cells[" "] = np.zeros((design.height, (3 * figure + 2) // 5), bool)
    return cells


def _with_bearings(letter: str, glyph: Bitmap, design: Design) -> Bitmap:
    """A side that is open or round brings white of its own, and so gets less added."""
    half = design.spacing / 2
    if not letter.isalpha():
        return _padded(glyph, int(half), design.spacing - int(half))
    height = design.x_height if letter.islower() else design.cap_height
    body = glyph[design.baseline + 1 - height : design.baseline + 1]
    left, right = (half - _white(side, design.x_height // 4 + 1) for side in (body, body[:, ::-1]))
    return _padded(glyph, max(0, int(left + 0.4)), max(1, int(right + 0.9)))


def _white(body: Bitmap, limit: int) -> float:
    """The mean blank before the ink of each row, counting no deeper than `limit`."""
    depths = np.where(body.any(axis=1), body.argmax(axis=1), limit)
    return int(np.minimum(depths, limit).sum()) / len(body)


def _padded(glyph: Bitmap, left: int, right: int) -> Bitmap:
    return np.pad(glyph, ((0, 0), (left, right)))
