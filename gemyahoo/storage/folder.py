"""The data folder: the one door to everything that a player's copy stores."""

import os
from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from gemyahoo.language import Phrase
from gemyahoo.record.untold import read_untold, untold_record
from gemyahoo.rules.card import Variant
from gemyahoo.rules.fields import Json
from gemyahoo.rules.game import Game
from gemyahoo.storage.disk.data_file import DataFile
from gemyahoo.storage.disk.json_file import FileError, delete, make_folder
from gemyahoo.storage.disk.notices import Notices
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.storage.game_store import Fate, GameStore
from gemyahoo.storage.games.saved_game import try_game
from gemyahoo.storage.games.trash import Trash
from gemyahoo.storage.settings.family import Family
from gemyahoo.storage.settings.location import data_path, machine_file

if TYPE_CHECKING:
    from gemyahoo.record.statistics import Statistics

T = TypeVar("T")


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
        self._untold = DataFile[list[str]](
            self.path / "UNTOLD.DAT", notices, read_untold, untold_record, list
        )
        self.family = Family(self.path, games, notices)
        self.stores = {each.variant: GameStore(self.path, each, notices, self.family) for each in games}
        self.trash = Trash(self.path, self.games, notices, self.is_in_play, self._let_go)

    def game(self, variant: Variant) -> GameStore:
        return self.stores[variant]

    def statistics(
        self, variant: Variant, shelved: Iterable[Game], mending: bool = True, most: int | None = None
    ) -> "Statistics":
        """Of the games read so far, or of so many at `most`. `shelved` is what the shelf has `given_up`."""

        from gemyahoo.record.statistics import Statistics

        def read(file: DataFile[T]) -> T:
            try:
                return file.read() if mending else file.peek()
            except FileError as error:
                self._notices.tell(str(file.path), Phrase("{trouble}. It is left out.", trouble=error.brief))
                return file.default()

        store = self.stores[variant]
        games = store.history.archive.games
        # The first release had no file of given-up games, so those in unfinished/ count as well.
        abandoned = {game.id: game.players for game in shelved} | dict(read(store.abandoned))
        if on_table := try_game(store.autosave.path):
            abandoned.pop(on_table.id, None)
        given_up = tuple(players for id, players in abandoned.items() if id not in games)
        return Statistics(variant, tuple(islice(games.values(), most)), given_up, read(self.family.names))

    def take_notices(self) -> list[str]:
        """What the player should be told since the last call, a line for each trouble."""
        return self._notices.take()

    def leave_notices(self, untold: Iterable[str]) -> None:
        """Of the lines that nobody has seen, keeps those that will matter at the next start."""
        if lines := self._notices.lasting(untold):
            self._untold.update(lambda stored: [*stored, *lines])

    def take_up_notices(self) -> None:
        """Adds those that earlier runs have left."""
        for line in self._untold.read():
            self._notices.add_lasting(line)
            with suppress(FileError):  # Then it is told once more.
                delete(self._untold.path)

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
        return any(store.autosave.holds(path) for store in self.stores.values())

    def is_in_play(self, path: Path) -> bool:
        """Whether any running copy of the program keeps its game in that file."""
        return any(store.autosave.is_in_play(path) for store in self.stores.values())

    def is_reserved(self, path: Path) -> bool:
        """Whether the path leads into a folder that only the program may add to."""
        real = Path(os.path.realpath(path))
        archives = (store.history.archive.folder for store in self.stores.values())
        folders = self.path / "archive", *archives, self.path / "hidden", self.trash.folder
        return any(real.is_relative_to(os.path.realpath(folder)) for folder in folders)

    def secure(self) -> Fate:
        """Retries all that the disk has refused, as every way out must. Gives the games' worst fate."""
        return max((store.secure() for store in self.stores.values()), default=Fate.SAFE)

    def close(self) -> None:
        """Lets another copy take over the autosaves. Nothing waits for this to be saved."""
        for store in self.stores.values():
            store.autosave.close()

    def _let_go(self, folder: Path, files: Container[str]) -> None:
        for store in self.stores.values():
            if folder == Path(os.path.realpath(store.history.archive.folder)):
                store.let_go(files)
