"""One game's tournament: its terms from the .TRN file, and its results caught up from the archive.

The rules of tournaments are imported only once there is one.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from gemyahoo.language import Phrase
from gemyahoo.record.finished_games import caught_up
from gemyahoo.record.summary import Summary
from gemyahoo.rules.card import Variant
from gemyahoo.rules.fields import SERIES_FORMAT, BadRecord, Json
from gemyahoo.rules.game import Game
from gemyahoo.storage.disk.data_file import DataFile
from gemyahoo.storage.disk.notices import Notices

if TYPE_CHECKING:
    from gemyahoo.rules.tournament import Tournament

    Change = Callable[[Tournament | None], Tournament | None]


class TournamentStore:
    """Changes are made to what the file holds at the time, so two copies never undo each other's.

    What the disk refuses holds for this run, and waits for the file's `retry`.
    """

    def __init__(
        self,
        path: Path,
        variant: Variant,
        notices: Notices,
        known: Mapping[str, Summary],
        find: Callable[[str], Summary | None],
    ) -> None:
        """`known` are the finished games that have been read already, by id. `find` asks the disk for one."""
        self.path, self._variant, self._known, self._find = path, variant, known, find
        self.file = DataFile(path, notices, self._parse, _dump, lambda: None, newest=SERIES_FORMAT)
        self._parsed: tuple[Json, Tournament | None] = {}, None
        """The file is read often, and parsing it replays a game."""

    def read(self) -> Tournament | None:
        """The one under way, or else the last, unless that was abandoned."""
        return self._caught_up(self.file.read())

    def of(self, game: Game) -> Tournament | None:
        """The same, if the game is one of its own."""
        tournament = self.read()
        return tournament if tournament and tournament.fixture_of(game) else None

    def begin(self, tournament: Tournament) -> bool:
        """Takes the place of a finished one only. Says whether the disk took the change."""
        return self._change(lambda stored: stored if stored and stored.next else tournament)

    def end(self, tournament: Tournament) -> None:
        self._change(lambda stored: None if stored and stored.id == tournament.id else stored)

    def podium_shown(self, tournament: Tournament) -> None:
        def shown(stored: Tournament | None) -> Tournament | None:
            return replace(stored, podium_due=False) if stored and stored.id == tournament.id else stored

        if tournament.podium_due:
            self._change(shown)

    def drop_held(self) -> None:
        self._change(lambda stored: stored and replace(stored, held=()))

    def note(self, game: Game, adjourned: bool) -> None:
        """A game in progress is on the table, or leaves it."""
        if game.started and not game.finished and self.of(game):
            self._change(lambda stored: stored and stored.at(game, adjourned))

    def forget(self, game: Game) -> None:
        """Its last box was undone, and the file may have its result already."""
        if (tournament := self.of(game)) and not tournament.awaits(game):
            self._change(lambda stored: stored and stored.without(game))

    def store(self) -> None:
        """Write the results as they stand, so that each outlives its game's file."""
        if self.file.unsaved or self.read() != self.file.read():
            self.file.update(self._caught_up)

    def _change(self, change: Change) -> bool:
        self.file.unsaved.append(lambda stored: self._caught_up(change(self._caught_up(stored))))
        return self.file.retry()

    def _caught_up(self, tournament: Tournament | None) -> Tournament | None:
        """The file may be an old one, or another machine's. Where the archive has a game, that counts."""
        return tournament and caught_up(tournament, self._known.get, self._find)

    def _parse(self, found: Json) -> Tournament | None:
        from gemyahoo.rules.tournament_record import read_tournament

        if found != self._parsed[0]:
            tournament = None if found.keys() == {"format"} else read_tournament(found)
            if tournament and tournament.variant is not self._variant:
                raise BadRecord(Phrase("it holds a tournament of {game}", game=tournament.variant.title))
            self._parsed = found, tournament
        return self._parsed[1]


def _dump(tournament: Tournament | None) -> Json:
    from gemyahoo.rules.tournament_record import tournament_record

    return tournament_record(tournament) if tournament else {}
