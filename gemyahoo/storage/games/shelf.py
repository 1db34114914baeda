"""The folder unfinished/, where games wait that have had to make room for another.

A file whose name begins like the autosave's came from one: a second copy's, or another machine's.
Nobody gave up such a game.
"""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path

from gemyahoo.rules.game import Game
from gemyahoo.storage.disk.atomic import free_name
from gemyahoo.storage.disk.json_file import FileError, delete, make_folder
from gemyahoo.storage.disk.locks import locked
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.storage.games.saved_game import EXTENSION, is_saved_game, try_game, write_game


class Shelf:
    def __init__(self, folder: Path, files: GameFiles) -> None:
        self.folder, self.variant, self.autosave_prefix = folder, files.variant, f"{files.stem}-"

    def put(self, game: Game, prefix: str = "") -> Path:
        """Writes the game under a new name. Raises `FileError`."""
        with locked(self.folder):
            make_folder(self.folder)
            path = free_name(self.folder / f"{prefix}{_name(game)}-{date.today()}{EXTENSION}")
            write_game(path, game)
        return path

    def take_off(self, game: Game) -> None:
        """Deletes the positions of that game which `put` has left."""
        for path, shelved in self.games(f"*{_name(game)}-*"):
            if shelved.id == game.id:
                with suppress(FileError):
                    delete(path)

    def given_up(self) -> list[Game]:
        """The games that a person had begun when another displaced them. Slow: it replays every file."""
        displaced = (game for path, game in self.games() if not path.name.startswith(self.autosave_prefix))
        return [game for game in displaced if game.is_under_way]

    def games(self, pattern: str = "*") -> Iterator[tuple[Path, Game]]:
        for path in sorted(self.folder.glob(pattern)):
            if is_saved_game(path.name) and (game := try_game(path)) and game.variant is self.variant:
                yield path, game


def _name(game: Game) -> str:
    names = "+".join(re.sub(r"\W", "", player.name)[:10] or "Player" for player in game.players[:4])
    return f"{os.fsdecode(names.encode(sys.getfilesystemencoding(), 'ignore'))}-{game.variant.key}"
