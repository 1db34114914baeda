"""The measures of the panel beneath the dice: the status, and everybody's total."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark, ink_height
from gemyahoo.gem.vdi.effects import Effect
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.language import cache_by_language
from gemyahoo.views.card.card_colours import CardColours
from gemyahoo.views.screen.status import Status, longest_advice, round_width, throws_width, verdict_width
from gemyahoo.views.style.type_sizes import capitals, margin

LEAST_COLUMNS = 12
_ADVICE_CHARACTERS = 64
"""Room is made for advice of at least this length, with what breaking between words wastes."""
_TOTAL_COLUMNS = 12
"""The least that a name and its total need to stand beside another."""


class StatusLayout(NamedTuple):
    """Rectangles count from the panel's corner."""

    font: Font
    height: int
    name: Rect
    face: Rect
    """Kept free beside the name: a square, up to two lines high."""
    round: Rect
    throws: Rect
    brief: bool
    """Whether the round and the throws must be told in fewer words."""
    advice: Rect
    line_h: int
    totals: tuple[Rect, ...]
    """One for each seat, without the rules above and to the right of it; or none."""


@cache_by_language(16)
def least_status_width(font: Font) -> int:
    words = round_width(font, brief=True), throws_width(font, brief=True), verdict_width(font)
    return max(LEAST_COLUMNS * font.width("0"), *words) + 2 * margin(font)


@cache_by_language(32)
def status_layout(font: Font, width: int, totals: int) -> StatusLayout:
    ink = ink_height(font)
    inset, line_h = margin(font), ink + 1 + (font.height > 6) + ink // 16
    line = Rect(inset, 1 + ink // 4, width - 2 * inset, line_h)
    side = min(2 * line_h, line.w - throws_width(font, brief=True))
    face = line._replace(x=line.right - side, w=side, h=side)
    name = line._replace(w=line.w - face.w)
    throws = name.moved(0, line_h)
    left = round_width(font) + 4 * font.width(" ")
    if name.w >= left + max(throws_width(font), verdict_width(font)):
        round_line = throws
        throws = throws._replace(x=throws.x + left, w=throws.w - left)
    else:
        round_line = line.moved(0, 2 * line_h)
    brief = throws.w < throws_width(font) or round_line.w < round_width(font)
    characters = max(_ADVICE_CHARACTERS, longest_advice() * 7 // 5)
    lines = -(-characters // max(1, line.w // font.width("0")))
    advice = line._replace(y=round_line.bottom + ink // 4, h=lines * line_h)
    listed = _totals(font, width, advice.bottom + ink // 4, totals)
    height = max(rect.bottom for rect in listed) if listed else advice.bottom + ink // 4
    return StatusLayout(font, height, name, face, round_line, throws, brief, advice, line_h, listed)


def _totals(font: Font, width: int, top: int, seats: int) -> tuple[Rect, ...]:
    """In one list or, if they are many and there is room, in two."""
    lists = 2 if seats > 3 and width >= 2 * _TOTAL_COLUMNS * font.width("0") else 1
    rows, pitch, w = -(-seats // lists), ink_height(font) * 5 // 4 + 1, (width + 1) // lists
    return tuple(
        Rect(seat // rows * w, top + 1 + seat % rows * pitch, w - 1, pitch - 1) for seat in range(seats)
    )


@lru_cache(maxsize=16)
def status_marks(layout: StatusLayout, words: Status, name_font: Font) -> tuple[Mark, ...]:
    font, line = layout.font, layout.advice._replace(h=layout.line_h)
    bold = marks.bold_if_clear(name_font)
    effects = bold if name_font.width(words.who, bold) <= layout.name.w else Effect.NONE
    return (
        marks.fitted(layout.name, words.who, name_font, effects=effects, among=words.names),
        marks.label(layout.round, words.round, font),
        marks.label(layout.throws, words.throws, font),
        *(
            marks.label(line.moved(0, n * line.h), text, font)
            for n, text in enumerate(marks.wrapped(words.advice, font, line.w))
        ),
    )


def name_width(layout: StatusLayout, total: str) -> int:
    """What that total leaves of its line."""
    return layout.totals[0].w - 3 * margin(layout.font) - layout.font.width(total)


@lru_cache(maxsize=4)
def total_marks(
    layout: StatusLayout,
    colours: CardColours,
    totals: tuple[tuple[str, int], ...],
    lit: frozenset[int],
    name_font: Font,
) -> tuple[Mark, ...]:
    """Each seat's name and total. Those in `lit` stand out: the one on turn, or the winners."""
    first = layout.totals[0]
    whole = Rect(0, first.y, layout.totals[-1].right + 1, layout.height - first.y)
    drawing = [marks.fill(whole.grown(0, 1), colours.frame), marks.fill(whole, colours.plain.paper)]
    if layout.totals[-1].x:
        drawing.append(marks.fill(whole._replace(x=first.right, w=1), colours.frame))
    names = [name for name, _ in totals]
    for seat, (place, (name, total)) in enumerate(zip(layout.totals, totals, strict=False)):
        drawing += _total(layout, colours, place, name, names, name_font, str(total), seat in lit)
    return tuple(drawing)


def _total(
    layout: StatusLayout,
    colours: CardColours,
    place: Rect,
    name: str,
    among: list[str],
    name_font: Font,
    total: str,
    lit: bool,
) -> Iterator[Mark]:
    font, inks = layout.font, colours.lit if lit else colours.plain
    room = capitals(place.grown(-margin(font), 0), font)
    yield marks.fill(place._replace(h=place.h + 1), inks.paper)
    top = min(room.y + font.ascent - name_font.ascent, place.bottom - ink_height(name_font))
    name_room = Rect(room.x, top, name_width(layout, total), ink_height(name_font))
    yield marks.fitted(name_room, name, name_font, inks.text, among=among)
    yield marks.label(room, total, font, inks.score, Align.RIGHT)
