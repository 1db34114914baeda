"""The New Game dialog."""

from itertools import chain

from gemyahoo.gem.aes.objects import CENTRE, Obj
from gemyahoo.rules.game import MAX_PLAYERS
from tools.resources.parts import ROW, Span, button_row, dialog, field, heading, popup, px, small, toggle

_WIDTH = 38


def seat_rows(first: int, top: Span) -> list[Obj]:
    """What `SeatRows` works. The names come first, so that Tab goes from one to the next."""
    rows = [(first + row, top + row * ROW) for row in range(MAX_PLAYERS)]
    buttons = ((toggle(2, y, 4, str(n), f"seat{n}"), popup(27, y, 9, f"kind{n}")) for n, y in rows)
    return [*(field(Span(7, 4), y, "_" * 18, f"name{n}") for n, y in rows), *chain(*buttons)]


def seat_captions(y: Span) -> list[Obj]:
    """For the seat rows that start at that height."""
    columns = (2, 4, "Plays"), (Span(7, 4), 18, "Name"), (27, 9, "Played by")
    return [small(x, y + px(-12), w, text) for x, w, text in columns]


def trees() -> list[Obj]:
    top = Span(1, 26)
    foot = top + MAX_PLAYERS * ROW
    return [
        dialog(
            "new_game",
            _WIDTH,
            foot + Span(1, 24),
            [
                heading("New Game", _WIDTH),
                *seat_captions(top),
                *seat_rows(1, top),
                small(
                    1,
                    foot + px(-1),
                    _WIDTH - 2,
                    "Type a name for each player, then click PLAY.",
                    "note",
                    CENTRE,
                ),
                *button_row(foot + px(13), _WIDTH, 9, ("SAVE", "CANCEL", "PLAY"), default="PLAY"),
            ],
        )
    ]
