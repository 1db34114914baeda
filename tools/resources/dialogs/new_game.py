"""The New Game dialog."""

from gemyahoo.gem.aes.objects import CENTRE, Obj
from gemyahoo.rules.game import MAX_PLAYERS
from tools.resources.parts import ROW, Span, button_row, dialog, field, heading, popup, px, small, toggle

_WIDTH = 38


def seat_row(number: int, y: Span) -> list[Obj]:
    """What `SeatRows` works. The name comes first, so that Tab goes from it to its buttons."""
    return [
        field(Span(7, 4), y, "_" * 18, f"name{number}"),
        toggle(2, y, 4, str(number), f"seat{number}"),
        popup(27, y, 9, f"kind{number}"),
    ]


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
                *(obj for seat in range(MAX_PLAYERS) for obj in seat_row(seat + 1, top + seat * ROW)),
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
