"""The game in progress, kept on disk move by move."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from gemyahoo.rules.game import Game
from gemyahoo.storage.disk.atomic import free_name, is_write_protected, remove, sync_folder
from gemyahoo.storage.disk.data_file import set_aside
from gemyahoo.storage.disk.json_file import (
    DamagedFile,
    FileError,
    MissingFile,
    delete,
    make_folder,
    read_bytes,
    write_bytes,
)
from gemyahoo.storage.disk.locks import Release, is_locked, lock_path, try_lock
from gemyahoo.storage.disk.notices import Notices
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.storage.games.saved_game import EXTENSION, game_bytes, read_game
from gemyahoo.storage.games.shelf import Shelf


class Autosave:
    """The first copy of the program to want the .SAV locks it until it ends; others lock a spare file.

    Before each change the file is compared with what this copy left there, since a sync tool may have
    put another machine's game in its place.
    """

    def __init__(
        self,
        folder: Path,
        shelf: Shelf,
        files: GameFiles,
        notices: Notices,
        commit: Callable[[Game, Path], bool],
    ) -> None:
        """`commit` archives a finished game that turns up in a file, and says whether that worked."""
        self._commit = commit
        self._usual = folder / f"{files.stem}.SAV"
        self._shelf, self._variant, self._notices = shelf, files.variant, notices
        self.path = self._usual
        self._release: Release | None = None
        self._ours: Game | None = None
        """The game that this copy last read from the file, or wrote to it."""
        self._content: bytes | None = None
        """That file's bytes, which are quicker to compare than the game."""
        self._strangers: set[str] = set()
        """The ids of the games that have turned up in the file."""
        self._is_failing = False

    @property
    def is_spare(self) -> bool:
        """Whether the game is kept in unfinished/, where the next start does not look."""
        return self.path != self._usual

    @property
    def game_id(self) -> str | None:
        return self._ours.id if self._ours else None

    def resume(self) -> Game | None:
        # Without a lock file no other copy is playing, and the slow import of the lock can wait.
        if os.path.lexists(lock_path(self.path)):
            self.claim()
        try:
            self._content = self._peek()
            self._ours = self._read()
        except FileError as error:
            self._ours = self._content = None
            self._notices.tell(f"reading {self.path}", f"{error.brief}. It is left as it is.")
            return None
        return self._ours

    def claim(self) -> None:
        """Tells other copies that this one plays, and spares the first move the time that locking takes."""
        with suppress(FileError):  # The first write will report it.
            self._lock()

    def keep(self, game: Game) -> bool:
        if self._ours and self._ours == game and self._ours.recalled == game.recalled and self._has(game):
            return True
        try:
            self._make_room()
            make_folder(self.path.parent)
            write_bytes(self.path, content := game_bytes(game))
        except FileError as error:
            if not self._is_failing:
                self._notices.add(f"Play goes on, but the game is not being saved. {error.brief}.")
            self._is_failing = True
            return False
        self._ours, self._content, self._is_failing = game, content, False
        return True

    def step_aside(self) -> bool:
        """Leaves the file to the finished game in it, and goes on in a spare. Says whether that worked."""
        name = self.path.name
        try:
            self._turn_to_spare()
        except FileError:
            return False
        self._notices.add_lasting(
            f"{name} keeps its game until the archive takes it. Later games go to unfinished/."
        )
        return True

    def come_back(self, archived: Iterable[Path]) -> None:
        """Undoes `step_aside`, now that the games in those files are archived."""
        game, spares = self._ours, {self.path, *archived} - {self._usual}
        if self.is_spare and game and not is_locked(self._usual):
            self.close()
            if self.keep(game):
                with suppress(FileError):
                    for spare in spares - {self.path}:
                        delete(spare)

    def finished_leftovers(self) -> Iterator[tuple[Path, Game]]:
        """The finished games in the autosave and its spares, where no running copy is playing."""
        with suppress(FileError):
            if (
                not self._release
                and not self.is_in_play(self._usual)
                and (game := read_game(self._usual)).finished
            ):
                yield self._usual, game
        for path, game in self._shelf.games(f"{self._shelf.autosave_prefix}*"):
            if game.finished and not self.is_in_play(path):
                yield path, game

    def offer_conflicted_copies(self) -> None:
        """Sync tools each have their own way to rename the second of two .SAV files."""
        for path in sorted(self._usual.parent.glob(f"{self._usual.stem}*.[Ss][Aa][Vv]*")):
            with suppress(FileError):
                is_copy = not self.holds(path) and ".BAD" not in path.name
                # One that can't be removed would be offered again at every start.
                is_copy &= not is_write_protected(path.parent)
                if is_copy and (game := read_game(path)).variant is self._variant:
                    if game.started:
                        shelved = self._shelf.put(game, self._shelf.autosave_prefix)
                        self._notices.add_lasting(
                            f"{path.name} holds another game. It is now unfinished/{shelved.name}."
                        )
                    delete(path)

    def drop(self) -> bool:
        if not os.path.lexists(self.path):
            return True
        try:
            self._make_room()
            remove(file := Path(os.path.realpath(self.path)))
        except (FileError, OSError):
            self._notices.tell(
                f"removing {self.path}", f"{self.path.name} can't be removed, so its game will come back."
            )
            return False
        self._ours = self._content = None
        sync_folder(file.parent)
        return True

    def holds(self, path: Path) -> bool:
        """Whether the path leads, by any link or spelling, to the .SAV or to this copy's spare."""
        for ours in {self._usual, self.path}:
            with suppress(OSError):
                if os.path.realpath(path) == os.path.realpath(ours) or path.samefile(ours):
                    return True
        return False

    def is_in_play(self, path: Path) -> bool:
        """Whether a running copy, this one or another, keeps its game in that file."""
        real = Path(os.path.realpath(path))
        if os.path.realpath(self._usual) == str(real):
            return is_locked(self._usual)
        is_spare = real.parent == self._shelf.folder.resolve() and real.name.startswith(
            self._shelf.autosave_prefix
        )
        return is_spare and is_locked(self._lock_name(real))

    def is_played_elsewhere(self, game: Game) -> bool:
        """Whether another running copy has that game on its table, in whatever position."""
        self.claim()
        spares = self._shelf.folder.glob(f"{self._shelf.autosave_prefix}*{EXTENSION}")
        for path in (self._usual, *spares):
            with suppress(FileError):
                if path != self.path and self.is_in_play(path) and read_game(path).id == game.id:
                    return True
        return False

    def close(self) -> None:
        """Lets another copy have the file. A spare without a move would only clutter unfinished/."""
        if self.is_spare and self._ours and not self._ours.started and self._is_untouched():
            with suppress(OSError):
                remove(self.path)
        self._unlock()
        self.path, self._ours, self._content = self._usual, None, None

    def _lock_name(self, path: Path) -> Path:
        """A spare is locked beside the .SAV, which leaves nothing but games in unfinished/."""
        return self._usual.with_name(path.name)

    def _lock(self) -> None:
        """Raises `FileError`."""
        if not self._release:
            self._release = try_lock(self.path)
        if not self._release:
            self._turn_to_spare()
            self._notices.add(self._spare_notice(f"Another copy is playing {self._variant.title}"))

    def _unlock(self) -> None:
        if self._release:
            # Its absence tells the next start that nobody is playing. Windows removes it on release.
            with suppress(OSError):
                lock_path(self._lock_name(self.path)).unlink()
            self._release()
            self._release = None

    def _turn_to_spare(self) -> None:
        """Raises `FileError`."""
        make_folder(self._shelf.folder)
        number, release = os.getpid(), None
        while not release:
            spare = free_name(self._shelf.folder / f"{self._shelf.autosave_prefix}{number}{EXTENSION}")
            number, release = number + 1, try_lock(self._lock_name(spare))
        self.close()
        self.path, self._release = spare, release

    def _spare_notice(self, reason: str) -> str:
        return f"{reason}. This game is kept as unfinished/{self.path.name}."

    def _give_way(self, reason: str) -> None:
        """Leaves the file to what has turned up in it. Raises `FileError`."""
        self._turn_to_spare()
        later = f"Your last game of {self._variant.title} was kept as unfinished/{self.path.name}."
        self._notices.add_lasting(self._spare_notice(reason), later)

    def _make_room(self) -> None:
        """Sees to it that `path` holds nothing but this copy's own game. Raises `FileError`."""
        self._lock()
        if self._is_untouched():
            return
        try:
            stranger = self._read()
        except FileError as error:
            self._give_way(error.brief)
            return
        if not stranger or not stranger.started or stranger == self._ours:
            return
        if stranger.finished and self._commit(stranger, self.path):
            return
        if stranger.id in self._strangers:
            # Someone is playing it where locks don't reach. Shelving it again would do so at every move.
            self._give_way(f"Another program keeps writing {self.path.name}")
            return
        shelved = self._shelf.put(stranger, self._shelf.autosave_prefix)
        self._strangers.add(stranger.id)
        self._ours, self._content = stranger, None
        self._notices.add_lasting(
            f"Another game has turned up in {self.path.name}. It is now unfinished/{shelved.name}.",
        )

    def _has(self, game: Game) -> bool:
        """Whether the file still holds that game of ours, or a later position from another machine."""
        if self._is_untouched():
            return True
        try:
            lying, moves = read_game(self.path), list(game.moves)
        except FileError:
            return False
        return lying.id == game.id and list(lying.moves)[: len(moves)] == moves

    def _is_untouched(self) -> bool:
        return self._content is not None and self._peek() == self._content

    def _peek(self) -> bytes | None:
        try:
            return read_bytes(self.path)
        except FileError:
            return None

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
