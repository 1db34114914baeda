"""TopYahtzee's menus."""

from collections.abc import Callable

from gemyahoo.apps.top.about import about
from gemyahoo.apps.top.app import TopYahtzee
from gemyahoo.apps.top.pages import Pages
from gemyahoo.apps.top.window import TopPage
from gemyahoo.gem.aes.commands import Command, Menus, control
from gemyahoo.gem.aes.events import Key, Mod
from gemyahoo.language import Phrase
from gemyahoo.shell.commands import CLEAR_SCORES, CLOSE_WINDOW, EXTRAS_MENU, GAME_MENU, OPTIONS_MENU

_COUNTS = Phrase("One Player"), Phrase("Two Players"), Phrase("Three Players"), Phrase("Four Players")


def _players(count: int) -> Command[TopYahtzee]:
    return Command(
        _COUNTS[count - 1],
        Key(str(count), Mod.ALTERNATE),
        lambda app: app.seating.play_with(count),
        checked=lambda app: len(app.table.game.players) == count,
    )


def _turn_to(page: Callable[[Pages], TopPage]) -> Callable[[TopYahtzee], None]:
    return lambda app: app.game_windows.window.turn_to(page(app.game_windows))


def _show_boards(app: TopYahtzee) -> None:
    app.read_cards()
    app.game_windows.window.turn_to(app.game_windows.boards)


MENUS: Menus = {
    Phrase("Desk"): [
        Command(
            Phrase("About TopYahtzee..."),
            control("a"),
            lambda app: about(app.view, app.game_windows.window.theme),
        )
    ],
    Phrase("Game"): GAME_MENU,
    Phrase("Players"): [
        *map(_players, range(1, len(_COUNTS) + 1)),
        Command(
            Phrase("Edit Name"),
            control("e"),
            lambda app: app.game_windows.boards.edit_name(),
            lambda app: app.table.live,
        ),
        None,
        Command(Phrase("Title Screen"), Key("f2"), _turn_to(lambda pages: pages.title)),
        Command(Phrase("Score Boards"), Key("f3"), _show_boards),
        Command(Phrase("Hall of Fame"), Key("f4"), _turn_to(lambda pages: pages.hall)),
        Command(
            Phrase("Next Board"),
            Key("n"),
            lambda app: app.game_windows.window.page_shown.next_board(),
            lambda app: app.game_windows.window.is_open and app.game_windows.window.page_shown.hides_a_board,
        ),
        None,
        CLOSE_WINDOW,
        CLEAR_SCORES,
    ],
    Phrase("Extras"): EXTRAS_MENU,
    Phrase("Options"): OPTIONS_MENU,
}
