"""The game in progress, kept on disk move by move."""

from __future__ import annotations

import os
import re
import sys
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from gemyahoo.rules.game import Game
from gemyahoo.storage.atomic import free_name, sync_folder
from gemyahoo.storage.data_file import set_aside
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.storage.json_file import DamagedFile, FileError, MissingFile, make_folder
from gemyahoo.storage.locks import lock_path, locked, try_lock
from gemyahoo.storage.notices import Notices
from gemyahoo.storage.saved_game import EXTENSION, read_game, write_game

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Autosave:
    """The first copy of the program to write the .SAV owns it until it ends; others use a spare file."""

    def __init__(self, folder: Path, unfinished: Path, files: GameFiles, notices: Notices) -> None:
        self.path = folder / f"{files.stem}.SAV"
        self._unfinished = unfinished
        self._variant = files.variant
        self._notices = notices
        self._lock: BaseFileLock | None = None
        self._spare: Path | None = None
        self._resumed: Game | None = None
        self._cleared = False

    def resume(self) -> Game | None:
        try:
            # Without a lock file no other copy is playing, and the slow import of the lock can wait.
            if os.path.lexists(lock_path(self.path)):
                self.claim()
            if self._spare:
                return read_game(self._spare) if os.path.lexists(self._spare) else None
            self._resumed = self._read()
        except FileError as error:
            self._notices.tell(f"reading {self.path}", f"{error.brief}. It is left as it is.")
            return None
        return self._resumed

    def claim(self) -> None:
        """Tells other copies that this one plays, and so takes the slow first lock off the first `keep`."""
        with suppress(FileError):  # The first write will report it.
            self._own()

    def keep(self, game: Game) -> bool:
        subject = f"writing {self.path}"
        try:
            write_game(self._target(), game)
        except FileError as error:
            self._notices.tell(subject, f"Play goes on, but the game is not being saved. {error.brief}.")
            return False
        self._notices.forget(subject)
        return True

    def drop(self) -> bool:
        if not (self._spare or os.path.lexists(self.path)):
            return True
        try:
            path = Path(os.path.realpath(self._target()))
            path.unlink(missing_ok=True)
        except (FileError, OSError):
            self._notices.tell(
                f"removing {self.path}", f"{self.path.name} can't be removed, so its game will come back."
            )
            return False
        sync_folder(path.parent)
        return True

    def holds(self, path: Path) -> bool:
        """Whether the path leads, by any link or spelling, to where this game is kept."""
        for ours in filter(None, (self.path, self._spare)):
            with suppress(OSError):
                if os.path.realpath(path) == os.path.realpath(ours) or path.samefile(ours):
                    return True
        return False

    def shelve(self, game: Game) -> Path:
        """Writes the game to unfinished/, under a new name. Raises `FileError`."""
        with locked(self._unfinished):
            make_folder(self._unfinished)
            path = free_name(self._unfinished / f"{_shelf_name(game)}-{date.today()}{EXTENSION}")
            write_game(path, game)
        return path

    def unshelve(self, game: Game) -> None:
        for path in self._unfinished.glob(f"{_shelf_name(game)}-*{EXTENSION}"):
            with suppress(FileError, OSError):
                if read_game(path).id == game.id:
                    path.unlink()

    def close(self) -> None:
        if self._lock:
            # Its absence tells the next start that nobody is playing. Windows removes it on release.
            with suppress(OSError):
                lock_path(self.path).unlink()
            self._lock.release()
        self._lock = self._spare = self._resumed = None
        self._cleared = False

    def _own(self) -> bool:
        """Takes the .SAV for this copy, or turns to a spare. Raises `FileError`."""
        if not (self._lock or self._spare):
            self._lock = try_lock(self.path)
            if not self._lock:
                self._turn_to_spare(f"Another copy is playing {self._variant.title}")
        return not self._spare

    def _target(self) -> Path:
        """Where to write, once no game that this copy has never seen lies there. Raises `FileError`."""
        if self._own() and not self._cleared:
            try:
                lying = self._read()
            except FileError as error:
                self._turn_to_spare(error.brief)
            else:
                if lying and lying.started and lying != self._resumed:
                    shelved = self.shelve(lying)
                    self._notices.tell(
                        str(shelved), f"An earlier game was moved to unfinished/{shelved.name}."
                    )
            self._cleared = True
        if self._spare:
            make_folder(self._unfinished)
        return self._spare or self.path

    def _turn_to_spare(self, reason: str) -> None:
        self._spare = free_name(self._unfinished / f"{self.path.stem}-{os.getpid()}{EXTENSION}")
        self._notices.tell(str(self._spare), f"{reason}. This game is kept as unfinished/{self._spare.name}.")

    def _read(self) -> Game | None:
        """Sets a damaged file aside. Raises `FileError` for one that must stay."""
        try:
            game = read_game(self.path)
            if game.variant is not self._variant:
                raise DamagedFile(self.path, f"it holds a game of {game.variant.title}")
        except MissingFile:
            return None
        except DamagedFile as damage:
            set_aside(damage, self._notices)
            return None
        return game


def _shelf_name(game: Game) -> str:
    names = "+".join(re.sub(r"\W", "", player.name)[:10] or "Player" for player in game.players)
    return f"{os.fsdecode(names.encode(sys.getfilesystemencoding(), 'ignore'))}-{game.variant.key}"
