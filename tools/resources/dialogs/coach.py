"""The coach's warning."""

from gemyahoo.gem.aes.objects import BoxSpec, Obj
from tools.resources.parts import Span, button_row, centred, dialog, heading, panel, px

_WIDTH = 38
_BLACK_ON_WHITE = 0x11F0


def trees() -> list[Obj]:
    top, moves_h = Span(2, 22), Span(4, 10)
    foot = top + moves_h + px(12)
    moves = panel(2, top, _WIDTH - 4, moves_h, "moves")
    moves.spec = BoxSpec(_BLACK_ON_WHITE, -1)
    return [
        dialog(
            "coach",
            _WIDTH,
            foot + Span(1, 11),
            [
                heading("Coach", _WIDTH),
                centred(1, Span(1, 15), _WIDTH - 2, "", "cost"),
                moves,
                *button_row(foot, _WIDTH, 10, ("PLAY IT", "TAKE BACK", "SHOW ME"), default="SHOW ME"),
            ],
        )
    ]
