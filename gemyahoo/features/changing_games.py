"""Putting another game on the table, without losing the one that is there."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from gemyahoo.features.dialogs.new_game import ask_players
from gemyahoo.gem.aes.alert import Icon, alert, confirm
from gemyahoo.rules.game import Game
from gemyahoo.rules.pairings import first_throw_passed
from gemyahoo.rules.record import game_id
from gemyahoo.storage.atomic import is_write_protected
from gemyahoo.storage.entrants import seated
from gemyahoo.storage.folder import DataFolder
from gemyahoo.storage.game_store import GameStore
from gemyahoo.storage.json_file import FileError
from gemyahoo.views.seat_names import seat_names
from gemyahoo.views.table_view import TableView
from gemyahoo.views.troubles import Troubles

_REPLAY = "This is a replay. It won't be counted."


@dataclass
class GameChanger:
    view: TableView
    store: GameStore
    folder: DataFolder
    troubles: Troubles
    today: Callable[[], date]

    def resume(self) -> None:
        """Bring back the game that was on the table when the program last ended."""
        if not (game := self.store.resume()):
            return
        self.view.table.resume(game)
        if not self.store.is_plainly_counted(game):
            return
        if game.finished and self.store.is_as_counted(game):
            # Its result was acknowledged, and the program was killed while entering it.
            tournament = self.store.tournament.of(game)
            self.view.table.finish(self.today(), hidden=bool(tournament and tournament.hides(game)))
        else:
            self.view.say(_REPLAY)

    async def new_game(self) -> None:
        table, store = self.view.table, self.store
        if await self.may_displace() and (
            entrants := await ask_players(
                self.view.app, table.entrants or store.players(), store.save_players
            )
        ):
            table.entrants = entrants
            await self.start(table.new_game(each.player for each in entrants if each.playing))

    async def rematch(self, finished: Game) -> None:
        """The same players again, with the first throw passed on, and their wins carried forward."""
        game = self.view.table.new_game(first_throw_passed(finished.players))
        tally = first_throw_passed(finished.wins) if len(game.players) > 1 else ()
        if await self.start(replace(game, tally=tally)) and any(tally):
            ranked = sorted(zip(tally, seat_names(game), strict=True), key=lambda each: -each[0])
            leaders = ", ".join(f"{name} {wins}" for wins, name in ranked[:2])
            self.view.say(f"Wins: {leaders}.")

    async def may_displace(self) -> bool:
        """Ask before a new game takes the place of one in progress."""
        question = (
            "A game is in progress. Start a new one? You can load this one again from the Unfinished folder."
        )
        return not self.view.table.in_progress or await confirm(self.view.app, question, "New Game")

    async def start(self, game: Game) -> bool:
        """Play that game, once the one in progress is safely out of the way; say whether it came to that."""
        table, shelved = self.view.table, False
        if self.store.autosave.is_played_elsewhere(game):
            refusal = "That game is being played in another copy of the program. Quit that one first."
            await alert(self.view.app, refusal, icon=Icon.STOP)
            return False
        try:
            shelved = table.game != game and table.shelve(self.today())
        except FileError as error:
            warning = f"The game in progress can't be put aside. {error.brief}."
            if not await confirm(self.view.app, warning, "Discard it", Icon.STOP, default=2):
                return False
        table.start(game)
        self._remember_players(game)
        if shelved:
            self.view.say("The last game is in Unfinished.")
        return True

    async def open(self, path: Path, game: Game, show: Callable[[Game], None]) -> bool:
        """Play on from a file's game, or only `show` it if it is over. Say whether it came to the table."""
        table, tournament = self.view.table, self.store.tournament.of(game)
        if self.store.autosave.holds(path) and table.live and table.game.id == game.id:
            self.view.say("That is the game in progress.")
        elif tournament and not tournament.awaits(game):
            if tournament.hides(game):
                await alert(self.view.app, "That game is over. Its card is hidden until everyone has played.")
            else:
                show(self.store.latest(game))
                self.view.say("The tournament has counted that game.")
        elif game.finished and not self._awaits_counting(path, game):
            show(game)
        else:
            return await self._load(path, self.store.latest(game))
        return False

    def _awaits_counting(self, path: Path, game: Game) -> bool:
        """A second copy's game, or another machine's, may have come to unfinished/ with its result unseen."""
        shelved = path.parent.resolve() == self.store.shelf.folder.resolve()
        return shelved and not self.store.is_counted(game)

    async def _load(self, path: Path, game: Game) -> bool:
        view, table = self.view, self.view.table
        if not game.started and game.id == game_id(replace(game, id="")):
            # The file names only players. Its id is a digest, which every game begun from it would share.
            fresh = table.new_game(game.players)
            game = replace(game, id=fresh.id, seed=fresh.seed if game.seed is None else game.seed)
        elif game.seed is None and not game.finished and (seed := table.next_seed()) is not None:
            game = replace(game, seed=seed)
        displaces = table.in_progress and not table.game.finished and table.game != game
        if not await self.start(game):
            return False
        trashed = self._trash(path, game)
        if self.store.is_counted(game):
            view.say(_REPLAY)
        elif not trashed:
            view.say("Loaded. The file stays where it is.")
        elif displaces and view.message:  # `start` says nothing of a game that was discarded.
            view.say("File in the Trash. Last game in Unfinished.")
        else:
            view.say("Loaded. The file is now in the Trash.")
        return True

    def _trash(self, path: Path, game: Game) -> bool:
        """The file goes, so that a position is not played twice, but only once the game is autosaved."""
        if self.folder.is_autosave(path) or is_write_protected(path) or is_write_protected(path.parent):
            return False
        if not self.store.keep(game):
            return False
        try:
            self.folder.trash.put(path)
        except FileError as error:
            self.troubles.note(f"The game is loaded, and its file stays. {error.brief}.")
            return False
        return True

    def _remember_players(self, game: Game) -> None:
        if self.store.tournament.of(game):
            return
        seats = self.view.table.entrants or self.store.players()
        if tuple(seat.player for seat in seats if seat.playing) != game.players:
            seats = seated(game.players, seats)
        self.store.remember_players(seats)
