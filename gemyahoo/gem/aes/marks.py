"""Marks: pieces of drawing as plain values.

Whatever is on the screen is described by marks, afresh after every event. The screen compares them with the
last ones and repaints only where they differ, so no program keeps books on what is dirty.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from gemyahoo.gem.aes.draw import draw_object, extent, is_solid
from gemyahoo.gem.aes.look import Look
from gemyahoo.gem.aes.objects import Obj, Spec
from gemyahoo.gem.vdi.canvas import Canvas, Write
from gemyahoo.gem.vdi.charset import as_drawn, to_atari
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.names import cut, cut_apart
from gemyahoo.gem.vdi.palette import BLACK
from gemyahoo.gem.vdi.patterns import SOLID, Pattern, pattern
from gemyahoo.gem.vdi.text import draw_text

CHEQUER = pattern(4)
_DOTS = CHEQUER[::-1]
"""The pixels that the desktop's pattern leaves white, so that inverting them gives black."""


class Mark(NamedTuple):
    """`paint(canvas, rect, *args)`, clipped to the rectangle. Equal marks must paint equal pixels."""

    rect: Rect
    paint: Callable[..., None]
    args: tuple[Hashable, ...] = ()
    solid: bool = False
    """A promise that it hides all that lies beneath its rectangle."""


class Align(IntEnum):
    """How many halves of the spare width go to the left of a text."""

    LEFT = 0
    CENTRE = 1
    RIGHT = 2


def fill(rect: Rect, colour: int, pattern: Pattern = SOLID, write: Write = Write.OPAQUE) -> Mark:
    return Mark(rect, Canvas.fill, (colour, pattern, write), write is Write.OPAQUE)


def ring(rect: Rect, colour: int) -> Mark:
    return Mark(rect, Canvas.ring, (colour,))


def invert(rect: Rect) -> Mark:
    return Mark(rect, Canvas.invert)


def line(a: Point, b: Point, colour: int, style: int = 0xFFFF) -> Mark:
    rect = Rect(*a, 1, 1).joined(Rect(*b, 1, 1))
    return Mark(rect, _paint_line, ((a.x < b.x) == (a.y < b.y), colour, style))


def outline(rect: Rect) -> tuple[Mark, ...]:
    """GEM's dotted outline, which inverts what lies beneath."""
    x, y, w, h = rect
    rows = dict.fromkeys(Rect(x, row, w, 1) for row in (y, y + h - 1))
    columns = dict.fromkeys(Rect(column, y + 1, 1, h - 2) for column in (x, x + w - 1))
    return tuple(fill(side, BLACK, _DOTS, Write.XOR) for side in (*rows, *columns) if not side.empty)


def ink_height(font: Font) -> int:
    """From the top of a capital to the foot of a descender: the least room that a line of text needs."""
    return font.ascent + 1 + font.descent


def label(
    room: Rect,
    text: str,
    font: Font,
    colour: int = BLACK,
    align: Align = Align.LEFT,
    effects: Effect = Effect.NONE,
) -> Mark:
    """One line of text, in the middle of the room's height. It is not cut to the room: see `fitted`."""
    width = font.width(text, effects)
    x = room.x + (room.w - width) * align // 2
    baseline = room.y + (room.h - ink_height(font) + 1) // 2 + font.ascent
    # Slanted and kerned letters reach out of their cells, outlines and underlines out of the line.
    side, edge = font.height // 2, 2 if effects else 0
    rect = Rect(x, baseline - font.top, width, font.height).grown(side, edge)
    return Mark(rect, paint_text, (text, font, colour, effects, Point(side, edge + font.top)))


def fitted(
    room: Rect,
    text: str,
    font: Font,
    colour: int = BLACK,
    align: Align = Align.LEFT,
    effects: Effect = Effect.NONE,
    among: Sequence[str] = (),
) -> Mark:
    """A `label` that is `shortened` to its room."""
    return label(room, shortened(text, font, room.w, effects, among), font, colour, align, effects)


def bold_if_clear(font: Font) -> Effect:
    """Thickening would clog the letters of a small font."""
    return Effect.BOLD if font.height > 8 else Effect.NONE


def shortened(
    text: str, font: Font, width: int, effects: Effect = Effect.NONE, among: Sequence[str] = ()
) -> str:
    """As much of the text as fits, with a dot if that is not all. A name stays unlike those it is `among`."""
    if among:
        return _shortened_apart(frozenset([text, *among]), font, width, effects)[text]
    return cut(text, lambda tried: font.width(tried, effects) <= width)


@lru_cache(maxsize=32)
def _shortened_apart(names: frozenset[str], font: Font, width: int, effects: Effect) -> dict[str, str]:
    return cut_apart(names, lambda tried: font.width(tried, effects) <= width)


def abridged(name: str, columns: int) -> str:
    """A file's name in so many of the Atari's letters. Its end, which tells it from its like, is kept."""
    text = to_atari("".join(c if c.isprintable() else "?" for c in name))
    tail = (columns - 2) // 2
    return text if len(text) <= columns else f"{text[: columns - 2 - tail]}..{text[len(text) - tail :]}"


def wrapped(text: str, font: Font, width: int) -> list[str]:
    """The text in lines that fit, broken between words where it can be, and at every newline."""
    lines = []
    for paragraph in text.split("\n"):
        rest = to_atari(paragraph)
        while len(rest) > 1 and font.width(rest) > width:
            fits = max(1, next(n for n in range(len(rest)) if font.width(rest[: n + 1]) > width))
            in_path = max(rest.rfind(c, 1, fits) + 1 for c in "/\\")
            cut = max(0, rest.rfind(" ", 0, fits + 1)) or in_path or fits
            lines.append(rest[:cut].rstrip())
            rest = rest[cut:].lstrip()
        lines.append(rest)
    return lines


class Snapshot(NamedTuple):
    """An object as it is now, without its children."""

    kind: int
    flags: int
    state: int
    spec: Spec


def object_mark(look: Look, obj: Obj | Snapshot, rect: Rect) -> Mark:
    return _object_mark(look, Snapshot(obj.kind, obj.flags, obj.state, obj.spec), rect)


@lru_cache(maxsize=256)
def _object_mark(look: Look, snapshot: Snapshot, rect: Rect) -> Mark:
    bounds = extent(look, snapshot, rect)
    return Mark(
        bounds, paint_object, (look, snapshot, rect.moved(-bounds.x, -bounds.y)), is_solid(look, snapshot)
    )


def tree_marks(look: Look, root: Obj, origin: Point = Point(0, 0)) -> Iterator[Mark]:  # noqa: B008
    """A whole tree, whose root's parent lies at `origin`."""
    return (object_mark(look, obj, rect.moved(*origin)) for obj, rect in root.walk())


def paint_text(
    canvas: Canvas, rect: Rect, text: str, font: Font, colour: int, effects: Effect, pen: Point
) -> None:
    draw_text(canvas, font, Point(rect.x + pen.x, rect.y + pen.y), as_drawn(text), colour, effects)


def paint_object(canvas: Canvas, bounds: Rect, look: Look, obj: Snapshot, rect: Rect) -> None:
    draw_object(canvas, look, obj, rect.moved(bounds.x, bounds.y))


def _paint_line(canvas: Canvas, rect: Rect, falling: bool, colour: int, style: int) -> None:
    top, bottom = rect.y, rect.bottom - 1
    left, right = (top, bottom) if falling else (bottom, top)
    canvas.line(Point(rect.x, left), Point(rect.right - 1, right), colour, Write.TRANSPARENT, style)
