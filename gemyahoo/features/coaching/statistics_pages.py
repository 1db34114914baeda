"""The pages of the Statistics window."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from gemyahoo.features.coaching import charts
from gemyahoo.features.coaching.chart_style import ChartStyle, columns, cut
from gemyahoo.features.coaching.move_view import die_size, little_dice
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.rules.boxes import five_alike
from gemyahoo.rules.dice import FACES
from gemyahoo.storage.statistics import PlayerStatistics, Statistics, verdict

_MOST_BARS = 16
_LEAST_SPREAD = 0.1
"""The chart of totals reaches this share of the mean to either side, however few the games."""
_MOST_DOTS = 60
_RUN = 10
"""How many dots the running mean of the skill takes in."""


def _games_page(
    style: ChartStyle, room: Rect, statistics: Statistics, player: PlayerStatistics
) -> Iterator[Mark]:
    five = next(box.label for box in player.variant.boxes if box.points is five_alike)
    figures = {
        "Games": str(player.games),
        "Wins": str(player.wins) if player.contests else "-",
        "Mean": f"{player.mean:.0f}",
        "Best": str(player.best),
        "Bonus": f"{player.bonus_rate:.0%}",
        five: f"{player.yahoo_rate:.0%}",
    }
    tiles, rest = cut(room, 27 * style.unit.y)
    for tile, (name, figure) in zip(columns(tiles, *[1] * len(figures)), figures.items(), strict=True):
        yield from _tile(style, tile.grown(-style.unit.x, -style.unit.y), name, figure)
    title, chart = _titled(style, cut(rest, 2 * style.unit.y)[1])
    yield style.text(title, "Games by final score", style.tints.accent)
    yield from _totals(style, chart, player)


def _boxes_page(
    style: ChartStyle, room: Rect, statistics: Statistics, player: PlayerStatistics
) -> Iterator[Mark]:
    title, chart = _titled(style, room)
    yield style.text(title, "Mean points in each box", style.tints.accent)
    yield style.caption(title, "over all columns", Align.RIGHT)
    means = [(player.variant.box(key).label, mean) for key, mean in player.box_means.items()]
    yield from charts.lying_bars(style, chart, means)


def _skill_page(
    style: ChartStyle, room: Rect, statistics: Statistics, player: PlayerStatistics
) -> Iterator[Mark]:
    known = [
        (n, skill) for n, skill in zip(player.game_numbers, player.skills, strict=True) if skill is not None
    ]
    if not known:
        yield from style.paragraph(
            room, "No game has been reviewed yet.\nThat happens while this window is open."
        )
        return
    title, chart = _titled(style, room)
    some = f"{len(known)} of " * (len(known) < player.games)
    yield style.text(title, "Points lost to the best play", style.tints.accent)
    yield style.caption(title, f"Mean {player.mean_skill:z.0f} in {some}{_games(player.games)}", Align.RIGHT)
    skills = _means([skill for _, skill in known], min(len(known), _MOST_DOTS))
    plot = charts.plot_in(style, chart, min(*skills, -10), 0)
    yield from plot.axes()
    alongs = [(n + 0.5) / len(skills) for n in range(len(skills))]
    for along, skill in zip(alongs, skills, strict=True):
        yield from charts.dot(style, plot.at(along, skill), style.tints.lines[0])
    first, last = (str(statistics.dates[known[end][0]]) for end in (0, -1))
    yield from (style.caption(plot.foot, first), style.caption(plot.foot, last, Align.RIGHT))
    if len(skills) > 2:
        runs = (skills[max(0, n - _RUN // 2) : n + _RUN // 2] for n in range(len(skills)))
        trend = [plot.at(along, sum(run) / len(run)) for along, run in zip(alongs, runs, strict=True)]
        yield charts.curve(style, trend, style.tints.bad)
        dots = "a game" if len(known) == len(skills) else "several games"
        yield style.caption(plot.foot, f"Dot: {dots}. Line: the trend.", Align.CENTRE)


def _dice_page(
    style: ChartStyle, room: Rect, statistics: Statistics, player: PlayerStatistics
) -> Iterator[Mark]:
    thrown = sum(player.faces)
    title, rest = _titled(style, room)
    yield style.text(title, f"Faces of {thrown:,} dice thrown", style.tints.accent)
    yield style.caption(title, "Dashes: an equal share", Align.RIGHT)
    chart, words = cut(rest, -(2 * style.line_h + 3 * style.unit.y))
    plot = charts.plot_in(style, chart, 0, max(player.faces) * 1.15)
    yield from plot.axes()
    share = plot.y(thrown / len(FACES))
    for face, slot in zip(FACES, columns(plot.foot, *[1] * len(FACES)), strict=True):
        yield from little_dice(style, slot.centred(*die_size(style)).moved(0, style.unit.y), (face,))
    ends = [Point(plot.rect.x, share), Point(plot.rect.right - 2, share)]
    yield charts.curve(style, ends, style.tints.bad, charts.DASHES[1])
    yield from charts.upright_bars(plot, player.faces, plot.rect.w // 30)
    yield from style.paragraph(words.moved(0, 2 * style.unit.y), _fairness(statistics, player))


PAGES: dict[str, Callable[[ChartStyle, Rect, Statistics, PlayerStatistics], Iterator[Mark]]] = {
    "Games": _games_page,
    "Boxes": _boxes_page,
    "Skill": _skill_page,
    "Dice": _dice_page,
}


def _titled(style: ChartStyle, room: Rect) -> tuple[Rect, Rect]:
    return cut(room, style.line_h + style.unit.y + 4 * style.large)


def _tile(style: ChartStyle, tile: Rect, title: str, figure: str) -> Iterator[Mark]:
    tints = style.tints
    yield marks.fill(tile, tints.shade)
    yield marks.ring(tile, BLACK if tints.shade == WHITE else tints.grid[0])
    above, below = cut(tile.grown(-1, -style.unit.y), 14 * style.unit.y)
    yield style.text(above.moved(0, style.unit.y), figure, tints.accent, Align.CENTRE, style.figures)
    yield style.caption(below, title, Align.CENTRE)


def _totals(style: ChartStyle, room: Rect, player: PlayerStatistics) -> Iterator[Mark]:
    spread = _LEAST_SPREAD * player.mean
    bins = charts.scale_over(
        min(*player.totals, player.mean - spread), max(player.best + 1, player.mean + spread), _MOST_BARS
    )
    counted = Counter(total - total % bins.step for total in player.totals)
    counts = [counted[low] for low in bins.ticks[:-1]]
    last_label = style.small.width(str(bins.high))
    plot = charts.plot_in(style, room._replace(w=room.w - last_label // 2), 0, max(counts) * 1.15)
    yield from plot.axes()
    yield from charts.upright_bars(plot, counts, style.unit.x)
    every = 1 if plot.rect.w // len(counts) > last_label * 5 // 4 else 2
    for n, low in enumerate(bins.ticks):
        if low // bins.step % every == 0:
            yield from plot.tick(n / len(counts), str(low))


def _means(values: Sequence[float], count: int) -> list[float]:
    """Of that many runs, as equal in length as can be."""
    runs = (values[n * len(values) // count : (n + 1) * len(values) // count] for n in range(count))
    return [sum(run) / len(run) for run in runs]


def _games(count: int) -> str:
    return f"{count} game{'s' * (count != 1)}"


def _fairness(statistics: Statistics, player: PlayerStatistics) -> str:
    """A seed played twice would look like loaded dice, and only the count over all players allows for it."""
    if any(statistics.repeated_faces):
        return f"Of all players' dice, with each seed counted once:\n{statistics.verdict}"
    return verdict(player.faces)
