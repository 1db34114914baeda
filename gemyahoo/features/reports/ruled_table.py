"""A table of names and figures, in which one row can be selected."""

from collections.abc import Callable, Hashable, Sequence
from itertools import accumulate
from typing import NamedTuple

from gemyahoo.features.reports.report_page import ReportPage
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align
from gemyahoo.gem.aes.speech.parts import listed
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.names import cut_apart
from gemyahoo.gem.vdi.palette import BLACK, WHITE

_LEAST_NAME = 5
"""Letters. Columns are dropped, from the last on, until the names have so many."""


class Column(NamedTuple):
    heading: str
    texts: Sequence[str]
    """One for each row."""
    colour: Callable[[int], int] = lambda row: BLACK


def ruled_table(
    page: ReportPage,
    names: Column,
    figures: Sequence[Column],
    spots: Sequence[Hashable],
    selected: int | None = None,
    indent: int = 0,
) -> list[Rect]:
    """The selected row is inverted, as in any list of GEM's. Gives the rows; `indent` of each stays free."""
    style, gap = page.style, page.style.cw // 2
    width = page.room.w - indent - 2 * gap

    def widths(heading_width: Callable[[str], int], gap: int) -> list[int]:
        return [
            gap + max(heading_width(column.heading), *map(style.font.width, column.texts))
            for column in figures
        ]

    longest = max(map(style.font.width, [names.heading, *names.texts]))
    font, taken = style.font, widths(style.font.width, 3 * gap)
    if sum(taken) + min(longest, 3 * _LEAST_NAME * style.cw) > width:
        font, taken = style.small, widths(style.small.width, gap + style.unit.x)
    while sum(taken) + min(longest, _LEAST_NAME * style.cw) > width:
        taken.pop()
    spare = max(0, width - sum(taken) - longest) // (len(taken) + 1)
    taken = [each + spare for each in taken]
    sizes = [width - sum(taken), *taken]
    lefts = accumulate(sizes, initial=page.room.x + indent + gap)
    aligns = [Align.LEFT, *[Align.RIGHT] * len(taken)]
    name_font = (
        style.font if longest <= sizes[0] else min(style.font, style.small, key=lambda f: f.width("0"))
    )
    shown = cut_apart(names.texts, lambda text: name_font.width(text) <= sizes[0])
    whole_names, names = names.texts, names._replace(texts=[shown[name] for name in names.texts])
    laid_out = list(zip([names, *figures], lefts, sizes, aligns, strict=False))

    head = page.take(font.height + 2 * style.unit.y)
    page.readings[head] = ""
    page.draw(style.rule(page.take(style.zoom + 1)))
    for column, x, w, align in laid_out:
        page.draw(style.text(head._replace(x=x, w=w), column.heading, BLACK, align, font))
    lines = [page.take(style.line_h + style.unit.y * (style.unit.y > 1)) for _ in names.texts]
    for row, line in enumerate(lines):
        page.spots[spots[row]] = line
        page.readings[line] = listed(whole_names[row], *(f"{c.heading} {c.texts[row]}" for c in figures))
        if row == selected:
            page.draw(marks.fill(line._replace(x=line.x + indent, w=line.w - indent), BLACK))
        for column, x, w, align in laid_out:
            colour = WHITE if row == selected else column.colour(row)
            face = name_font if column is names else style.font
            page.draw(style.text(line._replace(x=x, w=w), column.texts[row], colour, align, face))
    return lines
