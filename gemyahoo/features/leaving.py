"""Leaving a game: saving it to a file, or quitting."""

from collections.abc import Awaitable, Callable
from enum import Enum, auto

from gemyahoo.features.dialogs.file_picker import FilePicker
from gemyahoo.gem.aes.alert import Icon, alert, ask
from gemyahoo.gem.aes.application import Application
from gemyahoo.language import Phrase, tr
from gemyahoo.rules.fields import Json
from gemyahoo.storage.disk.atomic import is_device_name
from gemyahoo.storage.disk.json_file import FileError
from gemyahoo.storage.folder import DataFolder
from gemyahoo.storage.game_store import Fate, GameStore
from gemyahoo.storage.games.saved_game import EXTENSION, is_saved_game, write_game
from gemyahoo.table.table import Table


class _Answer(Enum):
    SAVE = auto()
    QUIT = auto()
    RETRY = auto()
    CANCEL = auto()


_QUESTIONS = {
    Fate.RESUMED: Phrase("Save this game to a file? If not, it goes on at the next start."),
    Fate.SHELVED: Phrase("Save this game to a file? If not, you can load it from the Unfinished folder."),
    Fate.MOVES_LOST: Phrase(
        "Save this game to a file? If not, its last moves are lost: they could not be written."
    ),
}
_AT_STAKE = {
    Fate.MOVES_LOST: Phrase(
        "The last moves could not be written to the data folder, and are lost if you quit. "
        "Make room on the disk, or make the folder writable, and try again."
    ),
    Fate.RESULT_LOST: Phrase(
        "A finished game or the tournament could not be written to the data folder, "
        "and is lost if you quit. Make room on the disk, or make the folder writable, and try again."
    ),
}


async def save_and_end(app: Application, table: Table, picker: FilePicker, preferences: Json | None) -> bool:
    """Say whether the game was saved, and so ended."""
    name = "".join(filter(str.isalnum, table.game.players[0].name))[:8].upper() or "GAME"
    # On every system, since the file may be taken to Windows.
    name += "_" if is_device_name(name) else ""
    while path := await picker.select(tr("Save and End Game"), f"*{EXTENSION}", name + EXTENSION):
        path = path if is_saved_game(path.name) else path.with_name(path.name + EXTENSION)
        name = path.stem
        if await picker.may_overwrite(path):
            try:
                # Guests may have moved while the selector was up.
                write_game(path, table.game, preferences)
            except FileError as error:
                await alert(app, tr("{cause}. The game goes on.", cause=error.brief), icon=Icon.STOP)
                return False
            if not table.game.finished:
                table.put_away()
            return True
    return False


async def may_quit(
    app: Application, folder: DataFolder, store: GameStore, save: Callable[[], Awaitable[bool]]
) -> bool:
    """Ask about what the disk refuses in any game, and then offer to save this one to a file."""

    def at_stake() -> Fate:
        # This game's last moves have a question of their own.
        fates = ((each, each.secure()) for each in folder.stores.values())
        return max(Fate.SAFE if (each, fate) == (store, Fate.MOVES_LOST) else fate for each, fate in fates)

    if not await may_lose(app, at_stake):
        return False
    if (fate := store.secure()) not in _QUESTIONS:
        return True
    answers = {_Answer.SAVE: tr("Save"), _Answer.QUIT: tr("Quit"), _Answer.CANCEL: tr("Cancel")}
    answer = await ask(app, _QUESTIONS[fate], answers, default=1 if fate is Fate.MOVES_LOST else 2)
    return await save() if answer is _Answer.SAVE else answer is _Answer.QUIT


async def may_lose(app: Application, secure: Callable[[], Fate]) -> bool:
    """Ask for as long as the disk refuses moves or a result."""
    answers = {_Answer.RETRY: tr("Try Again"), _Answer.QUIT: tr("Quit"), _Answer.CANCEL: tr("Cancel")}
    answer = _Answer.RETRY
    while answer is _Answer.RETRY and (fate := secure()) >= Fate.MOVES_LOST:
        answer = await ask(app, _AT_STAKE[fate], answers, Icon.STOP)
    return answer is not _Answer.CANCEL
