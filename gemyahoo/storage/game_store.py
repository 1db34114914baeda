"""All that is stored for one of the games."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from itertools import cycle
from pathlib import Path

from gemyahoo.rules.card import Variant
from gemyahoo.rules.fields import Json
from gemyahoo.rules.game import Game
from gemyahoo.rules.record import game_id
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
from gemyahoo.storage.tournament_store import TournamentStore


class GameStore:
    """Trouble becomes a notice, and a write says whether it succeeded."""

    def __init__(
        self, folder: Path, files: GameFiles, notices: Notices, autosaves: dict[Variant, Autosave]
    ) -> None:
        variant, stem = files.variant, files.stem
        self.variant, self.files = variant, files
        self.tournament = TournamentStore(folder / f"{stem}.TRN", variant, notices)
        self.autosave = autosaves[variant]
        self._autosaves = autosaves
        self._preferences = settings_file(folder / f"{stem}.PRF", notices)
        self._players = players_file(folder, files, notices)
        self._scores = scores_file(folder, files, notices)
        self.archive = Archive(folder / "archive", files, notices)
        self._autosaved: Game | None = None
        self._unscored: list[tuple[Game, date]] = []
        self._unarchived: list[tuple[Game, date]] = []

    # The game in progress

    def resume(self) -> Game | None:
        """The autosaved game; a finished one if its result was never acknowledged."""
        self._autosaved = self.autosave.resume()
        return self._autosaved

    def keep(self, game: Game) -> bool:
        """Autosaves, in place of the game last resumed or kept: `shelve` that first if it is unfinished."""
        self._enter_waiting()
        self.tournament.retry()
        before, self._autosaved = self._autosaved, game
        if before and before.started and before.id == game.id:
            return self.autosave.keep(game)
        if before:
            self.tournament.note(before, adjourned=True)
        kept = self.autosave.keep(game)
        self.tournament.note(game, adjourned=False)
        return kept

    def drop(self) -> bool:
        """Ends the autosave, unless it is all that the disk holds of a finished game."""
        if game := self._autosaved:
            self.tournament.note(game, adjourned=True)
            if self.tournament.is_behind_on(game) or any(game == other for other, _ in self._unarchived):
                return False
        self._autosaved = None
        return self.autosave.drop()

    def latest(self, game: Game) -> Game:
        """A tournament's game as it last stood, so that an older copy brings no new dice."""
        if not (tournament := self.tournament.of(game)):
            return game
        copies = *tournament.held, self.archived(game.id), self._autosaved, tournament.current, game
        # An undo takes back no throw of a person's, so the copy with most of them is never the older.
        return max((copy for copy in copies if copy and copy.id == game.id), key=_throws_by_people)

    def is_autosave(self, path: Path) -> bool:
        """Whether the path leads to the autosave of any game."""
        return any(autosave.holds(path) for autosave in self._autosaves.values())

    # Settings

    def players(self) -> tuple[Entrant, ...]:
        """Always four."""
        return self._players.read()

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
        for game, day in self._unscored:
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
            self._unscored.clear()
        return cleared

    def places(self, game: Game) -> dict[int, int]:
        """By seat, the ranks from 1 that a finished game holds in the high scores, or would take."""
        table, id = self.high_scores(), game_id(game)
        tournament = self.tournament.of(game)
        for waiting in (*(tournament.held if tournament else ()), game):
            if waiting not in self.archive:
                table = with_game(self.files, table, waiting, date.today())
        return {score.seat: rank for rank, score in enumerate(table, 1) if score.game_id == id}

    def finish(self, game: Game, today: date) -> list[HighScore]:
        """Enters a finished game in the high scores and the archive, once however often it is called.

        A tournament counts its game first, and holds it back while others have yet to play its dice.
        Returns its entries. What the disk refuses shows for this run, and is tried again with every move.
        """
        if not game.finished:
            raise ValueError("the game is not finished")
        if self.tournament.of(game):
            self.tournament.count(game)
            self.enter_held(today)
        else:
            self._enter(game, today)
        id = game_id(game)
        return [score for score in self.high_scores() if score.game_id == id]

    def enter_held(self, today: date, hidden_too: bool = False) -> None:
        """Enters the finished games that the tournament still holds."""
        if tournament := self.tournament.read():
            for game in tournament.held:
                if hidden_too or not tournament.hides(game):
                    self._enter(game, today)
                    if game in self.archive:
                        self.tournament.release(game)

    def archived(self, id: str) -> Game | None:
        waiting = (game for game, _ in self._unarchived if game_id(game) == id)
        return next(waiting, None) or self.archive.game(id)

    def _enter(self, game: Game, today: date) -> None:
        id = game_id(game)
        if game not in self.archive and all(game_id(other) != id for other, _ in self._unarchived):
            self._unscored.append((game, today))
            self._unarchived.append((game, today))
        self._enter_waiting()

    def _enter_waiting(self) -> None:
        # The archive comes last, since a game that is there counts as entered.
        self._unscored = [
            (game, day)
            for game, day in self._unscored
            if not self._scores.update(partial(with_game, self.files, game=game, day=day))
        ]
        if not self._unscored or self._scores.is_foreign():
            self._unarchived = [
                (game, day) for game, day in self._unarchived if not self.archive.add(game, day)
            ]


def _throws_by_people(game: Game) -> int:
    turns = *(turn.throws for turn in game.turns), game.throws
    return sum(len(throws) for throws, player in zip(turns, cycle(game.players)) if not player.computer)
