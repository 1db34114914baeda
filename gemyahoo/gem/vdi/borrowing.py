"""Lends a font the letters that it lacks, so that no name becomes a row of question marks."""

from dataclasses import replace
from itertools import accumulate

import numpy as np

from gemyahoo.gem.vdi.canvas import Bits
from gemyahoo.gem.vdi.charset import CHARACTERS
from gemyahoo.gem.vdi.font import Font

_LETTERS = [code for code, character in enumerate(CHARACTERS) if code > 127 and character.isalpha()]


def with_every_letter(font: Font, lender: Font) -> Font:
    """The lender's letters are scaled to the font's capitals."""
    unknown = font.glyph(ord("?"))
    glyphs = [font.glyph(code).bits for code in range(len(CHARACTERS))]
    lacking = [
        code for code in _LETTERS if not glyphs[code].any() or np.array_equal(glyphs[code], unknown.bits)
    ]
    if not lacking:
        return font
    offsets = {
        code: font.offsets.get(code if font.first <= code <= font.last else ord("?"), (0, 0))
        for code in range(len(glyphs))
    }
    for code in lacking:
        glyphs[code], offsets[code] = _fitted(lender.glyph(code).bits, lender, font), (0, 0)
    return replace(
        font,
        first=0,
        bitmap=np.concatenate(glyphs, axis=1),
        edges=tuple(accumulate((bits.shape[1] for bits in glyphs), initial=0)),
        offsets={code: pair for code, pair in offsets.items() if any(pair)},
    )


def _fitted(bits: Bits, lender: Font, font: Font) -> Bits:
    """On the font's baseline, and as wide as its digits."""
    width = font.width("0") or font.cell_width
    below_baseline = np.arange(font.height) - font.top - 0.5
    rows = lender.top + 1 + np.floor(below_baseline * (lender.ascent + 1) / (font.ascent + 1)).astype(int)
    columns = (2 * np.arange(width) + 1) * bits.shape[1] // (2 * width or 1)
    fitted: Bits = np.pad(bits, ((1, 1), (0, 0)))[np.clip(rows + 1, 0, len(bits) + 1)][:, columns]
    return fitted
