"""Finished games that the disk has not let into all the files where they belong."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from gemyahoo.rules import fields
from gemyahoo.rules.card import Variant
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.rules.game import Game
from gemyahoo.rules.record import digest, from_record, game_id, to_record
from gemyahoo.storage.atomic import remove
from gemyahoo.storage.json_file import FileError, make_folder, read_json, write_json
from gemyahoo.storage.notices import Notices
from gemyahoo.storage.saved_game import EXTENSION

Enter = Callable[[Game, date], bool]
"""Enters a game in one file, once however often it is called, and says whether the disk took it."""


@dataclass
class _Entry:
    game: Game
    day: date
    due: set[str]
    """The names of the files that lack it."""
    stored_due: set[str] | None = None
    """The same as its own file in waiting/ has it, if there is one."""
    obstacle: FileError | None = None
    """Why that file could not be written."""


class WaitingGames:
    """A game that is refused anywhere gets a file in waiting/, so that any later run can finish the job."""

    def __init__(self, folder: Path, variant: Variant, steps: Mapping[str, Enter], notices: Notices) -> None:
        self._folder, self._variant, self._steps, self._notices = folder, variant, steps, notices
        self._entries: dict[str, _Entry] = {}
        self._has_looked = False

    @property
    def danger(self) -> FileError | None:
        """Why a game is in this copy's memory alone, if one is."""
        unstored = (entry.obstacle for entry in self._entries.values() if entry.stored_due is None)
        return next(unstored, None)

    def due_in(self, step: str) -> list[tuple[Game, date]]:
        self._look()
        return [(entry.game, entry.day) for entry in self._entries.values() if step in entry.due]

    def enter(self, game: Game, day: date, steps: Collection[str]) -> None:
        self._look()
        self._entries.setdefault(game_id(game), _Entry(game, day, set())).due.update(steps)
        self.retry()

    def call_off(self, step: str) -> None:
        self._look()
        for entry in self._entries.values():
            entry.due.discard(step)
        self.retry()

    def retry(self) -> None:
        self._look()
        for id, entry in list(self._entries.items()):
            self._advance(entry)
            if not entry.due:
                del self._entries[id]
                with suppress(OSError):  # If it stays, the next run finds that nothing is left to do.
                    remove(self._path(entry.game))

    def _advance(self, entry: _Entry) -> None:
        for step, enter in self._steps.items():
            if step not in entry.due:
                continue
            if enter(entry.game, entry.day):
                entry.due.remove(step)
            elif not self._store(entry):
                # A later step would make the game look entered, with no record of what is missing.
                return
        if entry.due:
            self._store(entry)

    def _store(self, entry: _Entry) -> bool:
        if entry.stored_due != entry.due:
            record = {"date": entry.day.isoformat(), "due": sorted(entry.due)} | to_record(entry.game)
            try:
                make_folder(self._folder)
                write_json(self._path(entry.game), record)
            except FileError as error:
                entry.obstacle = FileError(self._folder, error.cause)
                return False
            entry.stored_due = set(entry.due)
        return True

    def _path(self, game: Game) -> Path:
        name = digest(game_id(game).encode("utf-8", "backslashreplace"))
        return self._folder / f"{self._variant.key}-{name}{EXTENSION}"

    def _look(self) -> None:
        """Takes up what earlier runs have left, oldest first: a tournament counts its games in order."""
        if self._has_looked:
            return
        self._has_looked = True
        with suppress(OSError):
            paths = self._folder.glob(f"{self._variant.key}-*{EXTENSION}")
            for path in sorted(paths, key=lambda path: path.lstat().st_mtime_ns):
                try:
                    entry = read_json(path, self._parse)
                    self._entries[game_id(entry.game)] = entry
                except FileError as error:
                    self._notices.tell(str(path), f"waiting/{error.brief}. It is left as it is.")

    def _parse(self, record: Json) -> _Entry:
        game = from_record(record)
        if game.variant is not self._variant or not game.finished:
            raise BadRecord(f"it is not a finished game of {self._variant.title}")
        due = {fields.word(step, '"due"', self._steps) for step in fields.items(record.get("due"), '"due"')}
        return _Entry(game, fields.day(record.get("date"), '"date"'), due, set(due))
