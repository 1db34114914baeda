"""The list of finished games."""

from gemyahoo.features.reports.earlier_games import ROWS
from gemyahoo.gem.aes.objects import CENTRE, Flag, Kind, Obj
from tools.resources.parts import Span, button, dialog, heading, panel, part, popup, px, small

_WIDTH = 39
_PITCH = Span(1, 3)


def trees() -> list[Obj]:
    top, height = Span(1, 12), ROWS * _PITCH + px(7)
    foot = top + height + px(19)
    rows = (
        part(
            Kind.STRING, px(4), px(5) + n * _PITCH, _WIDTH - 3, 1, "", f"row{n}", Flag.SELECTABLE | Flag.EXIT
        )
        for n in range(ROWS)
    )
    children = [
        heading("", _WIDTH, "heading"),
        panel(1, top, _WIDTH - 2, height, "list", rows),
        small(1, foot + px(-15), _WIDTH - 2, "Pick a game to see its cards.", "note", CENTRE),
        button(1, foot, 8, "NEWER"),
        popup(Span(10, 4), foot + px(1), 8, "month"),
        button(20, foot, 8, "OLDER"),
        button(30, foot, 8, "CANCEL", default=True),
    ]
    return [dialog("earlier_games", _WIDTH, foot + Span(1, 11), children)]
