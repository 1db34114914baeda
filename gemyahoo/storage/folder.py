"""The data folder: the one door to everything that a player's copy stores."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import platformdirs

from gemyahoo.rules.card import Variant
from gemyahoo.rules.fields import Json
from gemyahoo.storage.autosave import Autosave
from gemyahoo.storage.data_file import settings_file
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.storage.game_store import GameStore
from gemyahoo.storage.json_file import FileError, make_folder
from gemyahoo.storage.notices import Notices


class DataFolder:
    """Nothing is created until something is written. `close` it as the program ends."""

    def __init__(self, path: Path | None, games: Sequence[GameFiles]) -> None:
        self.path = path.absolute() if path else platformdirs.user_data_path("gemyahoo", appauthor=False)
        self.fonts = self.path / "fonts"
        self.sounds = self.path / "sounds"
        self.games = self.path / "games"
        self.unfinished = self.path / "unfinished"
        self._notices = notices = Notices()
        self._desk = settings_file(self.path / "NEWDESK.INF", notices)
        self._autosaves = {
            each.variant: Autosave(self.path, self.unfinished, each, notices) for each in games
        }
        self._stores = {each.variant: GameStore(self.path, each, notices, self._autosaves) for each in games}

    def game(self, variant: Variant) -> GameStore:
        return self._stores[variant]

    def take_notices(self) -> list[str]:
        """What the player should be told since the last call, a line for each trouble."""
        return self._notices.take()

    def desk(self) -> Json:
        """What the desktop remembers: mode, machine, scaling, last game. Empty at first."""
        return self._desk.read()

    def peek_desk(self) -> Json:
        """The same, without mending or reporting anything. Raises `FileError`."""
        return self._desk.peek()

    def update_desk(self, **changes: object) -> bool:
        """Changes those keys alone, and writes only if that makes a difference."""
        desk = self.desk()
        return desk | changes == desk or self._desk.update(lambda stored: stored | changes)

    def make_folders(self) -> None:
        """Creates the folders that a player may look for, as far as the disk allows."""
        for folder in (self.games, self.unfinished, self.fonts, self.sounds):
            with suppress(FileError):
                make_folder(folder)

    def close(self) -> None:
        """Lets another copy take over the autosaves. Nothing waits for this to be saved."""
        for autosave in self._autosaves.values():
            autosave.close()
