"""All that is stored for one of the games."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from enum import IntEnum, auto
from itertools import cycle
from pathlib import Path

from gemyahoo.rules.fields import Json
from gemyahoo.rules.game import Game
from gemyahoo.rules.record import game_id
from gemyahoo.storage.abandoned import abandoned_file, note_change
from gemyahoo.storage.archive import Archive
from gemyahoo.storage.atomic import free_name
from gemyahoo.storage.autosave import Autosave
from gemyahoo.storage.data_file import settings, settings_file
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.storage.high_scores import (
    HighScore,
    HighScores,
    first_table,
    scores_file,
    table_record,
    with_game,
)
from gemyahoo.storage.json_file import write_json
from gemyahoo.storage.notices import Notices
from gemyahoo.storage.players import Entrant, players_file
from gemyahoo.storage.shelf import Shelf
from gemyahoo.storage.tournament_store import TournamentStore
from gemyahoo.storage.waiting import WaitingGames

_TOURNAMENT, _SCORES, _ARCHIVE = "tournament", "scores", "archive"


class Fate(IntEnum):
    """What becomes of the games if the program ends now, from the best to the worst."""

    SAFE = auto()
    """No game is in progress, and every finished one is on disk."""
    RESUMED = auto()
    """The game in progress goes on at the next start."""
    SHELVED = auto()
    """The game in progress can be loaded from unfinished/."""
    MOVES_LOST = auto()
    RESULT_LOST = auto()
    """The disk lacks a finished game, or a change in the tournament."""


class GameStore:
    """Trouble becomes a notice, and a write says whether it succeeded."""

    def __init__(
        self, folder: Path, files: GameFiles, notices: Notices, autosave: Autosave, shelf: Shelf
    ) -> None:
        variant, stem = files.variant, files.stem
        self.variant, self.files, self.autosave, self.shelf = variant, files, autosave, shelf
        self.tournament = TournamentStore(folder / f"{stem}.TRN", variant, notices)
        self.archive = Archive(folder / "archive", files, notices)
        self._abandoned = abandoned_file(folder / "archive", files, notices)
        self._preferences = settings_file(folder / f"{stem}.PRF", notices)
        self._scores = scores_file(folder, files, notices)
        # Nobody asked for the last players to be saved, so nobody is told if that fails.
        self._last_players = replace(players_file(folder, files, Notices()), path=folder / f"{stem}.WHO")
        self._players = replace(players_file(folder, files, notices), default=self._last_players.read)
        # The archive comes last, since a game that is there counts as entered.
        steps = {_TOURNAMENT: self._count, _SCORES: self._rank, _ARCHIVE: self.archive.add}
        self._waiting = WaitingGames(folder / "waiting", variant, steps, notices)
        self._on_table: Game | None = None
        self._drop_is_due = False

    # The game in progress

    def resume(self) -> Game | None:
        """The autosaved game; a finished one if its result was never acknowledged."""
        self.secure_results()
        # Within one run, what this copy remembers may be later than what the disk took.
        if not (self._on_table or self._drop_is_due):
            self._on_table = self.autosave.resume()
        return self._on_table

    def keep(self, game: Game) -> bool:
        """Autosaves, in place of the game last resumed or kept: shelve that first if it is unfinished."""
        self.secure_results()
        before, self._on_table, self._drop_is_due = self._on_table, game, False
        if before and before.started and before.id == game.id:
            return self._autosave(game)
        if before:
            self.tournament.note(before, adjourned=True)
        kept = self._autosave(game)
        note_change(self._abandoned, before, game)
        self.tournament.note(game, adjourned=False)
        return kept

    def drop(self) -> bool:
        """Ends the autosave, as soon as it is not all that the disk holds of a game."""
        if game := self._on_table:
            self.tournament.note(game, adjourned=True)
            if not game.finished and self.tournament.is_behind_on(game):
                return False
        self._on_table = None
        self._drop_is_due = self._waiting.danger is not None or not self.autosave.drop()
        return not self._drop_is_due

    def secure_game(self) -> Fate:
        """Brings the autosave up to date, if the disk allows it by now."""
        if self._drop_is_due:
            self.drop()
        game = self._on_table
        kept = game is None or self._autosave(game)
        if not (game and game.started):
            return Fate.SAFE
        return Fate.MOVES_LOST if not kept else Fate.SHELVED if self.autosave.is_spare else Fate.RESUMED

    def latest(self, game: Game) -> Game:
        """A tournament's game as it last stood, so that an older copy brings no new dice."""
        if not (tournament := self.tournament.of(game)):
            return game
        copies = *tournament.held, self.archived(game.id), self._on_table, tournament.current, game
        return max((copy for copy in copies if copy and copy.id == game.id), key=_progress)

    def _autosave(self, game: Game) -> bool:
        if danger := self._waiting.danger:
            # The autosave is all that the disk has of that finished game.
            self.autosave.report(danger)
            return False
        return self.autosave.keep(game)

    # Settings

    def players(self) -> tuple[Entrant, ...]:
        """One for each seat: the saved defaults, or else those who played last."""
        return self._players.read()

    def remember_players(self, seats: Sequence[Entrant]) -> None:
        if tuple(seats) != self._last_players.read():
            self._last_players.update(lambda _: tuple(seats))

    def save_players(self, seats: Sequence[Entrant]) -> bool:
        return self._players.update(lambda _: tuple(seats), asked=True)

    def preferences(self) -> Json:
        """Empty at first. The outermost keys come back in lower case."""
        return self._preferences.read()

    def save_preferences(self, preferences: Json) -> bool:
        """Stored keys that are not among these stay."""
        return self._preferences.update(lambda stored: stored | settings(preferences), asked=True)

    # Finished games

    def high_scores(self) -> HighScores:
        table = self._scores.read()
        for game, day in self._waiting.due_in(_SCORES):
            table = with_game(self.files, table, game, day)
        return table

    def clear_high_scores(self) -> bool:
        """Back to the first table, once the present one is safe in a .BAK file beside it."""

        def clear(table: HighScores) -> HighScores:
            if table != first_table(self.files):
                write_json(free_name(self._scores.path.with_suffix(".BAK")), table_record(table))
            return first_table(self.files)

        cleared = self._scores.update(clear, asked=True)
        if cleared:
            self._waiting.call_off(_SCORES)
        return cleared

    def is_counted(self, game: Game) -> bool:
        """Whether a game of that id has been finished before, which makes this one a replay."""
        tournament, id = self.tournament.of(game), game_id(game)
        return (
            self._is_entered(game)
            or any(score.game_id == id for score in self.high_scores())
            or (tournament is not None and not tournament.awaits(game))
        )

    def places(self, game: Game) -> dict[int, int]:
        """By seat, the ranks from 1 that a finished game holds in the high scores, or would take."""
        table = self.high_scores()
        tournament = self.tournament.of(game)
        for waiting in (*(tournament.held if tournament else ()), game):
            if waiting not in self.archive:
                table = with_game(self.files, table, waiting, date.today())
        return {score.seat: rank for rank, score in enumerate(table, 1) if score.is_of(game)}

    def finish(self, game: Game, today: date) -> list[HighScore]:
        """Enters a finished game in the high scores and the archive, once however often it is called.

        A tournament counts its game first, and holds it back while others have yet to play its dice.
        Returns its entries. What the disk refuses shows all the same, and is tried again with every move.
        """
        if not game.finished:
            raise ValueError("the game is not finished")
        if self.tournament.of(game):
            self._waiting.enter(game, today, [_TOURNAMENT])
            self.enter_held(today)
        else:
            self._enter(game, today)
        return [score for score in self.high_scores() if score.is_of(game)]

    def secure_results(self) -> bool:
        """Enters what the disk has refused, in this run or an earlier one. Says whether all is on disk."""
        self._waiting.retry()
        return self.tournament.retry() and not self._waiting.danger

    def enter_held(self, today: date, hidden_too: bool = False) -> None:
        """Enters the finished games that the tournament still holds."""
        if tournament := self.tournament.read():
            for game in tournament.held:
                if hidden_too or not tournament.hides(game):
                    self._enter(game, today)
                    if game in self.archive:
                        self.tournament.release(game)

    def archived(self, id: str) -> Game | None:
        waiting = (game for game, _ in self._waiting.due_in(_ARCHIVE) if game_id(game) == id)
        return next(waiting, None) or self.archive.game(id)

    def _enter(self, game: Game, today: date) -> None:
        id = game_id(game)
        ranked_otherwise = any(score.game_id == id and not score.is_of(game) for score in self.high_scores())
        if not (self._is_entered(game) or ranked_otherwise):
            self._waiting.enter(game, today, [_SCORES, _ARCHIVE])

    def _is_entered(self, game: Game) -> bool:
        waiting = (game_id(other) for other, _ in self._waiting.due_in(_ARCHIVE))
        return game in self.archive or game_id(game) in waiting

    def _count(self, game: Game, day: date) -> bool:
        tournament = self.tournament.read()
        if tournament and tournament.awaits(game):
            self.tournament.count(game)
        return self.tournament.retry()

    def _rank(self, game: Game, day: date) -> bool:
        return self._scores.update(lambda table: with_game(self.files, table, game, day))


def _progress(game: Game) -> tuple[bool, int]:
    """An undo takes back no throw of a person's, so the copy with most of those is never the older."""
    turns = *(turn.throws for turn in game.turns), game.throws
    by_people = (len(throws) for throws, player in zip(turns, cycle(game.players)) if not player.computer)
    return game.finished, sum(by_people)
