"""Where the finished games of one kind are entered: the tournament, the high scores and the archive."""

from datetime import date
from pathlib import Path

from gemyahoo.rules.game import Game
from gemyahoo.rules.record import game_id
from gemyahoo.storage.archive import Archive
from gemyahoo.storage.atomic import free_name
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
from gemyahoo.storage.tournament_store import TournamentStore
from gemyahoo.storage.waiting import WaitingGames

_TOURNAMENT, _SCORES, _ARCHIVE = "tournament", "scores", "archive"


class Results:
    def __init__(self, folder: Path, files: GameFiles, notices: Notices) -> None:
        self.variant, self.files = files.variant, files
        self.tournament = TournamentStore(folder / f"{files.stem}.TRN", files.variant, notices)
        self.archive = Archive(folder / "archive", files, notices)
        self._scores = scores_file(folder, files, notices)
        # The archive comes last, since a game that is there counts as entered.
        steps = {_TOURNAMENT: self._count, _SCORES: self._rank, _ARCHIVE: self.archive.add}
        self._waiting = WaitingGames(folder / "waiting", files.variant, steps, notices)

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
        return self.is_plainly_counted(game) or self.archive.has_renamed(game)

    def is_plainly_counted(self, game: Game) -> bool:
        """The same without the archive's index, which is too slow to read at every start."""
        tournament, id = self.tournament.of(game), game_id(game)
        return (
            self._is_entered(game)
            or any(score.game_id == id for score in self.high_scores())
            or (tournament is not None and not tournament.awaits(game))
        )

    def is_as_counted(self, game: Game) -> bool:
        """Whether the finished game that was counted under that id ended as this one did."""
        tournament = self.tournament.of(game)
        for counted in (*(tournament.held if tournament else ()), self.archived(game_id(game))):
            if counted and counted.id == game.id:
                return counted.turns == game.turns
        return any(score.is_of(game) for score in self.high_scores())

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
        if not (self._is_entered(game) or ranked_otherwise or self.archive.has_renamed(game)):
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
