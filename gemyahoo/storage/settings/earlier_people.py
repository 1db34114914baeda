"""The people whom earlier releases kept, in each game's own files."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from gemyahoo.record.people import Coaching, People, Person, is_placeholder
from gemyahoo.rules import fields
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.rules.record import clean_name, read_player
from gemyahoo.rules.tournament_record import SERIES_FORMAT
from gemyahoo.storage.disk.data_file import settings
from gemyahoo.storage.disk.json_file import FileError, read_json
from gemyahoo.storage.game_files import GameFiles

_ARCHIVED = 25
"""So many of a game's finished ones are looked at: enough to meet its regulars, and soon done."""


def earlier_people(folder: Path, games: Sequence[GameFiles]) -> People:
    """A file that can't be read is passed over. Its owner tells of that."""
    people = People()
    for files in games:
        chosen: Json = {}
        with suppress(FileError):
            chosen = read_json(folder / f"{files.stem}.PRF", settings)
        coach = Coaching.FULL if chosen.get("coach") is True else None
        keeps = chosen.get("click_keeps") is True or None
        players = (Person(name, coach, keeps) for name in _players(folder, files))
        for person in (*players, *(Person(name, Coaching.FULL, keeps) for name in pupils_in(chosen))):
            people = people.having(people[person.name].inheriting(person))
    return people


def pupils_in(preferences: Json) -> list[str]:
    """Those who were coached by name."""
    try:
        listed = fields.items(preferences.get("pupils") or [], '"pupils"')
        return [clean_name(fields.text(name, "a pupil")) for name in listed]
    except BadRecord:
        return []


def _players(folder: Path, files: GameFiles) -> Iterator[str]:
    own = (folder / f"{files.stem}.{extension}" for extension in ("WHO", "SAV", "TRN"))
    archived = islice((folder / "archive" / files.variant.key).glob("*.YAH"), _ARCHIVED)
    with suppress(OSError):
        for path in (folder / files.players, *own, *sorted(archived)):
            with suppress(FileError):
                yield from read_json(path, _names, newest=SERIES_FORMAT)


def _names(found: Json) -> list[str]:
    players = (read_player(each, "a player") for each in fields.items(found.get("players"), '"players"'))
    return [each.name for each in players if not (each.computer or is_placeholder(each.name))]
