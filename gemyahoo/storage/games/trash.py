"""The trash: files that have left their place, unchanged, until the player empties it."""

import os
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from gemyahoo.causes import cause_of
from gemyahoo.language import Phrase
from gemyahoo.rules import fields
from gemyahoo.rules.fields import Json
from gemyahoo.storage.disk.atomic import free_name, is_write_protected, patiently, remove, sync_folder
from gemyahoo.storage.disk.data_file import DataFile
from gemyahoo.storage.disk.json_file import LIST_BYTES, FileError, delete, make_folder
from gemyahoo.storage.disk.locks import locked
from gemyahoo.storage.disk.notices import Notices
from gemyahoo.storage.games.saved_game import is_saved_game

Outcomes = dict[Path, Path | FileError]
"""By a file's former path, its new one, or why it has stayed."""
Origins = dict[str, str]
"""By a file's name in the trash, its former path; a relative one starts in the data folder."""


class Trash:
    """Each change raises `FileError` if the trash can't be had, leaving the files where they were."""

    def __init__(
        self,
        data_folder: Path,
        games: Path,
        notices: Notices,
        is_in_play: Callable[[Path], bool],
        before_leaving: Callable[[Path, Container[str]], None],
    ) -> None:
        """`before_leaving` is told each folder that files are about to leave, and their names."""
        self._before_leaving = before_leaving
        self.folder = data_folder / "trash"
        self._data_folder, self._games, self._is_in_play = data_folder, games, is_in_play
        self._origins = DataFile(data_folder / "TRASH.DAT", notices, _parse, _dump, dict, LIST_BYTES)

    def entries(self) -> Iterator[os.DirEntry[str]]:
        """Saved games, and whatever else was put here. The folder may be a link to one with other files."""
        origins = cache(self._origins.read)
        with suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                is_ours = is_saved_game(entry.name) or entry.name in origins()
                if is_ours and not entry.is_dir(follow_symlinks=False):
                    yield entry

    def files(self) -> list[Path]:
        return sorted(map(Path, self.entries()))

    def put(self, path: Path) -> Path:
        """Gives the file's path in the trash, with a number added if its name is taken."""
        if isinstance(outcome := self.put_all([path])[path], FileError):
            raise outcome
        return outcome

    def put_all(self, paths: Iterable[Path]) -> Outcomes:
        plain, homes, trash = cache(_plain), self._homes(), _plain(self.folder)
        outcomes: Outcomes = {}
        targets: dict[Path, Path] = {}
        origins: Origins = {}
        with locked(self.folder):
            make_folder(self.folder)
            for path in paths:
                source = plain(path.parent) / path.name
                if source.parent == trash:
                    outcomes[path] = self.folder / path.name
                elif is_write_protected(path):
                    outcomes[path] = FileError(path, Phrase("is write-protected"))
                elif self._is_in_play(source):
                    outcomes[path] = FileError(path, Phrase("holds a game that is being played"))
                else:
                    targets[path] = target = free_name(self.folder / path.name, origins)
                    origins[target.name] = (_within(homes, source) or source).as_posix()
            for folder in {plain(path.parent) for path in targets}:
                self._before_leaving(folder, {path.name for path in targets if plain(path.parent) == folder})
            # Written first, so that no kill leaves a file in the trash without its origin.
            if origins:
                self._origins.change(lambda stored: self._present(stored) | origins)
            outcomes |= {path: _moved(path, target) for path, target in targets.items()}
        sync_folder(self.folder)
        return outcomes

    def give_all_back(self, paths: Iterable[Path]) -> Outcomes:
        """Each to its place in the data folder; to games/ if it came from elsewhere."""
        plain, homes = cache(_plain), self._homes()
        outcomes: Outcomes = {}
        with locked(self.folder):
            origins = self._origins.read()
            for path in paths:
                place = self._data_folder / (origins.get(path.name) or self._games / path.name)
                if not _within(homes, plain(place.parent) / place.name):
                    place = self._games / place.name
                outcomes[path] = _moved(path, free_name(place))
            for folder in {back.parent for back in outcomes.values() if isinstance(back, Path)}:
                sync_folder(folder)
            self._origins.update(self._present)
        return outcomes

    def empty(self, files: Iterable[Path]) -> None:
        """Deletes those of its files for good, and none that has come since the player was asked."""
        with locked(self.folder):
            for path in files:
                delete(path)
            self._origins.update(self._present)

    def _homes(self) -> dict[Path, Path]:
        """By where they really are, the data folder and its own folders, any of which may be a link."""
        own = [self._data_folder / name for name in ("games", "unfinished", "archive")]
        folders = *self._data_folder.glob("archive/*/"), *own, self._data_folder
        return {_plain(folder): folder.relative_to(self._data_folder) for folder in folders}

    def _present(self, origins: Origins) -> Origins:
        folder = f"{self.folder}{os.sep}"
        return {name: origin for name, origin in origins.items() if os.path.lexists(folder + name)}


def _within(homes: dict[Path, Path], real: Path) -> Path | None:
    """The path from the data folder to that file, if it lies in there."""
    return next(
        (name / real.relative_to(home) for home, name in homes.items() if real.is_relative_to(home)), None
    )


def _moved(source: Path, target: Path) -> Path | FileError:
    import shutil

    # Asked first, since each refusal by the system is waited out as if it might pass.
    if protected := next(filter(is_write_protected, (source.parent, target.parent)), None):
        return FileError(protected, Phrase("is a write-protected folder"))
    try:
        make_folder(target.parent)
        patiently(lambda: shutil.move(source, target))
    except FileError as error:
        return error
    except OSError as error:
        # Between two disks a move is a copy and a deletion, and either may have failed.
        if os.path.lexists(source):
            with suppress(OSError):
                remove(target)
        return FileError(source, Phrase("can't be moved: {cause}", cause=cause_of(error)))
    return target


def _plain(folder: Path) -> Path:
    """The absolute path, with no link or ".." left in it."""
    return Path(os.path.realpath(folder))


def _parse(found: Json) -> Origins:
    listed = fields.objects(found.get("files"), '"files"')
    origins = {_exact(each.get("name"), '"name"'): _exact(each.get("from"), '"from"') for each in listed}
    return {name: origin for name, origin in origins.items() if _is_path(name + origin)}


def _is_path(text: str) -> bool:
    try:
        # Windows would let half a surrogate pair through, and make a name of it that nobody can type.
        text.encode(errors="surrogateescape")
        return b"\0" not in os.fsencode(text)
    except UnicodeEncodeError:
        return False


def _exact(value: object, what: str) -> str:
    """Spaces around a file's name belong to it."""
    if not isinstance(value, str):
        raise fields.wrong(value, what, fields.TEXT)
    return value


def _dump(origins: Origins) -> Json:
    return {"files": [{"name": name, "from": origin} for name, origin in origins.items()]}
