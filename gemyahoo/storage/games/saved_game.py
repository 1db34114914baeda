"""A game in a .YAH file. Every error is a `FileError`: one line with the file and the cause."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from gemyahoo.rules import fields
from gemyahoo.rules.fields import Json
from gemyahoo.rules.game import Game
from gemyahoo.rules.json_text import encode
from gemyahoo.rules.record import from_record, to_record
from gemyahoo.storage.disk.json_file import read_json, try_json, write_json

EXTENSION = ".YAH"


class Saved(NamedTuple):
    game: Game
    preferences: Json | None = None
    """Those saved with the game, if any were."""


def read_saved(path: Path) -> Saved:
    return read_json(path, _parse)


def read_game(path: Path) -> Game:
    return read_saved(path).game


def try_game(path: Path) -> Game | None:
    return try_json(path, from_record)


def write_game(path: Path, game: Game, preferences: Json | None = None) -> None:
    write_json(path, to_record(game) | ({} if preferences is None else {"preferences": preferences}))


def game_bytes(game: Game) -> bytes:
    """What `write_game` puts in a file without preferences."""
    return encode(to_record(game))


def day_of(path: Path) -> date:
    """When the file was written, which stands in for the date of a game that names none."""
    try:
        return date.fromtimestamp(path.stat().st_mtime)
    except (OSError, OverflowError, ValueError):
        return date.today()


def is_saved_game(name: str) -> bool:
    """Whether a file's name ends in .YAH, in any letter case."""
    return name.upper().endswith(EXTENSION)


def _parse(record: Json) -> Saved:
    # A game is worth more than its preferences: unusable ones don't keep it from loading.
    preferences = record.get("preferences")
    usable = isinstance(preferences, dict)
    return Saved(from_record(record), fields.fields(preferences, '"preferences"') if usable else None)
