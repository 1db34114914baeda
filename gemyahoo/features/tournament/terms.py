"""The New Tournament dialog."""

from collections import Counter
from collections.abc import Sequence

from gemyahoo.features.dialogs.players import SeatRows
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.popup_box import Option
from gemyahoo.rules.game import MAX_PLAYERS
from gemyahoo.rules.schedule import KINDS, LEAGUE, MAX_ENTRANTS, MAX_GAMES, MIN_ENTRANTS, Terms
from gemyahoo.storage.players import Entrant

_FORMS = [Option(kind, kind.title()) for kind in KINDS]
_GAMES = [Option(games, f"{games} game{'s' * (games > 1)}") for games in range(1, MAX_GAMES + 1)]
_DICE = Option(False, "Ordinary"), Option(True, "Duplicate")


async def ask_terms(app: Application, usual: Sequence[Entrant], last: Terms | None) -> Terms | None:
    """Offers those of the last tournament, or else the usual players. None if the dialog is cancelled."""
    async with app.dialog("new_tournament") as form:
        rows, offered = SeatRows(form, _seats(usual, last)), last or Terms(())
        form.offer("form", _FORMS, offered.kind)
        form.offer("games", _GAMES, offered.games)
        form.offer("dice", _DICE, offered.duplicate)

        def terms() -> Terms:
            players = tuple(seat.player for seat in rows.seats if seat.playing)
            return Terms(players, form.choices["form"], form.choices["games"], form.choices["dice"])

        def changed(name: str) -> None:
            rows.changed(name)
            objection = _objection(terms())
            form.enable("start", not objection)
            form.set_label("note", _explanation(terms()))
            form.set_label("size", objection or _size(terms()))

        form.on_change = changed
        changed("")
        _turn_page(form, second=False)
        _unfold_if_room(form)
        second = False
        while (button := await form.do()) == "more":
            _turn_page(form, second := not second)
        return terms() if button == "start" else None


def _seats(usual: Sequence[Entrant], last: Terms | None) -> list[Entrant]:
    seats = [Entrant(*player, True) for player in last.players] if last else list(usual)
    seats += [Entrant("")] * (MAX_ENTRANTS - len(seats))
    for index, seat in enumerate(seats):
        if sum(each.playing for each in seats) < MIN_ENTRANTS:
            seats[index] = seat._replace(playing=True)
    return seats


def _turn_page(form: Form, second: bool) -> None:
    form.show("page1", not second)
    form.show("page2", second)
    form.set_label("more", f"1 TO {MAX_PLAYERS}" if second else f"{MAX_PLAYERS + 1} TO {MAX_ENTRANTS}")


def _unfold_if_room(form: Form) -> None:
    """Show all the seats at once, and do without the button that turns the page."""
    first, second = form["page1"], form["page2"]
    height = MAX_PLAYERS * (form["name2"].rect.y - form["name1"].rect.y)
    if form.root.rect.h + height + form.gem.look.ch > form.gem.look.desktop.h:
        return
    form.close_up(first, -height)
    first.rect = second.rect._replace(h=height)
    second.rect = second.rect.moved(0, height)
    form.show("page2", True)
    form.show("more", False)
    shift = (form["more"].rect.x - form["cancel"].rect.x) // 2
    for name in ("cancel", "start"):
        form[name].rect = form[name].rect.moved(shift, 0)


def _objection(terms: Terms) -> str:
    if len(terms.players) < MIN_ENTRANTS:
        return "A tournament takes two players or more."
    ((_, times),) = Counter(player.name.casefold() for player in terms.players).most_common(1)
    return "Two players have the same name." if times > 1 else ""


def _explanation(terms: Terms) -> str:
    if terms.duplicate:
        return "All get the same dice, and each plays alone."
    return "Everyone meets everyone." if terms.kind == LEAGUE else "The loser of a match is out."


def _size(terms: Terms) -> str:
    players = len(terms.players)
    if terms.kind == LEAGUE:
        games = terms.games * (players if terms.duplicate else players * (players - 1) // 2)
        return f"{players} players, {games} game{'s' * (games > 1)} in all."
    return f"{players} players, {players - 1} match{'es' * (players > MIN_ENTRANTS)}."
