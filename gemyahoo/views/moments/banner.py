"""A banner in the manner of an Atari demo: letters that drop in and ride a wave, before raster bars."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import Align, Mark, ink_height
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.vdi.canvas import Bits, Canvas, Pixels
from gemyahoo.gem.vdi.charset import as_drawn, glyph_codes
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_faces import MAX_POINTS, OWN_OUTLINE
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, BLUE, GREEN, MAGENTA, RED, WHITE, YELLOW
from gemyahoo.language import worded
from gemyahoo.views.moments.feats import Feat
from gemyahoo.views.style.colours import DITHER, Ramp, ramp
from gemyahoo.views.style.strokes import Field, shifted, spread
from gemyahoo.views.style.type_sizes import plain_fonts

_OPENING = 0.12
_DROP, _ALL_DROPPED = 0.3, 0.3
"""Seconds: how long a letter takes to fall, and how much later than the first the last one starts."""
_LEAST_POINTS = 14
"""Below this, the system font reads better than an outline."""


class _Paints(NamedTuple):
    """Each from dark to light."""

    letters: Ramp
    bars: tuple[Ramp, ...]
    rim: int


@lru_cache
def _paints(pens: int) -> _Paints:
    if pens > 16:
        bars = "000 004 007 00b 00f 03f 07f", "000 204 507 70b b0f", "000 400 700 b00 f00"
        return _Paints(ramp("f50 f70 f90 fb0 fd0 ff0 fff"), tuple(map(ramp, bars)), ramp("fb0")[0])
    if pens == 16:
        return _Paints((YELLOW, YELLOW, WHITE), ((BLACK, BLUE), (BLACK, MAGENTA), (BLACK, RED)), YELLOW)
    bars_of_few = ((BLACK, GREEN), (BLACK, RED)) if pens == 4 else ((BLACK, BLACK, WHITE),) * 2
    return _Paints((WHITE,), bars_of_few, WHITE)


class Banner:
    def __init__(self, look: Look, fonts: FontLibrary, feat: Feat) -> None:
        self._scale, self._paints = feat.kind.value, _paints(look.mode.pens)
        heading = worded(feat.heading).upper() if self._scale.stars else worded(feat.heading)
        self._font = font = _heading_font(look, fonts, heading, self._scale.lettering)
        room = look.desktop.w * 7 // 8
        self._codes = glyph_codes(as_drawn(marks.shortened(heading, font, room)))
        self._weight = font.ascent // 24
        self._width = sum(font.glyph(code).advance + 2 * self._weight for code in self._codes)
        self._note_font = small = next(plain_fonts(fonts, look, max(look.ch, font.ascent // 2)))
        self._note = marks.shortened(worded(feat.note), small, room)
        self._edge = 2 + font.ascent // 24
        self._stage_h = font.ascent * 2 + 2 * self._edge
        across, down = look.mode.shape
        margins = 2 * self._edge + font.ascent * down // across + 4
        note_h = ink_height(small) * 5 // 4 + 2 if self._note else 0
        self.size = Point(max(self._width, small.width(self._note)) + margins, self._stage_h + note_h)

    def sheet(self, corner: Point, elapsed: float) -> Sheet:
        """It opens and shuts like a blind, from its middle."""
        whole, edge = Rect(0, 0, *self.size), self._edge
        stage = whole._replace(h=self._stage_h).grown(-edge)
        opened = min(1, (elapsed + _OPENING / 3) / _OPENING, (self._scale.seconds - elapsed) / _OPENING)
        frame = whole.centred(whole.w, max(2 * edge, round(whole.h * opened)))
        bars = self._paints.bars if self._scale.stars else ()
        drawing = [
            marks.fill(whole, BLACK),
            Mark(stage, _paint_bars, (bars, elapsed)),
            *self._letters(elapsed),
        ]
        if self._note:
            room = whole._replace(y=stage.bottom, h=whole.h - self._stage_h)
            drawing.append(marks.label(room, self._note, self._note_font, WHITE, Align.CENTRE))
        drawing += (
            Mark(frame, Canvas.ring, (BLACK, edge + 1)),
            Mark(frame.grown(-1), Canvas.ring, (self._paints.rim, edge - 1)),
        )
        return Sheet(frame.moved(*corner), tuple(drawing), corner)

    def _letters(self, elapsed: float) -> Iterator[Mark]:
        font, x = self._font, (self.size.x - self._width) // 2
        shades = self._paints.letters if self._scale.stars else self._paints.letters[-2:]
        baseline = (self._stage_h + font.ascent) // 2
        for n, code in enumerate(self._codes):
            fallen = (elapsed - _ALL_DROPPED * n / len(self._codes)) / _DROP
            bounce = 2 * abs(math.cos(1.5 * math.pi * fallen)) * (1 - fallen) ** 2 if fallen < 1 else 0
            # A sentence is to be read, so only a shout waves.
            wave = 0.16 * math.sin(9 * elapsed - 0.9 * n) * bool(self._scale.stars)
            glyph, picture = font.glyph(code), (font, code, self._weight, shades)
            if fallen > 0 and glyph.bits.any():
                h, w = _letter(*picture)[1].shape
                left, top = (
                    x - glyph.back - (w - glyph.bits.shape[1]) // 2,
                    -font.top - (h - font.height) // 2,
                )
                lift = round(font.ascent * (bounce + wave))
                yield Mark(Rect(left + self._weight, baseline + top - lift, w, h), _paint_letter, picture)
            x += glyph.advance + 2 * self._weight


def _heading_font(look: Look, fonts: FontLibrary, heading: str, share: float) -> Font:
    across, down = look.mode.shape
    points = min(MAX_POINTS, round(look.desktop.h * share) // across)
    # Capitals are about three quarters of their size wide.
    points = min(points, look.desktop.w // (down * len(heading)))
    if points < _LEAST_POINTS:
        return look.font if look.font.width(heading) <= look.desktop.w * 7 // 8 else look.small_font
    return fonts.font(OWN_OUTLINE.name, points, shape=look.mode.shape)


def _shaded(shades: Ramp, tones: Field, width: int) -> Pixels:
    """Rows of those tones, from 0 to 1; what lies between two shades is dithered."""
    rows, columns = np.ogrid[: len(tones), :width]
    steps = np.clip(tones, 0, 1)[:, None] * (len(shades) - 1) + DITHER[rows % 4, columns % 4] / 16
    pixels: Pixels = np.array(shades, np.uint8).take(steps.astype(np.intp))
    return pixels


@lru_cache(maxsize=64)
def _letter(font: Font, code: int, weight: int, shades: Ramp) -> tuple[Pixels, Bits]:
    """Thickened by `weight`, in a black line and over its shadow."""
    line = 1 + font.ascent // 20
    pad = weight + 2 * line
    body = np.pad(font.glyph(code).bits, pad)
    body = spread(body, weight) if weight else body
    tones = (pad + font.top - np.arange(len(body))) / font.ascent
    outlined = spread(body, line)
    colours = np.where(body, _shaded(shades, tones, body.shape[1]), np.uint8(BLACK))
    return colours, outlined | shifted(outlined, line, line)


def _paint_letter(canvas: Canvas, rect: Rect, font: Font, code: int, weight: int, shades: Ramp) -> None:
    canvas.blit(Point(rect.x, rect.y), *_letter(font, code, weight, shades))


def _paint_bars(canvas: Canvas, rect: Rect, bars: tuple[Ramp, ...], elapsed: float) -> None:
    height = rect.h // 3
    tones = 0.1 + 0.8 * np.sin(np.linspace(0, math.pi, height))
    angles = [4 * elapsed + math.tau * n / len(bars) for n in range(len(bars))]
    # They circle an axis, so the far ones are painted first.
    for angle, shades in sorted(zip(angles, bars, strict=True), key=lambda bar: math.cos(bar[0])):
        y = rect.y + round((rect.h - height) * (1 + math.sin(angle)) / 2)
        canvas.blit(Point(rect.x, y), _shaded(shades, tones, rect.w))
