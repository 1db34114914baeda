"""GEM's menu bar, with titles and rows that a finger can hit."""

from collections.abc import Callable, Iterator, Sequence

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.marks import Align
from gemyahoo.gem.aes.menu import MenuBar
from gemyahoo.gem.aes.objects import BoxSpec, Flag, Kind, Obj, State
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.vdi.geometry import Point, Rect

FINGER = 32
"""The least side of whatever is to be tapped."""
_PLAIN = 0x1100
_CHECK_MARK = "\x08"


class TouchMenuBar(MenuBar):
    def __init__(self, app: Application, notes: Callable[[], Sequence[str]]) -> None:
        """The first of the `notes` that has room stands at the bar's right end.

        Each menu begins with a separator, which keeps its first row clear of a finger on the title.
        """
        self._notes = notes
        super().__init__(app)

    def fresh_tree(self) -> Obj:
        look, x = self._gem.look, self._gem.look.cw
        titles, drop_downs = [], []
        for title, commands in self._app.menus.items():
            width = (len(title) + 2) * look.cw
            titles.append(Obj(Kind.TITLE, Rect(x, 0, width, look.bh), f" {title} "))
            rows, y = [], 0
            for command in commands:
                height = FINGER if command else FINGER - look.bh
                rows.append(
                    Obj(Kind.STRING, Rect(0, y, 0, height), "", state=0 if command else State.DISABLED)
                )
                y += height
            place = Rect(x, 0, 0, y)
            drop_downs.append(Obj(Kind.BOX, place, BoxSpec(_PLAIN, -1), children=rows))
            x += width
        bar = Obj(Kind.BOX, Rect(0, 0, x, look.bh - 1), BoxSpec(_PLAIN, 0))
        bar.children = [_group(Rect(0, 0, x, look.bh), titles)]
        return _group(look.mode.rect, [bar, _group(look.desktop, drop_downs)])

    def reload(self) -> None:
        """A title also takes a tap that falls a little below the bar."""
        super().reload()
        self._targets = {name: rect._replace(h=FINGER) for name, rect in self._spots.items()}
        if self._dropped is not None:
            self._refresh()
            self._drop(self._dropped, by_key=self._item is not None)

    def title_at(self, point: Point) -> int | None:
        below = self._gem.mouse.held and 0 <= point.y < FINGER
        return super().title_at(Point(point.x, 0) if below else point)

    def sheets(self) -> Iterator[Sheet]:
        bar, *dropped = super().sheets()
        look = self._gem.look
        room = bar.clip.w - self._title_rects[-1].right - look.cw
        words = next((each for each in self._notes() if look.font.width(each) <= room), "")
        note = marks.label(bar.clip.grown(-look.cw, -1), words, look.font, align=Align.RIGHT)
        yield from (bar._replace(spots={}), Sheet(bar.clip._replace(h=FINGER), (note,), spots=self._targets))
        yield from dropped

    def _refresh(self) -> None:
        """GEM puts a check mark in a row's top corner. In rows this high it belongs beside the label.

        Greyed words can't be read on a phone, so what can't be chosen is left out.
        """
        super()._refresh()
        for box in self._boxes:
            y = 0
            for row in box.children:
                row.set_flag(Flag.HIDETREE, bool(row.name) and row.is_(State.DISABLED))
                row.rect = row.rect._replace(y=y)
                y += 0 if row.has(Flag.HIDETREE) else row.rect.h
            box.rect = box.rect._replace(h=y)
        for row, _ in self._choices:
            row.text = (_CHECK_MARK if row.is_(State.CHECKED) else " ") + row.text[1:]
            row.set_state(State.CHECKED, False)


def _group(rect: Rect, children: list[Obj]) -> Obj:
    return Obj(Kind.IBOX, rect, BoxSpec(_PLAIN, 0), children=children)
