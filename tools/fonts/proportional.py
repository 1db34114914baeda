"""Makes one size of a proportional family: drawn from skeletons, overruled by its pixel sheet, if any."""

from dataclasses import replace

import numpy as np

from gemyahoo.gem.vdi.charset import CHARACTERS
from gemyahoo.gem.vdi.font import Font
from tools.fonts.accents import parts, with_accents
from tools.fonts.design import Design
from tools.fonts.families import Family
from tools.fonts.lettering import drawn
from tools.fonts.sheet import SHEETS, Bitmap, inked, read_sheet
from tools.fonts.skeleton import read_skeletons
from tools.fonts.spacing import spaced
from tools.fonts.system import HEADERS, system_glyphs


def proportional_font(family: Family, design: Design) -> Font:
    own = _own_glyphs(family, design)
    cells = spaced(_borrowed(design) | own, design)
    return Font.from_glyphs(
        name=family.name,
        face_id=family.face_id,
        points=design.points,
        top=design.baseline,
        glyphs={code: cells[letter] for code, letter in enumerate(CHARACTERS) if letter in cells},
        ascent=design.cap_height - 1,
        half=design.x_height - 1,
        thicken=1 + design.cap_height // 24,
        underline_size=1 + design.cap_height // 18,
        open_bold=True,
    )


def _own_glyphs(family: Family, design: Design) -> dict[str, Bitmap]:
    skeletons = read_skeletons(*family.skeletons)
    path = SHEETS / f"{family.name.lower().replace(' ', '-')}-{design.points}.txt"
    sheet = read_sheet(path) if path.exists() else {}
    glyphs = {letter: drawn(letter, skeleton, design) for letter, skeleton in skeletons.items()}
    if design.pen.width == 1:
        glyphs |= read_sheet(SHEETS / "small-marks.txt")
    glyphs |= sheet
    accented = {letter: pair for letter in CHARACTERS if (pair := parts(letter)) and pair[1] in glyphs}
    gap = 1 + design.cap_height // 18
    for letter, (base, mark) in accented.items():
        # A capital is drawn lower to make room for its accent, which is kinder to it than losing rows.
        if letter.isupper() and letter != "Ç" and letter not in sheet and base not in sheet:
            lack = max(0, len(glyphs[mark][inked(glyphs[mark])[0]]) + gap - design.headroom)
            lower = replace(design, headroom=design.headroom + lack, cap_height=design.cap_height - lack)
            pieces = {base: drawn(base, skeletons[base], lower), mark: glyphs[mark]}
            glyphs[letter] = with_accents(pieces, letter, gap)[letter]
    return with_accents(glyphs, accented, gap)


def _borrowed(design: Design) -> dict[str, Bitmap]:
    """The system font that best fills the design's capitals, for the rare signs that a family leaves out."""
    fits = [(size, zoom) for size in HEADERS for zoom in (1, 2, 3)]
    heights = {(size, zoom): (HEADERS[size].ascent + 1) * zoom for size, zoom in fits}
    size, zoom = min(fits, key=lambda fit: (abs(heights[fit] - design.cap_height + 0.4), fit[1]))
    first = (HEADERS[size].top + 1) * zoom - 1 - design.baseline + design.height
    return {
        letter: np.pad(glyph.repeat(zoom, 0).repeat(zoom, 1), ((design.height, design.height), (0, 0)))[
            first : first + design.height
        ]
        for letter, glyph in system_glyphs(size).items()
    }
