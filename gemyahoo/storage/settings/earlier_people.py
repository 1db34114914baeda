"""The people whom earlier releases kept, in each game's own files."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from gemyahoo.record.household import people_in, pupils_in
from gemyahoo.record.people import Coaching, People, Person
from gemyahoo.rules.fields import SERIES_FORMAT
from gemyahoo.storage.disk.data_file import settings
from gemyahoo.storage.disk.json_file import try_json
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.storage.games.saved_game import is_saved_game


def earlier_people(folder: Path, games: Sequence[GameFiles]) -> People:
    """Those outside the archive. A file that can't be read is passed over. Its owner tells of that."""
    people = People()
    for files in games:
        chosen = try_json(folder / f"{files.stem}.PRF", settings) or {}
        coach = Coaching.FULL if chosen.get("coach") is True else None
        keeps = chosen.get("click_keeps") is True or None
        own = files.players, *(f"{files.stem}.{extension}" for extension in ("WHO", "SAV", "TRN"))
        players = (Person(name, coach, keeps) for file in own for name in _players(folder / file))
        for person in (*players, *(Person(name, Coaching.FULL, keeps) for name in pupils_in(chosen))):
            people = people.having(people[person.name].inheriting(person))
    return people


def archived_players(folder: Path, games: Sequence[GameFiles]) -> Iterator[list[str]]:
    """The people of each finished game, a file at a time."""
    for files in games:
        with suppress(OSError), os.scandir(folder / "archive" / files.variant.key) as entries:
            yield from (_players(Path(each)) for each in entries if is_saved_game(each.name))


def _players(path: Path) -> list[str]:
    return try_json(path, people_in, SERIES_FORMAT) or []
