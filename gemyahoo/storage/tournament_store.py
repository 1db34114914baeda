"""One game's tournament, which follows its games on and off the table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce
from pathlib import Path

from gemyahoo.rules.card import Variant
from gemyahoo.rules.fields import BadRecord, Json
from gemyahoo.rules.game import Game
from gemyahoo.rules.tournament import Tournament
from gemyahoo.rules.tournament_record import read_tournament, tournament_record
from gemyahoo.storage.data_file import DataFile
from gemyahoo.storage.notices import Notices

Change = Callable[[Tournament | None], Tournament | None]


class TournamentStore:
    """Changes are made to what the file holds at the time, so two copies never undo each other's.

    What the disk refuses holds for this run, and waits for `retry`.
    """

    def __init__(self, path: Path, variant: Variant, notices: Notices) -> None:
        self._file = DataFile(path, notices, partial(_parse, variant), _dump, lambda: None)
        self._unsaved: list[Change] = []

    def read(self) -> Tournament | None:
        """The one under way, or else the last, unless that was abandoned."""
        return self._changed(self._file.read())

    def of(self, game: Game) -> Tournament | None:
        """The same, if the game is one of its own."""
        tournament = self.read()
        return tournament if tournament and tournament.fixture_of(game) else None

    def begin(self, tournament: Tournament) -> bool:
        """Takes the place of a finished one only. Says whether the disk took the change."""
        return self._change(lambda stored: stored if stored and stored.next else tournament)

    def end(self, tournament: Tournament) -> None:
        self._change(lambda stored: None if stored and stored.id == tournament.id else stored)

    def count(self, game: Game) -> None:
        self._change(lambda stored: stored and stored.after(game))

    def podium_shown(self, tournament: Tournament) -> None:
        def shown(stored: Tournament | None) -> Tournament | None:
            return replace(stored, podium_due=False) if stored and stored.id == tournament.id else stored

        if tournament.podium_due:
            self._change(shown)

    def release(self, archived: Game) -> None:
        self._change(lambda stored: stored and stored.without(archived))

    def note(self, game: Game, adjourned: bool) -> None:
        """A game in progress is on the table, or leaves it."""
        if game.started and not game.finished and self.of(game):
            self._change(lambda stored: stored and stored.at(game, adjourned))

    def is_behind_on(self, game: Game) -> bool:
        """Whether the file may lack what is known of that game."""
        return bool(self._unsaved and self.of(game))

    def retry(self) -> bool:
        if self._unsaved and self._file.update(self._changed):
            self._unsaved.clear()
        return not self._unsaved

    def _change(self, change: Change) -> bool:
        self._unsaved.append(change)
        return self.retry()

    def _changed(self, stored: Tournament | None) -> Tournament | None:
        return reduce(lambda tournament, change: change(tournament), self._unsaved, stored)


def _parse(variant: Variant, found: Json) -> Tournament | None:
    if found.keys() == {"format"}:
        return None
    tournament = read_tournament(found)
    if tournament.variant is not variant:
        raise BadRecord(f"it holds a tournament of {tournament.variant.title}")
    return tournament


def _dump(tournament: Tournament | None) -> Json:
    return tournament_record(tournament) if tournament else {}
