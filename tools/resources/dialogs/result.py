"""The winner's announcement."""

from gemyahoo.gem.aes.objects import Obj
from gemyahoo.rules.game import MAX_PLAYERS
from tools.resources.parts import Span, button_row, dialog, group, heading, px

_WIDTH = 39


def trees() -> list[Obj]:
    top, plaque_h = Span(1, 12), Span(3, 10)
    table, table_h = top + plaque_h + px(6), (MAX_PLAYERS + 1) * Span(1, 2)
    foot = table + table_h + px(9)
    on_plaque = [group(1, 0, 7, plaque_h, "trophy"), group(8, 0, 28, plaque_h, "winner")]
    return [
        dialog(
            "result",
            _WIDTH,
            foot + Span(1, 11),
            [
                heading("Game Over", _WIDTH),
                group(1, top, _WIDTH - 2, plaque_h, "plaque", on_plaque),
                group(2, table, _WIDTH - 4, table_h, "rows"),
                *button_row(foot, _WIDTH, 8, ("UNDO", "REVIEW", "REMATCH", "OK"), default="OK"),
            ],
        )
    ]
