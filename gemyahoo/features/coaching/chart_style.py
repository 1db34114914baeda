"""The type, colours and measures that hints, reviews and statistics share."""

from typing import NamedTuple

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import CHEQUER, Align, Mark
from gemyahoo.gem.vdi.canvas import Write
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, BLUE, GREEN, LIGHT_GREY, MAGENTA, RED, WHITE, YELLOW
from gemyahoo.gem.vdi.patterns import SOLID, Pattern

_FACE = "Yahoo Sans"


class Tints(NamedTuple):
    """All but `shade`, `lit`, `bar` and `grid` can be read as text on white."""

    lines: tuple[int, int, int, int]
    accent: int
    good: int
    bad: int
    quiet: int
    shade: int
    lit: int
    bar: tuple[int, Pattern]
    grid: tuple[int, Pattern]


_DOTTED = BLACK, (0x8080,)
_TINTS = {
    2: Tints((BLACK,) * 4, BLACK, BLACK, BLACK, BLACK, WHITE, BLACK, (BLACK, CHEQUER), _DOTTED),
    4: Tints((BLACK, RED, BLACK, RED), BLACK, BLACK, RED, BLACK, WHITE, GREEN, (GREEN, SOLID), _DOTTED),
    16: Tints(
        (BLUE, RED, BLACK, MAGENTA), BLUE, BLUE, RED, BLACK, WHITE, YELLOW, (12, SOLID), (LIGHT_GREY, SOLID)
    ),
    256: Tints((149, 123, 213, 115), 205, 213, 122, 26, 17, 108, (151, SOLID), (18, SOLID)),
}


class ChartStyle(NamedTuple):
    unit: Point
    """The pixels across and down that stand for one of the ST's low resolution."""
    font: Font
    small: Font
    figures: Font
    tints: Tints

    @property
    def large(self) -> bool:
        return self.unit == (2, 2)

    @property
    def line_h(self) -> int:
        return 9 * self.unit.y

    def text(
        self, room: Rect, text: str, colour: int = BLACK, align: Align = Align.LEFT, font: Font | None = None
    ) -> Mark:
        """One line, cut to the room."""
        font = font or self.font
        return marks.label(room, marks.shortened(text, font, room.w), font, colour, align)

    def caption(self, room: Rect, text: str, align: Align = Align.LEFT) -> Mark:
        return self.text(room, text, self.tints.quiet, align, self.small)

    def paragraph(self, room: Rect, text: str) -> list[Mark]:
        """Centred lines, in the middle of the room."""
        lines = marks.wrapped(text, self.font, room.w)
        places = rows(room.centred(room.w, len(lines) * self.line_h), len(lines))
        return [self.text(place, line, align=Align.CENTRE) for place, line in zip(places, lines, strict=True)]

    def rule(self, rect: Rect) -> Mark:
        """A faint line along the top of the rectangle."""
        return marks.fill(rect._replace(h=1), *self.tints.grid, Write.TRANSPARENT)


def style_of(look: Look, fonts: FontLibrary) -> ChartStyle:
    mode, tints = look.mode, _TINTS[look.mode.pens]

    def sans(points: int) -> Font:
        try:
            return fonts.font(_FACE, points, shape=mode.shape)
        except GemYahooError as error:
            fonts.stand_in_for(error)
            return look.small_font

    if mode.width >= 640 and mode.height >= 400:
        return ChartStyle(Point(2, 2), look.font, sans(11), sans(18), tints)
    return ChartStyle(Point(*reversed(mode.shape)), sans(7), sans(7), sans(11), tints)


def rows(room: Rect, count: int) -> list[Rect]:
    """Equal rows, from the top."""
    return [Rect(room.x, room.y + n * (room.h // count), room.w, room.h // count) for n in range(count)]


def columns(room: Rect, *shares: int) -> list[Rect]:
    """Columns whose widths are in these proportions."""
    edges = [room.x + room.w * sum(shares[:n]) // sum(shares) for n in range(len(shares) + 1)]
    return [Rect(edges[n], room.y, edges[n + 1] - edges[n], room.h) for n in range(len(shares))]


def cut(room: Rect, height: int) -> tuple[Rect, Rect]:
    """The upper and lower part; a negative height is that of the lower."""
    height %= room.h + 1
    return room._replace(h=height), Rect(room.x, room.y + height, room.w, room.h - height)
