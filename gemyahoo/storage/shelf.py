"""The folder unfinished/, where games wait that have had to make room for another."""

import os
import re
import sys
from contextlib import suppress
from datetime import date
from pathlib import Path

from gemyahoo.rules.game import Game
from gemyahoo.storage.atomic import free_name, remove
from gemyahoo.storage.json_file import FileError, make_folder
from gemyahoo.storage.locks import locked
from gemyahoo.storage.saved_game import EXTENSION, read_game, write_game


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def put(self, game: Game) -> Path:
        """Writes the game under a new name. Raises `FileError`."""
        with locked(self.folder):
            make_folder(self.folder)
            path = free_name(self.folder / f"{_name(game)}-{date.today()}{EXTENSION}")
            write_game(path, game)
        return path

    def take_off(self, game: Game) -> None:
        """Deletes the positions of that game which `put` has left."""
        for path in self.folder.glob(f"{_name(game)}-*{EXTENSION}"):
            with suppress(FileError, OSError):
                if read_game(path).id == game.id:
                    remove(path)


def _name(game: Game) -> str:
    names = "+".join(re.sub(r"\W", "", player.name)[:10] or "Player" for player in game.players[:4])
    return f"{os.fsdecode(names.encode(sys.getfilesystemencoding(), 'ignore'))}-{game.variant.key}"
