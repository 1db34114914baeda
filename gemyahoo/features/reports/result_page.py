"""The review's first page: what luck and skill made of each player's game."""

from collections.abc import Sequence

from gemyahoo.features.reports import charts
from gemyahoo.features.reports.player_curves import Curves, Flag
from gemyahoo.features.reports.report_page import ReportPage
from gemyahoo.features.reports.report_window import PlayerRow
from gemyahoo.features.reports.ruled_table import Column, ruled_table
from gemyahoo.gem.vdi.geometry import Point
from gemyahoo.language import tr, tr_within
from gemyahoo.strategy.review import PlayerReview

_FLAGGED = 3
"""How many of the costliest moves the chart points out."""


def result_page(page: ReportPage, reviews: Sequence[PlayerReview], chosen: int) -> None:
    names, rounds = [each.name for each in reviews], len(reviews[0].expected) - 1
    curves = Curves(names, [each.expected for each in reviews], rounds, chosen)
    _table(page, reviews, curves)
    page.skip()
    flags = [Flag(mistake.round, mistake) for mistake in reviews[chosen].mistakes[:_FLAGGED]]
    explained = flags and page.height_left > 8 * page.style.line_h
    page.heading(tr("Final score to expect, by round"), tr("Numbers: costliest moves") if explained else "")
    curves.draw(page, page.take_chart(), flags)


def _table(page: ReportPage, reviews: Sequence[PlayerReview], curves: Curves) -> None:
    style, seats = page.style, range(len(reviews))
    starts, lucks, skills = zip(*(each.rounded() for each in reviews), strict=True)

    def signed(heading: str, values: Sequence[float]) -> Column:
        texts = [f"{value:+}" if value else "0" for value in values]
        return Column(heading, texts, lambda row: style.tints.bad if values[row] < 0 else style.tints.good)

    figures = (
        # Translators: the review's columns, of about 6 letters: the score to expect at the start, what luck
        # and skill added to it, and the total.
        Column(tr_within("column", "Start"), list(map(str, starts))),
        signed(tr("Luck"), lucks),
        signed(tr("Skill"), skills),
        Column(tr("Total"), [str(player.total) for player in reviews]),
    )
    names, indent = Column(tr("Player"), [player.name for player in reviews]), 20 * style.unit.x
    lines = ruled_table(page, names, figures, list(map(PlayerRow, seats)), curves.chosen, indent)
    for seat, pen in curves.pens(style).items():
        left, y = lines[seat].x, lines[seat].centre.y - style.unit.y // 2
        page.draw(charts.curve(style, [Point(left, y), Point(left + indent - 4 * style.unit.x, y)], *pen))
