"""The New Game dialog."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.popup_box import Option
from gemyahoo.rules.game import LEVELS, MAX_NAME, MAX_PLAYERS, Player
from gemyahoo.rules.record import clean_name
from gemyahoo.storage.players import Seat
from gemyahoo.table.dialogs.roomy import roomy

if TYPE_CHECKING:
    from gemyahoo.table.app import GameApp

KINDS = (Option(None, "Person"), *(Option(level, level.title()) for level in LEVELS))


class SeatRows:
    """A dialog's rows of seats: a button that is lit if the seat takes part, a name, and who plays it."""

    def __init__(self, form: Form, seats: Sequence[Seat]) -> None:
        self._form, self._numbers = form, range(1, len(seats) + 1)
        for number, seat in zip(self._numbers, seats, strict=True):
            # A name that nobody chose is left out, so that a newcomer can simply type.
            form.edit(
                f"name{number}", "" if seat.name == _unnamed(number, seat.computer) else seat.name, MAX_NAME
            )
            form.offer(f"kind{number}", KINDS, seat.computer)
            form.select(f"seat{number}", seat.playing)

    def changed(self, name: str) -> None:
        """Naming a seat, or giving it to a computer, brings it into the game."""
        kind, number = name[:4], name[4:]
        if (kind == "name" and self._form.fields[name].value) or (
            kind == "kind" and self._form.choices[name]
        ):
            self._form.select(f"seat{number}", True)

    @property
    def seats(self) -> list[Seat]:
        seats: list[Seat] = []
        for number in self._numbers:
            computer = self._form.choices[f"kind{number}"]
            blank = _unnamed(number, computer)
            if blank in (seat.name for seat in seats):
                blank = f"{blank} {number}"
            name = clean_name(self._form.fields[f"name{number}"].value, blank)
            seats.append(Seat(name, computer, self._form.selected(f"seat{number}")))
        return seats


async def ask_players(app: GameApp) -> tuple[Player, ...] | None:
    """Who is to play; None if the dialog is cancelled."""
    async with app.dialog(roomy(app, "new_game")) as form:
        rows = SeatRows(form, (app.seats or app.store.players())[:MAX_PLAYERS])

        def changed(name: str) -> None:
            rows.changed(name)
            form.enable("play", any(seat.playing for seat in rows.seats))

        form.on_change = changed
        changed("")
        while (button := await form.do()) == "save":
            saved = app.store.save_players(rows.seats)
            form.set_label(
                "note", "Saved as the default players." if saved else "The players could not be saved."
            )
        if button == "cancel":
            return None
    app.seats = tuple(rows.seats)
    return tuple(seat.player for seat in app.seats if seat.playing)


def _unnamed(number: int, computer: str | None) -> str:
    return computer.title() if computer else f"Player-{number}"
