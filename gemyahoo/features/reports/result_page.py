"""The review's first page: what luck and skill made of each player's game."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gemyahoo.features.reports import charts
from gemyahoo.features.reports.chart_style import ChartStyle
from gemyahoo.features.reports.report_page import ReportPage
from gemyahoo.features.reports.report_window import PlayerRow
from gemyahoo.features.reports.ruled_table import Column, ruled_table
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK
from gemyahoo.strategy.review import PlayerReview

_FLAGGED = 3
"""How many of the costliest moves the chart points out."""
_FAINT = 0xAAAA

Pens = dict[int, tuple[int, int]]
"""By seat, the colour and the dashes of each curve that is to be told from the others."""


def result_page(page: ReportPage, reviews: Sequence[PlayerReview], chosen: int) -> None:
    style = page.style
    pens: Pens = dict(enumerate(zip(style.tints.lines, charts.DASHES, strict=True)))
    # More curves than there are kinds of line would be a tangle, so then only the chosen one stands out.
    pens = (
        {seat: pens[seat] for seat in range(len(reviews))} if len(reviews) <= len(pens) else {chosen: pens[0]}
    )
    _table(page, reviews, chosen, pens)
    page.skip()
    flagged = reviews[chosen].mistakes and page.height_left > 8 * style.line_h
    page.heading("Final score to expect, by round", "Numbers: costliest moves" if flagged else "")
    page.draw(*_course(style, page.take_chart(), reviews, chosen, pens))


def _table(page: ReportPage, reviews: Sequence[PlayerReview], chosen: int, pens: Pens) -> None:
    style, seats = page.style, range(len(reviews))
    starts, lucks, skills = zip(*(each.rounded() for each in reviews), strict=True)

    def signed(heading: str, values: Sequence[float]) -> Column:
        texts = [f"{value:+}" if value else "0" for value in values]
        return Column(heading, texts, lambda row: style.tints.bad if values[row] < 0 else style.tints.good)

    figures = (
        Column("Start", list(map(str, starts))),
        signed("Luck", lucks),
        signed("Skill", skills),
        Column("Total", [str(player.total) for player in reviews]),
    )
    names, indent = Column("Player", [player.name for player in reviews]), 20 * style.unit.x
    lines = ruled_table(page, names, figures, list(map(PlayerRow, seats)), chosen, indent)
    for seat, pen in pens.items():
        left, y = lines[seat].x, lines[seat].centre.y - style.unit.y // 2
        page.draw(charts.curve(style, [Point(left, y), Point(left + indent - 4 * style.unit.x, y)], *pen))


def _course(
    style: ChartStyle, room: Rect, reviews: Sequence[PlayerReview], chosen: int, pens: Pens
) -> Iterator[Mark]:
    values = [value for player in reviews for value in player.expected]
    gap = 3 * style.unit.x
    names_w = min(room.w // 6, max(style.small.width(player.name) for player in reviews))
    plot = charts.plot_in(style, room._replace(w=room.w - names_w - gap), min(values), max(values))
    rounds = len(reviews[0].expected) - 1
    yield from plot.axes()
    step = charts.scale_over(0, rounds, plot.rect.w // style.small.width("0000")).step
    for number in range(0, rounds + 1, step):
        yield from plot.tick(number / rounds, str(number))
    curves = [[plot.at(n / rounds, value) for n, value in enumerate(player.expected)] for player in reviews]
    for seat in sorted(set(range(len(reviews))) - set(pens)):
        yield charts.curve(style, curves[seat], BLACK, _FAINT, thin=True)
    seats = sorted(pens, key=lambda seat: seat == chosen)
    heights = _apart([curves[seat][-1].y for seat in seats], style.small_h, plot.rect.bottom)
    for seat, y in zip(seats, heights, strict=True):
        yield charts.curve(style, curves[seat], *pens[seat])
        place = Rect(plot.rect.right + gap, y - style.small_h // 2, names_w, style.small_h)
        name = marks.shortened(
            reviews[seat].name, style.small, names_w, among=[each.name for each in reviews]
        )
        yield style.text(place, name, pens[seat][0], font=style.small)
    costliest = [curves[chosen][mistake.round] for mistake in reviews[chosen].mistakes[:_FLAGGED]]
    yield from _flags(style, plot.rect, costliest, pens[chosen][0])


def _flags(style: ChartStyle, plot: Rect, points: Sequence[Point], colour: int) -> Iterator[Mark]:
    """Each point's number, on the side where there is more room."""
    flags: list[Rect] = []
    for at in points:
        down = 1 if at.y < plot.centre.y else -1
        flag = Rect(at.x, at.y + down * style.line_h, 1, 1).centred(*charts.badge_size(style))
        flag = flag._replace(x=min(flag.x, plot.right - flag.w))
        while any(map(flag.meets, flags)):
            flag = flag.moved(0, down * (flag.h + 1))
        flags.append(flag)
        yield marks.line(at, flag.centre, colour)
        yield from charts.dot(style, at, colour)
    for rank, flag in enumerate(flags, 1):
        yield from charts.badge(style, flag, rank, colour)


def _apart(heights: Sequence[int], distance: int, lowest: int) -> list[int]:
    """The heights, in their order, moved so that labels there do not overlap."""
    order, moved = sorted(range(len(heights)), key=heights.__getitem__), list(heights)
    for above, index in pairwise(order):
        moved[index] = max(moved[index], moved[above] + distance)
    for index in reversed(order):
        moved[index] = min(moved[index], lowest)
        lowest = moved[index] - distance
    return moved
