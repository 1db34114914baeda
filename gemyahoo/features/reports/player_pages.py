"""The statistics' pages about one player, who has finished a game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gemyahoo.features.reports import charts
from gemyahoo.features.reports.chart_style import ChartStyle, columns
from gemyahoo.features.reports.move_view import die_size, little_dice
from gemyahoo.features.reports.record_pages import figure
from gemyahoo.features.reports.report_page import ReportPage
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.language import numeral, tr, worded
from gemyahoo.record.statistics import PlayerStatistics, Statistics, verdict
from gemyahoo.rules.dice import FACES

_MOST_BARS = 16
_LEAST_SPREAD = 0.1
"""The chart of totals reaches this share of the mean to either side, however few the games."""
_MOST_DOTS = 60
_RUN = 10
"""How many dots the running mean of the skill takes in."""


def games_page(page: ReportPage, statistics: Statistics, player: PlayerStatistics) -> None:
    style = page.style
    figures = [
        (tr("Games"), str(player.games)),
        (tr("Mean"), figure(player.mean)),
        (tr("Bonus"), worded(numeral(player.bonus_rate, ".0%"))),
        (tr("Wins"), str(player.wins) if player.outcomes else "-"),
        (tr("Best"), figure(player.best)),
        (worded(player.variant.five_alike_name), worded(numeral(player.yahoo_rate, ".0%"))),
    ]
    gap = style.cw * (4 if page.room.w > 60 * style.cw else 1)
    widest = max(style.font.width(name + value) for name, value in figures) + style.cw // 2
    fits = 3 * widest + 2 * gap <= page.room.w
    for line in (figures[:3], figures[3:]) if fits else zip(figures[:3], figures[3:], strict=True):
        strip = page.take(style.line_h + style.unit.y)
        places = columns(strip._replace(w=strip.w + gap), len(line))
        for place, (name, value) in zip(places, line, strict=True):
            page.draw(*_with_leader(style, place._replace(w=place.w - gap), name, value))
    page.skip()
    page.heading(tr("Games by final score"))
    page.draw(*_totals(style, page.take_chart(), player.totals))


def boxes_page(page: ReportPage, statistics: Statistics, player: PlayerStatistics) -> None:
    style, variant = page.style, player.variant
    page.heading(tr("Mean points in each box"), tr("all columns") if len(variant.columns) > 1 else "")
    narrow = page.room.w < 50 * style.cw
    means = [
        (worded((narrow and box.short) or box.label), player.box_means[box.key]) for box in variant.boxes
    ]
    charts.lying_bars(page, means, ".1f")


def skill_page(page: ReportPage, statistics: Statistics, player: PlayerStatistics) -> None:
    style, known = page.style, player.skills
    if not known:
        page.message(tr("No game has been reviewed yet.\nThat happens while this window is open."))
        return
    reviewed = tr(
        "Mean: {mean}. Games reviewed: {reviewed} of {games}",
        mean=round(player.mean_skill or 0),
        reviewed=len(known),
        games=player.games,
    )
    page.heading(tr("Points lost to the best play"), reviewed)
    skills = _means([skill for _, skill in known], min(len(known), _MOST_DOTS))
    plot = charts.plot_in(style, page.take_chart(leaving=style.small_h), min(*skills, -10), 0)
    alongs = [(n + 0.5) / len(skills) for n in range(len(skills))]
    page.draw(*plot.axes())
    for along, skill in zip(alongs, skills, strict=True):
        page.draw(*charts.dot(style, plot.at(along, skill), style.tints.lines[0]))
    page.draw(
        style.caption(plot.foot, str(known[0][0])), style.caption(plot.foot, str(known[-1][0]), Align.RIGHT)
    )
    if len(skills) > 2:
        runs = (skills[max(0, n - _RUN // 2) : n + _RUN // 2] for n in range(len(skills)))
        trend = [plot.at(along, sum(run) / len(run)) for along, run in zip(alongs, runs, strict=True)]
        page.draw(charts.curve(style, trend, style.tints.bad))
        one_each = len(known) == len(skills)
        key = tr("Dot: a game. Line: the trend.") if one_each else tr("Dot: several games. Line: the trend.")
        page.note(key, Align.CENTRE)


def dice_page(page: ReportPage, statistics: Statistics, player: PlayerStatistics) -> None:
    style, thrown, words = page.style, sum(player.faces), _fairness(statistics, player)
    page.heading(tr("Faces of {count} dice", count=numeral(thrown, ",")), tr("Dashes: an equal share"))
    below = die_size(style).y + 3 * style.unit.y - style.small_h
    chart = page.take_chart(leaving=below + style.paragraph_h(page.room.w, words))
    plot = charts.plot_in(style, chart, 0, max(player.faces) * 1.2)
    share, foot = plot.y(thrown / len(FACES)), plot.foot._replace(h=die_size(style).y + 2 * style.unit.y)
    page.draw(*plot.axes())
    for face, slot in zip(FACES, columns(foot, len(FACES)), strict=True):
        page.draw(*little_dice(style, slot.centred(*die_size(style)), (face,)))
    ends = [Point(plot.rect.x, share), Point(plot.rect.right - style.unit.x, share)]
    page.draw(charts.curve(style, ends, style.tints.bad, charts.DASHES[1]))
    page.draw(*charts.upright_bars(plot, player.faces, plot.rect.w // 30))
    page.take(below)
    page.paragraph(words)


def _with_leader(style: ChartStyle, place: Rect, name: str, value: str) -> Iterator[Mark]:
    """As in a ledger: "Games .... 40"."""
    left, right = style.font.width(name) + style.cw // 2, style.font.width(value) + style.cw // 2
    yield from (style.text(place, name), style.text(place, value, style.tints.good, Align.RIGHT))
    yield style.dots(Rect(place.x + left, place.bottom - 3 * style.unit.y, place.w - left - right, 1))


def _totals(style: ChartStyle, room: Rect, totals: Sequence[int]) -> Iterator[Mark]:
    mean = sum(totals) / len(totals)
    low, high = min(*totals, mean * (1 - _LEAST_SPREAD)), max(max(totals) + 1, mean * (1 + _LEAST_SPREAD))
    bins = charts.scale_over(low, high, _MOST_BARS)
    counted = Counter(total - total % bins.step for total in totals)
    counts = [counted[low] for low in bins.ticks[:-1]]
    last_label = style.small.width(str(bins.high))
    plot = charts.plot_in(style, room._replace(w=room.w - last_label // 2), 0, max(counts) * 1.2)
    yield from plot.axes()
    yield from charts.upright_bars(plot, counts, style.unit.x)
    every = 1 + last_label * 5 // 4 * len(counts) // plot.rect.w
    for n, low in enumerate(bins.ticks):
        if low // bins.step % every == 0:
            yield from plot.tick(n / len(counts), str(low))


def _means(values: Sequence[float], count: int) -> list[float]:
    """Of that many runs, as equal in length as can be."""
    runs = (values[n * len(values) // count : (n + 1) * len(values) // count] for n in range(count))
    return [sum(run) / len(run) for run in runs]


def _fairness(statistics: Statistics, player: PlayerStatistics) -> str:
    """A seed played twice would look like loaded dice, and only the count over all players allows for it."""
    if statistics.repeats_a_seed:
        return tr("Of all players' dice, with each seed counted once:\n{verdict}", verdict=statistics.verdict)
    return worded(verdict(player.faces))
