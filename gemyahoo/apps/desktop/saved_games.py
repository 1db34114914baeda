"""The player's saved games, as far as the desktop needs to know them."""

import os
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from gemyahoo.rules.card import Variant
from gemyahoo.rules.variants import VARIANTS
from gemyahoo.storage.saved_game import is_saved_game

_COARSEST_CLOCK = 2
"""Seconds within which a disk may give two changes the same time."""
_GLANCE = 1 << 16
_GAME_KEY = re.compile(rb'"game"\s*:\s*"\s*(\w+)', re.IGNORECASE)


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
        """Which game's icon a file gets. A glance will do: only opening it replays the moves."""
        if path not in self._variants:
            found = None
            with suppress(OSError), path.open("rb") as file:
                # Without its zero bytes, UTF-16 reads as ASCII.
                found = _GAME_KEY.search(file.read(_GLANCE).replace(b"\0", b""))
            self._variants[path] = VARIANTS.get(
                found[1].decode().lower() if found else "", next(iter(VARIANTS.values()))
            )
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
