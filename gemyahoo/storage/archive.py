"""Every finished game of one kind, a .YAH file each."""

import os
import re
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from gemyahoo.rules import fields
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.rules.game import Game
from gemyahoo.rules.record import digest, from_record, game_id, to_record
from gemyahoo.storage.data_file import set_aside
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.storage.json_file import (
    DamagedFile,
    FileError,
    MissingFile,
    cause_of,
    make_folder,
    read_json,
    write_json,
)
from gemyahoo.storage.locks import locked
from gemyahoo.storage.notices import Notices
from gemyahoo.storage.saved_game import EXTENSION
from gemyahoo.storage.statistics import Statistics
from gemyahoo.storage.summary import summary_file


class Archive:
    """The files are the truth. The summary beside them catches up with any that it lacks."""

    def __init__(self, folder: Path, files: GameFiles, notices: Notices) -> None:
        self._variant = variant = files.variant
        self._folder = folder / variant.key
        self._notices = notices
        self._summary = summary_file(folder / f"{files.stem}.IDX", variant, notices)

    def __contains__(self, game: Game) -> bool:
        return os.path.lexists(self._path(_key(game_id(game))))

    def add(self, game: Game, day: date) -> bool:
        key, subject = _key(game_id(game)), f"writing {self._folder}"
        try:
            with locked(self._folder):
                make_folder(self._folder)
                if game not in self:
                    write_json(self._path(key), {"date": day.isoformat()} | to_record(game))
        except FileError as error:
            self._notices.tell(subject, f"The game is not in the archive yet: it {error.cause}.")
            return False
        self._notices.forget(subject)

        def count(statistics: Statistics) -> Statistics:
            if key not in statistics.ids:
                statistics.add(key, game, day)
            return statistics

        self._summary.update(count)
        return True

    def game(self, id: str) -> Game | None:
        found = self._read(_key(id))
        return found[1] if found else None

    def statistics(self) -> Statistics:
        statistics = self._summary.read()
        keys, counted = self._keys(), set(statistics.ids)
        if keys is None or keys == counted:
            return statistics
        skills, order = statistics.skills(), {key: number for number, key in enumerate(statistics.ids)}
        if counted - keys:
            statistics = Statistics(self._variant)
        for key in sorted(
            keys - set(statistics.ids), key=lambda key: (order.get(key, len(order)), self._age(key))
        ):
            if found := self._read(key):
                statistics.add(key, found[1], found[0])
        statistics.sort_by_date()
        statistics.note_skills(skills)
        if set(statistics.ids) != counted:
            # Whatever another copy adds meanwhile is in the archive, and is caught up with next time.
            self._summary.update(lambda _: statistics)
        return statistics

    def without_skill(self, limit: int) -> list[str]:
        statistics = self.statistics()
        known = statistics.skills()
        return [key for key in reversed(statistics.ids) if key not in known and key == _key(key)][:limit]

    def note_skill(self, id: str, skills: Sequence[float]) -> bool:
        def note(statistics: Statistics) -> Statistics:
            statistics.note_skills(
                {_key(id): {seat: round(float(skill), 1) for seat, skill in enumerate(skills)}}
            )
            return statistics

        return self._summary.update(note)

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}{EXTENSION}"

    def _keys(self) -> set[str] | None:
        try:
            names = os.listdir(self._folder)  # noqa: PTH208 (ten thousand Paths take too long)
        except (FileNotFoundError, NotADirectoryError):
            return set()
        except OSError as error:
            self._notices.tell(str(self._folder), f"The archive can't be read: {cause_of(error)}.")
            return None
        return {name.removesuffix(EXTENSION) for name in names if name.endswith(EXTENSION) and name[0] != "."}

    def _age(self, key: str) -> tuple[int, str]:
        try:
            return self._path(key).stat().st_mtime_ns, key
        except OSError:
            return 0, key

    def _read(self, key: str) -> tuple[date, Game] | None:
        try:
            try:
                return read_json(self._path(key), self._parse)
            except DamagedFile as damage:
                set_aside(damage, self._notices)
        except MissingFile:
            pass
        except FileError as error:
            self._notices.tell(
                f"{self._folder} {error.cause}", f"An archived game is left out: {error.cause}."
            )
        return None

    def _parse(self, record: Json) -> tuple[date, Game]:
        game = from_record(record)
        if game.variant is not self._variant or not game.finished:
            raise BadRecord(f"it is not a finished game of {self._variant.title}")
        # A game that someone copied in by hand has no date.
        return date.today() if record.get("date") is None else fields.day(record["date"], '"date"'), game


def _key(id: str) -> str:
    """The id itself, where that makes a safe file name on every system."""
    return id if re.fullmatch("[0-9a-z_-]{5,64}", id) else digest(id.encode("utf-8", "backslashreplace"))
