"""Reading and writing a file, with errors that name it and the cause."""

import stat
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from gemyahoo.causes import about, cause_of
from gemyahoo.errors import GemYahooError, named
from gemyahoo.language import Phrase
from gemyahoo.rules import fields
from gemyahoo.rules.fields import FORMAT, BadRecord, Json, NewerFormat
from gemyahoo.rules.json_text import decode, encode
from gemyahoo.storage.disk.atomic import remove, write_atomically

MAX_BYTES = 1 << 20
LIST_BYTES = 64 << 20
"""The limit for a file that has an entry for each of any number of games."""

T = TypeVar("T")


class FileError(GemYahooError):
    """A file could not be read or written. The message is its path, then the `cause`."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(about(named(path), cause))
        self.path = path
        self.cause = cause


class MissingFile(FileError):
    """Nothing has that name."""


class DamagedFile(FileError):
    """The file was read, but its content is not what belongs there."""


class NewerFile(FileError):
    """A later release wrote the file."""


def unwritable(path: Path, error: OSError) -> FileError:
    # Translators: like all causes that begin with a verb, it follows a file's name and a colon.
    return FileError(path, Phrase("can't be written: {cause}", cause=cause_of(error)))


def make_folder(path: Path) -> None:
    """Raises `FileError`."""
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(path, Phrase("can't be made a folder: {cause}", cause=cause_of(error))) from None


def delete(path: Path) -> None:
    """Raises `FileError`."""
    try:
        remove(path)
    except OSError as error:
        raise FileError(path, Phrase("can't be deleted: {cause}", cause=cause_of(error))) from None


def read_json(path: Path, parse: Callable[[Json], T], limit: int = MAX_BYTES, newest: int = FORMAT) -> T:
    """What `parse` makes of the file's fields. Raises a `FileError`, and never touches the file."""
    content = read_bytes(path, limit)
    try:
        return parse(fields.document(decode(content), newest))
    except NewerFormat as error:
        raise NewerFile(path, error.brief) from None
    except BadRecord as error:
        raise DamagedFile(path, error.brief) from None


def try_json(path: Path, parse: Callable[[Json], T], newest: int = FORMAT) -> T | None:
    """The same, for a reader that can do without the file: None if anything is wrong with it."""
    try:
        return read_json(path, parse, newest=newest)
    except FileError:
        return None


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """Raises a `FileError`."""
    try:
        # Merely opening a pipe or a device can block for ever.
        mode = path.stat().st_mode
        if not stat.S_ISREG(mode):
            raise FileError(
                path,
                Phrase("is a folder, not a file")
                if stat.S_ISDIR(mode)
                else Phrase("is not an ordinary file"),
            )
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise MissingFile(path, Phrase("no such file")) from None
    except OSError as error:
        raise FileError(path, Phrase("can't be read: {cause}", cause=cause_of(error))) from None
    if len(content) > limit:
        raise DamagedFile(path, Phrase("is too large: the limit is {n} MiB", n=limit >> 20))
    return content


def write_json(path: Path, value: Json) -> None:
    """Writes the fields under our format number. Raises `FileError`, leaving what was there."""
    write_bytes(path, encode(value))


def write_bytes(path: Path, content: bytes) -> None:
    """Raises `FileError`, leaving what was there."""
    try:
        write_atomically(path, content)
    except OSError as error:
        raise unwritable(path, error) from None
