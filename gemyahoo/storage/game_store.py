"""All that is stored for one of the games."""

from collections.abc import Container, Sequence
from enum import IntEnum, auto
from itertools import cycle
from pathlib import Path

from gemyahoo.language import Phrase
from gemyahoo.record.abandoned import Abandoned, abandoned_record, read_abandoned
from gemyahoo.record.entrants import Entrant, fitted, names_nobody, read_seats, seats_record
from gemyahoo.rules.fields import Json
from gemyahoo.rules.game import Game
from gemyahoo.rules.record import game_id
from gemyahoo.storage.disk.data_file import DataFile, settings, settings_file
from gemyahoo.storage.disk.json_file import LIST_BYTES, FileError
from gemyahoo.storage.disk.notices import Notices
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.storage.games.autosave import Autosave
from gemyahoo.storage.games.saved_game import try_game
from gemyahoo.storage.games.shelf import Shelf
from gemyahoo.storage.history.history import History
from gemyahoo.storage.settings.family import Family
from gemyahoo.storage.strays import take_in_autosaves, take_in_waiting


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
    """The game on the table, the finished ones and the settings. Trouble becomes a notice."""

    def __init__(self, folder: Path, files: GameFiles, notices: Notices, family: Family) -> None:
        self.variant, self.files, self._folder, self._notices = files.variant, files, folder, notices
        self.history = history = History(folder, files, notices)
        self.shelf = Shelf(folder / "unfinished", files)
        self.autosave = Autosave(
            folder / f"{files.stem}.SAV", self.shelf, notices, history.commit_found, history.refused
        )
        self.abandoned = DataFile[Abandoned](
            folder / "archive" / f"{files.stem}.ABN",
            notices,
            read_abandoned,
            abandoned_record,
            dict,
            LIST_BYTES,
        )
        self._preferences = settings_file(folder / f"{files.stem}.PRF", notices)
        self.family, self._players = family, _players_file(folder / files.players, files, notices)
        self._last_players = _players_file(folder / f"{files.stem}.WHO", files, Notices())
        """Earlier releases kept each game's last players. Nobody asked for that, so it reports no trouble."""
        self._on_table: Game | None = None
        self._has_resumed = False

    # The game on the table

    def resume(self) -> Game | None:
        """The autosaved game; a finished one if its result was still on the screen."""
        # The file is read only once a run: after that, this copy may know moves that the disk has refused.
        if not self._has_resumed:
            self._has_resumed = True
            take_in_waiting(self._folder, self.history, self._notices)
            self._on_table = game = self.autosave.resume()
            if game and game.finished:
                self.history.commit_found(game, self.autosave.path)
                self._on_table = self.history.as_committed(game)
        return self._on_table

    def gather(self) -> None:
        """Takes in what sync tools, other copies and earlier releases have left lying about."""
        take_in_waiting(self._folder, self.history, self._notices)
        take_in_autosaves(self.autosave, self.history, self._notices)
        self.history.sort_cards()

    def keep(self, game: Game) -> bool:
        """Autosaves, in place of the game last resumed or kept: shelve that first if it is unfinished.

        A finished game, which must be dated, is then committed.
        """
        before, tournament = self._on_table, self.history.tournament
        goes_on = before is not None and before.started and before.id == game.id
        self._on_table, self._has_resumed = game, True
        if before and not goes_on:
            tournament.note(before, adjourned=True)
        kept = self._save()
        if game.finished:
            self.history.commit(game)
        if not goes_on:
            self._note_given_up(before, game)
            tournament.note(game, adjourned=False)
        if before and before.finished and before.id != game.id:
            self.history.settle()
        return kept

    def take_back(self, game: Game) -> bool:
        """Before an undo, a finished game leaves the archive. Says whether it could."""
        try:
            if game.finished:
                self.history.take_back(game)
        except FileError as error:
            self._notices.add(Phrase("The last box can't be undone. {trouble}.", trouble=error.brief))
            return False
        return True

    def drop(self) -> None:
        """The table is cleared. A tournament's game stays in the autosave until its file has the position."""
        if game := self._on_table:
            (tournament := self.history.tournament).note(game, adjourned=True)
            if not game.finished and tournament.file.unsaved and tournament.of(game):
                return
        self._on_table, self._has_resumed = None, True
        self.history.settle()
        self._save()

    def let_go(self, files: Container[str]) -> None:
        """Those files are about to leave the archive. Their results stay. Raises `FileError`."""
        history = self.history
        history.archive.refresh()
        history.tournament.store()
        history.scores.store()
        # An autosave that still held one of those games would bring it back at the next start.
        kept = try_game(self.autosave.path)
        if kept and kept.finished and (path := history.archive.path_of(game_id(kept))) and path.name in files:
            self.resume()
            self.drop()

    def secure(self) -> Fate:
        """Retries all that the disk has refused."""
        game, kept = self._on_table, self._save()
        if self.history.tournament.file.unsaved or self.history.refused.keys() - self.autosave.finished_ids:
            return Fate.RESULT_LOST
        if not (game and game.started) or game.finished:
            return Fate.SAFE
        return Fate.MOVES_LOST if not kept else Fate.SHELVED if self.autosave.is_spare else Fate.RESUMED

    def latest(self, game: Game) -> Game:
        """A tournament's game as it last stood, so that an older copy brings no new dice."""
        if not (tournament := self.history.tournament.of(game)):
            return game
        copies = self.history.game(game.id), self._on_table, tournament.current, game
        return max((copy for copy in copies if copy and copy.id == game.id), key=_progress)

    def _note_given_up(self, before: Game | None, game: Game) -> None:
        """One game has taken another's place. If it had been given up itself, it no longer is."""
        given_up = {game_id(before): before.players} if before and before.is_under_way else {}
        if given_up or (game.started and game_id(game) in self.abandoned.read()):
            self.abandoned.update(
                lambda stored: {id: who for id, who in {**stored, **given_up}.items() if id != game_id(game)}
            )

    def _save(self) -> bool:
        """Retries what the disk has refused, and makes the autosave agree with the table."""
        self.history.retry()
        if self._on_table:
            return self.autosave.keep(self._on_table)
        if self._has_resumed:
            self.autosave.drop()
        return True

    # Settings

    def players(self, chosen: Sequence[Entrant] = ()) -> tuple[Entrant, ...]:
        """One for each seat: the saved defaults, or else those who last played any game.

        Those `chosen` for this game earlier in the run come before its defaults.
        """
        saved, last = self._players.read(), self.family.last_seats
        if last and names_nobody(saved):
            return self.family.offered(fitted(last, self.variant.most_players))
        own = chosen or saved or self._last_players.read()
        return self.family.offered(own) if own else self.family.first_seats(self.files)

    def save_players(self, seats: Sequence[Entrant]) -> bool:
        self.family.meet(seats)
        return self._players.update(lambda _: tuple(seats), asked=True)

    def preferences(self) -> Json:
        """Empty at first. The outermost keys come back in lower case."""
        return self._preferences.read()

    def save_preferences(self, preferences: Json) -> bool:
        """Stored keys that are not among these stay."""
        return self._preferences.update(lambda stored: stored | settings(preferences), asked=True)


def _players_file(path: Path, files: GameFiles, notices: Notices) -> DataFile[tuple[Entrant, ...]]:
    most = files.variant.most_players
    return DataFile(
        path,
        notices,
        lambda found: fitted(read_seats(found.get("players"), most), most),
        lambda seats: {"players": seats_record(seats)},
        tuple,
    )


def _progress(game: Game) -> tuple[bool, int]:
    """How far a copy of a game has come. Only people's throws count: an undo takes back computers'."""
    turns = *(turn.throws for turn in game.turns), game.throws
    by_people = (len(throws) for throws, player in zip(turns, cycle(game.players)) if not player.computer)
    return game.finished, sum(by_people)
