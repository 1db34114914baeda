"""What all our printed pages have in common."""

from datetime import date

from gemyahoo.features.paper.pdf import INK, PAPER, WIDTH, Area, Colour, PdfPage, Typeface
from gemyahoo.gem.aes.marks import Align
from gemyahoo.views.die.shape import PIPS

NAVY: Colour = 0.05, 0.13, 0.45
RED: Colour = 0.75, 0.08, 0.1
GREY: Colour = 0.42, 0.44, 0.5
RULE: Colour = 0.72, 0.75, 0.82
TINT: Colour = 0.91, 0.93, 0.98
GOLD: Colour = 1, 0.94, 0.66

BODY = Area(42, 130, WIDTH - 84, 625)
"""It ends high enough for a sheet of US Letter too."""

_DIE = 28


def headed_page(title: str, subject: str, day: date) -> PdfPage:
    page = PdfPage(f"{title}: {subject}")
    x, _, w, _ = BODY
    page.text(Area(x, 46, w, 34), title, Typeface.BOLD, 32, NAVY)
    page.text(Area(x, 84, w, 18), subject, Typeface.PLAIN, 15, GREY)
    for face in range(1, 6):
        draw_die(page, x + w - (6 - face) * (_DIE + 6) + 6, 49, _DIE, face + 1)
    page.typed(Area(x, 84, w, 18), day.isoformat(), 11, Align.RIGHT, colour=GREY)
    page.box(Area(x, 109, w, 2.5), RED)
    return page


def draw_die(page: PdfPage, x: float, y: float, side: float, face: int) -> None:
    page.box(Area(x + side / 20, y + side / 20, side, side), RULE, radius=side / 5)
    page.box(Area(x, y, side, side), PAPER, INK, radius=side / 5)
    radius = side / 11
    for column, row in PIPS[face]:
        left, top = x + side * (column + 2) / 4 - radius, y + side * (row + 2) / 4 - radius
        page.box(Area(left, top, 2 * radius, 2 * radius), INK, radius=radius)
