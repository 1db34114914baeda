"""How the panel beneath the dice looks."""

from collections.abc import Iterator
from functools import lru_cache

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.views.card_colours import CardColours
from gemyahoo.views.status import Status
from gemyahoo.views.status_layout import StatusLayout
from gemyahoo.views.type_sizes import capitals, margin


@lru_cache(maxsize=16)
def status_marks(layout: StatusLayout, words: Status) -> tuple[Mark, ...]:
    font, line = layout.font, layout.advice._replace(h=layout.line_h)
    return (
        marks.fitted(layout.name, words.who, font, effects=marks.bold_if_clear(font), among=words.names),
        marks.label(layout.round, words.round, font),
        marks.label(layout.throws, words.throws, font),
        *(
            marks.label(line.moved(0, n * line.h), text, font)
            for n, text in enumerate(marks.wrapped(words.advice, font, line.w))
        ),
    )


@lru_cache(maxsize=4)
def total_marks(
    layout: StatusLayout, colours: CardColours, totals: tuple[tuple[str, int], ...], lit: frozenset[int]
) -> tuple[Mark, ...]:
    """Each seat's name and total. Those in `lit` stand out: the one on turn, or the winners."""
    if not layout.totals:
        return ()
    first = layout.totals[0]
    whole = Rect(0, first.y, layout.totals[-1].right + 1, layout.height - first.y)
    drawing = [marks.fill(whole.grown(0, 1), colours.frame), marks.fill(whole, colours.plain.paper)]
    if layout.totals[-1].x:
        drawing.append(marks.fill(whole._replace(x=first.right, w=1), colours.frame))
    names = [name for name, _ in totals]
    for seat, (place, (name, total)) in enumerate(zip(layout.totals, totals, strict=False)):
        drawing += _total(layout, colours, place, name, names, str(total), seat in lit)
    return tuple(drawing)


def _total(
    layout: StatusLayout,
    colours: CardColours,
    place: Rect,
    name: str,
    among: list[str],
    total: str,
    lit: bool,
) -> Iterator[Mark]:
    font, inks = layout.font, colours.lit if lit else colours.plain
    room = capitals(place.grown(-margin(font), 0), font)
    yield marks.fill(place._replace(h=place.h + 1), inks.paper)
    yield marks.fitted(room._replace(w=room.w - font.width(f" {total}")), name, font, inks.text, among=among)
    yield marks.label(room, total, font, inks.score, Align.RIGHT)
