"""The player's saved games, as far as the desktop needs to know them."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from gemyahoo.rules.card import Variant
from gemyahoo.rules.record import variant_of
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.storage.json_file import FileError, read_json
from gemyahoo.storage.saved_game import is_saved_game

_COARSEST_CLOCK = 2
"""Seconds within which a disk may give two changes the same time."""


class SavedGames:
    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders
        self._changed: list[float] | None = None
        self._variants: dict[Path, Variant] = {}
        self._files: list[tuple[float, Path]] = []

    @property
    def paths(self) -> list[Path]:
        """The newest first."""
        return [path for _, path in self._files]

    def refresh(self) -> bool:
        """Say whether anything is different. Folders that have not changed are not read again."""
        changed = [_time_of(folder) for folder in self._folders]
        if changed == self._changed:
            return False
        settled = all(abs(time.time() - when) > _COARSEST_CLOCK for when in changed)
        self._changed = changed if settled else None
        files = sorted((file for folder in self._folders for file in _files_in(folder)), reverse=True)
        if files == self._files:
            return False
        self._files, self._variants = files, {}
        return True

    def variant(self, path: Path) -> Variant:
        """Which game's icon a file gets."""
        if path not in self._variants:
            self._variants[path] = next(iter(VARIANTS.values()))
            with suppress(FileError):
                self._variants[path] = read_json(path, variant_of)
        return self._variants[path]


def _time_of(folder: Path) -> float:
    try:
        return folder.stat().st_mtime
    except OSError:
        return 0


def _files_in(folder: Path) -> Iterator[tuple[float, Path]]:
    with suppress(OSError), os.scandir(folder) as found:
        for item in found:
            with suppress(OSError):
                if is_saved_game(item.name) and not item.name.startswith(".") and item.is_file():
                    yield item.stat().st_mtime, folder / item.name
