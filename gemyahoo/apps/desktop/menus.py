"""The desktop's menus."""

from gemyahoo.apps.desktop import words
from gemyahoo.apps.desktop.app import DesktopApp
from gemyahoo.apps.desktop.folder_views import ViewStyle
from gemyahoo.apps.desktop.listing import Order
from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.gem.aes.commands import Command, Menus, control
from gemyahoo.gem.aes.events import Key, Mod
from gemyahoo.language import Phrase
from gemyahoo.shell.commands import LANGUAGE, OPTIONS_MENU, QUIT, SET_VIDEO, GameCommand

DeskCommand = Command[DesktopApp]


def _view(label: str, key: str, style: ViewStyle) -> DeskCommand:
    return Command(
        label, Key(key), lambda app: app.show_as(style), checked=lambda app: app.around.style is style
    )


def _sort(label: str, key: str, order: Order) -> DeskCommand:
    chord = Key(key, Mod.ALTERNATE)
    return Command(
        label, chord, lambda app: app.sort_by(order), checked=lambda app: app.around.order is order
    )


def _lent(command: GameCommand) -> DeskCommand:
    """One of the machine's controls, which the last game works on the desktop's behalf."""

    def action(app: DesktopApp) -> None:
        if game := app.desktop.game:
            with app.menu_bar.at_rest():
                command.action(game)

    return Command(
        command.label,
        command.key,
        action,
        checked=lambda app: app.desktop.game and command.checked(app.desktop.game),
        anywhere=True,
    )


def _close(app: DesktopApp) -> None:
    app.windows[-1].closed()


def _close_window(app: DesktopApp) -> None:
    app.windows[-1].close()


def _select_all(app: DesktopApp) -> None:
    if window := app.slots.top:
        app.icons.select()
        window.field.select(item.path for item in window.listing.items)


def _in_trash(app: DesktopApp) -> bool:
    return bool(app.slots.focus and app.slots.focus.is_trash)


_FILE_MENU: list[DeskCommand | None] = [
    Command(
        Phrase("Open"),
        control("o"),
        DesktopApp.open_chosen,
        lambda app: app.chosen or app.icons.selected,
        other_keys=(Key("return"),),
    ),
    Command(Phrase("Show Info..."), control("i"), DesktopApp.show_info, lambda app: app.described),
    None,
    Command(
        Phrase("New Folder..."),
        control("n"),
        DesktopApp.new_folder,
        lambda app: app.slots.top and app.disk.is_players(app.slots.top.folder),
    ),
    Command(Phrase("Close"), control("h"), _close, lambda app: app.windows, other_keys=(Key("backspace"),)),
    Command(Phrase("Close Window"), control("w"), _close_window, lambda app: app.windows),
    Command(Phrase("Select All"), control("a"), _select_all, lambda app: app.windows),
    None,
    Command(
        Phrase("Move to Trash"),
        control("d"),
        DesktopApp.throw_away,
        lambda app: app.chosen and not _in_trash(app),
        other_keys=(Key("delete"),),
    ),
    Command(
        Phrase("Give Back"), control("b"), DesktopApp.give_back, lambda app: app.chosen and _in_trash(app)
    ),
    Command(
        Phrase("Empty Trash..."), control("e"), DesktopApp.empty_trash, lambda app: app.icons.trash_is_full
    ),
    None,
    Command(Phrase("Back to Game"), control("j"), DesktopApp.to_game),
    QUIT,
]

MENUS: Menus = {
    Phrase("Desk"): [
        Command(
            Phrase("Desktop Info..."),
            Key("f1"),
            lambda app: alert(app, words.help_text(), icon=Icon.NONE),
            other_keys=(Key("help"),),
        )
    ],
    Phrase.within("the desktop's menu", "File"): _FILE_MENU,
    Phrase.within("the desktop's menu", "View"): [
        _view(Phrase("Show as Icons"), "f2", ViewStyle.ICONS),
        _view(Phrase("Show as Text"), "f3", ViewStyle.TEXT),
        None,
        _sort(Phrase("Sort by Name"), "n", Order.NAME),
        _sort(Phrase("Sort by Date"), "d", Order.DATE),
        _sort(Phrase("Sort by Game"), "g", Order.GAME),
        _sort(Phrase("Sort by Players"), "p", Order.PLAYERS),
        _sort(Phrase("Sort by Totals"), "t", Order.TOTALS),
    ],
    Phrase.within("the desktop's menu", "Options"): [
        SET_VIDEO,
        LANGUAGE,
        None,
        *(_lent(command) for command in OPTIONS_MENU if command and command.anywhere),
    ],
}
