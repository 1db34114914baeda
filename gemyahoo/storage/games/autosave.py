"""The game in progress, kept on disk move by move."""

import os
from collections.abc import Callable, Container
from contextlib import suppress
from pathlib import Path

from gemyahoo.errors import named
from gemyahoo.language import Phrase
from gemyahoo.rules.game import Game
from gemyahoo.storage.disk.atomic import free_name, remove, sync_folder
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
from gemyahoo.storage.games.saved_game import EXTENSION, game_bytes, read_game, try_game
from gemyahoo.storage.games.shelf import Shelf


class Autosave:
    """The .SAV, or a spare file in unfinished/ while the .SAV can't be had.

    That is so while another copy of the program has locked it, or it holds something that must stay.
    Before each write the file is compared with what this copy left there, since a sync tool may have
    put another machine's game in its place.
    """

    def __init__(
        self,
        path: Path,
        shelf: Shelf,
        notices: Notices,
        commit: Callable[[Game, Path], bool],
        refused: Container[str],
    ) -> None:
        """`commit` archives a finished game that is found in a file, and says whether that worked.

        `refused` are the ids of the games that the archive has yet to take.
        """
        self.path = self.usual = path
        self.shelf, self._variant, self._notices = shelf, shelf.variant, notices
        self._commit, self._refused = commit, refused
        self._release: Release | None = None
        self._ours: Game | None = None
        """The game that this copy last read from the file, or wrote to it."""
        self._content: bytes | None = None
        """That file's bytes, which are quicker to compare than the game."""
        self._strangers: set[str] = set()
        """The ids of the games that have turned up in the file."""
        self._left: dict[Path, str] = {}
        """The files that were left to games which the archive had refused, with those games' ids."""
        self._is_failing = False

    @property
    def is_spare(self) -> bool:
        """Whether the game is kept in unfinished/, where the next start does not look."""
        return self.path != self.usual

    @property
    def finished_ids(self) -> set[str]:
        """Of the finished games that this copy's files hold."""
        return {*self._left.values(), *([self._ours.id] if self._ours and self._ours.finished else [])}

    def resume(self) -> Game | None:
        # Without a lock file no other copy is playing, and a start that only reads creates none.
        if os.path.lexists(lock_path(self.path)):
            self.claim()
        try:
            self._content = self._peek()
            self._ours = self._read()
        except FileError as error:
            self._ours = self._content = None
            self._notices.tell_left(error)
        return self._ours

    def claim(self) -> None:
        """Tells other copies that this one plays, even before its first move."""
        with suppress(FileError):  # The first write will report it.
            self._lock()

    def keep(self, game: Game) -> bool:
        """Says whether the disk has the game."""
        spares = self._come_back()
        if self._has(game):
            return True
        try:
            self._make_room(game)
            make_folder(self.path.parent)
            write_bytes(self.path, content := game_bytes(game))
        except FileError as error:
            if not self._is_failing:
                self._notices.add(
                    Phrase("Play goes on, but the game is not being saved. {trouble}.", trouble=error.brief)
                )
            self._is_failing = True
            return False
        self._ours, self._content, self._is_failing = game, content, False
        with suppress(FileError):
            for spare in spares - {self.path, self.usual}:
                delete(spare)
        return True

    def drop(self) -> None:
        """Deletes the file, unless it holds a game that the archive has refused."""
        if not os.path.lexists(self.path) or self._holds_refused():
            return
        try:
            self._make_room(None)
            remove(file := Path(os.path.realpath(self.path)))
        except (FileError, OSError):
            self._notices.tell(
                f"removing {self.path}",
                Phrase("{file} can't be removed, so its game will come back.", file=named(self.path)),
            )
            return
        self._ours = self._content = None
        sync_folder(file.parent)

    def holds(self, path: Path) -> bool:
        """Whether the path leads, by any link or spelling, to the .SAV or to this copy's spare."""
        for ours in {self.usual, self.path}:
            with suppress(OSError):
                if os.path.realpath(path) == os.path.realpath(ours) or path.samefile(ours):
                    return True
        return False

    def is_in_play(self, path: Path) -> bool:
        """Whether a running copy, this one or another, keeps its game in that file."""
        real = Path(os.path.realpath(path))
        if os.path.realpath(self.usual) == str(real):
            return is_locked(self.usual)
        return real.parent == self.shelf.folder.resolve() and is_locked(self._lock_name(real))

    def is_played_elsewhere(self, game: Game) -> bool:
        """Whether another running copy has that game on its table, in whatever position."""
        self.claim()
        files = self.usual, *self.shelf.folder.glob(f"{self.shelf.autosave_prefix}*{EXTENSION}")
        others = (try_game(path) for path in files if path != self.path and self.is_in_play(path))
        return any(other and other.id == game.id for other in others)

    def close(self) -> None:
        """Lets another copy have the file. A spare without a move would only clutter unfinished/."""
        if self.is_spare and self._ours and not self._ours.started and self._is_untouched():
            with suppress(OSError):
                remove(self.path)
        if self._release:
            # The lock file's absence tells the next start that nobody is playing.
            with suppress(OSError):
                lock_path(self._lock_name(self.path)).unlink()
            self._release()
        self.path, self._release, self._ours, self._content = self.usual, None, None, None

    def _lock_name(self, path: Path) -> Path:
        """A spare is locked beside the .SAV, which leaves nothing but games in unfinished/."""
        return self.usual.with_name(path.name)

    def _lock(self) -> None:
        """Raises `FileError`."""
        self._release = self._release or try_lock(self.path)
        if not self._release:
            self._turn_to_spare()
            self._notices.add(
                self._spare_notice(Phrase("Another copy is playing {game}", game=self._variant.title))
            )

    def _turn_to_spare(self) -> None:
        """Raises `FileError`."""
        make_folder(self.shelf.folder)
        number, release = os.getpid(), None
        while not release:
            spare = free_name(self.shelf.folder / f"{self.shelf.autosave_prefix}{number}{EXTENSION}")
            number, release = number + 1, try_lock(self._lock_name(spare))
        self.close()
        self.path, self._release = spare, release

    def _spare_notice(self, reason: str) -> str:
        return Phrase("{trouble}. This game is kept as {file}.", trouble=reason, file=named(self.path))

    def _give_way(self, reason: str) -> None:
        """Leaves the file to what is in it. Raises `FileError`."""
        self._turn_to_spare()
        later = Phrase(
            "Your last game of {game} was kept as {file}.", game=self._variant.title, file=named(self.path)
        )
        self._notices.add_lasting(self._spare_notice(reason), later)

    def _come_back(self) -> set[Path]:
        """Returns to the .SAV once the archive has taken the refused games. Gives the needless files."""
        if not self._left or any(id in self._refused for id in self.finished_ids) or is_locked(self.usual):
            return set()
        needless, self._left = {self.path, *self._left}, {}
        self.close()
        return needless

    def _holds_refused(self) -> bool:
        return self._ours is not None and self._ours.finished and self._ours.id in self._refused

    def _make_room(self, game: Game | None) -> None:
        """Sees to it that nothing is lost if `path` is given to that game. Raises `FileError`."""
        self._lock()
        if not self._is_untouched():
            self._rescue_stranger()
        if (finished := self._ours) and self._holds_refused() and finished != game:
            path = self.path
            self._give_way(Phrase("{file} keeps the last game until the archive takes it", file=named(path)))
            self._left[path] = finished.id

    def _rescue_stranger(self) -> None:
        """Someone else has written the file. Raises `FileError`."""
        try:
            stranger = self._read()
        except FileError as error:
            self._give_way(error.brief)
            return
        if not stranger or not stranger.started or stranger == self._ours:
            return
        if stranger.id in self._strangers:
            # Someone is playing it where locks don't reach. Shelving it again would do so at every move.
            self._give_way(Phrase("Another program keeps writing {file}", file=named(self.path)))
            return
        if not (stranger.finished and self._commit(stranger, self.path)):
            shelved = self.shelf.put(stranger, self.shelf.autosave_prefix)
            self._strangers.add(stranger.id)
            self._notices.add_lasting(
                Phrase(
                    "Another game has turned up in {file}. It is now {shelved}.",
                    file=named(self.path),
                    shelved=named(shelved),
                ),
            )
        self._ours = self._content = None

    def _has(self, game: Game) -> bool:
        """Whether the file still holds that game of ours, or a later position from another machine."""
        if not (self._ours and self._ours == game and self._ours.recalled == game.recalled):
            return False
        if self._is_untouched():
            return True
        lying, moves = try_game(self.path), list(game.moves)
        return lying is not None and lying.id == game.id and list(lying.moves)[: len(moves)] == moves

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
                raise DamagedFile(self.path, Phrase("it holds a game of {game}", game=game.variant.title))
        except MissingFile:
            return None
        except DamagedFile as damage:
            set_aside(damage, self._notices)
            return None
        return game
