"""One moment of a reviewed game: the dice, the move that was made, the better one, and the card."""

from collections.abc import Iterator, Sequence

from gemyahoo.features.reports.chart_style import ChartStyle, columns, rows
from gemyahoo.features.reports.move_view import (
    dice_in_figures,
    little_dice,
    move_marks,
    move_sentence,
    percent,
)
from gemyahoo.features.reports.report_page import ReportPage
from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Align, Mark
from gemyahoo.gem.aes.speech.parts import joined, listed
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.language import Phrase, numeral, tr, worded
from gemyahoo.rules.boxes import Box
from gemyahoo.rules.card import UPPER_SUMS, Cell, SumRow
from gemyahoo.rules.game import Game
from gemyahoo.strategy.review import Decision
from gemyahoo.views.screen.narration import cell_name
from gemyahoo.views.style.seat_names import seat_names

_TOTAL = SumRow("multiplied", Phrase("Total"))
_LEAST_SHOWN = 0.05
"""A loss of fewer points would read as 0.0."""


def spoken_decision(position: Game, at: Decision) -> str:
    said = [
        _title(position, at),
        tr("The dice: {dice}", dice=dice_in_figures(at.dice)),
        tr("Played: {move}", move=move_sentence(position, at.choice)),
    ]
    better = tr("Better: {move}.", move=move_sentence(position, at.better)) if _has_better(at) else ""
    return joined([*said, better, _outcome(at)])


def position_page(page: ReportPage, game: Game, at: Decision) -> None:
    style, position = page.style, at.position(game)
    page.heading(_title(position, at))
    labels = tr("Dice"), tr("Played"), tr("Better")
    indent = max(style.small.width(f"{label} ") for label in labels)
    lines = rows(page.take(len(labels) * 10 * style.unit.y), len(labels))
    dice, played, better = (line._replace(x=line.x + indent, w=line.w - indent) for line in lines)
    page.draw(*map(style.caption, lines[: 2 + _has_better(at)], labels))
    page.draw(style.caption(dice, tr("Click to go back"), Align.RIGHT))
    page.draw(*little_dice(style, dice, tuple(sorted(at.dice))))
    page.draw(*move_marks(style, played, position, at.choice, style.tints.bad if _has_better(at) else BLACK))
    if _has_better(at):
        page.draw(*move_marks(style, better, position, at.better, style.tints.good))
    page.note(_outcome(at))
    page.readings[page.room._replace(h=page.bottom - page.room.y)] = spoken_decision(position, at)
    totals = marks.wrapped(_totals(position), style.small, page.room.w)
    _card(page, position, at, leaving=len(totals) * style.small_h)
    page.draw(*(style.caption(page.take(style.small_h), line) for line in totals))


def _has_better(at: Decision) -> bool:
    return at.loss.points >= _LEAST_SHOWN or at.loss.chance > 0


def _title(position: Game, at: Decision) -> str:
    return tr(
        "Round {round}, throw {throw}: {name}",
        round=at.round,
        throw=at.throw,
        name=seat_names(position)[at.seat],
    )


def _outcome(at: Decision) -> str:
    if at.loss.risks_the_game:
        return tr(
            "The chance to win fell from {before} to {after}.",
            before=percent(at.loss.best_win),
            after=percent(at.loss.win),
        )
    if at.loss.points >= _LEAST_SHOWN:
        return tr("That cost {points} points.", points=numeral(at.loss.points, ".1f"))
    return tr("That cost next to nothing.") if _has_better(at) else tr("No move was better.")


def _totals(position: Game) -> str:
    return ", ".join(
        f"{name} {total}" for name, total in zip(seat_names(position), position.totals, strict=True)
    )


def _card(page: ReportPage, position: Game, at: Decision, leaving: int) -> None:
    """The upper boxes beside the lower ones, in the larger type if that fits."""
    style, variant = page.style, position.variant
    upper, _, lower, _ = variant.sections
    halves = (*upper, *UPPER_SUMS[:2]), (*lower, _TOTAL)
    count, gap = max(map(len, halves)) + (not variant.one_column), 2 * style.unit.x
    names = [_name(row) for half in halves for row in half]
    widest = max(map(style.font.width, names)) + len(variant.columns) * style.font.width("000") + 6 * gap
    height = page.height_left - leaving - 2 * style.unit.y
    if 2 * widest > page.room.w or count * (style.font.height + 2) > height:
        style = style._replace(font=style.small)
    row_h = max(style.font.height + 2, min(height // count, 2 * style.font.height))
    room = page.take(count * row_h + 2 * style.unit.y).grown(0, -style.unit.y)
    boxes = (cell_name(variant, cell) for cell in variant.cells if position.card[cell] is None)
    page.readings[room] = tr("Open boxes: {boxes}.", boxes=listed(*map(worded, boxes)))
    for side, (half, place) in enumerate(zip(halves, columns(room, 2), strict=True)):
        line = Rect(place.x + side * gap // 2, place.y, place.w - gap // 2, row_h)
        page.draw(*_half(style, line, half, position, at))


def _name(row: Box | SumRow) -> str:
    return worded(row.short or row.label)


def _half(
    style: ChartStyle, line: Rect, half: Sequence[Box | SumRow], position: Game, at: Decision
) -> Iterator[Mark]:
    variant, inset = position.variant, style.unit.x + 1
    names_w = max(style.font.width(_name(row)) for row in half) + 2 * inset
    cell_w = min((line.w - 1 - names_w) // len(variant.columns), 5 * style.cw)

    def cell(column: int) -> Rect:
        x = line.right - 1 - (len(variant.columns) - column) * cell_w
        return Rect(x, line.y, cell_w + 1, line.h + 1)

    if not variant.one_column:
        # Named as the moves name them.
        weighted = len(set(variant.multipliers)) > 1
        for column, heading in enumerate(variant.headings):
            yield style.caption(cell(column), worded(heading) if weighted else str(column + 1), Align.CENTRE)
        line = line.moved(0, line.h)
    for row in half:
        yield marks.ring(line._replace(h=line.h + 1), BLACK)
        yield style.text(
            line._replace(x=line.x + inset, w=cell(0).x - line.x - inset, h=line.h + 1),
            _name(row),
        )
        for column, points in enumerate(position.card.across(row)):
            place, here = cell(column), Cell(row.key, column)
            if here == at.choice:
                colour = style.tints.bad if _has_better(at) else BLACK
                yield marks.ring(place.grown(-1, -(style.unit.y > 1)), colour)
                yield style.text(place, f"+{position.entry(here).points}", colour, Align.CENTRE)
            elif here == at.better and _has_better(at):
                yield marks.fill(place, style.tints.good)
                yield style.text(place, f"+{position.entry(here).points}", WHITE, Align.CENTRE)
            elif points is not None:
                yield style.text(place, str(points), BLACK, Align.CENTRE)
            yield marks.ring(place, BLACK)
        line = line.moved(0, line.h)
