"""A file of the data folder, handled so that play always goes on with nothing lost."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from typing import Generic, TypeVar

from gemyahoo.errors import named
from gemyahoo.language import Phrase
from gemyahoo.rules.fields import FORMAT, Json, fields
from gemyahoo.storage.disk.atomic import free_name, is_write_protected, patiently
from gemyahoo.storage.disk.json_file import (
    MAX_BYTES,
    DamagedFile,
    FileError,
    MissingFile,
    read_bytes,
    read_json,
    try_json,
    write_bytes,
    write_json,
)
from gemyahoo.storage.disk.locks import locked
from gemyahoo.storage.disk.notices import Notices

T = TypeVar("T")


def set_aside(damage: DamagedFile, notices: Notices) -> None:
    """Renames a damaged file and says so. Raises the damage again if the file has to stay."""
    path = damage.path
    aside = _aside(path)
    try:
        patiently(lambda: path.rename(aside))
    except OSError:
        raise damage from None
    notices.add_lasting(
        Phrase(
            "{file} is damaged, and was set aside as {aside} ({cause}).",
            file=named(path),
            aside=named(aside),
            cause=damage.cause,
        )
    )


def _aside(path: Path) -> Path:
    return free_name(path.with_name(f"{path.name}.BAD"))


@dataclass(eq=False)
class DataFile(Generic[T]):
    """Only `peek` and `change` raise. An unreadable file, or one of a newer format, is never written."""

    path: Path
    notices: Notices
    parse: Callable[[Json], T]
    dump: Callable[[T], Json]
    default: Callable[[], T]
    limit: int = MAX_BYTES
    salvage: Callable[[Json], T] | None = None
    """Reads what is still good in a file that `parse` refuses."""
    newest: int = FORMAT
    """The highest format that `parse` knows."""
    unsaved: list[Callable[[T], T]] = field(default_factory=list, init=False)
    """Changes that hold for this run even if the disk refuses them. The next write takes them along."""

    def read(self) -> T:
        try:
            stored = self._read_mending()
        except FileError as error:
            self.notices.tell_left(error)
            stored = self.default()
        return self._with_unsaved(stored)

    def peek(self) -> T:
        """Reads without mending or reporting anything. Raises `FileError`."""
        try:
            return read_json(self.path, self.parse, self.limit, self.newest)
        except MissingFile:
            return self.default()

    def change(self, change: Callable[[T], T]) -> None:
        """Reads, changes and writes with other copies locked out. Raises `FileError`."""
        with locked(self.path):
            write_json(self.path, self.dump(change(self._with_unsaved(self._read_locked()))))
        self.unsaved.clear()

    def update(self, change: Callable[[T], T], asked: bool = False) -> bool:
        """The same, but it only says whether that worked.

        A failure is reported once, unless the player `asked` for this write: then every time.
        """
        subject = f"writing {self.path}"
        if asked:
            self.notices.forget(subject)
        try:
            self.change(change)
        except FileError as error:
            self.notices.tell(subject, Phrase("Not saved. {trouble}.", trouble=error.brief))
            return False
        self.notices.forget(subject)
        return True

    def retry(self) -> bool:
        """Says whether the disk now has all the `unsaved` changes."""
        return not self.unsaved or self.update(lambda stored: stored)

    def _with_unsaved(self, stored: T) -> T:
        return reduce(lambda value, change: change(value), self.unsaved, stored)

    def _read_mending(self) -> T:
        try:
            return self.peek()
        except DamagedFile:
            # Another copy may be putting a good file in its place just now.
            with suppress(FileError), locked(self.path):
                return self._read_locked()
            raise

    def _read_locked(self) -> T:
        try:
            return self.peek()
        except DamagedFile as damage:
            return self._mended(damage)

    def _mended(self, damage: DamagedFile) -> T:
        """Sets the file aside, and goes on with what is good in it, or else with the default."""
        may_rewrite = not is_write_protected(self.path)
        good = try_json(self.path, self.salvage) if self.salvage and may_rewrite else None
        if good is None:
            set_aside(damage, self.notices)
            return self.default()
        write_bytes(aside := _aside(self.path), read_bytes(self.path, self.limit))
        write_json(self.path, self.dump(good))
        self.notices.add_lasting(
            Phrase(
                "A part of {file} is damaged, and was left out ({cause}). The whole file is kept as {aside}.",
                file=named(self.path),
                cause=damage.cause,
                aside=named(aside),
            ),
        )
        return good


def settings_file(path: Path, notices: Notices) -> DataFile[Json]:
    """A file whose fields mean something only to its caller."""
    return DataFile(path, notices, settings, settings, dict)


def settings(found: Json) -> Json:
    """The fields as they are stored: in lower case, the format number being ours."""
    return {key: value for key, value in fields(found, Phrase("the settings")).items() if key != "format"}
