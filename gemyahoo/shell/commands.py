"""The commands that every game has; each lays out its own menus from them.

A large feature is imported when it is first picked, which keeps the start quick.
"""

from collections.abc import Callable
from typing import Any

from gemyahoo.features.coaching.pupils import coaching, switch_coach
from gemyahoo.features.machine_controls import mute, screenshot, turn_volume
from gemyahoo.gem.aes.alert import confirm
from gemyahoo.gem.aes.commands import Command, control
from gemyahoo.gem.aes.events import Key, Mod
from gemyahoo.language import Phrase
from gemyahoo.record.people import Coaching
from gemyahoo.shell.game_app import UNDO_KEYS, GameApp
from gemyahoo.storage.games.saved_game import EXTENSION
from gemyahoo.views.windows.game_windows import game_looked_at

GameCommand = Command[GameApp]


def switch(label: str, key: Key, setting: str) -> GameCommand:
    """A check mark that stands for one of the preferences."""

    def flip(app: GameApp) -> None:
        app.preference_keeper.change(**{setting: not getattr(app.view.preferences, setting)})

    return Command(label, key, flip, checked=lambda app: getattr(app.view.preferences, setting))


def _coach(label: str, key: Key, level: Coaching) -> GameCommand:
    return Command(
        label,
        key,
        lambda app: switch_coach(app.view, level),
        lambda app: app.view.next_person,
        checked=lambda app: coaching(app.view) is level,
    )


async def _load(app: GameApp) -> None:
    if path := await app.picker.select(Phrase("Load Game"), f"*{EXTENSION}"):
        await app.on_open(path)


async def _set_preferences(app: GameApp) -> None:
    from gemyahoo.features.dialogs.set_preferences import set_preferences

    await set_preferences(app.preference_keeper, app.system.folder)


def _save_defaults(app: GameApp) -> None:
    if app.preference_keeper.save():
        app.view.say(Phrase("Defaults saved."))


def _reload_defaults(app: GameApp) -> None:
    app.preference_keeper.reload()
    app.view.say(Phrase("Defaults reloaded."))


async def _print_card(app: GameApp) -> None:
    from gemyahoo.features.paper.printed_card import card_page

    game = game_looked_at(app) or app.table.game
    # The files of earlier releases don't say when they were played, but the archive knows.
    archived = app.store.history.archive.summary(game.id) if game.finished else None
    day = game.day or (archived and archived.day) or app.system.today()
    await app.print_page(card_page(game, day), f"{app.variant.key}-{day}")


async def _clear_scores(app: GameApp) -> None:
    question = Phrase("Clear the high scores? A backup of them stays in the data folder.")
    if await confirm(app, question, Phrase("Clear"), default=2):
        app.store.history.scores.clear(app.store.history.now())
        app.game_windows.reload_scores()


async def _help(app: GameApp) -> None:
    from gemyahoo.features.dialogs.help import show_help

    await show_help(app, app.help)


async def _hint(app: GameApp) -> None:
    from gemyahoo.features.coaching.hint import show_hint

    await show_hint(app.view, app.game_windows)


async def _statistics(app: GameApp) -> None:
    from gemyahoo.features.reports.statistics import show_statistics

    strategies = {each.variant: each.strategy for each in app.system.games}
    await show_statistics(app, app.table, app.system.folder, strategies, app.picker, app.system.troubles)


async def _earlier_games(app: GameApp) -> None:
    from gemyahoo.features.reports.earlier_games import pick_earlier_game

    await pick_earlier_game(app, app.store)


async def _set_video(app: GameApp) -> None:
    from gemyahoo.features.dialogs.set_video import set_video

    system = app.system
    await set_video(
        app, system.monitor.screen_size(), system.picture, system.show_picture, system.keep_picture
    )


async def _choose_language(app: GameApp) -> None:
    await app.system.language_choice.offer(app.gem, app.zoom_from or app.gem.look.desktop)


def _volume(steps: int) -> Callable[[GameApp], None]:
    return lambda app: turn_volume(app.view, app.view.say, app.system.folder, steps)


NEW: GameCommand = Command(Phrase("New Game..."), control("n"), lambda app: app.changer.new_game())
LOAD: GameCommand = Command(Phrase("Load Game..."), control("l"), _load)
SAVE: GameCommand = Command(
    Phrase("Save and End Game..."), control("s"), GameApp.save_and_end, lambda app: app.table.live
)
UNDO: GameCommand = Command(
    Phrase("Undo Score"),
    UNDO_KEYS[0],
    lambda app: app.table.undo(),
    lambda app: app.table.may_undo(),
    other_keys=UNDO_KEYS[1:],
)
PREFERENCES: GameCommand = Command(Phrase("Set Preferences..."), control("p"), _set_preferences)
SAVE_DEFAULTS: GameCommand = Command(Phrase("Save Defaults"), control("d"), _save_defaults)
RELOAD_DEFAULTS: GameCommand = Command(Phrase("Reload Defaults"), control("r"), _reload_defaults)
PREFS_WITH_GAME = switch(Phrase("Prefs Saved with Game"), control("g"), "saved_with_game")
PRINT: GameCommand = Command(Phrase("Print Score Card"), control("o"), _print_card)
HELP: GameCommand = Command(Phrase("Help..."), Key("f1"), _help, other_keys=(Key("help"),))
QUIT: Command[Any] = Command(Phrase("Quit"), control("q"), lambda app: app.gem.on_close(), anywhere=True)
"""Every game is saved, so it asks only about what the disk has refused."""
CLOSE_WINDOW: GameCommand = Command(
    Phrase("Close Top Window"), control("w"), lambda app: app.windows[-1].closed(), lambda app: app.windows
)
CLEAR_SCORES: GameCommand = Command(Phrase("Clear High Scores..."), control("k"), _clear_scores)
REVIEW: GameCommand = Command(Phrase("Review"), Key("f5"), GameApp.show_review, lambda app: app.reviewable)
SET_VIDEO: GameCommand = Command(Phrase("Set Video..."), control("v"), _set_video)
LANGUAGE: GameCommand = Command(Phrase("Language..."), Key("l", Mod.ALTERNATE), _choose_language)

GAME_MENU: tuple[Command[Any] | None, ...] = (
    *(NEW, LOAD, SAVE, None, UNDO, None),
    *(PREFERENCES, SAVE_DEFAULTS, RELOAD_DEFAULTS, PREFS_WITH_GAME, None),
    *(PRINT, HELP, None, QUIT),
)

EXTRAS_MENU: tuple[Command[Any] | None, ...] = (
    Command(Phrase("Hint"), Key("h"), _hint, lambda app: app.view.my_turn and app.table.game.dice),
    _coach(Phrase("Coach"), control("h"), Coaching.FULL),
    _coach(Phrase("Gentle Coach"), Key("h", Mod.CONTROL | Mod.SHIFT), Coaching.GENTLE),
    Command(
        Phrase("Click Keeps"),
        control("b"),
        lambda app: app.view.set_click_keeps(not app.view.click_keeps),
        lambda app: app.view.next_person,
        checked=lambda app: app.view.click_keeps,
    ),
    switch(Phrase("Show Points"), control("y"), "show_points"),
    None,
    REVIEW,
    Command(Phrase("Earlier Games..."), Key("f5", Mod.SHIFT), _earlier_games),
    Command(Phrase("Statistics"), Key("f6"), _statistics),
    Command(
        Phrase("Guests..."),
        control("i"),
        lambda app: app.system.guests.show(app) if app.system.guests else None,
        lambda app: app.system.guests and app.system.guests.any_at(app),
    ),
    Command(Phrase("Tournament..."), control("t"), GameApp.show_tournament),
)

OPTIONS_MENU: tuple[Command[Any] | None, ...] = (
    SET_VIDEO,
    LANGUAGE,
    Command(
        Phrase("Full Screen"), Key("f11"), lambda app: app.system.monitor.toggle_fullscreen(), anywhere=True
    ),
    Command(
        Phrase("Screenshot"),
        Key("f12"),
        lambda app: screenshot(app, app.view.say, app.system.folder, app.system.troubles),
        anywhere=True,
    ),
    None,
    Command(
        Phrase("Mute"),
        Key("f7"),
        lambda app: mute(app.view, app.view.say, app.system.folder),
        checked=lambda app: app.system.sound.muted,
        anywhere=True,
    ),
    Command(Phrase("Softer"), Key("f8"), _volume(-1), anywhere=True),
    Command(Phrase("Louder"), Key("f9"), _volume(1), anywhere=True),
)
