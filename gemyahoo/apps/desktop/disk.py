"""The data folder as the desktop's disk shows it. No link among the games leads a window elsewhere."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from gemyahoo.apps.desktop.items import Details, Item, item_of, link_item, read_details
from gemyahoo.gem.aes.drives import Drive
from gemyahoo.language import Phrase
from gemyahoo.storage.folder import DataFolder
from gemyahoo.storage.games.saved_game import is_saved_game
from gemyahoo.storage.history.archive import Archive

NOT_FOR_GAMES = "archive", "fonts", "hidden", "printouts", "screenshots", "sounds", "trash", "waiting"
"""The folders in the root in which a player keeps no saved games."""


class Disk:
    """Its root holds the saved, unfinished and finished games; the last are every game's archive in one."""

    def __init__(self, data: DataFolder, drive: Drive) -> None:
        self.data, self.drive = data, drive
        self.root, self.trash, self.finished = data.path, data.trash.folder, data.path / "archive"
        self.own_folders = data.games, data.unfinished, self.finished
        self._archives = {
            str(store.history.archive.folder): (variant, store.history.archive)
            for variant, store in data.stores.items()
        }
        self._read: dict[Item, Details] = {}

    def holds(self, path: Path | str) -> bool:
        """Whether the path's links and ".." end in the data folder, or in one of the disk's own folders."""
        real = Path(os.path.realpath(path))
        own = self.root, self.trash, *self.own_folders, *self._behind(self.finished)
        return any(real.is_relative_to(os.path.realpath(folder)) for folder in own)

    def is_players(self, folder: Path) -> bool:
        """Whether it is for the player to name and arrange what lies in that folder."""
        steps = folder.relative_to(self.root).parts if folder.is_relative_to(self.root) else ("..",)
        return ".." not in steps and not (steps and steps[0] in NOT_FOR_GAMES)

    def shows(self, folder: Path) -> bool:
        """Whether a window may be open on that folder."""
        if folder in (self.root, self.trash, *self.own_folders):
            return True
        return self.is_players(folder) and os.path.isdir(folder) and self.holds(folder)  # noqa: PTH112

    def title(self, folder: Path) -> str:
        return Phrase("TRASH") if folder == self.trash else self.drive.name_of(folder / "*.*")

    def name_of(self, folder: Path) -> str:
        """That of the window in which its games are seen."""
        return self.drive.name_of(self.finished if folder.is_relative_to(self.finished) else folder)

    def archives_in(self, folder: Path) -> Sequence[Archive]:
        return [archive for _, archive in self._archives.values()] if folder == self.finished else []

    def items(self, folder: Path) -> Iterator[Item]:
        """With the details that are known already."""
        if folder == self.root:
            for own in self.own_folders:
                name = self.drive.label_of(folder, own.name)
                yield Item(str(own), name, changed=_time_of(own) or _time_of(folder), is_folder=True)
        for behind in self._behind(folder):
            yield from map(self._with_known_details, self._scan(behind))

    def stamp(self, folder: Path) -> tuple[float, ...]:
        """When the folders behind a window last changed; cheap to ask."""
        return tuple(map(_time_of, self._behind(folder)))

    def detailed(self, item: Item) -> Item:
        """Reads the game, unless it is known by now."""
        if (item := self._with_known_details(item)).is_unread:
            self._read[item] = read_details(item)
        return self._with_known_details(item)

    def _with_known_details(self, item: Item) -> Item:
        if not item.is_unread:
            return item
        variant, archive = self._archives.get(item.path[: -len(item.name) - 1], (None, None))
        if archive and (entry := archive.files.get(item.name)):
            game = entry.game
            return item._replace(details=Details(variant, game.players, game.totals, game.day, game.id))
        return item._replace(details=self._read[item]) if item in self._read else item

    def _behind(self, folder: Path) -> list[Path]:
        return [archive.folder for archive in self.archives_in(folder)] or [folder]

    def _scan(self, folder: Path) -> Iterator[Item]:
        if folder == self.trash:
            for entry in self.data.trash.entries():
                with suppress(OSError):
                    yield link_item(entry) if entry.is_symlink() else item_of(entry)
            return
        if not self.holds(folder):
            return
        nests = self.is_players(folder)
        unlisted = {*NOT_FOR_GAMES, *(own.name for own in self.own_folders)} if folder == self.root else ()
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                if entry.name[0] == "." or entry.name in unlisted:
                    continue
                with suppress(OSError):
                    if not entry.is_symlink() or self.holds(entry.path):
                        item = item_of(entry)
                        if nests if item.is_folder else is_saved_game(item.name):
                            yield item


def _time_of(folder: Path) -> float:
    try:
        return folder.stat().st_mtime
    except OSError:
        return 0
