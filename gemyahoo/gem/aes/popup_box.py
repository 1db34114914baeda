"""One box of a popup menu: its place, its rows, and how it scrolls."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import Snapshot
from gemyahoo.gem.aes.objects import BoxSpec, Kind, State
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.vdi.charset import to_atari
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK
from gemyahoo.language import worded

MOST_ROWS = 16
_BOX = Snapshot(Kind.BOX, 0, State.SHADOWED, BoxSpec(0x1100, -1))
_SHADOW = 3
_UP, _DOWN, _MORE = "\x01", "\x02", "\x03"


class Option(NamedTuple):
    value: Any
    label: str
    enabled: bool = True
    swatch: int | None = None
    """A colour to show beside the label."""
    submenu: Sequence[Option] = ()


def leaves(options: Sequence[Option]) -> list[Option]:
    return [leaf for option in options for leaf in (leaves(option.submenu) if option.submenu else [option])]


class PopupBox:
    def __init__(
        self, look: Look, options: Sequence[Option], value: object, over: Rect, start: int | None = None
    ):
        """Row `start`, or else the checked one, goes over `over`, as far as the screen allows."""
        self._look, self.options = look, options
        checked = (n for n, option in enumerate(options) if any(o.value == value for o in leaves([option])))
        self.checked = next(checked, None)
        self.lit: int | None = None
        self._rows = min(len(options), MOST_ROWS)
        start = (self.checked or 0) if start is None else start
        self._first = max(0, min(start - self._rows // 2, len(options) - self._rows))
        extra = 2 * any(option.submenu or option.swatch is not None for option in options)
        widest = max(len(to_atari(worded(option.label))) for option in options) + 3 + extra
        w, h = min(max(over.w, widest * look.cw), look.mode.width - 2 * look.cw), self._rows * look.ch
        y = over.y - (start - self._first) * look.ch
        while y + h + _SHADOW > look.mode.height:
            y -= look.ch
        while y < look.bh:
            y += look.ch
        self.rect = Rect(max(1, min(over.x, look.mode.width - _SHADOW - w)), y, w, h)

    def row_rect(self, index: int) -> Rect:
        return self.rect._replace(y=self.rect.y + (index - self._first) * self._look.ch, h=self._look.ch)

    def index_at(self, point: Point) -> int | None:
        """The option under a point; none under a scroll arrow."""
        if not self.rect.holds(point) or self.arrow_at(point):
            return None
        return self._first + (point.y - self.rect.y) // self._look.ch

    def arrow_at(self, point: Point) -> int:
        """-1 or 1 over an arrow that scrolls up or down, else 0."""
        return self._arrow((point.y - self.rect.y) // self._look.ch) if self.rect.holds(point) else 0

    def scroll(self, lines: int) -> None:
        self._first = max(0, min(self._first + lines, len(self.options) - self._rows))

    def light(self, index: int) -> None:
        """Highlight an option, scrolling it out from under the arrows."""
        self.lit = index
        self.scroll(max(0, index - (self._first + self._rows - 2)) + min(0, index - (self._first + 1)))

    def light_start(self) -> None:
        """For the keyboard: highlight the checked option, or else the first that can be picked."""
        enabled = [n for n, option in enumerate(self.options) if option.enabled]
        if enabled:
            self.light(self.checked if self.checked is not None and self.checked in enabled else enabled[0])

    def submenu(self, index: int, value: object) -> PopupBox:
        """At the right of an option's row, or at its left if there is room only there."""
        look, beside = self._look, self.row_rect(index)._replace(x=self.rect.right - self._look.cw, w=0)
        box = PopupBox(look, self.options[index].submenu, value, beside)
        if box.rect.x < beside.x and (left := self.rect.x + look.cw - box.rect.w) > 0:
            box.rect = box.rect._replace(x=left)
        return box

    def sheet(self) -> Sheet:
        look = self._look
        drawing = [marks.object_mark(look, _BOX, self.rect)]
        spots: dict[Hashable, Rect] = {}
        columns = self.rect.w // look.cw
        for index in range(self._first, self._first + self._rows):
            option, rect = self.options[index], self.row_rect(index)
            text, state = f"  {marks.shortened(worded(option.label), look.font, rect.w - 3 * look.cw)}", 0
            if arrow := self._arrow(index - self._first):
                option = Option(None, _UP if arrow < 0 else _DOWN)
                text = option.label.center(columns)
            else:
                state |= State.CHECKED * (index == self.checked) | State.SELECTED * (index == self.lit)
                state |= State.DISABLED * (not option.enabled)
            if option.submenu:
                text = text.ljust(columns - 2) + _MORE
            drawing.append(marks.object_mark(look, Snapshot(Kind.STRING, 0, state, text), rect))
            if option.swatch is not None:
                patch = Rect(rect.right - 5 * look.cw // 2, rect.y + 1, 2 * look.cw, rect.h - 2)
                drawing += marks.fill(patch, option.swatch), marks.ring(patch, BLACK)
            spots[option.label] = rect
        return Sheet(drawing[0].rect, tuple(drawing), spots=spots)

    def _arrow(self, row: int) -> int:
        if row == 0 and self._first > 0:
            return -1
        return int(row == self._rows - 1 and self._first + self._rows < len(self.options))
