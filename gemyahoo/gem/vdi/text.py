"""Drawing a line of text."""

from functools import lru_cache

import numpy as np

from gemyahoo.gem.vdi.canvas import Bits, Canvas, Write
from gemyahoo.gem.vdi.charset import glyph_codes
from gemyahoo.gem.vdi.effects import Effect, lightened, outlined, slanted, thickened, thickened_openly
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect

__all__ = ["Effect", "draw_text", "text_extent"]

CACHED_STRINGS = 768
CACHED_PIXELS = 1 << 16  # a larger string is rendered afresh each time

_LIGHT = int(Effect.LIGHT)
# A bitmap, and where its corner lies from the left end of the baseline.
_Piece = tuple[int, int, Bits]


def draw_text(
    canvas: Canvas,
    font: Font,
    at: Point,
    text: str,
    colour: int,
    effects: Effect = Effect.NONE,
    write: Write = Write.TRANSPARENT,
) -> None:
    """`at` is the left end of the baseline."""
    x, y = at
    dx, dy, bits = _line(font, text, effects, x)
    canvas.stencil(Point(x + dx, y + dy), bits, colour, write)


def text_extent(font: Font, at: Point, text: str, effects: Effect = Effect.NONE) -> Rect:
    """Every pixel that `draw_text` may touch, overhangs included."""
    dx, dy, bits = _line(font, text, effects, at[0])
    return Rect(at[0] + dx, at[1] + dy, bits.shape[1], bits.shape[0])


def _line(font: Font, text: str, effects: Effect, x: int) -> _Piece:
    # Only light text depends on where it stands.
    phase = x & 15 if int(effects) & _LIGHT else 0
    small = len(text) * font.cell_width * font.height <= CACHED_PIXELS
    return (_remembered if small else _rendered)(font, text, effects, phase)


def _rendered(font: Font, text: str, effects: Effect, phase: int) -> _Piece:
    glyphs = [font.glyph(code) for code in glyph_codes(text)]
    if not glyphs:
        return 0, -font.top, font.bitmap[:, :0]
    if not effects and not font.offsets:
        return 0, -font.top, np.concatenate([glyph.bits for glyph in glyphs], axis=1)
    pieces, pen, widening = [], 0, font.widening(effects)
    for bits, back, advance in glyphs:
        pieces.append(_styled(font, bits, pen - back, effects, phase))
        pen += advance + widening
    if Effect.UNDERLINE in effects:
        pieces.append(_underline(font, pen, effects, phase))
    cells = 0, -font.top, np.zeros((font.height, max(pen, 0)), np.bool_)
    return _combined([cells, *pieces])


_remembered = lru_cache(maxsize=CACHED_STRINGS)(_rendered)


def _styled(font: Font, bits: Bits, x: int, effects: Effect, phase: int) -> _Piece:
    y = -font.top
    if Effect.BOLD in effects and font.open_bold:
        bits = thickened_openly(bits, font.thicken, widen=not font.monospaced)
    elif Effect.BOLD in effects:
        cut = font.monospaced and Effect.OUTLINE not in effects
        bits = thickened(bits, font.thicken)[:, : bits.shape[1] if cut else None]
    if Effect.ITALIC in effects:
        x, bits = x - font.left_offset, slanted(bits, font.skew)
    if Effect.OUTLINE in effects:
        x, y, bits = x - 1, y - 1, outlined(bits)
    if Effect.LIGHT in effects:
        bits = lightened(bits, font.lighten, phase + x)
    return x, y, bits


def _underline(font: Font, width: int, effects: Effect, phase: int) -> _Piece:
    overhang = font.left_offset if Effect.ITALIC in effects else 0
    x, y = -overhang, font.underline_size + (font.bottom > font.underline_size)
    if Effect.OUTLINE in effects:
        x, y = x - 1, y - 1
    bits: Bits = np.ones((1, max(width + 1, 0)), np.bool_)
    return x, y, lightened(bits, font.lighten, phase + x) if Effect.LIGHT in effects else bits


def _combined(pieces: list[_Piece]) -> _Piece:
    left, top = min(x for x, _, _ in pieces), min(y for _, y, _ in pieces)
    right = max(x + bits.shape[1] for x, _, bits in pieces)
    bottom = max(y + bits.shape[0] for _, y, bits in pieces)
    whole = np.zeros((bottom - top, right - left), np.bool_)
    for x, y, bits in pieces:
        whole[y - top :, x - left :][: bits.shape[0], : bits.shape[1]] |= bits
    return left, top, whole
