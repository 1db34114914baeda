"""The New Game dialog."""

from itertools import chain

from gemyahoo.features.dialogs.seat_pages import PAGE
from gemyahoo.gem.aes.objects import CENTRE, Flag, Obj
from tools.resources.parts import (
    ROW,
    Span,
    button_row,
    dialog,
    field,
    group,
    heading,
    popup,
    px,
    small,
    toggle,
)

_WIDTH = 39
_TOP = Span(1, 26)
_NAME, _KIND, _COACH = Span(5, 1), Span(21, 2), Span(30, 6)


def seat_rows(first: int, top: Span) -> list[Obj]:
    """What `SeatRows` works. The names come first, so that Tab goes from one to the next."""
    rows = [(first + row, top + row * ROW) for row in range(PAGE)]
    buttons = (
        (
            toggle(1, y, 3, str(n), f"seat{n}"),
            popup(Span(17, 6), y, 2, f"who{n}"),
            popup(_KIND, y, 8, f"kind{n}"),
            popup(_COACH, y, 7, f"coach{n}"),
        )
        for n, y in rows
    )
    return [*(field(_NAME, y, "_" * 12, f"name{n}") for n, y in rows), *chain(*buttons)]


def seat_captions(y: Span) -> list[Obj]:
    """For the seat rows that start at that height."""
    columns = (1, 4, "Plays"), (_NAME, 12, "Name"), (_KIND, 8, "Played by"), (_COACH, 7, "Coach")
    return [small(x, y + px(-12), w, text) for x, w, text in columns]


def seat_pages(top: Span, width: int) -> list[Obj]:
    """What `SeatPages` works: eight seats, as two pages that lie on each other."""
    pages = [
        group(0, top + px(-5), width, PAGE * ROW + px(2), f"page{n + 1}", seat_rows(n * PAGE + 1, px(5)))
        for n in (0, 1)
    ]
    pages[1].set_flag(Flag.HIDETREE, True)
    return pages


def trees() -> list[Obj]:
    return [
        _new_game("new_game", seat_rows(1, _TOP), 9, "SAVE", "CANCEL", "PLAY"),
        _new_game("new_game_paged", seat_pages(_TOP, _WIDTH), 7, "MORE", "SAVE", "CANCEL", "PLAY"),
    ]


def _new_game(name: str, seats: list[Obj], button_w: int, *buttons: str) -> Obj:
    foot = _TOP + PAGE * ROW
    note = "Type a name for each player, then click PLAY."
    return dialog(
        name,
        _WIDTH,
        foot + Span(1, 24),
        [
            heading("New Game", _WIDTH, "heading"),
            *seat_captions(_TOP),
            *seats,
            small(1, foot + px(-1), _WIDTH - 2, note, "note", CENTRE),
            *button_row(foot + px(13), _WIDTH, button_w, buttons, default="PLAY"),
        ],
    )
