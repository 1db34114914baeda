"""TopYahtzee's menus."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gemyahoo.gem.aes.commands import Command, Menus, control
from gemyahoo.gem.aes.events import Key, Mod
from gemyahoo.table.commands import CLEAR_SCORES, CLOSE_WINDOW, EXTRAS_MENU, GAME_MENU, OPTIONS_MENU, later

if TYPE_CHECKING:
    from gemyahoo.apps.top.app import TopYahtzee

_COUNTS = "One Player", "Two Players", "Three Players", "Four Players"


def _players(count: int) -> Command[TopYahtzee]:
    return Command(
        _COUNTS[count - 1],
        Key(str(count), Mod.ALTERNATE),
        lambda app: app.seating.play_with(count),
        checked=lambda app: len(app.table.game.players) == count,
    )


MENUS: Menus = {
    "Desk": [Command("About TopYahtzee...", control("a"), later("apps.top.about", "about"))],
    "Game": GAME_MENU,
    "Players": [
        *map(_players, range(1, len(_COUNTS) + 1)),
        Command("Edit Name", control("e"), lambda app: app.boards.edit_name(), lambda app: app.table.live),
        None,
        Command("Title Screen", Key("f2"), lambda app: app.window.turn_to(app.title)),
        Command("Score Boards", Key("f3"), lambda app: app.window.turn_to(app.boards)),
        Command("Hall of Fame", Key("f4"), lambda app: app.window.turn_to(app.hall)),
        Command(
            "Next Board",
            Key("b"),
            lambda app: app.window.next_board(),
            lambda app: app.window.hides_a_board,
        ),
        None,
        CLOSE_WINDOW,
        CLEAR_SCORES,
    ],
    "Extras": EXTRAS_MENU,
    "Options": OPTIONS_MENU,
}
