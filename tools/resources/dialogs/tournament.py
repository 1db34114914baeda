"""A tournament's dialogs: its terms, its standings, its champion."""

from gemyahoo.features.dialogs.seat_pages import PAGE
from gemyahoo.gem.aes.objects import CENTRE, Flag, Obj
from tools.resources.dialogs.new_game import seat_captions, seat_pages
from tools.resources.parts import (
    ROW,
    Span,
    button,
    button_row,
    centred,
    dialog,
    group,
    heading,
    panel,
    popup,
    px,
    small,
)

_WIDTH = 39


def trees() -> list[Obj]:
    return [_terms(), _standings(), _champion()]


def _terms() -> Obj:
    width, options, top = _WIDTH, Span(1, 24), Span(2, 42)
    foot = top + PAGE * ROW
    choices = (1, 12, "Form", "form"), (15, 9, "Each pair", "games"), (Span(25, 6), 12, "Dice", "dice")
    return dialog(
        "new_tournament",
        width,
        foot + Span(1, 33),
        [
            heading("New Tournament", width),
            *(small(x, options + px(-11), w, caption, f"{name}_caption") for x, w, caption, name in choices),
            *seat_captions(top),
            *seat_pages(top, width),
            *(popup(x, options, w, name) for x, w, _, name in choices),
            small(1, foot + px(-1), width - 2, "", "note", CENTRE),
            small(1, foot + px(7), width - 2, "", "size", CENTRE),
            *button_row(foot + px(22), width, 9, ("MORE", "CANCEL", "START"), default="START"),
        ],
    )


def _standings() -> Obj:
    top, height = Span(1, 12), Span(13, 4)
    foot = top + height + px(4)
    return dialog(
        "standings",
        _WIDTH,
        foot + Span(2, 28),
        [
            heading("", _WIDTH, "heading"),
            panel(1, top, _WIDTH - 2, height, "board"),
            centred(1, foot, _WIDTH - 2, "", "next"),
            small(1, foot + Span(1, 2), _WIDTH - 2, "", "note", CENTRE),
            *_standings_buttons(foot + Span(1, 17)),
        ],
    )


def _standings_buttons(y: Span) -> list[Obj]:
    """PODIUM takes the place of ABANDON once there is a champion."""
    abandon, podium = (button(1, y, 8, text) for text in ("ABANDON", "PODIUM"))
    podium.set_flag(Flag.HIDETREE, True)
    others = enumerate(("CARDS", "CLOSE", "WATCH", "PLAY"))
    return [
        abandon,
        podium,
        *(button(Span(10 + 7 * n, 2 * n + 2), y, 6, text, default=text == "PLAY") for n, text in others),
    ]


def _champion() -> Obj:
    top, height = Span(1, 12), 12
    foot = top + height + px(6)
    return dialog(
        "champion",
        _WIDTH,
        foot + Span(3, 23),
        [
            heading("", _WIDTH, "heading"),
            panel(1, top, _WIDTH - 2, height, "podium"),
            group(1, foot, _WIDTH - 2, Span(2, 4), "verdict"),
            *button_row(foot + Span(2, 12), _WIDTH, 8, ("OK",), default="OK"),
        ],
    )
