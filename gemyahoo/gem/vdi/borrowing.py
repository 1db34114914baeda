"""Lends a font what it lacks, so that no name becomes a row of question marks and no score a blank."""

from dataclasses import replace
from itertools import accumulate

import numpy as np

from gemyahoo.gem.vdi.canvas import Bits
from gemyahoo.gem.vdi.charset import ATARI, CHARACTERS
from gemyahoo.gem.vdi.font import Font

_NEEDED = {code for code, c in enumerate(CHARACTERS) if c.isalpha() or ("!" <= c <= "~" and c != "?")}
"""A question mark is no stand-in for these."""


def atari_part(font: Font) -> Font:
    """Whatever another maker's font has past 255, it is not the letters that we have put there."""
    return replace(font, edges=font.edges[: max(1, len(ATARI) - font.first) + 1])


def with_every_letter(font: Font, lender: Font) -> Font:
    """The lender's glyphs, scaled to the font's capitals, stand in for blank ones and for missing letters."""
    unknown = font.glyph(ord("?"))
    glyphs = [font.glyph(code).bits for code in range(len(CHARACTERS))]
    lacking = [
        code
        for code in range(ord("!"), len(glyphs))
        if not glyphs[code].any() or (code in _NEEDED and np.array_equal(glyphs[code], unknown.bits))
    ]
    if not lacking:
        return font
    offsets = {
        code: font.offsets.get(code if font.first <= code <= font.last else ord("?"), (0, 0))
        for code in range(len(glyphs))
    }
    width = _borrowed_width(font, lender)
    for code in lacking:
        glyphs[code], offsets[code] = _fitted(lender.glyph(code).bits, lender, font, width), (0, 0)
    return replace(
        font,
        first=0,
        bitmap=np.concatenate(glyphs, axis=1),
        edges=tuple(accumulate((bits.shape[1] for bits in glyphs), initial=0)),
        offsets={code: pair for code, pair in offsets.items() if any(pair)},
    )


def _borrowed_width(font: Font, lender: Font) -> int:
    """That of the font's own digits, if it has any."""
    if font.monospaced:
        return font.cell_width
    own = font.first <= ord("0") <= font.last and font.glyph(ord("0")).bits.any()
    scaled = round(lender.cell_width * (min(font.ascent, font.top, font.height) + 1) / (lender.ascent + 1))
    return max(1, font.width("0") if own else scaled)


def _fitted(bits: Bits, lender: Font, font: Font, width: int) -> Bits:
    """On the font's baseline."""
    below_baseline = np.arange(font.height) - font.top - 0.5
    rows = lender.top + 1 + np.floor(below_baseline * (lender.ascent + 1) / (font.ascent + 1)).astype(int)
    columns = (2 * np.arange(width) + 1) * bits.shape[1] // (2 * width or 1)
    fitted: Bits = np.pad(bits, ((1, 1), (0, 0)))[np.clip(rows + 1, 0, len(bits) + 1)][:, columns]
    return fitted
