"""What a folder window lists: folders and games, with what is known of each game."""

import os
from datetime import date
from pathlib import Path
from typing import NamedTuple

from gemyahoo.rules.card import Variant
from gemyahoo.rules.game import Player
from gemyahoo.storage.disk.json_file import FileError
from gemyahoo.storage.games.saved_game import read_game

_LAST_TIME = 2**33
"""A disk may claim any time for a file; later ones would overflow a date on some systems."""


class Details(NamedTuple):
    """Of a game. A file that can't be read has none of them."""

    variant: Variant | None = None
    players: tuple[Player, ...] = ()
    totals: tuple[int, ...] = ()
    ended: date | None = None
    """The day on which the archive took it."""
    id: str = ""


class Item(NamedTuple):
    path: str
    """Not a `Path`, since making ten thousand of those is slow."""
    name: str
    size: int = 0
    changed: float = 0
    is_folder: bool = False
    details: Details | None = None
    """None for a folder, and for a game that has yet to be read."""

    @property
    def is_unread(self) -> bool:
        return self.details is None and not self.is_folder

    @property
    def is_nameless(self) -> bool:
        """Whether it is a finished game whose file is named by its id, as the archive does it."""
        return bool(self.details and self.details.ended and self.name.startswith(self.details.id))

    @property
    def day(self) -> date:
        ended = self.details and self.details.ended
        return ended or date.fromtimestamp(min(max(self.changed, 0), _LAST_TIME))


def item_of(entry: os.DirEntry[str]) -> Item:
    """Raises `OSError`."""
    status, is_folder = entry.stat(), entry.is_dir()
    return Item(entry.path, entry.name, 0 if is_folder else status.st_size, status.st_mtime, is_folder)


def link_item(entry: os.DirEntry[str]) -> Item:
    """A link that is not to be followed. Raises `OSError`."""
    return Item(entry.path, entry.name, changed=entry.stat(follow_symlinks=False).st_mtime, details=Details())


def read_details(item: Item) -> Details:
    """Replays the game, which takes milliseconds."""
    try:
        game = read_game(Path(item.path))
    except FileError:
        return Details()
    return Details(game.variant, game.players, game.totals, game.day, game.id)
