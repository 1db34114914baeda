"""All that is stored for one of the games."""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum, auto
from itertools import cycle
from pathlib import Path

from gemyahoo.rules.fields import Json
from gemyahoo.rules.game import Game
from gemyahoo.storage.abandoned import abandoned_file, note_change
from gemyahoo.storage.autosave import Autosave
from gemyahoo.storage.data_file import settings, settings_file
from gemyahoo.storage.entrants import Entrant, players_file
from gemyahoo.storage.game_files import GameFiles
from gemyahoo.storage.notices import Notices
from gemyahoo.storage.results import Results
from gemyahoo.storage.shelf import Shelf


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


class GameStore(Results):
    """The results, the game in progress and the settings. Trouble becomes a notice, not an exception."""

    def __init__(
        self, folder: Path, files: GameFiles, notices: Notices, autosave: Autosave, shelf: Shelf
    ) -> None:
        super().__init__(folder, files, notices)
        self.autosave, self.shelf, stem = autosave, shelf, files.stem
        self._abandoned = abandoned_file(folder / "archive", files, notices)
        self._preferences = settings_file(folder / f"{stem}.PRF", notices)
        # Nobody asked for the last players to be saved, so nobody is told if that fails.
        self._last_players = replace(players_file(folder, files, Notices()), path=folder / f"{stem}.WHO")
        self._players = replace(players_file(folder, files, notices), default=self._last_players.read)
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


def _progress(game: Game) -> tuple[bool, int]:
    """An undo takes back no throw of a person's, so the copy with most of those is never the older."""
    turns = *(turn.throws for turn in game.turns), game.throws
    by_people = (len(throws) for throws, player in zip(turns, cycle(game.players)) if not player.computer)
    return game.finished, sum(by_people)
