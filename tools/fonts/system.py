"""The three system fonts, from their pixel sheets."""

from typing import NamedTuple

import numpy as np

from gemyahoo.gem.vdi.charset import CHARACTERS
from gemyahoo.gem.vdi.font import Font
from tools.fonts.accents import with_accents
from tools.fonts.sheet import SHEETS, Bitmap, read_sheet

# Nothing, the places of Atari's logo and of the face, and the space.
BLANK_CODES = (0, 14, 15, 28, 29, 30, 31, 32)


class _Header(NamedTuple):
    """The figures that programs expect of a system font; the text effects are made from them."""

    points: int
    top: int
    ascent: int
    half: int
    left_offset: int
    right_offset: int
    skew: int


HEADERS = {
    "6x6": _Header(8, 4, 4, 3, 0, 3, 0xAAAA),
    "8x8": _Header(9, 6, 6, 4, 1, 3, 0x5555),
    "8x16": _Header(10, 13, 11, 8, 1, 7, 0x5555),
}


def system_glyphs(size: str) -> dict[str, Bitmap]:
    """Every character that has ink."""
    return with_accents(read_sheet(SHEETS / f"system-{size}.txt"), CHARACTERS)


def system_font(size: str) -> Font:
    drawn = system_glyphs(size)
    blank = np.zeros_like(drawn["A"])
    glyphs = {code: blank if code in BLANK_CODES else drawn[letter] for code, letter in enumerate(CHARACTERS)}
    return Font.from_glyphs(
        name=f"{size} system font", face_id=1, glyphs=glyphs, open_bold=True, **HEADERS[size]._asdict()
    )
