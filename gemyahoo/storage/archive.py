"""Every finished game of one kind, a .YAH file each."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from itertools import chain, count
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from gemyahoo.rules import fields
from gemyahoo.rules.fields import Json
from gemyahoo.rules.game import Game
from gemyahoo.rules.record import digest, from_record, game_id, to_record
from gemyahoo.storage.archive_index import Index, index_file
from gemyahoo.storage.data_file import set_aside
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.storage.json_file import (
    DamagedFile,
    FileError,
    MissingFile,
    cause_of,
    make_folder,
    read_json,
    write_json,
)
from gemyahoo.storage.locks import locked
from gemyahoo.storage.notices import Notices
from gemyahoo.storage.saved_game import EXTENSION, is_saved_game
from gemyahoo.storage.statistics import Statistics
from gemyahoo.storage.summary import Summary, summary_of

_PLAIN_STEM = re.compile("[0-9a-z_-]{5,64}")
_FEW = 10
"""So many files can be replayed unnoticed."""


class ArchivedGames(NamedTuple):
    games: tuple[Summary, ...]
    """One for each file, oldest first. Copies of one game have the same `id`."""
    unread: tuple[str, ...] = ()
    """The files that have yet to be replayed."""


class Archive:
    """The files are the truth. The index beside them catches up with any that it lacks.

    Without `mending` it only looks: the index is not brought up to date, and nothing is set aside.
    """

    def __init__(self, archives: Path, files: GameFiles, notices: Notices, mending: bool = True) -> None:
        self.folder, self._variant = archives / files.variant.key, files.variant
        self._notices, self._mending = notices, mending
        self._index = index_file(archives / f"{files.stem}.IDX", files.variant, notices)

    def __contains__(self, game: Game) -> bool:
        return os.path.lexists(self._path(game_id(game)))

    def has_renamed(self, game: Game) -> bool:
        """Whether the game is there under a name that a person or a sync tool has given it."""
        id = game_id(game)
        return any(each.id == id for each in self.listing(_FEW).games)

    def add(self, game: Game, day: date) -> bool:
        subject = f"writing {self.folder}"
        try:
            with locked(self.folder):
                make_folder(self.folder)
                path = self._path(game_id(game))
                if is_new := not os.path.lexists(path):
                    write_json(path, {"date": day.isoformat()} | to_record(game))
        except FileError as error:
            self._notices.tell(subject, f"The game is not in the archive yet: it {error.cause}.")
            return False
        self._notices.forget(subject)
        if is_new:
            self._index.update(lambda index: _with(index, [summary_of(game, path.name, day)]))
        return True

    def game(self, id: str) -> Game | None:
        def renamed() -> Iterable[str]:
            yield from (each.file for each in self.listing(0).games if each.id == id)

        return next(filter(None, map(self.game_in, chain([self._path(id).name], renamed()))), None)

    def game_in(self, file: str) -> Game | None:
        found = self._read(file)
        return found[1] if found else None

    def listing(self, most_to_read: int | None = None) -> ArchivedGames:
        """Quick for the games in the index. Each other file takes milliseconds, hence the limit."""
        index = self._read_index()
        if (files := self._files()) is None:
            return ArchivedGames(_by_date(index))
        unread = sorted(files - {game.file for game in index if game.replayed}, key=self._age)
        read: list[Summary] = []
        unread.reverse()
        # What is no finished game stays out of the index, so it must not use up the limit every time.
        while unread and len(read) != most_to_read:
            if found := self._read(file := unread.pop()):
                read.append(summary_of(found[1], file, found[0]))
        if read and self._mending:
            gone = {game.file for game in index} - files
            self._index.update(lambda stored: _with([each for each in stored if each.file not in gone], read))
        games = (game for game in _with(index, read) if game.file in files)
        return ArchivedGames(_by_date(games), tuple(unread))

    def statistics(self) -> Statistics:
        return Statistics(self._variant, self.listing().games)

    def note_skills(self, skills: Mapping[str, Sequence[float]]) -> bool:
        """By file, the skill of each seat."""

        def noted(game: Summary) -> Summary:
            found = skills.get(game.file, ())
            return game.with_skills(found) if len(found) == len(game.players) else game

        return self._index.update(lambda index: tuple(map(noted, index)))

    def _read_index(self) -> Index:
        if self._mending:
            return self._index.read()
        with suppress(FileError):
            return self._index.peek()
        return ()

    def _path(self, id: str) -> Path:
        """The game's file, or the place for it. Another game that has taken its name keeps it."""
        stem = id if _PLAIN_STEM.fullmatch(id) else digest(id.encode("utf-8", "backslashreplace"))
        stems = chain([stem], (f"{stem} ({number})" for number in count(2)))
        paths = (self.folder / f"{each}{EXTENSION}" for each in stems)
        return next(path for path in paths if not self._holds_another(path, id))

    def _holds_another(self, path: Path, id: str) -> bool:
        try:
            _, game = read_json(path, _dated_game)
        except FileError:
            return False
        return not self._belongs(game) or game_id(game) != id

    def _belongs(self, game: Game) -> bool:
        return game.finished and game.variant is self._variant

    def _files(self) -> set[str] | None:
        try:
            names = os.listdir(self.folder)  # noqa: PTH208 (ten thousand Paths take too long)
        except (FileNotFoundError, NotADirectoryError):
            return set()
        except OSError as error:
            self._notices.tell(str(self.folder), f"The archive can't be read: {cause_of(error)}.")
            return None
        return {name for name in names if is_saved_game(name) and name[0] != "."}

    def _age(self, file: str) -> tuple[float, str]:
        try:
            return os.path.getmtime(f"{self.folder}{os.sep}{file}"), file  # noqa: PTH204 (as above)
        except OSError:
            return 0, file

    def _read(self, file: str) -> tuple[date, Game] | None:
        try:
            try:
                day, game = read_json(self.folder / file, _dated_game)
            except DamagedFile as damage:
                if not self._mending:
                    raise
                set_aside(damage, self._notices)
                return None
        except MissingFile:
            return None
        except FileError as error:
            self._notices.tell(
                f"{self.folder} {error.cause}", f"An archived game is left out. {error.brief}."
            )
            return None
        if not self._belongs(game):
            title = self._variant.title
            self._notices.tell(
                str(self.folder / file),
                f"{file} in the archive is no finished game of {title}. It stays there, uncounted.",
            )
            return None
        return day or date.fromtimestamp(self._age(file)[0]), game


def _dated_game(record: Json) -> tuple[date | None, Game]:
    """A game that someone copied in by hand has no date, and a wrong date does not make it a bad game."""
    game = from_record(record)
    try:
        return fields.day(record.get("date"), '"date"'), game
    except fields.BadRecord:
        return None, game


def _with(index: Iterable[Summary], read: Iterable[Summary]) -> Index:
    """A game that is read again keeps its place and its skills."""
    games = {game.file: game for game in index}
    for game in read:
        known = games.get(game.file)
        games[game.file] = (
            game._replace(skills=known.skills) if known and known.totals == game.totals else game
        )
    return tuple(games.values())


def _by_date(games: Iterable[Summary]) -> tuple[Summary, ...]:
    return tuple(sorted(games, key=attrgetter("date")))
