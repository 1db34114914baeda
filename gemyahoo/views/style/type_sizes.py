"""The program's own lettering in every size: the system font, and our plain faces where that is too small."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import ink_height
from gemyahoo.gem.vdi.charset import as_drawn, glyph_codes
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_faces import OWN_OUTLINE, OWN_SANS
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.gem.vdi.geometry import Rect

_SANS = OWN_SANS.name
_SAMPLE = "Grandma"
_LINES_ON_A_SCREEN = 27
LARGE_POINTS = (96, 84, 72, 64, 56, 48, 42, 36, 32, 28)
_LARGE_FACES = (
    *((OWN_OUTLINE.name, points) for points in LARGE_POINTS),
    (_SANS, 24),
    (_SANS, 18),
)


class Lettering(NamedTuple):
    font: Font
    small: Font
    """For headings and notes beside it."""


def plain_fonts(fonts: FontLibrary, look: Look, most_height: int) -> Iterator[Font]:
    """From the largest whose lines take no more than that height, down to the smallest system font."""
    if look.mode.shape == (1, 1):
        yield from (fonts.font(name, points) for name, points in _LARGE_FACES if points <= most_height)
    system = look.fonts.large, look.fonts.medium
    yield from (font for font in system if font.height <= look.ch and ink_height(font) <= most_height)
    yield look.small_font


def screen_fonts(fonts: FontLibrary, look: Look) -> Iterator[Font]:
    """From the largest that suits the screen. On an Atari's own, up to 640x480, that is the system font."""
    suited = min(look.mode.height // _LINES_ON_A_SCREEN, look.mode.width * 3 // 4 // _LINES_ON_A_SCREEN)
    return plain_fonts(fonts, look, max(suited, look.ch))


def announcing_font(fonts: FontLibrary, look: Look) -> Font:
    """For what is to be read from across the room: the system font, or a larger one on a large screen."""
    return max(look.font, next(screen_fonts(fonts, look)), key=ink_height)


def lettering(fonts: FontLibrary, look: Look, font: Font) -> Lettering:
    """Small print is about two thirds as high. The 8x8 system font is too wide for it."""
    height = ink_height(font) * 2 // 3
    if height >= ink_height(look.fonts.large):
        return Lettering(font, next(plain_fonts(fonts, look, height)))
    return Lettering(font, fonts.font(_SANS, 11, shape=look.mode.shape) if height >= 12 else look.small_font)


def note_font(fonts: FontLibrary, look: Look, font: Font) -> Font:
    """A step down from that font, and narrower, for where small print would be too small."""
    small, sans = lettering(fonts, look, font).small, fonts.font(_SANS, 11, shape=look.mode.shape)
    return sans if ink_height(small) < ink_height(sans) < ink_height(font) else small


def narrowing_fonts(fonts: FontLibrary, font: Font) -> Iterator[Font]:
    """That font, and then ever narrower ones that can stand in for it, down to half its height."""
    yield font
    width, faces = font.width(_SAMPLE), (*_LARGE_FACES, *((_SANS, points) for points in (14, 11, 9, 7)))
    for name, points in faces:
        if font.ascent * 2 // 3 < points <= font.height + 1:
            each = fonts.font(name, points)
            if each.width(_SAMPLE) < width and each.ascent <= font.ascent + 1:
                width = each.width(_SAMPLE)
                yield each


def first_fitting(fonts: Iterable[Font], texts: Iterable[tuple[str, int]]) -> Font:
    """The first font in which each text fits its width, or else the last."""
    fonts, texts = tuple(fonts), tuple(texts)
    return next((font for font in fonts if all(font.width(text) <= w for text, w in texts)), fonts[-1])


@lru_cache(maxsize=64)
def name_font(fonts: FontLibrary, font: Font, names: tuple[str, ...], width: int) -> Font:
    """Smaller print is better than a cut name: the first of `narrowing_fonts` in which most are whole."""

    def whole(each: Font) -> int:
        return sum(each.width(name) <= width for name in names)

    return font if whole(font) == len(names) else max(narrowing_fonts(fonts, font), key=whole)


def margin(font: Font) -> int:
    """Between a text and a rule beside it."""
    digit = font.width("0")
    return digit // 2 if digit > 6 else 2


@lru_cache(maxsize=256)
def descent(text: str, font: Font) -> int:
    """How far its own letters reach below the baseline."""
    below = (font.glyph(code).bits[font.top + 1 :] for code in glyph_codes(as_drawn(text)))
    return max((depth for rows in below for depth, row in enumerate(rows, 1) if row.any()), default=0)


def capitals(room: Rect, font: Font) -> Rect:
    """The room for a label whose capitals, not its descenders, are to be in the middle of this one."""
    return room._replace(y=room.y + (room.h - font.ascent) // 2, h=ink_height(font))


def capitals_above(edge: int, room: Rect, text: str, font: Font) -> Rect:
    """As `capitals`, but higher if that edge would cut off the text's descenders, as in a card's last row."""
    line = capitals(room, font)
    if line.bottom <= edge:
        return line
    return line._replace(y=min(line.y, edge - font.ascent - 1 - descent(text, font)))
