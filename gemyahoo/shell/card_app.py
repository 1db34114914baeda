"""The program of a game that is played in the Dice and Score Card windows, with its menus."""

from collections.abc import Callable
from typing import Any

from gemyahoo.gem.aes.commands import Command, Menus, control
from gemyahoo.gem.aes.events import Key
from gemyahoo.language import Phrase
from gemyahoo.shell.commands import CLEAR_SCORES, CLOSE_WINDOW, EXTRAS_MENU, GAME_MENU, OPTIONS_MENU, QUIT
from gemyahoo.shell.game_app import GameApp
from gemyahoo.views.windows.three_windows import ThreeWindows


class CardApp(GameApp):
    game_windows: ThreeWindows

    def make_windows(self) -> ThreeWindows:
        return ThreeWindows(self.gestures)

    async def welcome(self) -> None:
        if not self.table.live:
            await self.play_on()
        if not self.table.live:
            # Blank cards and the button NEW, rather than a game that takes keys unseen.
            self.game_windows.show_game()


def _opener(name: str) -> Callable[[CardApp], None]:
    return lambda app: app.game_windows.kept[name].open(app.zoom_from)


def _show_card(app: CardApp) -> None:
    app.read_cards()
    app.game_windows.card.open(app.zoom_from)


def _close_all(app: CardApp) -> None:
    for window in app.windows:
        window.close()


def _raise_all(app: CardApp) -> None:
    for name in ("card", "scores", "dice"):
        app.game_windows.kept[name].open()
    app.gem.switch_to(app)


_WINDOWS_MENU: list[Command[CardApp] | None] = [
    Command(Phrase("Dice"), Key("f2"), _opener("dice")),
    Command(Phrase("Score Card"), Key("f3"), _show_card),
    Command(Phrase("High Scores"), Key("f4"), _opener("scores")),
    None,
    CLOSE_WINDOW,
    Command(Phrase("Close All"), control("u"), _close_all),
    Command(Phrase("Raise All"), control("e"), _raise_all),
    Command(Phrase("Full Size All"), control("f"), lambda app: app.game_windows.full_size_all()),
    None,
    CLEAR_SCORES,
]


def card_menus(about: Command[Any], quit: Command[Any] = QUIT) -> Menus:
    return {
        Phrase("Desk"): [about],
        Phrase("Game"): [quit if item is QUIT else item for item in GAME_MENU],
        Phrase("Windows"): _WINDOWS_MENU,
        Phrase("Extras"): EXTRAS_MENU,
        Phrase("Options"): OPTIONS_MENU,
    }
