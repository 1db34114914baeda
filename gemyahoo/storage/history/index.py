"""The archive's index: a cache of each file's summary, in pages that are quick to read and to write.

A page that doesn't suit is simply not used, and its games are replayed again.
"""

import json
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gemyahoo.record.summary import Summary, read_summary, summary_row
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.storage.disk.json_file import FileError, try_json, write_json

GAMES_A_PAGE = 100
_FORMAT = 2


class Indexed(NamedTuple):
    stamp: str
    """The file's size and time when it was summed up."""
    game: Summary


Page = dict[str, Indexed]
"""By the file's name."""


def read_page(path: Path) -> Page:
    return try_json(path, _parse, _FORMAT) or {}


def write_page(path: Path, page: Page) -> None:
    rows = [[file, stamp, *summary_row(game)] for file, (stamp, game) in page.items()]
    with suppress(FileError):
        write_json(path, {"format": _FORMAT, "check": _check(rows), "games": rows})


def _check(rows: object) -> int:
    """Tells the rows that we wrote, with today's fields, from any others."""
    return zlib.crc32(json.dumps([Summary._fields, rows]).encode())


def _parse(found: Json) -> Page:
    if found.get("check") != _check(found.get("games")):
        raise BadRecord("is not a page of the index")
    return {file: Indexed(stamp, read_summary(row)) for file, stamp, *row in found["games"]}
