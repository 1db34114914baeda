"""The Guests dialog."""

from gemyahoo.gem.aes.objects import CENTRE, Flag, Obj
from tools.resources.parts import Span, button_row, dialog, group, heading, panel, popup, px, small

_WIDTH = 39


def trees() -> list[Obj]:
    top, height = Span(1, 12), Span(10, 4)
    link = top + height + px(11)
    choices = link + Span(2, 6)
    foot = choices + Span(1, 11)
    guests = panel(Span(22, 4), top, Span(15, 4), height, "list")
    guests.flags |= Flag.TOUCHEXIT
    return [
        dialog(
            "guests",
            _WIDTH,
            foot + Span(1, 10),
            [
                heading("Guests", _WIDTH),
                panel(1, top, Span(20, 6), height, "code"),
                guests,
                small(1, link + px(-7), _WIDTH - 2, "", "note", CENTRE),
                group(1, link, _WIDTH - 2, Span(2, 1), "link"),
                popup(Span(1, 3), choices, Span(19, 6), "played_by"),
                popup(Span(22, 4), choices, Span(15, 1), "site"),
                *button_row(foot, _WIDTH, 9, ("REVOKE", "COPY", "OK"), default="OK"),
            ],
        )
    ]
