"""The review's list: the moves that cost a player most."""

from collections.abc import Sequence

from gemyahoo.features.reports.chart_style import rows
from gemyahoo.features.reports.move_view import dice_width, little_dice, loss_figure, move_marks
from gemyahoo.features.reports.position_page import spoken_decision
from gemyahoo.features.reports.report_page import ReportPage
from gemyahoo.gem.aes.marks import Align
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.palette import BLACK
from gemyahoo.language import tr
from gemyahoo.rules.game import Game
from gemyahoo.strategy.review import Decision

_WIDE = 66
"""Letters. On a page so wide the two moves stand beside the throw, and on a narrower one below it."""


def moves_page(page: ReportPage, game: Game, mistakes: Sequence[Decision]) -> None:
    if not mistakes:
        page.message(tr("Faultless!\nNo move cost as much as a point."))
        return
    page.heading(tr("Costly moves"), tr("Click one to see it"))
    for rank, mistake in enumerate(mistakes, 1):
        if rank > 1:
            page.draw(page.style.dots(page.take(3 * page.style.unit.y).moved(0, page.style.unit.y)))
        top, position = page.bottom, mistake.position(game)
        _mistake(page, rank, position, mistake)
        page.spots[mistake] = strip = page.room._replace(y=top, h=page.bottom - top)
        page.readings[strip] = f"{rank}. {spoken_decision(position, mistake)}"


def _mistake(page: ReportPage, rank: int, position: Game, mistake: Decision) -> None:
    style, dice = page.style, tuple(sorted(mistake.dice))
    wide, line_h = page.room.w >= _WIDE * style.cw, 10 * style.unit.y
    first, *others = lines = rows(page.take((2 if wide else 3) * line_h), 2 if wide else 3)
    cost = loss_figure(mistake.loss)
    # Translators: at most 24 letters.
    words = tr("{rank}. Round {round}, throw {throw}", rank=rank, round=mistake.round, throw=mistake.throw)
    page.draw(style.text(first, words), style.text(first, cost, style.tints.bad, Align.RIGHT))
    number_w, dice_w = style.font.width(f"{rank}. "), dice_width(style, dice)
    if wide:
        page.draw(*little_dice(style, _indented(others[0], number_w), dice))
        longest = tr("{rank}. Round {round}, throw {throw}", rank=10, round=position.rounds, throw=3)
        moves = [_indented(line, style.font.width(f"{longest}   ")) for line in lines]
    else:
        # The dice stand in the first line if they can, and else at the end of the second.
        beside = style.font.width(f"{words}  -000.0") + dice_w <= first.w
        at = first.w - style.font.width(" -000.0") - dice_w if beside else first.w - dice_w
        page.draw(*little_dice(style, _indented(first if beside else others[0], at), dice))
        moves = others if beside else [others[0]._replace(w=at - style.unit.x), others[1]]
    # Translators: before a move: the one that was made, and the better one. Short.
    choices = (tr("Played"), mistake.choice, BLACK), (tr("Better"), mistake.better, style.tints.good)
    indent = max(style.small.width(f"{label} ") for label, _, _ in choices)
    for line, (label, choice, colour) in zip(moves, choices, strict=True):
        page.draw(style.caption(line, label))
        page.draw(*move_marks(style, _indented(line, indent), position, choice, colour))


def _indented(line: Rect, by: int) -> Rect:
    return Rect(line.x + by, line.y, line.w - by, line.h)
