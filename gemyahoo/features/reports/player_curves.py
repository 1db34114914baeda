"""A chart with a curve for each player over the rounds of a game, and numbered flags on the chosen one's."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gemyahoo.features.reports import charts
from gemyahoo.features.reports.chart_style import ChartStyle
from gemyahoo.features.reports.report_page import ReportPage
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK

_FAINT = 0xAAAA


class Flag(NamedTuple):
    """On the chosen curve's value of that index."""

    index_on_curve: int
    spot: Hashable


class Curves(NamedTuple):
    """Values by seat, evenly spread from the game's start to its end."""

    names: Sequence[str]
    values: Sequence[Sequence[float]]
    rounds: int
    chosen: int

    def pens(self, style: ChartStyle) -> dict[int, tuple[int, int]]:
        """By seat, the colour and the dashes of each curve that is to be told from the others."""
        pens = dict(enumerate(zip(style.tints.lines, charts.DASHES, strict=True)))
        # More curves than there are kinds of line would be a tangle, so then only the chosen one stands out.
        seats = range(len(self.names))
        return {seat: pens[seat] for seat in seats} if len(seats) <= len(pens) else {self.chosen: pens[0]}

    def draw(self, page: ReportPage, room: Rect, flags: Sequence[Flag], span: Sequence[float] = ()) -> None:
        """The scale covers the values and the `span`."""
        style, pens = page.style, self.pens(page.style)
        values = [*span, *(value for each in self.values for value in each)]
        gap, names_w = 3 * style.unit.x, min(room.w // 3, max(map(style.small.width, self.names)))
        plot = charts.plot_in(style, room._replace(w=room.w - names_w - gap), min(values), max(values))
        page.draw(*plot.axes())
        step = charts.scale_over(0, self.rounds, plot.rect.w // style.small.width("0000")).step
        for number in range(0, self.rounds + 1, step):
            page.draw(*plot.tick(number / self.rounds, str(number)))
        lines = [
            [plot.at(n / (len(each) - 1), value) for n, value in enumerate(each)] for each in self.values
        ]
        for seat in sorted(set(range(len(lines))) - set(pens)):
            page.draw(charts.curve(style, lines[seat], BLACK, _FAINT, thin=True))
        seats = sorted(pens, key=lambda seat: seat == self.chosen)
        heights = _apart([lines[seat][-1].y for seat in seats], style.small_h, plot.rect.bottom)
        for seat, y in zip(seats, heights, strict=True):
            place = Rect(plot.rect.right + gap, y - style.small_h // 2, names_w, style.small_h)
            name = marks.shortened(self.names[seat], style.small, names_w, among=self.names)
            page.draw(charts.curve(style, lines[seat], *pens[seat]))
            page.draw(style.text(place, name, pens[seat][0], font=style.small))
        points = [lines[self.chosen][flag.index_on_curve] for flag in flags]
        places = _flag_places(style, plot.rect, points)
        page.draw(*_flag_marks(style, points, places, pens[self.chosen][0]))
        page.spots.update(
            (flag.spot, place.grown(*style.unit)) for flag, place in zip(flags, places, strict=True)
        )


def _flag_places(style: ChartStyle, plot: Rect, points: Sequence[Point]) -> list[Rect]:
    """On the side where there is more room."""
    flags: list[Rect] = []
    for at in points:
        down = 1 if at.y < plot.centre.y else -1
        flag = Rect(at.x, at.y + down * style.line_h, 1, 1).centred(*charts.badge_size(style))
        flag = flag._replace(x=min(flag.x, plot.right - flag.w))
        while any(map(flag.meets, flags)):
            flag = flag.moved(0, down * (flag.h + 1))
        flags.append(flag)
    return flags


def _flag_marks(
    style: ChartStyle, points: Sequence[Point], flags: Sequence[Rect], colour: int
) -> Iterator[Mark]:
    for at, flag in zip(points, flags, strict=True):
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
