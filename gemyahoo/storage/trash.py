"""The trash: files that have left their place, unchanged, until the player empties it."""

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from gemyahoo.rules import fields
from gemyahoo.rules.fields import Json
from gemyahoo.storage.atomic import free_name, is_write_protected, patiently, remove, sync_folder
from gemyahoo.storage.data_file import DataFile
from gemyahoo.storage.json_file import FileError, cause_of, make_folder
from gemyahoo.storage.locks import locked
from gemyahoo.storage.notices import Notices

Origins = dict[str, str]
"""By a file's name in the trash, its former path; a relative one starts in the data folder."""


class Trash:
    """`put`, `give_back` and `empty` raise `FileError`, leaving the file where it was."""

    def __init__(
        self, data_folder: Path, games: Path, notices: Notices, is_in_play: Callable[[Path], bool]
    ) -> None:
        self.folder = data_folder / "trash"
        self._data_folder, self._games, self._is_in_play = data_folder, games, is_in_play
        self._origins = DataFile(data_folder / "TRASH.DAT", notices, _parse, _dump, dict)

    def files(self) -> list[Path]:
        try:
            return sorted(path for path in self.folder.iterdir() if path.is_symlink() or not path.is_dir())
        except OSError:
            return []

    def put(self, path: Path) -> Path:
        """Gives the file's path in the trash, with a number added if its name is taken."""
        path = _plain(path)
        if path.parent == _plain(self.folder / path.name).parent:
            return self.folder / path.name
        if is_write_protected(path):
            raise FileError(path, "is write-protected")
        if self._is_in_play(path):
            raise FileError(path, "holds a game that is being played")
        trashed, home = self._move(path, self.folder / path.name), self._data_folder.resolve()
        origin = path.relative_to(home) if path.is_relative_to(home) else path
        self._origins.update(lambda origins: origins | {trashed.name: origin.as_posix()})
        return trashed

    def origin(self, trashed: Path) -> Path | None:
        """Where the file lay, if that is known."""
        origin = self._origins.read().get(trashed.name)
        return self._data_folder / origin if origin else None

    def give_back(self, trashed: Path) -> Path:
        """To its place in the data folder; to games/ if it came from elsewhere. Gives its new path."""
        origin = self.origin(trashed) or self._games / trashed.name
        if not _plain(origin).is_relative_to(self._data_folder.resolve()):
            origin = self._games / origin.name
        back = self._move(trashed, origin)
        self._forget_missing()
        return back

    def empty(self) -> None:
        """Deletes the files for good."""
        for path in self.files():
            try:
                remove(path)
            except OSError as error:
                raise FileError(path, f"can't be deleted: {cause_of(error)}") from None
        self._forget_missing()

    def _move(self, source: Path, wanted: Path) -> Path:
        with locked(self.folder):
            make_folder(wanted.parent)
            target = free_name(wanted)
            try:
                patiently(lambda: shutil.move(source, target))
            except OSError as error:
                # Between two disks a move is a copy and a deletion, and either may have failed.
                if os.path.lexists(source):
                    with suppress(OSError):
                        remove(target)
                raise FileError(source, f"can't be moved: {cause_of(error)}") from None
        sync_folder(target.parent)
        return target

    def _forget_missing(self) -> None:
        self._origins.update(
            lambda origins: {name: at for name, at in origins.items() if os.path.lexists(self.folder / name)}
        )


def _plain(path: Path) -> Path:
    """The absolute path without links or ".." among its folders. The file itself may be a link."""
    return Path(os.path.realpath(path.parent), path.name)


def _parse(found: Json) -> Origins:
    listed = (fields.fields(each, "a file") for each in fields.items(found.get("files"), '"files"'))
    origins = {
        fields.text(each.get("name"), '"name"'): fields.text(each.get("from"), '"from"') for each in listed
    }
    return {name: origin for name, origin in origins.items() if "\0" not in name + origin}


def _dump(origins: Origins) -> Json:
    return {"files": [{"name": name, "from": origin} for name, origin in origins.items()]}
