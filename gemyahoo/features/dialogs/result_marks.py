"""How the winner's announcement looks, in type that suits the screen."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark, ink_height
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE, YELLOW
from gemyahoo.views.colours import ramp
from gemyahoo.views.table_view import TableView
from gemyahoo.views.type_sizes import plain_fonts


class Standing(NamedTuple):
    name: str
    total: int
    honour: str
    wins: int | None
    """None before any rematch."""


def plaque_marks(view: TableView, room: Rect) -> list[Mark]:
    """Behind the cup and the winner's name."""
    return [marks.fill(room, _plaque_colours(view)[0]), marks.ring(room, BLACK)]


def winner_marks(view: TableView, room: Rect, font: Font, heading: str, names: Sequence[str]) -> list[Mark]:
    """The first of `names` that fits in some size, as large as it fits; else the last, cut short."""
    _, words, gold = _plaque_colours(view)
    sizes = [*plain_fonts(view.fonts, view.gem.look, room.h // 2)]
    sizes = [each for each in sizes if ink_height(each) > ink_height(font)] + [font]
    fitting = ((name, each) for name in names for each in sizes if each.width(name) <= room.w)
    name, large = next(fitting, (marks.shortened(names[-1], font, room.w), font))
    upper, lower = (ink_height(each) + 2 for each in (font, large))
    line = room.centred(room.w, upper + lower)._replace(h=upper)
    return [
        marks.label(line, heading, font, words, Align.CENTRE),
        marks.label(line._replace(y=line.bottom, h=lower), name, large, gold, Align.CENTRE),
    ]


def standing_marks(room: Rect, font: Font, standings: Sequence[Standing]) -> Iterator[Mark]:
    """A row for each, beneath a heading for the wins if there are any to count."""
    counted, digit = standings[0].wins is not None, font.width("0")
    names, pitch = [each.name for each in standings], room.h // (len(standings) + counted)
    honour_w = max(font.width(each.honour) for each in standings)
    rest_w = (honour_w + 2 * digit) * bool(honour_w) + (font.width("Wins") + digit) * counted
    name_w = min(room.w - rest_w - 5 * digit, max(map(font.width, names)) + 6 * digit)
    line = room.centred(name_w + 5 * digit + rest_w, room.h)._replace(h=pitch)
    if counted:
        yield marks.label(line, "Wins", font, BLACK, Align.RIGHT)
    for number, (name, total, honour, wins) in enumerate(standings, counted):
        row = line.moved(0, number * pitch)
        yield marks.label(row, marks.shortened(name, font, name_w, among=names), font)
        yield marks.label(row._replace(w=name_w + 5 * digit), str(total), font, BLACK, Align.RIGHT)
        yield marks.label(row.moved(name_w + 7 * digit, 0), honour, font)
        if counted:
            yield marks.label(row, str(wins), font, BLACK, Align.RIGHT)


def _plaque_colours(view: TableView) -> tuple[int, int, int]:
    """Of the plaque, its words and the name."""
    pens = view.gem.look.mode.pens
    if pens > 16:
        return ramp("004")[0], WHITE, YELLOW
    return (BLACK, WHITE, YELLOW) if pens == 16 else (WHITE, BLACK, BLACK)
