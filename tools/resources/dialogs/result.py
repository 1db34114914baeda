"""The winner's announcement."""

from gemyahoo.gem.aes.objects import Obj
from gemyahoo.rules.game import MAX_PLAYERS
from tools.resources.parts import Span, button_row, centred, dialog, group, heading, px, small, string

_WIDTH = 39


def trees() -> list[Obj]:
    top, line = Span(1, 14), Span(1, 2)
    table = top + Span(3, 8)
    foot = table + MAX_PLAYERS * line + px(10)
    rows = [string(0, seat * line, "", f"row{seat + 1}", w=34) for seat in range(MAX_PLAYERS)]
    return [
        dialog(
            "result",
            _WIDTH,
            foot + Span(1, 11),
            [
                heading("Game Over", _WIDTH),
                group(2, top, 6, 3, "trophy"),
                centred(8, top + px(2), 29, "", "heading"),
                centred(8, top + Span(1, 6), 29, "", "winner"),
                small(Span(33, 4), table + px(-9), 3, "Wins", "wins"),
                group(Span(2, 4), table, 34, MAX_PLAYERS * line, "rows", rows),
                *button_row(foot, _WIDTH, 8, ("UNDO", "REVIEW", "REMATCH", "OK"), default="OK"),
            ],
        )
    ]
