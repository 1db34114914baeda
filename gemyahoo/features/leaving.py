"""Leaving a game: saving it to a file, or quitting."""

from collections.abc import Awaitable, Callable
from enum import Enum, auto

from gemyahoo.features.dialogs.file_picker import FilePicker
from gemyahoo.gem.aes.alert import Icon, alert, ask
from gemyahoo.gem.aes.application import Application
from gemyahoo.rules.fields import Json
from gemyahoo.storage.game_store import GameStore
from gemyahoo.storage.json_file import FileError
from gemyahoo.storage.saved_game import EXTENSION, is_saved_game, write_game
from gemyahoo.table.table import Table
from gemyahoo.views.table_view import TableView


class _Answer(Enum):
    SAVE = auto()
    QUIT = auto()
    CANCEL = auto()


async def save_and_end(
    view: TableView, store: GameStore, picker: FilePicker, preferences: Json | None
) -> bool:
    """Say whether the game was saved, and so ended."""
    app, game = view.app, view.table.game
    name = "".join(filter(str.isalnum, game.players[0].name))[:8].upper() or "GAME"
    while path := await picker.select("Save and End Game", f"*{EXTENSION}", name + EXTENSION):
        path = path if is_saved_game(path.name) else path.with_name(path.name + EXTENSION)
        name = path.stem
        if store.is_autosave(path):
            await alert(app, f"{path.name} leads to a game in progress. Pick another name.", icon=Icon.STOP)
        elif await picker.may_overwrite(path):
            try:
                write_game(path, game, preferences)
            except FileError as error:
                await alert(app, f"{error.brief}. The game goes on.", icon=Icon.STOP)
                return False
            store.drop()
            view.table.put_away(game.restarted())
            view.say("Game saved. Click NEW to start another.")
            return True
    return False


async def may_quit(
    app: Application, table: Table, store: GameStore, save: Callable[[], Awaitable[bool]]
) -> bool:
    """Offer to save a game in progress."""
    if not table.in_progress:
        return True
    kept = store.keep(table.game)
    fate = "If not, it goes on at the next start." if kept else "If not, it is lost: the autosave has failed."
    answers = {_Answer.SAVE: "Save", _Answer.QUIT: "Quit", _Answer.CANCEL: "Cancel"}
    answer = await ask(app, f"Save this game to a file? {fate}", answers, default=2 if kept else 1)
    return await save() if answer is _Answer.SAVE else answer is _Answer.QUIT
