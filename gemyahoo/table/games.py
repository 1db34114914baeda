"""Starting, loading, saving and leaving games, none of which may lose one."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.rules.game import Game, Player
from gemyahoo.storage.json_file import FileError
from gemyahoo.storage.saved_game import EXTENSION, Saved, is_saved_game, read_saved, write_game
from gemyahoo.table import defaults

if TYPE_CHECKING:
    from gemyahoo.table.app import GameApp


def fresh_game(app: GameApp, players: Iterable[Player]) -> Game:
    return Game.new(app.variant, players, id=os.urandom(8).hex(), seed=app.system.next_seed())


async def new_game(app: GameApp) -> None:
    from gemyahoo.table.dialogs.players import ask_players

    if await may_displace(app) and (players := await ask_players(app)):
        await start(app, fresh_game(app, players))


async def may_displace(app: GameApp) -> bool:
    """Ask before a new game takes the place of one in progress."""
    question = (
        "A game is in progress. Start a new one? You can load this one again from the Unfinished folder."
    )
    return (
        not app.table.in_progress
        or await alert(app, question, ("New Game", "Cancel"), Icon.QUESTION) != "Cancel"
    )


async def start(app: GameApp, game: Game) -> bool:
    """Play that game, once the one in progress is safely out of the way; say whether it came to that."""
    shelved, present = "", app.table.game
    if app.table.in_progress and present.finished:
        app.store.finish(present, app.system.today())
    elif app.table.in_progress and present != game:
        try:
            app.store.shelve(present)
            shelved = "The last game is in Unfinished."
        except FileError as error:
            warning = f"The game in progress can't be put aside. {error.brief}."
            if await alert(app, warning, ("Discard it", "Cancel"), Icon.STOP, default=2) == "Cancel":
                return False
    app.play.begin(game)
    app.table.message = shelved
    app.game_begun()
    return True


async def load(app: GameApp) -> None:
    if path := await _select(app, "Load Game"):
        await open_file(app, path)


async def open_file(app: GameApp, path: Path) -> None:
    """Play on from a saved game, in the program that it belongs to."""
    try:
        saved = read_saved(path)
    except FileError as error:
        await alert(app, f"{error.brief}.", icon=Icon.STOP)
        return
    if saved.game.variant is not app.variant:
        app.gem.launch(saved.game.variant.title, path)
    elif app.store.is_autosave(path) and app.table.live:
        app.table.message = "That is the game in progress."
    elif saved.game.finished:
        app.show_finished(saved.game)
    else:
        await _take_over(app, path, saved)


async def save_and_end(app: GameApp) -> bool:
    """Say whether the game was saved, and so ended."""
    game = app.table.game
    name = "".join(filter(str.isalnum, game.players[0].name))[:8].upper() or "GAME"
    while path := await _select(app, "Save and End Game", name + EXTENSION):
        path = path if is_saved_game(path.name) else path.with_name(path.name + EXTENSION)
        name = path.stem
        if app.store.is_autosave(path):
            await alert(app, f"{path.name} leads to a game in progress. Pick another name.", icon=Icon.STOP)
        elif await may_overwrite(app, path):
            try:
                write_game(path, game, defaults.snapshot(app) if app.preferences.saved_with_game else None)
            except FileError as error:
                await alert(app, f"{error.brief}. The game goes on.", icon=Icon.STOP)
                return False
            app.store.drop()
            app.play.put_away(game.restarted())
            app.table.message = "Game saved. Click NEW to start another."
            return True
    return False


async def may_overwrite(app: GameApp, path: Path) -> bool:
    if not os.path.lexists(path):
        return True
    question = f"{path.name} already exists. Replace it?"
    return await alert(app, question, ("Replace", "Cancel"), Icon.QUESTION, default=2) == "Replace"


async def quit_program(app: GameApp) -> None:
    if app.table.in_progress:
        kept = app.store.keep(app.table.game)
        fate = (
            "If not, it goes on at the next start."
            if kept
            else "If not, it is lost: the autosave has failed."
        )
        buttons = ("Save", "Quit", "Cancel")
        answer = await alert(
            app, f"Save this game to a file? {fate}", buttons, Icon.QUESTION, 2 if kept else 1
        )
        if answer == "Cancel" or (answer == "Save" and not await save_and_end(app)):
            return
    app.quit()


async def _take_over(app: GameApp, path: Path, saved: Saved) -> None:
    game = app.store.latest(saved.game)
    if game.seed is None and (seed := app.system.next_seed()) is not None:
        game = replace(game, seed=seed)
    if not await start(app, game):
        return
    shelved = app.table.message
    if saved.preferences:
        defaults.restore(app, saved.preferences)
    # The file goes, so that a position can't be replayed; but only once the autosave holds the game.
    app.table.message = "Loaded. The file stays."
    if not app.store.is_autosave(path) and app.store.keep(game):
        try:
            path.unlink()
            app.table.message = (
                "Loaded. File deleted. Last game is in Unfinished."
                if shelved
                else "Loaded into the autosave. File deleted."
            )
        except OSError as error:
            app.system.notices.append(
                f"The game is loaded, but {path.name} can't be deleted: {error.strerror}."
            )


async def _select(app: GameApp, title: str, name: str = "") -> Path | None:
    from gemyahoo.table.dialogs.file_places import select

    return await select(app, title, f"*{EXTENSION}", name)
