"""A hint's moves in one line, for a screen with no room for their panel."""

from collections.abc import Hashable, Iterator, Sequence

from gemyahoo.features.coaching.chart_style import style_of
from gemyahoo.features.coaching.hint_panel import HintPanel, Row
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.events import Button, Key, Press
from gemyahoo.gem.aes.marks import Align
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.strategy.advisor import Advice
from gemyahoo.views.table_view import TableView

MORE = "more"
_RIGHT_ARROW = "\x03"


class HintStrip(HintPanel):
    """It lies on the title bars, below the menu. Its arrow, or Page Down, brings the moves that don't fit."""

    def __init__(self, view: TableView, advice: Sequence[Advice]) -> None:
        super().__init__(view, advice)
        look = self.gem.look
        if not self._narrow:
            self._style = style_of(look)
            self._margin = 3 * self._style.unit.x
        self.rect = look.desktop._replace(y=look.desktop.y - 1, h=look.bh + 1)
        self._first = 0

    @property
    def work(self) -> Rect:
        return self.rect.grown(0, -1)

    @property
    def size(self) -> Point:
        return Point(self.work.w, self.work.h)

    async def clicked(self, spot: Hashable | None, press: Press) -> None:
        if spot == MORE and press.button is Button.LEFT:
            self._show_more()
        await super().clicked(spot, press)

    async def key(self, key: Key) -> bool:
        if key.name != "page-down":
            return await super().key(key)
        self._show_more()
        return True

    def sheets(self) -> Iterator[Sheet]:
        yield Sheet(self.rect, (marks.fill(self.rect, BLACK),))
        style, places = self._style, self._places()
        drawing = [style.text(self._title, self._expect, WHITE, Align.CENTRE)]
        spots: dict[Hashable, Rect] = {Row(rank): place for rank, place in places.items()}
        for rank, place in places.items():
            drawing += self._row_marks(rank, place)
        if len(places) < len(self.advice):
            spots[MORE] = self._arrow
            drawing.append(marks.label(self._arrow, _RIGHT_ARROW, self.gem.look.font, WHITE, Align.CENTRE))
        yield self.page(drawing, spots)

    @property
    def _title(self) -> Rect:
        return Rect(0, 0, self._style.font.width(self._expect) + 2 * self._margin, self.work.h)

    @property
    def _arrow(self) -> Rect:
        width = self.gem.look.bw
        return Rect(self.work.w - width, 0, width, self.work.h)

    def _places(self) -> dict[int, Rect]:
        """By rank, of as many moves as fit."""
        places: dict[int, Rect] = {}
        x, end = self._title.right, self._arrow.x
        for rank in range(self._first, len(self.advice)):
            if places and x + self._width(rank) > end:
                break
            places[rank] = Rect(x, 0, min(self._width(rank), end - x), self.work.h)
            x = places[rank].right + 1
        return places

    def _show_more(self) -> None:
        self._first = (max(self._places()) + 1) % len(self.advice)
