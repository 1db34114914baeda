"""GEM's buttons in a bar of a window, with their words in a report's type."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from gemyahoo.features.reports.chart_style import ChartStyle
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.focus import focus_marks
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.marks import Align, Mark, Snapshot
from gemyahoo.gem.aes.objects import Flag, Kind, State
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.language import worded

GAP = 8
"""Pixels between two buttons: room for their borders, and the mark of the focus."""
PUSH = Flag.ACTIVATOR | Flag.SELECTABLE


class Control(NamedTuple):
    """Its name is its spot."""

    name: str
    label: str
    rect: Rect
    state: int = State.NORMAL
    flags: int = Flag.INDICATOR


def bar_height(look: Look, style: ChartStyle) -> tuple[int, int]:
    """That of a bar, and that of a button in it."""
    button = style.font.height + 2 * (style.unit.y > 1) * style.zoom
    return button + (15 if look.three_d or style.unit.y > 1 else 11), button


def buttons(style: ChartStyle, row: Rect, labels: Mapping[str, str], flags: int) -> list[Control]:
    """In that order, against the row's right end."""
    controls: list[Control] = []
    right = row.right
    for name, label in reversed(list(labels.items())):
        width = style.font.width(words := worded(label)) + 4 * style.unit.x
        controls.insert(0, Control(name, words, row._replace(x=right - width, w=width), flags=flags))
        right -= width + GAP
    return controls


def popup_control(style: ChartStyle, row: Rect, name: str, label: str, labels: Iterable[str]) -> Control:
    """At the row's left end, wide enough for any of the labels."""
    widest = max(style.font.width(worded(each)) for each in labels)
    return Control(name, worded(label), row._replace(w=widest + style.cw), State.SHADOWED)


def button_marks(look: Look, style: ChartStyle, control: Control, focused: bool) -> Iterator[Mark]:
    _, label, rect, state, flags = control
    # An object's own text is always in the plain system font.
    own_text = marks.shortened(label, look.font, rect.w) if style.zoom == 1 else ""
    yield (button := marks.object_mark(look, Snapshot(Kind.BUTTON, flags, state, own_text), rect))
    if not own_text:
        dark = state & State.SELECTED and not (look.coloured and flags & Flag.SELECTABLE)
        yield style.text(rect, label, WHITE if dark else BLACK, Align.CENTRE)
    if focused:
        yield from focus_marks(button.rect)
