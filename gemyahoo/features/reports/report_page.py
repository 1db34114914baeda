"""A page of a report, which is filled from the top down."""

from collections.abc import Hashable

from gemyahoo.features.reports.chart_style import ChartStyle
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.language import tr

_WIDE = 66
"""In letters."""


class ReportPage:
    """What does not fit into the room goes on below it, and the window then scrolls."""

    def __init__(self, style: ChartStyle, room: Rect) -> None:
        self.style, self.room = style, room
        self.marks: list[Mark] = []
        self.spots: dict[Hashable, Rect] = {}
        self.bottom = room.y
        self.readings: dict[Rect, str] = {}
        """What a screen reader says for a strip of the page, in place of the words drawn there."""

    @property
    def height_left(self) -> int:
        return self.room.bottom - self.bottom

    @property
    def is_wide(self) -> bool:
        return self.room.w >= _WIDE * self.style.cw

    def draw(self, *drawn: Mark) -> None:
        self.marks += drawn

    def take(self, height: int) -> Rect:
        """The next strip of the page."""
        self.bottom += height
        return Rect(self.room.x, self.bottom - height, self.room.w, height)

    def take_chart(self, leaving: int = 0) -> Rect:
        """The rest of the page, within the proportions in which a chart can be read."""
        unit = self.style.unit
        chart = self.take(max(50 * unit.y, min(self.height_left - leaving, self.room.w * unit.y // unit.x)))
        self.readings[chart] = tr("A chart.")
        return chart

    def spoken(self) -> str:
        from gemyahoo.gem.aes.speech.drawn import words_in

        strips = self.readings
        others = [m for m in self.marks if not any(s.y <= m.rect.centre.y < s.bottom for s in strips)]
        return words_in(others, strips)

    def skip(self) -> None:
        self.take(3 * self.style.unit.y)

    def heading(self, title: str, remark: str = "") -> None:
        """The remark stands beside the title, or else below it."""
        style = self.style
        for words in marks.wrapped(title, style.font, self.room.w):
            line = self.take(style.line_h)
            self.draw(style.text(line, words))
        self.draw(style.rule(self.take(2 * style.unit.y)))
        if style.font.width(f"{words}  ") + style.small.width(remark) <= line.w:
            self.draw(style.caption(line, remark, Align.RIGHT))
        elif remark:
            self.note(remark)

    def note(self, text: str, align: Align = Align.LEFT) -> None:
        """In the small type, on as many lines as it takes."""
        for line in marks.wrapped(text, self.style.small, self.room.w):
            self.draw(self.style.caption(self.take(self.style.small_h), line, align))

    def paragraph(self, text: str) -> None:
        self.draw(*self.style.paragraph(self.take(self.style.paragraph_h(self.room.w, text)), text))

    def message(self, text: str) -> None:
        """In the middle of what is left."""
        self.draw(*self.style.paragraph(self.take(self.height_left), text))
