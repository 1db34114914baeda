"""Triple Yahoo's menus."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from gemyahoo.gem.aes.commands import Command, Menus, control
from gemyahoo.gem.aes.events import Key
from gemyahoo.table.commands import CLEAR_SCORES, CLOSE_WINDOW, EXTRAS_MENU, GAME_MENU, OPTIONS_MENU, later

if TYPE_CHECKING:
    from gemyahoo.apps.triple.app import TripleYahoo


def _opener(name: str) -> Callable[[TripleYahoo], None]:
    return lambda app: app.kept_windows[name].open(app.zoom_from)


def _close_all(app: TripleYahoo) -> None:
    for window in app.windows:
        window.close()


def _raise_all(app: TripleYahoo) -> None:
    for window in (app.card, app.scores, app.dice):
        window.open()
    app.gem.switch_to(app)


def _full_size_all(app: TripleYahoo) -> None:
    app.card.full()
    app.scores.full()


_WINDOWS_MENU: list[Command[TripleYahoo] | None] = [
    Command("Dice", Key("f2"), _opener("dice")),
    Command("Score Card", Key("f3"), _opener("card")),
    Command("High Scores", Key("f4"), _opener("scores")),
    None,
    CLOSE_WINDOW,
    Command("Close All", control("u"), _close_all),
    Command("Raise All", control("e"), _raise_all),
    Command("Full Size All", control("f"), _full_size_all),
    None,
    CLEAR_SCORES,
]

MENUS: Menus = {
    "Desk": [Command("About Triple Yahoo...", control("a"), later("apps.triple.about", "about"))],
    "Game": GAME_MENU,
    "Windows": _WINDOWS_MENU,
    "Extras": EXTRAS_MENU,
    "Options": OPTIONS_MENU,
}
