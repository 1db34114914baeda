"""The review's list: the moves that cost a player most."""

from collections.abc import Sequence

from gemyahoo.features.reports.chart_style import ChartStyle, rows
from gemyahoo.features.reports.move_view import dice_width, little_dice, loss_figure, move_marks, move_width
from gemyahoo.features.reports.position_page import spoken_decision
from gemyahoo.features.reports.report_page import ReportPage
from gemyahoo.gem.aes.marks import Align
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK
from gemyahoo.language import tr
from gemyahoo.rules.dice import THROWS_PER_TURN
from gemyahoo.rules.game import Game
from gemyahoo.strategy.review import Decision

_WIDEST_COST = " -000.0"


def moves_page(page: ReportPage, game: Game, mistakes: Sequence[Decision]) -> None:
    if not mistakes:
        page.message(tr("Faultless!\nNo move cost as much as a point."))
        return
    page.heading(tr("Costly moves"), tr("Click one to see it"))
    style, positions = page.style, [mistake.position(game) for mistake in mistakes]
    widest = max(
        move_width(style, position, choice, short=True)
        for position, mistake in zip(positions, mistakes, strict=True)
        for choice in (mistake.choice, mistake.better)
    )
    throw_w = style.font.width(f"{_throw(10, game.rounds, THROWS_PER_TURN)}   ")
    needed = throw_w + _labels_w(style) + widest + style.font.width(_WIDEST_COST)
    # On a wide page the two moves stand beside the throw if they fit there, and else below it.
    moves_x = throw_w if page.is_wide and page.room.w >= needed else 0
    for rank, (position, mistake) in enumerate(zip(positions, mistakes, strict=True), 1):
        if rank > 1:
            page.draw(style.dots(page.take(3 * style.unit.y).moved(0, style.unit.y)))
        top = page.bottom
        _mistake(page, rank, position, mistake, moves_x)
        page.spots[mistake] = strip = page.room._replace(y=top, h=page.bottom - top)
        page.readings[strip] = f"{rank}. {spoken_decision(position, mistake)}"


def _mistake(page: ReportPage, rank: int, position: Game, mistake: Decision, moves_x: int) -> None:
    """`moves_x` is 0 where the moves stand below the throw."""
    style, dice = page.style, tuple(sorted(mistake.dice))
    count = 2 if moves_x else 3
    first, *others = lines = rows(page.take(count * 10 * style.unit.y), count)
    cost, words = loss_figure(mistake.loss), _throw(rank, mistake.round, mistake.throw)
    page.draw(style.text(first, words), style.text(first, cost, style.tints.bad, Align.RIGHT))
    number_w, dice_w = style.font.width(f"{rank}. "), dice_width(style, dice)
    cost_w = style.font.width(_WIDEST_COST)
    if moves_x:
        page.draw(*little_dice(style, _indented(others[0], number_w), dice))
        moves = [_indented(line._replace(w=line.w - cost_w), moves_x) for line in lines]
    else:
        # The dice stand in the first line if they can, and else at the end of the second.
        beside = style.font.width(f"{words} ") + cost_w + dice_w <= first.w
        at = first.w - cost_w * beside - dice_w
        page.draw(*little_dice(style, _indented(first if beside else others[0], at), dice))
        moves = others if beside else [others[0]._replace(w=at - style.unit.x), others[1]]
    choices = (mistake.choice, BLACK), (mistake.better, style.tints.good)
    for line, label, (choice, colour) in zip(moves, _labels(), choices, strict=True):
        page.draw(style.caption(line, label))
        page.draw(*move_marks(style, _indented(line, _labels_w(style)), position, choice, colour))


def _throw(rank: int, round: int, throw: int) -> str:
    # Translators: at most 28 letters.
    return tr("{rank}. Round {round}, throw {throw}", rank=rank, round=round, throw=throw)


def _labels() -> tuple[str, str]:
    # Translators: before a move: the one that was made, and the better one. Short.
    return tr("Played"), tr("Better")


def _labels_w(style: ChartStyle) -> int:
    return max(style.small.width(f"{label} ") for label in _labels())


def _indented(line: Rect, by: int) -> Rect:
    return Rect(line.x + by, line.y, line.w - by, line.h)
