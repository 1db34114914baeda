"""The program's own lettering in every size: the system font, and our plain faces where that is too small."""

from collections.abc import Iterator

from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import ink_height
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_faces import OWN_OUTLINE
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.gem.vdi.geometry import Rect

LARGE_POINTS = (96, 84, 72, 64, 56, 48, 42, 36, 32, 28)
_LARGE_FACES = (
    *((OWN_OUTLINE.name, points) for points in LARGE_POINTS),
    ("Yahoo Sans", 24),
    ("Yahoo Sans", 18),
)


def plain_fonts(fonts: FontLibrary, look: Look, most_height: int) -> Iterator[Font]:
    """From the largest whose lines take no more than that height, down to the smallest system font."""
    if look.mode.shape == (1, 1):
        yield from (fonts.font(name, points) for name, points in _LARGE_FACES if points <= most_height)
    system = look.fonts.large, look.fonts.medium
    yield from (font for font in system if font.height <= look.ch and ink_height(font) <= most_height)
    yield look.small_font


def small_print(fonts: FontLibrary, look: Look, font: Font) -> Font:
    """For headings and notes beside text in that font."""
    height = ink_height(font) * 3 // 4
    return (
        next(plain_fonts(fonts, look, height))
        if height >= ink_height(look.fonts.large) - 1
        else look.small_font
    )


def capitals(room: Rect, font: Font) -> Rect:
    """The room for a label whose capitals, not its descenders, are to be in the middle of this one."""
    return room._replace(y=room.y + (room.h - font.ascent) // 2, h=ink_height(font))
