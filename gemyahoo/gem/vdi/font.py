"""A bitmap font: one face at one size."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from gemyahoo.gem.vdi.canvas import Bits
from gemyahoo.gem.vdi.charset import CHARACTERS, glyph_codes
from gemyahoo.gem.vdi.effects import Effect


class Glyph(NamedTuple):
    """The pen moves left by `back`, draws `bits`, and ends up `advance` right of where it began."""

    bits: Bits
    back: int
    advance: int


@dataclass(frozen=True, eq=False, kw_only=True)
class Font:
    """`top` to `bottom` are distances from the baseline, which is row `top` of the bitmap.

    The glyphs lie side by side in `bitmap`: that of code `first` + i between `edges` i and i + 1.
    `offsets` are, by code, how far the pen moves left before and after a glyph.
    """

    name: str
    face_id: int
    points: int
    first: int
    top: int
    ascent: int
    half: int
    descent: int
    bottom: int
    bitmap: Bits = field(repr=False)
    edges: tuple[int, ...] = field(repr=False)
    offsets: Mapping[int, tuple[int, int]] = field(repr=False)
    monospaced: bool
    left_offset: int
    right_offset: int
    thicken: int
    underline_size: int
    lighten: int
    skew: int
    open_bold: bool = False
    """Whether bold leaves the narrowest gaps open, where a real VDI would fill them."""

    @classmethod
    def from_glyphs(
        cls,
        *,
        name: str,
        face_id: int,
        points: int,
        top: int,
        glyphs: Mapping[int, Bits],
        ascent: int | None = None,
        half: int | None = None,
        descent: int | None = None,
        offsets: Mapping[int, tuple[int, int]] | None = None,
        left_offset: int | None = None,
        right_offset: int | None = None,
        thicken: int = 1,
        underline_size: int = 1,
        skew: int = 0x5555,
        open_bold: bool = False,
    ) -> Font:
        """From bitmaps of one height, by Atari code. Codes left out in between get no width."""
        codes = range(min(glyphs), max(glyphs) + 1)
        bitmap = np.concatenate([glyphs[code] for code in sorted(glyphs)], axis=1).astype(np.bool_)
        widths = [glyphs[code].shape[1] if code in glyphs else 0 for code in codes]
        bottom = len(bitmap) - 1 - top
        offsets = {code: pair for code, pair in (offsets or {}).items() if any(pair)}
        return cls(
            name=name,
            face_id=face_id,
            points=points,
            first=codes[0],
            top=top,
            ascent=top if ascent is None else ascent,
            half=top // 2 if half is None else half,
            descent=bottom if descent is None else descent,
            bottom=bottom,
            bitmap=bitmap,
            edges=tuple(accumulate(widths, initial=0)),
            offsets=offsets,
            monospaced=len(set(widths) - {0}) == 1 and not offsets,
            left_offset=bottom // 2 if left_offset is None else left_offset,
            right_offset=(top + 1) // 2 if right_offset is None else right_offset,
            thicken=thicken,
            underline_size=underline_size,
            lighten=0x5555,
            skew=skew,
            open_bold=open_bold,
        )

    @property
    def last(self) -> int:
        return self.first + len(self.edges) - 2

    @cached_property
    def height(self) -> int:
        return len(self.bitmap)

    @cached_property
    def cell_width(self) -> int:
        """Of the widest cell."""
        return max(right - left for left, right in pairwise(self.edges))

    def glyph(self, code: int) -> Glyph:
        """A character that lies outside the font is drawn as a question mark."""
        if not self.first <= code <= self.last:
            return Glyph(self.bitmap[:, :0], 0, 0) if code == ord("?") else self.glyph(ord("?"))
        left, right = self.edges[code - self.first : code - self.first + 2]
        before, after = self.offsets.get(code, (0, 0))
        return Glyph(self.bitmap[:, left:right], before, right - left - before - after)

    def width(self, text: str, effects: Effect = Effect.NONE) -> int:
        """How far the text moves the pen."""
        codes = glyph_codes(text)
        plain = sum(map(self._advances.__getitem__, codes))
        return plain + len(codes) * self.widening(effects) if effects else plain

    def widening(self, effects: Effect) -> int:
        """What the effects add to each glyph's advance."""
        bold = self.thicken if Effect.BOLD in effects and not self.monospaced else 0
        return bold + (2 if Effect.OUTLINE in effects else 0)

    @cached_property
    def _advances(self) -> list[int]:
        own = {code: right - left for code, (left, right) in enumerate(pairwise(self.edges), self.first)}
        own |= {code: own[code] - sum(pair) for code, pair in self.offsets.items() if code in own}
        missing = own.get(ord("?"), 0)
        return [own.get(code, missing) for code in range(len(CHARACTERS))]
