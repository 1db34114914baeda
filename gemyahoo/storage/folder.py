"""The data folder: the one door to everything that a player's copy stores."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from gemyahoo.rules.card import Variant
from gemyahoo.rules.fields import Json
from gemyahoo.storage.autosave import Autosave
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.storage.game_store import Fate, GameStore
from gemyahoo.storage.json_file import FileError, make_folder
from gemyahoo.storage.location import data_path, machine_file
from gemyahoo.storage.notices import Notices
from gemyahoo.storage.shelf import Shelf
from gemyahoo.storage.trash import Trash
from gemyahoo.storage.untold import Untold


class DataFolder:
    """Nothing is created until something is written. `close` it as the program ends."""

    def __init__(self, path: Path | None, games: Sequence[GameFiles]) -> None:
        self.path = data_path(path)
        self.fonts = self.path / "fonts"
        self.sounds = self.path / "sounds"
        self.games = self.path / "games"
        self.unfinished = self.path / "unfinished"
        self._notices = notices = Notices()
        self._settings = machine_file(self.path, notices)
        self._untold = Untold(self.path / "UNTOLD.DAT", notices)
        self.trash = Trash(self.path, self.games, notices, self.is_in_play)
        shelf = Shelf(self.unfinished)
        self._autosaves = {each.variant: Autosave(self.path, shelf, each, notices) for each in games}
        self._stores = {
            each.variant: GameStore(self.path, each, notices, self._autosaves[each.variant], shelf)
            for each in games
        }

    def game(self, variant: Variant) -> GameStore:
        return self._stores[variant]

    def take_notices(self) -> list[str]:
        """What the player should be told since the last call, a line for each trouble."""
        return self._notices.take()

    def leave_notices(self, untold: Iterable[str]) -> None:
        """Of the lines that nobody has seen, keeps those that will matter at the next start."""
        self._untold.leave(self._notices.lasting(untold))

    def take_up_notices(self) -> None:
        """Adds those that earlier runs have left."""
        for line in self._untold.take():
            self._notices.add_lasting(line)

    def settings(self) -> Json:
        """What holds for all games: mode, machine, scaling, last game. Empty at first."""
        return self._settings.read()

    def update_settings(self, **changes: object) -> bool:
        """Changes those keys alone, and writes only if that makes a difference."""
        stored = self.settings()
        return stored | changes == stored or self._settings.update(lambda latest: latest | changes)

    def make_folders(self) -> None:
        """Creates the folders that a player may look for, as far as the disk allows."""
        for folder in (self.games, self.unfinished, self.fonts, self.sounds):
            with suppress(FileError):
                make_folder(folder)

    def is_autosave(self, path: Path) -> bool:
        """Whether the path leads to the autosave of any game."""
        return any(autosave.holds(path) for autosave in self._autosaves.values())

    def is_in_play(self, path: Path) -> bool:
        """Whether any running copy of the program keeps its game in that file."""
        return any(autosave.is_in_play(path) for autosave in self._autosaves.values())

    def is_reserved(self, path: Path) -> bool:
        """Whether the path leads into a folder that only the program may add to."""
        real = Path(os.path.realpath(path))
        folders = self.path / "archive", self.path / "waiting", self.trash.folder
        return any(real.is_relative_to(os.path.realpath(folder)) for folder in folders)

    def secure(self) -> Fate:
        """Retries all that the disk has refused, as every way out must. Gives the games' worst fate."""
        fates = [Fate.SAFE]
        for store in self._stores.values():
            fates += [Fate.SAFE if store.secure_results() else Fate.RESULT_LOST, store.secure_game()]
        return max(fates)

    def close(self) -> None:
        """Lets another copy take over the autosaves. Nothing waits for this to be saved."""
        for autosave in self._autosaves.values():
            autosave.close()
