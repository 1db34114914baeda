"""A folder of finished games of one kind, a .YAH file each."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from gemyahoo.causes import cause_of
from gemyahoo.errors import named
from gemyahoo.language import Phrase
from gemyahoo.record.finished_games import FinishedGames
from gemyahoo.record.summary import Summary, summary_of
from gemyahoo.rules.card import Variant
from gemyahoo.rules.game import Game
from gemyahoo.rules.record import digest, game_id
from gemyahoo.storage.disk.atomic import free_name
from gemyahoo.storage.disk.data_file import set_aside
from gemyahoo.storage.disk.json_file import DamagedFile, FileError, MissingFile, delete, make_folder
from gemyahoo.storage.disk.locks import locked
from gemyahoo.storage.disk.notices import Notices
from gemyahoo.storage.games.saved_game import EXTENSION, day_of, is_saved_game, read_game, write_game
from gemyahoo.storage.history.index import GAMES_A_PAGE, Indexed, read_page, write_page

_PLAIN_STEM = re.compile("[0-9a-z_-]{5,64}")
_FILES_A_STEP = 200
_STEPS_AT_ONCE = 4


class Archive:
    """The files are the truth. What is known of them grows in steps of a few milliseconds, between inputs."""

    def __init__(self, folder: Path, variant: Variant, notices: Notices, index_stem: str = "") -> None:
        """Without an `index_stem`, nothing is cached on the disk."""
        self.folder, self._variant, self._notices, self._index_stem = folder, variant, notices, index_stem
        self.files: dict[str, Indexed] = {}
        """By the file's name."""
        self.games = FinishedGames()
        self.unread = 0
        """How many files have yet to be replayed."""
        self._file_of: dict[str, str] = {}
        """By id. Of a game's copies the one with the shortest name counts, since syncing adds to a name."""
        self._pages: list[list[str]] = []
        """The files on each page of the index."""
        self._steps: Iterator[bool] | None = None

    def summary(self, id: str) -> Summary | None:
        """As the disk has it now. A file that was renamed since the last `refresh` is not found."""
        for file in dict.fromkeys((_file_name(id), self._file_of.get(id))):
            if file and (found := self._look_at(file)) and found.id == id:
                return found
        return None

    def game(self, id: str) -> Game | None:
        return self._read(self._file_of[id]) if self.summary(id) else None

    def path_of(self, id: str) -> Path | None:
        return self.folder / self._file_of[id] if self.summary(id) else None

    def add(self, game: Game) -> None:
        """Unless a game of that id is there. Raises `FileError`."""
        with locked(self.folder):
            if not self.summary(game_id(game)):
                make_folder(self.folder)
                write_game(path := free_name(self.folder / _file_name(game_id(game))), game)
                self._note(path.name, Indexed(_stamp(path), summary_of(game)))

    def remove(self, id: str) -> None:
        """Raises `FileError`."""
        if self.summary(id):
            delete(self.folder / (file := self._file_of[id]))
            self._forget(file)
            self._write_page_of(file)
            # A reading of the folder that is under way may have listed the file.
            self._steps = self._steps and self._catch_up(mending=True)

    def note_skills(self, game: Game, skills: Iterable[float]) -> None:
        """The game may not be here, or may share its id with another ending."""
        if (found := self.summary(game_id(game))) and found.totals == game.totals:
            file = self._file_of[found.id]
            self._note(file, self.files[file]._replace(game=found.with_skills(skills)))
            self._write_page_of(file)

    # Keeping up with the folder

    @property
    def is_behind(self) -> bool:
        return self._steps is not None

    def refresh(self, mending: bool = True) -> None:
        """Look for what others have changed. A small archive is done at once; a large one takes `step`s.

        Without `mending` no file is changed.
        """
        self._steps = self._steps or self._catch_up(mending)
        for _ in range(_STEPS_AT_ONCE):
            self.step()

    def step(self) -> bool:
        """Says whether there is more to do."""
        if self._steps and not next(self._steps, False):
            self._steps = None
        return self.is_behind

    def read_all(self, mending: bool = True) -> None:
        self.refresh(mending)
        while self.step():
            pass

    def _catch_up(self, mending: bool) -> Iterator[bool]:
        """Lists the folder, takes from the index what still holds, and replays the other files."""
        stamps: dict[str, str] = {}
        try:
            with os.scandir(self.folder) as entries:
                while some := list(islice(entries, _FILES_A_STEP)):
                    games = [each for each in some if is_saved_game(each.name) and each.name[0] != "."]
                    stamps |= {each.name: _stamp(each) for each in games}
                    yield True
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._notices.tell(
                str(self.folder),
                Phrase("{file} can't be read: {cause}.", file=named(self.folder), cause=cause_of(error)),
            )
            return
        for number, file in enumerate(list(self.files), 1):
            if file not in stamps:  # It is gone, or was added behind the listing's back.
                self._look_at(file, mending)
            if not number % _FILES_A_STEP:
                yield True
        while self._index_stem and (path := self._page_path(len(self._pages))).exists():
            self._pages.append(list(page := read_page(path)))
            for file, entry in page.items():
                if file not in self.files and stamps.get(file) == entry.stamp:
                    self._note(file, entry)
            yield True
        for files in self._pages:
            files[:] = [file for file in files if self._is_current(file, stamps.get(file))]
            for file in files:
                del stamps[file]
                self._note(file, self.files[file])
            yield True
        yield from self._index(list(stamps), mending)

    def _index(self, files: list[str], mending: bool) -> Iterator[bool]:
        """Replay those files, and give them places on the pages that have room."""
        self.unread, number = len(files), 0
        while files:
            if number == len(self._pages):
                self._pages.append([])
            before = len(page := self._pages[number])
            while files and len(page) < GAMES_A_PAGE:
                if self._look_at(file := files.pop(), mending):
                    page.append(file)
                self.unread = len(files)
                yield True
            if mending and len(page) > before:
                self._write_page(number)
            number += 1

    def _page_path(self, number: int) -> Path:
        return self.folder.with_name(f"{self._index_stem}-{number + 1}.IDX")

    def _write_page_of(self, file: str) -> None:
        for number, files in enumerate(self._pages):
            if file in files:
                self._write_page(number)

    def _write_page(self, number: int) -> None:
        if self._index_stem:
            page = {file: self.files[file] for file in self._pages[number] if file in self.files}
            write_page(self._page_path(number), page)

    # One file

    def _look_at(self, file: str, mending: bool = True) -> Summary | None:
        path = self.folder / file
        if self._is_current(file, stamp := _stamp(path)):
            entry = self.files[file]
        else:
            self._forget(file)
            if not (game := self._read(file, mending)):
                return None
            entry = Indexed(stamp, summary_of(game, game.day or day_of(path)))
        self._note(file, entry)
        return entry.game

    def _is_current(self, file: str, stamp: str | None) -> bool:
        return file in self.files and self.files[file].stamp == stamp

    def _note(self, file: str, entry: Indexed) -> None:
        self.files[file], id = entry, entry.game.id
        if min(file, self._file_of.get(id, file), key=lambda name: (len(name), name)) == file:
            self._file_of[id] = file
            self.games.put(entry.game)

    def _forget(self, file: str) -> None:
        if (entry := self.files.pop(file, None)) and self._file_of.get(entry.game.id) == file:
            del self._file_of[entry.game.id]
            self.games.drop(entry.game.id)

    def _read(self, file: str, mending: bool = True) -> Game | None:
        try:
            try:
                game = read_game(self.folder / file)
            except DamagedFile as damage:
                if not mending:
                    raise
                set_aside(damage, self._notices)
                return None
        except MissingFile:
            return None
        except FileError as error:
            subject = f"{self.folder} {error.cause}"
            self._notices.tell(
                subject, Phrase("An archived game is left out. {trouble}.", trouble=error.brief)
            )
            return None
        if game.finished and game.variant is self._variant:
            return game
        self._notices.tell(
            str(self.folder / file),
            Phrase(
                "{file} is no finished game of {game}. It stays there, uncounted.",
                file=named(self.folder / file),
                game=self._variant.title,
            ),
        )
        return None


def _file_name(id: str) -> str:
    return (id if _PLAIN_STEM.fullmatch(id) else digest(id.encode("utf-8", "backslashreplace"))) + EXTENSION


def _stamp(file: Path | os.DirEntry[str]) -> str:
    try:
        status = file.stat()
    except OSError:
        return ""
    return f"{status.st_size} {status.st_mtime_ns}"
