"""A game's high scores: the stored rows together with the archive's games, less those that were cleared."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from gemyahoo.record.finished_games import FinishedGames
from gemyahoo.record.high_scores import (
    HighScore,
    HighScores,
    read_table,
    salvage_table,
    table_record,
    with_games,
    without_game,
    without_rows,
)
from gemyahoo.record.summary import Summary
from gemyahoo.rules import fields
from gemyahoo.rules.fields import Json
from gemyahoo.storage.disk.atomic import free_name
from gemyahoo.storage.disk.data_file import DataFile
from gemyahoo.storage.disk.json_file import try_json, write_json
from gemyahoo.storage.disk.notices import Notices
from gemyahoo.storage.game_files import GameFiles

LONG_AGO = 1
"""Later than every game of the releases that noted no time, and earlier than any other."""


class ScoreStore:
    def __init__(self, folder: Path, files: GameFiles, games: FinishedGames, notices: Notices) -> None:
        self._invented = tuple(HighScore(*row, files.first_date) for row in files.first_scores.items())
        self._first = () if files.starts_empty else self._invented
        self._games, self.places = games, len(self._invented)
        self.rows = DataFile(
            folder / files.scores,
            notices,
            read_table,
            table_record,
            lambda: self._first,
            salvage=salvage_table,
        )
        self._cleared = DataFile[int | None](
            folder / f"{files.stem}.CLR", notices, _read_time, lambda time: {"cleared": time}, lambda: None
        )
        self._worked_out: tuple[object, HighScores] = None, ()

    def table(self, rows: HighScores | None = None) -> HighScores:
        """Given the stored `rows`, it changes no file."""
        rows = self.rows.read() if rows is None else rows
        sources = rows, (cleared := self.cleared(rows)), self._games.changes
        if sources != self._worked_out[0]:
            best = islice(self._games.best_since(cleared), self.places)
            rows = tuple(row for row in rows if row in self._first or row not in self._invented)
            rows = self._without_cleared(rows) if cleared > LONG_AGO else rows
            self._worked_out = sources, with_games(rows, best, self.places)
        return self._worked_out[1]

    def cleared(self, rows: HighScores = ()) -> int:
        """The time up to which games no longer count; -1 if the scores were never cleared."""
        if (time := try_json(self._cleared.path, _read_time)) is not None:
            return time
        # Earlier releases noted no clearing. They left a backup, and wrote the first table.
        was_cleared = any(self._backups()) or (rows == self._invented and self.rows.path.exists())
        return LONG_AGO if was_cleared else -1

    def _backups(self) -> Iterator[Path]:
        return self.rows.path.parent.glob(f"{self.rows.path.stem}*.BAK")

    def _without_cleared(self, rows: HighScores) -> HighScores:
        """A sync tool may bring an older table back. Its rows stay cleared for as long as a .BAK has them."""
        cleared = {row for path in self._backups() for row in try_json(path, read_table) or ()}
        return without_rows(rows, cleared, self._first)

    def store(self, also: Iterable[Summary] = ()) -> None:
        """Write the table as it stands, so that a score outlives its game's file. Raises `FileError`."""
        rows = self.rows.read()
        if (cleared := self.cleared(rows)) == LONG_AGO and not self._cleared.path.exists():
            self._cleared.change(lambda _: cleared)
        if self.table(rows) != rows or also:
            self.rows.change(lambda stored: with_games(self.table(stored), also, self.places))

    def forget(self, id: str) -> None:
        """Another copy of the program may have stored a game that is now taken back. Raises `FileError`."""
        if any(row.game_id == id for row in self.rows.read()):
            self.rows.change(lambda rows: without_game(rows, id, self._first))

    def clear(self, now: int) -> bool:
        """Back to the first table, once the present one is safe in a .BAK file beside it."""

        def clear(rows: HighScores) -> HighScores:
            if (table := self.table(rows)) != self._first:
                write_json(free_name(self.rows.path.with_suffix(".BAK")), table_record(table))
            # Another machine's clock may be ahead of ours.
            self._cleared.change(lambda _: max([now, *(game.ended for game in self._games.values())]))
            return self._first

        return self.rows.update(clear, asked=True)


def _read_time(found: Json) -> int:
    return fields.integer(found.get("cleared"), '"cleared"')
