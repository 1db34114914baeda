"""Putting another game on the table, without losing the one that is there."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from gemyahoo.features.dialogs.players import ask_players
from gemyahoo.gem.aes.alert import Icon, confirm
from gemyahoo.rules.game import Game
from gemyahoo.storage.game_store import GameStore
from gemyahoo.storage.json_file import FileError
from gemyahoo.views.table_view import TableView
from gemyahoo.views.troubles import Troubles


@dataclass
class GameChanger:
    view: TableView
    store: GameStore
    troubles: Troubles
    today: Callable[[], date]

    async def new_game(self) -> None:
        table, store = self.view.table, self.store
        if await self.may_displace() and (
            entrants := await ask_players(
                self.view.app, table.entrants or store.players(), store.save_players
            )
        ):
            table.entrants = entrants
            await self.start(table.new_game(each.player for each in entrants if each.playing))

    async def may_displace(self) -> bool:
        """Ask before a new game takes the place of one in progress."""
        question = (
            "A game is in progress. Start a new one? You can load this one again from the Unfinished folder."
        )
        return not self.view.table.in_progress or await confirm(self.view.app, question, "New Game")

    async def start(self, game: Game) -> bool:
        """Play that game, once the one in progress is safely out of the way; say whether it came to that."""
        table, shelved = self.view.table, False
        try:
            shelved = table.game != game and table.shelve(self.today())
        except FileError as error:
            warning = f"The game in progress can't be put aside. {error.brief}."
            if not await confirm(self.view.app, warning, "Discard it", Icon.STOP, default=2):
                return False
        table.start(game)
        if shelved:
            self.view.say("The last game is in Unfinished.")
        return True

    async def load(self, path: Path, game: Game) -> bool:
        """Play on from the unfinished game of a file; say whether it came to that."""
        view, store, game = self.view, self.store, self.store.latest(game)
        if game.seed is None and (seed := view.table.next_seed()) is not None:
            game = replace(game, seed=seed)
        if not await self.start(game):
            return False
        shelved = view.message
        # The file goes, so that a position can't be replayed; but only once the autosave holds the game.
        view.say("Loaded. The file stays.")
        if not store.is_autosave(path) and store.keep(game):
            try:
                path.unlink()
                view.say(
                    "Loaded. File deleted. Last game is in Unfinished."
                    if shelved
                    else "Loaded into the autosave. File deleted."
                )
            except OSError as error:
                self.troubles.note(f"The game is loaded, but {path.name} can't be deleted: {error.strerror}.")
        return True
