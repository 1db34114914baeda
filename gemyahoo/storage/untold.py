"""Notices that a run has ended without telling, kept for the next."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from gemyahoo.rules import fields
from gemyahoo.rules.fields import Json
from gemyahoo.storage.atomic import remove
from gemyahoo.storage.data_file import DataFile
from gemyahoo.storage.notices import Notices


class Untold:
    def __init__(self, path: Path, notices: Notices) -> None:
        self._file = DataFile[list[str]](path, notices, _parse, _dump, list)

    def leave(self, lines: Sequence[str]) -> None:
        if lines:
            self._file.update(lambda stored: [*stored, *lines])

    def take(self) -> list[str]:
        if lines := self._file.read():
            with suppress(OSError):  # Then they are told once more.
                remove(self._file.path)
        return lines


def _parse(found: Json) -> list[str]:
    return [fields.text(line, "a notice") for line in fields.items(found.get("notices"), '"notices"')]


def _dump(lines: list[str]) -> Json:
    return {"notices": lines}
