"""The New Tournament dialog."""

from collections import Counter
from collections.abc import Sequence

from gemyahoo.features.dialogs.players import SeatRows
from gemyahoo.features.dialogs.seat_pages import SeatPages
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.popup_box import Option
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
        button = await SeatPages(form, ("cancel", "start")).do()
        return terms() if button == "start" else None


def _seats(usual: Sequence[Entrant], last: Terms | None) -> list[Entrant]:
    seats = [Entrant.of(player, True) for player in last.players] if last else list(usual)
    seats += [Entrant("")] * (MAX_ENTRANTS - len(seats))
    for index, seat in enumerate(seats):
        if sum(each.playing for each in seats) < MIN_ENTRANTS:
            seats[index] = seat._replace(playing=True)
    return seats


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
