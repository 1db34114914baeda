"""The commands that both games have; each game lays out its own menus from them."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, Any

from gemyahoo.gem.aes.commands import Command, control
from gemyahoo.gem.aes.events import Key
from gemyahoo.table import defaults, games, knobs

if TYPE_CHECKING:
    from gemyahoo.table.app import GameApp

    GameCommand = Command[GameApp]


def later(module: str, function: str) -> Callable[[Any], Awaitable[object] | None]:
    """An action whose module is imported only when it is first wanted, which keeps the start quick."""
    return lambda app: getattr(import_module(f"gemyahoo.{module}"), function)(app)


def switch(label: str, key: Key, setting: str) -> GameCommand:
    """A check mark that stands for one of the preferences."""

    def flip(app: GameApp) -> None:
        changes: dict[str, Any] = {setting: not getattr(app.preferences, setting)}
        app.set_preferences(replace(app.preferences, **changes))

    return Command(label, key, flip, checked=lambda app: getattr(app.preferences, setting))


def _close_window(app: GameApp) -> None:
    app.windows[-1].closed()


NEW: GameCommand = Command("New Game...", control("n"), games.new_game)
LOAD: GameCommand = Command("Load Game...", control("l"), games.load)
SAVE: GameCommand = Command(
    "Save and End Game...", control("s"), games.save_and_end, lambda app: app.table.live
)
UNDO: GameCommand = Command(
    "Undo Score",
    control("z"),
    lambda app: app.play.undo(),
    lambda app: app.table.live and app.table.game.undone(),
    other_keys=(Key("undo"),),
)
PREFERENCES: GameCommand = Command(
    "Set Preferences...", control("p"), later("table.dialogs.preferences", "set_preferences")
)
SAVE_DEFAULTS: GameCommand = Command("Save Defaults", control("d"), defaults.save)
RELOAD_DEFAULTS: GameCommand = Command("Reload Defaults", control("r"), defaults.reload)
PREFS_WITH_GAME = switch("Prefs Saved with Game", control("g"), "saved_with_game")
PRINT: GameCommand = Command("Print Score Card", control("o"), later("table.paper.printing", "print_card"))
HELP: GameCommand = Command(
    "Help...", Key("f1"), later("table.dialogs.help", "show_help"), other_keys=(Key("help"),)
)
QUIT: GameCommand = Command("Quit", control("q"), games.quit_program)
CLOSE_WINDOW: GameCommand = Command("Close Top Window", control("w"), _close_window, lambda app: app.windows)
CLEAR_SCORES: GameCommand = Command("Clear High Scores...", control("k"), later("table.high_scores", "clear"))

GAME_MENU: tuple[Command[Any] | None, ...] = (
    *(NEW, LOAD, SAVE, None, UNDO, None),
    *(PREFERENCES, SAVE_DEFAULTS, RELOAD_DEFAULTS, PREFS_WITH_GAME, None),
    *(PRINT, HELP, None, QUIT),
)

EXTRAS_MENU: tuple[Command[Any] | None, ...] = (
    Command(
        "Hint",
        Key("h"),
        later("table.coaching.hint", "show_hint"),
        lambda app: app.table.persons_turn and app.table.game.dice,
    ),
    switch("Coach", control("h"), "coach"),
    None,
    Command(
        "Review",
        Key("f5"),
        later("table.coaching.review", "show_review"),
        lambda app: app.table.game.finished,
    ),
    Command("Statistics", Key("f6"), later("table.coaching.statistics", "show_statistics")),
    Command("Tournament...", control("t"), later("table.tournament.flow", "show_tournament")),
)

OPTIONS_MENU: tuple[Command[Any] | None, ...] = (
    Command("Set Video...", control("v"), later("table.dialogs.video", "set_video")),
    Command("Full Screen", Key("f11"), knobs.full_screen, anywhere=True),
    Command("Screenshot", Key("f12"), knobs.screenshot, anywhere=True),
    None,
    Command("Mute", Key("f7"), knobs.mute, checked=knobs.is_muted, anywhere=True),
    Command("Softer", Key("f8"), lambda app: knobs.turn_volume(app, -1), anywhere=True),
    Command("Louder", Key("f9"), lambda app: knobs.turn_volume(app, 1), anywhere=True),
)
