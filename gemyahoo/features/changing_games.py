"""What the home screen asks and says as one game takes another's place."""

from collections.abc import Callable, Sequence
from pathlib import Path

from gemyahoo.gem.aes.alert import Icon, alert, confirm
from gemyahoo.language import Phrase, tr
from gemyahoo.record.entrants import Entrant
from gemyahoo.rules.game import Game
from gemyahoo.storage.disk.json_file import FileError
from gemyahoo.storage.games.trash import Trash
from gemyahoo.table.changes import Replayed
from gemyahoo.table.table import PlayedElsewhere
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.screen.troubles import Troubles


class GameChanger:
    def __init__(self, view: TableView, trash: Trash, troubles: Troubles) -> None:
        self.view, self.trash, self.troubles = view, trash, troubles
        self.app, self.table, self.say = view.app, view.table, view.say

    async def new_game(self) -> None:
        from gemyahoo.features.dialogs.new_game import ask_players

        if await self.may_displace() and (entrants := await ask_players(self.view)):
            await self.start_for(entrants)

    async def may_displace(self) -> bool:
        """Ask before a new game takes the place of one in progress."""
        question = Phrase(
            "A game is in progress. Start a new one? You can load this one again from the Unfinished folder."
        )
        return not self.table.in_progress or await confirm(self.app, question, Phrase("New Game"))

    async def start_for(self, entrants: Sequence[Entrant]) -> None:
        await self.start(self.table.new_game(each.player for each in entrants if each.playing), entrants)

    async def start(self, game: Game, entrants: Sequence[Entrant] = ()) -> bool:
        """Play that game, once the one in progress is safely out of the way; say whether it came to that."""
        shelved = await self._start(game, entrants)
        if shelved:
            self.say(Phrase("The last game is in Unfinished."))
        return shelved is not None

    async def open(self, path: Path, game: Game, show: Callable[[Game], None]) -> bool:
        """Play on from a file's game, or only `show` it if it is over. Say whether it came to the table."""
        from gemyahoo.table.loading import Opening, opened

        opening, game = opened(self.table, path, game)
        match opening:
            case Opening.PLAYED:
                return await self._load(path, game)
            case Opening.ON_TABLE:
                self.say(Phrase("That is the game in progress."))
            case Opening.HIDDEN:
                await alert(
                    self.app, Phrase("That game is over. Its card is hidden until everyone has played.")
                )
            case Opening.COUNTED:
                show(game)
                self.say(Phrase("The tournament has counted that game."))
            case Opening.SHOWN:
                show(game)
        return False

    async def _start(self, game: Game, entrants: Sequence[Entrant] = ()) -> bool | None:
        """Whether the last game went to unfinished/; None if it stays on the table."""
        try:
            return self.table.start(game, entrants)
        except PlayedElsewhere:
            refusal = Phrase("That game is being played in another copy of the program. Quit that one first.")
            await alert(self.app, refusal, icon=Icon.STOP)
        except FileError as error:
            warning = tr("The game in progress can't be put aside. {cause}.", cause=error.brief)
            if await confirm(self.app, warning, Phrase("Discard it"), Icon.STOP, default=2):
                return self.table.start(game, entrants, discard=True)
        return None

    async def _load(self, path: Path, game: Game) -> bool:
        from gemyahoo.table.loading import trash_loaded

        if (shelved := await self._start(game)) is None:
            return False
        try:
            trashed = trash_loaded(self.table, path, self.trash)
        except FileError as error:
            trashed = False
            self.troubles.note(Phrase("The game is loaded, and its file stays. {cause}.", cause=error.brief))
        if isinstance(self.table.said, Replayed):
            return True
        if not trashed:
            self.say(Phrase("Loaded. The file stays where it is."))
        elif shelved:
            self.say(Phrase("File in the Trash. Last game in Unfinished."))
        else:
            self.say(Phrase("Loaded. The file is now in the Trash."))
        return True
