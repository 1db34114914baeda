"""The pages of the Review window."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from gemyahoo.features.coaching import charts
from gemyahoo.features.coaching.chart_style import ChartStyle, columns, cut, rows
from gemyahoo.features.coaching.move_view import little_dice, move_marks
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.rules.game import Game
from gemyahoo.strategy.review import Mistake, PlayerReview

_SPLIT = 8, 24, 10, 10, 10, 10
"""The shares of a player's line, name, start, luck, skill and total."""
_FLAGGED = 3
"""How many of the costliest moves the chart points out."""


def result_page(
    style: ChartStyle, room: Rect, reviews: Sequence[PlayerReview], chosen: int
) -> Iterator[Mark]:
    table, rest = cut(room, (len(reviews) + 1) * (style.line_h + style.unit.y))
    heading, *lines = rows(table, len(reviews) + 1)
    for place, part in zip(columns(heading, *_SPLIT)[2:], ("Start", "Luck", "Skill", "Total"), strict=True):
        yield style.caption(place.moved(-2 * style.unit.x, 0), part, Align.RIGHT)
    for seat, (line, player) in enumerate(zip(lines, reviews, strict=True)):
        if seat == chosen:
            yield from (
                marks.fill(line, style.tints.shade),
                style.rule(line),
                style.rule(line.moved(0, line.h)),
            )
        yield from _split(style, line, player, seat)
    title, chart = cut(cut(rest, 3 * style.unit.y)[1], style.line_h)
    yield style.text(title, "Expected final score, round by round", style.tints.accent)
    if reviews[chosen].mistakes:
        yield style.caption(title, "Numbers: costliest moves", Align.RIGHT)
    yield from _course(style, chart, reviews, chosen)


def moves_page(
    style: ChartStyle, room: Rect, game: Game, seat: int, mistakes: Sequence[Mistake]
) -> Iterator[Mark]:
    if not mistakes:
        yield from style.paragraph(room, "Faultless!\nNo move cost as much as a point.")
        return
    title, rest = cut(room, style.line_h + 2 * style.unit.y)
    places = rows(rest, rest.h // (23 * style.unit.y))
    shown = min(len(places), len(mistakes))
    some = f"The {shown} costliest of {len(mistakes)} moves" if shown < len(mistakes) else "Every move"
    yield style.text(title, f"{some} that lost a point or more", style.tints.accent)
    yield style.caption(title, "Cost", Align.RIGHT)
    for rank, (place, mistake) in enumerate(zip(places, mistakes, strict=False), 1):
        before = game.before_score((mistake.round - 1) * len(game.players) + seat)
        yield style.rule(place)
        yield from _mistake(
            style, place, rank, replace(before, throws=before.throws[: mistake.throw]), mistake
        )


def _split(style: ChartStyle, line: Rect, player: PlayerReview, seat: int) -> Iterator[Mark]:
    tints = style.tints
    sample, name, *places = columns(line, *_SPLIT)
    ends = [Point(x, sample.centre.y) for x in (sample.x + 2 * style.unit.x, sample.right - 5 * style.unit.x)]
    yield charts.curve(style, ends, tints.lines[seat], charts.DASHES[seat])
    yield style.text(name, player.name)
    # Luck takes up the rounding, so that the figures shown add up too.
    start, skill = round(player.start), round(player.skill)
    luck = player.total - start - skill
    texts = str(start), f"{luck:+}", f"{skill:+}" if skill else "0", f"= {player.total}"
    colours = BLACK, tints.bad if luck < 0 else tints.good, tints.bad if skill else tints.good, BLACK
    for place, text, colour in zip(places, texts, colours, strict=True):
        yield style.text(place.moved(-2 * style.unit.x, 0), text, colour, Align.RIGHT)


def _course(style: ChartStyle, room: Rect, reviews: Sequence[PlayerReview], chosen: int) -> Iterator[Mark]:
    values = [value for player in reviews for value in player.expected]
    gap = 3 * style.unit.x
    names_w = min(room.w // 6, max(style.small.width(player.name) for player in reviews))
    plot = charts.plot_in(style, room._replace(w=room.w - names_w - gap), min(values), max(values))
    rounds = len(reviews[0].expected) - 1
    yield from plot.axes()
    for number in range(0, rounds + 1, 5):
        yield from plot.tick(number / rounds, str(number))
    curves = [[plot.at(n / rounds, value) for n, value in enumerate(player.expected)] for player in reviews]
    heights = _apart([points[-1].y for points in curves], style.line_h, plot.rect.bottom)
    for seat in sorted(range(len(reviews)), key=lambda seat: seat == chosen):
        colour = style.tints.lines[seat]
        yield charts.curve(style, curves[seat], colour, charts.DASHES[seat])
        place = Rect(plot.rect.right + gap, heights[seat] - style.line_h // 2, names_w, style.line_h)
        yield style.text(place, reviews[seat].name, colour, font=style.small)
    flags: list[Rect] = []
    for mistake in reviews[chosen].mistakes[:_FLAGGED]:
        at = curves[chosen][mistake.round]
        flag = _badge_at(
            style, Point(at.x, at.y + (style.line_h if at.y < plot.rect.centre.y else -style.line_h))
        )
        while any(map(flag.meets, flags)):
            flag = flag.moved(0, style.line_h + 1 if at.y < plot.rect.centre.y else -style.line_h - 1)
        flags.append(flag)
        yield marks.line(at, flag.centre, style.tints.lines[chosen])
        yield from charts.dot(style, at, style.tints.lines[chosen])
    for rank, flag in enumerate(flags, 1):
        yield from _badge(style, flag, rank, style.tints.lines[chosen])


def _apart(heights: Sequence[int], distance: int, lowest: int) -> list[int]:
    """The heights, in their order, moved so that labels there do not overlap."""
    order, moved = sorted(range(len(heights)), key=heights.__getitem__), list(heights)
    for above, index in pairwise(order):
        moved[index] = max(moved[index], moved[above] + distance)
    for index in reversed(order):
        moved[index] = min(moved[index], lowest)
        lowest = moved[index] - distance
    return moved


def _badge_at(style: ChartStyle, centre: Point) -> Rect:
    return Rect(*centre, 1, 1).centred(7 * style.unit.x + 1, 7 * style.unit.y + 2)


def _badge(style: ChartStyle, rect: Rect, rank: int, colour: int) -> Iterator[Mark]:
    yield from (marks.fill(rect.grown(-1, 0), colour), marks.fill(rect.grown(0, -1), colour))
    yield style.text(rect.moved(1, 1), str(rank), WHITE, Align.CENTRE, style.small)


def _mistake(style: ChartStyle, place: Rect, rank: int, position: Game, mistake: Mistake) -> Iterator[Mark]:
    tints = style.tints
    number, when, labels, moves, cost = columns(
        place.centred(place.w, 21 * style.unit.y).moved(0, 1), 4, 27, 11, 45, 13
    )
    yield from _badge(style, _badge_at(style, number.centre)._replace(x=number.x), rank, tints.accent)
    turn, dice = rows(when, 2)
    yield style.caption(turn, f"Round {mistake.round}, throw {mistake.throw}")
    yield from little_dice(style, dice, tuple(sorted(mistake.dice)))
    lines = ("Played", mistake.choice, BLACK), ("Better", mistake.better, tints.good)
    for label, move, (word, choice, colour) in zip(rows(labels, 2), rows(moves, 2), lines, strict=True):
        yield style.caption(label, word)
        yield from move_marks(style, move, position, choice, colour)
    yield style.text(cost, f"-{mistake.cost:.1f}", tints.bad, Align.RIGHT, style.figures)
