"""The New Tournament dialog."""

from collections import Counter
from collections.abc import Sequence

from gemyahoo.features.dialogs.seat_pages import SeatPages
from gemyahoo.features.dialogs.seat_rows import SeatRows
from gemyahoo.features.dialogs.stretching import stretched
from gemyahoo.features.tournament.words import KIND_NAMES
from gemyahoo.gem.aes.popup_box import Option
from gemyahoo.language import Phrase, tr, tr_plural
from gemyahoo.record.entrants import Entrant, fitted
from gemyahoo.rules.card import Variant
from gemyahoo.rules.schedule import KNOCKOUT, LEAGUE, MAX_ENTRANTS, MAX_GAMES, MIN_ENTRANTS, SERIES, Terms
from gemyahoo.storage.settings.family import Family
from gemyahoo.views.screen.table_view import TableView

_FORMS = [Option(kind, name) for kind, name in KIND_NAMES.items()]
_GAMES = [Option(games, Phrase.plural("{n} game", "{n} games", games)) for games in range(1, MAX_GAMES + 1)]
_EXPLANATIONS = {
    LEAGUE: Phrase("Everyone meets everyone, in pairs."),
    KNOCKOUT: Phrase("The loser of a match is out."),
    SERIES: Phrase("Everyone at one table, game after game."),
}
_SERIES_GAMES = 3
# Translators: the dice of a tournament. As in duplicate bridge, all get the same ones.
_DICE = Option(False, Phrase("Ordinary")), Option(True, Phrase("Duplicate"))


async def ask_terms(view: TableView, last: Terms | None) -> Terms | None:
    """Offers those of the last tournament, or else the usual players. None if the dialog is cancelled."""
    app, variant, family = view.app, view.table.variant, view.table.store.family
    async with app.dialog(stretched(app, "new_tournament")) as form:
        rows = SeatRows(view, form, _seats(family, view.table.entrants, last))
        offered = last or Terms((), SERIES, _SERIES_GAMES)
        form.offer("form", _FORMS, offered.kind)
        form.offer("games", _GAMES, offered.games)
        form.offer("dice", _DICE, offered.duplicate)

        def terms() -> Terms:
            players = tuple(seat.player for seat in rows.seats if seat.playing)
            return Terms(players, form.choices["form"], form.choices["games"], form.choices["dice"])

        def changed(name: str) -> None:
            rows.changed(name)
            series = form.choices["form"] == SERIES
            if name == "form" and form.choices["games"] in (1, _SERIES_GAMES):
                form.offer("games", _GAMES, _SERIES_GAMES if series else 1)
            # Translators: before a popup that says "3 games". At most 9 letters.
            form.set_label("games_caption", tr("Best of") if series else tr("Each pair"))
            objection = _objection(variant, terms())
            form.enable("start", not objection)
            form.set_label("note", _explanation(terms()))
            form.set_label("size", objection or _size(terms()))

        form.on_change = changed
        changed("")
        if await SeatPages(form, ("cancel", "start")).do() != "start":
            return None
        family.sit_down(rows.accept())
        return terms()


def _seats(family: Family, usual: Sequence[Entrant], last: Terms | None) -> list[Entrant]:
    chosen = [Entrant.of(player, True) for player in last.players] if last else usual
    seats = list(family.offered(fitted(chosen, MAX_ENTRANTS)))
    for index, seat in enumerate(seats):
        if sum(each.playing for each in seats) < MIN_ENTRANTS:
            seats[index] = seat._replace(playing=True)
    return seats


def _objection(variant: Variant, terms: Terms) -> str:
    if len(terms.players) < MIN_ENTRANTS:
        return tr("A tournament takes two players or more.")
    if terms.kind == SERIES and len(terms.players) > variant.most_players:
        return tr("A series takes {n} players at most.", n=variant.most_players)
    ((_, times),) = Counter(player.name.casefold() for player in terms.players).most_common(1)
    return tr("Two players have the same name.") if times > 1 else ""


def _explanation(terms: Terms) -> str:
    if terms.duplicate:
        return tr("All get the same dice, and each plays alone.")
    return _EXPLANATIONS[terms.kind]


def _size(terms: Terms) -> str:
    players = len(terms.players)
    if terms.kind == KNOCKOUT:
        return tr_plural(
            "{players} players, {n} match.", "{players} players, {n} matches.", players - 1, players=players
        )
    if terms.kind == SERIES:
        return tr("{players} players, best of {n}.", players=players, n=terms.games)
    games = terms.games * (players if terms.duplicate else players * (players - 1) // 2)
    return tr_plural(
        "{players} players, {n} game in all.", "{players} players, {n} games in all.", games, players=players
    )
