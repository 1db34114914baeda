"""A dialog's rows of seats: whether each takes part, its name, who plays it, and their coach."""

from collections.abc import Sequence

from gemyahoo.features.coaching.pupils import coaching_of
from gemyahoo.gem.aes.events import Event, Text
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.objects import Obj, TedInfo
from gemyahoo.gem.aes.popup_box import Option
from gemyahoo.language import Phrase, tr
from gemyahoo.record.entrants import Entrant, default_name
from gemyahoo.record.people import Coaching, is_placeholder
from gemyahoo.rules.game import LEVEL_NAMES, MAX_NAME, computer_name, invitation
from gemyahoo.rules.record import clean_name
from gemyahoo.views.screen.table_view import TableView

_GUEST = "guest"
COMPUTERS = tuple(
    Option(level, Phrase("{level} computer", level=name)) for level, name in LEVEL_NAMES.items()
)
_KINDS = (Option(None, Phrase("Person")), Option(_GUEST, Phrase("Guest")), *COMPUTERS)
_COACHES = (
    Option(Coaching.OFF, Phrase.within("coach", "Off")),
    Option(Coaching.GENTLE, Phrase.within("coach", "Gentle")),
    Option(Coaching.FULL, Phrase.within("coach", "Full")),
)
_DOWN_ARROW = "\x02"


class SeatRows:
    def __init__(self, view: TableView, form: Form, seats: Sequence[Entrant]) -> None:
        self._view, self._form, self._numbers = view, form, range(1, len(seats) + 1)
        self._family = view.table.store.family
        self._invited = {seat.name: seat.guest for seat in seats if seat.guest}
        """A guest whose name stays keeps their link."""
        self._coaches: dict[int, Coaching] = {}
        """By row, those that were picked here."""
        for number, seat in zip(self._numbers, seats, strict=True):
            kind = _GUEST if seat.guest else seat.computer
            # A name that nobody chose is left out, so that a newcomer can simply type.
            unnamed = is_placeholder(seat.name) or seat.name == _unnamed(number, kind)
            _fill_width(form[f"name{number}"], form.gem.look.cw)
            form.edit(f"name{number}", "" if unnamed else seat.name, MAX_NAME)
            form.offer(f"kind{number}", _KINDS, kind)
            form.select(f"seat{number}", seat.playing)
            form.captions[f"who{number}"] = tr("Known names for seat {n}", n=number)
        form.intercept = self._type_over_waiting
        self._show()

    def changed(self, name: str) -> None:
        """Naming a seat, or giving it to a guest, a computer or the coach, brings it into the game."""
        form, part = self._form, name.rstrip("0123456789")
        if part == "who":
            self._pick_name(int(name.removeprefix(part)), *form.choices[name])
        elif part in ("name", "kind", "coach"):
            number = int(name.removeprefix(part))
            if part == "coach":
                self._coaches[number] = form.choices[name]
            elif part == "kind" and form.choices[name] in LEVEL_NAMES and self._is_waiting(number):
                form.edit(f"name{number}", "", MAX_NAME)
            if form.fields[name].value if part == "name" else form.choices[name]:
                form.select(f"seat{number}", True)
        self._show()

    def accept(self) -> tuple[Entrant, ...]:
        """The seats. Each coach that was picked is stored with their person."""
        seats = self.seats
        for number, level in self._coaches.items():
            if not (seat := seats[number - 1]).computer:
                self._family.choose(seat.name, coach=level)
        return tuple(seats)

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

    def _is_waiting(self, number: int) -> bool:
        """Whether the row only offers a known person, whose name gives way to any other choice."""
        form = self._form
        return not form.selected(f"seat{number}") and form.fields[f"name{number}"].value in self._family.known

    def _type_over_waiting(self, event: Event) -> bool:
        form = self._form
        if isinstance(event, Text) and form.field and form.focus:
            number = int(form.focus.name.removeprefix("name"))
            form.field.offered |= self._is_waiting(number)
        return False

    def _show(self) -> None:
        form, known = self._form, self._family.known
        forgettable = [Option((name, False), tr("Forget {name}", name=name)) for name in known]
        names = [
            *(Option((name, True), name) for name in known),
            Option(None, Phrase("Forget"), submenu=forgettable),
        ]
        for number, seat in zip(self._numbers, self.seats, strict=True):
            level = self._coaches.get(number) or coaching_of(self._view, seat.name)
            form.offer(f"coach{number}", _COACHES, level)
            form.show(f"coach{number}", not seat.computer)
            form.offer(f"who{number}", names, (seat.name, True))
            form.set_label(f"who{number}", _DOWN_ARROW)
            form.enable(f"who{number}", bool(known))
            if seat.computer:
                form.set_label(f"kind{number}", LEVEL_NAMES[seat.computer])

    def _pick_name(self, number: int, name: str, is_wanted: bool) -> None:
        """Somebody who has another seat changes places with whoever has this one."""
        form, was_computer = self._form, bool(self.seats[number - 1].computer)
        left = form.fields[f"name{number}"].value if is_wanted and not was_computer else ""
        left_plays = bool(left) and form.selected(f"seat{number}")
        for other in self._numbers:
            if form.fields[f"name{other}"].value.casefold() == name.casefold():
                self._put(other, left)
                form.select(f"seat{other}", left_plays and form.selected(f"seat{other}"))
        if not is_wanted:
            self._family.forget(name)
            return
        self._put(number, name)
        form.select(f"seat{number}", True)
        if was_computer:
            form.offer(f"kind{number}", _KINDS, None)

    def _put(self, number: int, name: str) -> None:
        self._form.edit(f"name{number}", name, MAX_NAME)
        self._coaches.pop(number, None)


def _fill_width(field: Obj, cell_width: int) -> None:
    """A stretched dialog has room for more letters."""
    assert isinstance(field.spec, TedInfo)
    field.spec = field.spec._replace(template="_" * (field.rect.w // cell_width))


def _unnamed(number: int, kind: str | None) -> str:
    if kind == _GUEST:
        return f"Guest-{number}"
    return computer_name(kind) if kind else default_name(number - 1)
