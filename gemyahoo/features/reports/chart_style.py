"""The type, colours and measures that hints and reports share: the system font, and the VDI's first pens."""

from functools import lru_cache
from typing import NamedTuple

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import CHEQUER, Align, Mark
from gemyahoo.gem.vdi.canvas import Write
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_library import zoomed
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, BLUE, GREEN, MAGENTA, RED, YELLOW
from gemyahoo.gem.vdi.patterns import SOLID, Pattern

_USUAL_SCREEN = Point(640, 480)


class Tints(NamedTuple):
    """All but `lit` and `bar` can be read as text on white."""

    lines: tuple[int, int, int, int]
    good: int
    bad: int
    lit: int
    bar: tuple[int, Pattern]


_TINTS = {
    2: Tints((BLACK,) * 4, BLACK, BLACK, BLACK, (BLACK, CHEQUER)),
    4: Tints((BLACK, RED, BLACK, RED), BLACK, RED, GREEN, (GREEN, SOLID)),
    16: Tints((BLUE, RED, BLACK, MAGENTA), BLUE, RED, YELLOW, (BLUE, CHEQUER)),
}


class ChartStyle(NamedTuple):
    unit: Point
    """The pixels across and down that stand for one of the ST's low resolution."""
    font: Font
    small: Font
    tints: Tints
    zoom: int

    @property
    def cw(self) -> int:
        return self.font.width("0")

    @property
    def line_h(self) -> int:
        return 9 * self.unit.y

    @property
    def small_h(self) -> int:
        return self.small.height + 2 * self.unit.y

    def text(
        self, room: Rect, text: str, colour: int = BLACK, align: Align = Align.LEFT, font: Font | None = None
    ) -> Mark:
        """One line, cut to the room."""
        return marks.fitted(room, text, font or self.font, colour, align)

    def caption(self, room: Rect, text: str, align: Align = Align.LEFT) -> Mark:
        return self.text(room, text, BLACK, align, self.small)

    def paragraph(self, room: Rect, text: str) -> list[Mark]:
        """Centred lines, in the middle of the room."""
        lines = marks.wrapped(text, self.font, room.w)
        places = rows(room.centred(room.w, len(lines) * self.line_h), len(lines))
        return [self.text(place, line, align=Align.CENTRE) for place, line in zip(places, lines, strict=True)]

    def paragraph_h(self, width: int, text: str) -> int:
        return len(marks.wrapped(text, self.font, width)) * self.line_h

    def rule(self, rect: Rect) -> Mark:
        """A line along the top of the rectangle."""
        return marks.fill(rect._replace(h=self.zoom), BLACK)

    def dots(self, rect: Rect) -> Mark:
        """The same, dotted."""
        return marks.fill(
            rect._replace(h=self.zoom), BLACK, (0x8888 if self.zoom == 1 else 0xC0C0,), Write.TRANSPARENT
        )


def zoom_for(look: Look) -> int:
    """How many times the system font is enlarged, so that a large screen reads from as far as a small one."""
    return max(1, min(look.mode.width // _USUAL_SCREEN.x, look.mode.height // _USUAL_SCREEN.y))


@lru_cache(maxsize=8)
def style_of(look: Look, zoom: int = 1) -> ChartStyle:
    across, down = look.mode.shape
    tall = look.ch // 8
    unit = Point(max(1, tall * down // across), tall)
    small = look.fonts.medium if unit == (2, 2) else zoomed(look.small_font, (1, tall))
    font, small = (zoomed(each, (zoom, zoom)) for each in (look.font, small))
    return ChartStyle(Point(unit.x * zoom, unit.y * zoom), font, small, _TINTS[min(look.mode.pens, 16)], zoom)


def rows(room: Rect, count: int) -> list[Rect]:
    """Equal rows, from the top."""
    return [Rect(room.x, room.y + n * (room.h // count), room.w, room.h // count) for n in range(count)]


def columns(room: Rect, count: int) -> list[Rect]:
    """Columns that fill the room, as equal as can be."""
    edges = [room.x + room.w * n // count for n in range(count + 1)]
    return [Rect(edges[n], room.y, edges[n + 1] - edges[n], room.h) for n in range(count)]
