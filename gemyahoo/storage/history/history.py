"""The finished games of one kind. Writing a game to the archive is the commit; all else follows from that."""

import time
from collections import ChainMap
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from gemyahoo.language import Phrase
from gemyahoo.record.high_scores import HighScore
from gemyahoo.record.summary import Summary, summary_of
from gemyahoo.rules.game import Game
from gemyahoo.rules.record import game_id
from gemyahoo.storage.disk.json_file import FileError
from gemyahoo.storage.disk.notices import Notices
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.storage.games.saved_game import day_of
from gemyahoo.storage.history.archive import Archive
from gemyahoo.storage.history.score_store import ScoreStore
from gemyahoo.storage.history.tournament_store import TournamentStore


class History:
    def __init__(self, folder: Path, files: GameFiles, notices: Notices) -> None:
        self.variant, self._notices = (variant := files.variant), notices
        self.archive = Archive(folder / "archive" / variant.key, variant, notices, files.stem)
        self._hidden = Archive(folder / "hidden" / variant.key, variant, notices)
        """Duplicate cards, until everyone has played their dice."""
        self.refused: dict[str, Game] = {}
        """By id, the finished games that the disk has yet to take."""
        self.scores = ScoreStore(folder, files, self.archive.games, notices)
        known = ChainMap(self.archive.games, self._hidden.games)
        self.tournament = TournamentStore(
            folder / f"{files.stem}.TRN", variant, notices, known, self._summary
        )
        self._latest = 0

    def now(self) -> int:
        """Milliseconds since 1970. It always rises, even if the clock is put back."""
        self._latest = max(time.time_ns() // 1_000_000, self._latest + 1, self.scores.cleared() + 1)
        return self._latest

    def dated(self, game: Game, day: date) -> Game:
        return replace(game, day=game.day or day, ended=game.ended or self.now())

    def commit(self, game: Game) -> bool:
        """Enters a dated game, once however often it comes. What the disk refuses waits for `retry`."""
        if not self.is_replay(game):
            self.refused[game_id(game)] = game
        self.retry()
        return game_id(game) not in self.refused

    def commit_found(self, game: Game, file: Path) -> bool:
        """The same for one found in a file, whose day it takes if an earlier release left it undated.

        Says whether the archive now has this ending, so that the file is needless.
        """
        return not self.is_replay(game) and self.commit(self.dated(self.as_committed(game), day_of(file)))

    def as_committed(self, game: Game) -> Game:
        """With the date under which that finished game was entered, if it was."""
        entered = None if self.is_replay(game) else self._summary(game_id(game))
        return replace(game, day=entered.day, ended=entered.ended) if entered else game

    def retry(self) -> None:
        subject = f"writing {self.archive.folder}"
        try:
            for id, game in list(self.refused.items()):
                (self._hidden if self.hides(game) else self.archive).add(game)
                del self.refused[id]
                self.sort_cards()
        except FileError as error:
            # Translators: {cause} begins with a verb, as in "can't be written: ...".
            self._notices.tell(
                subject, Phrase("The game is not in the archive yet: it {cause}.", cause=error.cause)
            )
        else:
            self._notices.forget(subject)
        self.tournament.file.retry()

    def take_back(self, game: Game) -> None:
        """Undoes a game's commit, and hides again the cards that it had revealed. Raises `FileError`."""
        if self.is_replay(game):
            return
        self.scores.forget(id := game_id(game))
        self.archive.remove(id)
        self.refused.pop(id, None)
        self.tournament.forget(game)
        self.sort_cards()

    def sort_cards(self) -> None:
        """Keeps in hidden/ just the cards that the tournament hides. What fails is left for the next time."""
        self._hidden.read_all()
        tournament = self.tournament.read()
        hidden = set(tournament.hidden_ids if tournament else ())
        with suppress(FileError):
            for id in self._hidden.games.keys() - hidden:
                _move(id, self._hidden, self.archive)
            for id in hidden:
                self.scores.forget(id)
                _move(id, self.archive, self._hidden)

    def settle(self) -> None:
        """Copies the results and the scores to their own files, so that they outlive a game's file."""
        self.tournament.store()
        self.sort_cards()
        with suppress(FileError):  # They still follow from the archive.
            self.scores.store()

    def is_replay(self, game: Game) -> bool:
        """Whether a game of that id has been counted, other than by this very ending."""
        id, ending = game_id(game), game.totals if game.finished else None
        if counted := self._summary(id):
            return counted.totals != ending or game.ended not in (0, counted.ended)
        # Its file may be in the trash, or on another machine.
        if (tournament := self.tournament.read()) and (fixture := tournament.fixture_of(game)):
            return fixture.totals not in ((), ending)
        return not all(ending and row.is_of(game) for row in self.scores.rows.read() if row.game_id == id)

    def hides(self, game: Game) -> bool:
        """Whether others have yet to play that finished game's dice."""
        tournament = self.tournament.of(game)
        return tournament is not None and tournament.hides(game)

    def game(self, id: str) -> Game | None:
        return self.refused.get(id) or self.archive.game(id) or self._hidden.game(id)

    def places(self, game: Game) -> dict[int, HighScore]:
        """A finished game's rows in the high scores, by their rank from 1."""
        return {rank: row for rank, row in enumerate(self.scores.table(), 1) if row.is_of(game)}

    def _summary(self, id: str) -> Summary | None:
        if game := self.refused.get(id):
            return summary_of(game)
        return self.archive.summary(id) or self._hidden.summary(id)


def _move(id: str, source: Archive, target: Archive) -> None:
    if game := source.game(id):
        target.add(game)
        source.remove(id)
