"""The list of a game's finished games, from which one is opened."""

from collections.abc import Sequence

from gemyahoo.features.dialogs.stretching import stretched
from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.events import Event, Key, Wheel
from gemyahoo.gem.aes.form import Form
from gemyahoo.gem.aes.popup_box import Option
from gemyahoo.gem.vdi.names import cut_apart
from gemyahoo.language import tr
from gemyahoo.record.summary import Summary
from gemyahoo.storage.game_store import GameStore

ROWS = 10
_TURNS = {"page-up": "newer", "page-down": "older"}


async def pick_earlier_game(app: Application, store: GameStore) -> None:
    """Its cards are shown by the program that it belongs to, as for any finished game's file."""
    gem, archive, title = app.gem, store.history.archive, store.variant.title
    with gem.pointer("bee"):
        archive.refresh()
        await gem.until(lambda: not archive.is_behind)
    if not archive.games:
        await alert(app, tr("No game of {game} has been finished yet.", game=title))
        return
    async with app.dialog(stretched(app, "earlier_games")) as form:
        form.set_label("heading", tr("Earlier Games of {game}", game=title))
        game = await _List(form, sorted(archive.games.values(), key=lambda each: each.order)[::-1]).pick()
    if game and (path := archive.path_of(game.id)):
        gem.launch(title, path)
    elif game:
        await alert(app, tr("That game is no longer in the archive."), icon=Icon.STOP)


class _List:
    def __init__(self, form: Form, games: Sequence[Summary]) -> None:
        """The latest game comes first."""
        self._form, self._games = form, games
        self._months: dict[str, int] = {}
        """Where each begins."""
        for place, game in enumerate(games):
            self._months.setdefault(_month(game), place)
        unused = max(0, ROWS - len(games))
        form.close_up(form["list"], unused * (form["row1"].rect.y - form["row0"].rect.y))
        form.on_change = lambda name: self._show(self._months[form.choices[name]])
        form.intercept, form.captions["month"] = _page_turn, tr("Month")
        self._show(0)

    async def pick(self) -> Summary | None:
        while (button := await self._form.do()) in _TURNS.values():
            first = max(0, self._first + (ROWS if button == "older" else -ROWS))
            self._show(first if first < len(self._games) else self._first)
        return None if button == "cancel" else self._games[self._first + int(button.removeprefix("row"))]

    def _show(self, first: int) -> None:
        form, self._first = self._form, first
        shown, letters = self._games[first : first + ROWS], form["row0"].rect.w // form.gem.look.cw
        for row in range(ROWS):
            form.show(f"row{row}", row < len(shown))
        for row, game in enumerate(shown):
            form.set_label(f"row{row}", f"{game.day} {_outcome(game, letters - 11)}")
        form.offer("month", [Option(month, month) for month in self._months], _month(shown[0]))
        form.enable("newer", first > 0)
        form.enable("older", first + ROWS < len(self._games))


def _page_turn(event: Event) -> str | bool:
    if isinstance(event, Wheel) and event.dy:
        return "older" if event.dy > 0 else "newer"
    return isinstance(event, Key) and _TURNS.get(event.name, False)


def _month(game: Summary) -> str:
    return game.day.isoformat()[:7]


def _outcome(game: Summary, letters: int) -> str:
    """The best players with their totals: as many as fit, and two at least."""
    ranked = sorted(zip(game.totals, game.players, strict=True), key=lambda each: -each[0])
    results = [f"{player.name} {total}" for total, player in ranked]
    for shown in range(len(results), 1, -1):
        if len(text := ", ".join(results[:shown])) <= letters:
            return text
    most = letters // len(ranked[:2]) - len(f" {ranked[0][0]},")
    names = cut_apart([player.name for player in game.players], lambda name: len(name) <= most)
    return ", ".join(f"{names[player.name]} {total}" for total, player in ranked[:2])
