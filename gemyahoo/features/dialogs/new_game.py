"""The New Game dialog."""

from collections.abc import Callable, Sequence

from gemyahoo.features.dialogs.seat_pages import PAGE, SeatPages
from gemyahoo.features.dialogs.stretching import stretched
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.popup_box import Option
from gemyahoo.rules.game import LEVEL_NAMES, MAX_NAME, MAX_PLAYERS, invitation
from gemyahoo.rules.record import clean_name
from gemyahoo.storage.settings.entrants import Entrant, default_name

_GUEST = "guest"
COMPUTERS = tuple(Option(level, f"{name} computer") for level, name in LEVEL_NAMES.items())
_KINDS = (Option(None, "Person"), Option(_GUEST, "Guest"), *COMPUTERS)


class SeatRows:
    """A dialog's rows of seats: a button that is lit if the seat takes part, a name, and who plays it."""

    def __init__(self, form: Form, seats: Sequence[Entrant]) -> None:
        self._form, self._numbers = form, range(1, len(seats) + 1)
        self._invited = {seat.name: seat.guest for seat in seats if seat.guest}
        """A guest whose name stays keeps their link."""
        for number, seat in zip(self._numbers, seats, strict=True):
            kind = _GUEST if seat.guest else seat.computer
            # A name that nobody chose is left out, so that a newcomer can simply type.
            form.edit(f"name{number}", "" if seat.name == _unnamed(number, kind) else seat.name, MAX_NAME)
            form.offer(f"kind{number}", _KINDS, kind)
            form.select(f"seat{number}", seat.playing)

    def changed(self, name: str) -> None:
        """Naming a seat, or giving it to a guest or a computer, brings it into the game."""
        kind, number = name[:4], name[4:]
        if (kind == "name" and self._form.fields[name].value) or (
            kind == "kind" and self._form.choices[name]
        ):
            self._form.select(f"seat{number}", True)

    @property
    def seats(self) -> list[Entrant]:
        seats: list[Entrant] = []
        for number in self._numbers:
            kind = self._form.choices[f"kind{number}"]
            blank = _unnamed(number, kind)
            if blank in (seat.name for seat in seats):
                blank = f"{blank} {number}"
            name = clean_name(self._form.fields[f"name{number}"].value, blank)
            playing = self._form.selected(f"seat{number}")
            if kind == _GUEST:
                guest = invitation(self._invited.get(name, name), (seat.guest for seat in seats))
                seats.append(Entrant(name, None, playing, guest))
            else:
                seats.append(Entrant(name, kind, playing))
        return seats


async def ask_players(
    app: Application, offered: Sequence[Entrant], save: Callable[[Sequence[Entrant]], bool]
) -> tuple[Entrant, ...] | None:
    """Who is to play, of as many seats as are offered; None if the dialog is cancelled."""
    paged = len(offered) > PAGE
    async with app.dialog(stretched(app, "new_game_paged" if paged else "new_game")) as form:
        rows = SeatRows(form, offered)
        pages = SeatPages(form, ("save", "cancel", "play")) if paged else None

        def changed(name: str) -> None:
            rows.changed(name)
            playing = [seat.playing for seat in rows.seats]
            form.enable("play", any(playing))
            if pages and (name or any(playing[PAGE:])):
                # Some of them may be on the other page.
                form.set_label("note", f"Seats taken: {sum(playing)} of {len(playing)}.")

        form.on_change = changed
        changed("")
        while (button := await (pages or form).do()) == "save":
            saved = save(rows.seats)
            form.set_label(
                "note", "Saved as the default players." if saved else "The players could not be saved."
            )
        return None if button == "cancel" else tuple(rows.seats)


def is_unnamed_guest(name: str) -> bool:
    return any(name == _unnamed(number, _GUEST) for number in range(1, MAX_PLAYERS + 1))


def _unnamed(number: int, kind: str | None) -> str:
    if kind == _GUEST:
        return f"Guest-{number}"
    return LEVEL_NAMES[kind] if kind else default_name(number - 1)
