"""The data folder as the desktop's disk shows it. No link among the games leads a window elsewhere."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from gemyahoo.apps.desktop.items import Details, Item, item_of, link_item
from gemyahoo.rules.card import Variant
from gemyahoo.storage.folder import DataFolder
from gemyahoo.storage.games.saved_game import is_saved_game

DRIVE = "C"


class Disk:
    """Its root holds the saved, unfinished and finished games; the last are every game's archive in one."""

    def __init__(self, data: DataFolder, variants: Sequence[Variant]) -> None:
        self._archives = {variant: data.game(variant).history.archive for variant in variants}
        self.root, self.trash, self.finished = data.path, data.trash.folder, data.path / "archive"
        self._names = {data.games: "SAVED", data.unfinished: "UNFINISHED", self.finished: "FINISHED"}
        self._nesting = data.games, data.unfinished
        self._details: dict[Item, Details] = {}

    def holds(self, path: Path | str) -> bool:
        """Whether the path's links and ".." end in the data folder, or in one of the disk's own folders."""
        real = Path(os.path.realpath(path))
        own = self.root, self.trash, *self._names, *(each.folder for each in self._archives.values())
        return any(real.is_relative_to(os.path.realpath(folder)) for folder in own)

    def shows(self, folder: Path) -> bool:
        """Whether a window may be open on that folder."""
        if folder in (self.root, self.trash, *self._names):
            return True
        nested = ".." not in folder.parts and any(map(folder.is_relative_to, self._nesting))
        return nested and os.path.isdir(folder) and self.holds(folder)  # noqa: PTH112 (never raises)

    def title(self, folder: Path) -> str:
        return "TRASH" if folder == self.trash else f"{self.atari_path(folder)}\\*.*"

    def atari_path(self, folder: Path) -> str:
        steps = [each for each in (folder, *folder.parents) if self.root in each.parents]
        if self.finished in steps:
            steps = [self.finished]
        return "\\".join([f"{DRIVE}:", *(self._names.get(each, each.name) for each in reversed(steps))])

    def items(self, folder: Path) -> list[Item]:
        if folder == self.root:
            return [Item(str(path), name, is_folder=True) for path, name in self._names.items()]
        return self.detailed(list(self._archived() if folder == self.finished else self._scan(folder)))

    def stamp(self, folder: Path) -> tuple[float, ...]:
        """When the folders behind a window last changed; cheap to ask."""
        behind = [each.folder for each in self._archives.values()] if folder == self.finished else [folder]
        return tuple(map(_time_of, behind))

    def learn(self, item: Item, details: Details) -> None:
        self._details[item] = details

    def detailed(self, items: list[Item]) -> list[Item]:
        """With the details that have been read since they were listed."""
        known = self._details
        return [
            item._replace(details=known[item]) if item.is_unread and item in known else item for item in items
        ]

    def _archived(self) -> Iterator[Item]:
        for variant, archive in self._archives.items():
            if files := list(self._scan(archive.folder)):
                archive.refresh()
                for item in files:
                    game = (entry := archive.files.get(item.name)) and entry.game
                    yield Item(
                        *item[:-1], game and Details(variant, game.players, game.totals, game.day, game.id)
                    )

    def _scan(self, folder: Path) -> Iterator[Item]:
        if not self.holds(folder):
            return
        nests, is_trash = any(map(folder.is_relative_to, self._nesting)), folder == self.trash
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    if is_trash:
                        # Whatever emptying the trash would delete has to be seen there.
                        if not entry.is_dir(follow_symlinks=False):
                            yield link_item(entry) if entry.is_symlink() else item_of(entry)
                    elif entry.name[0] != "." and (not entry.is_symlink() or self.holds(entry.path)):
                        item = item_of(entry)
                        if nests if item.is_folder else is_saved_game(item.name):
                            yield item


def _time_of(folder: Path) -> float:
    try:
        return folder.stat().st_mtime
    except OSError:
        return 0
