"""The program that every game is. It makes the parts, and hands each what it needs."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from gemyahoo.features import leaving
from gemyahoo.features.changing_games import GameChanger
from gemyahoo.features.coaching.pupils import is_coached
from gemyahoo.features.dialogs.file_picker import FilePicker
from gemyahoo.features.dialogs.help_topics import GameHelp
from gemyahoo.features.dialogs.result import announce
from gemyahoo.features.preference_keeper import PreferenceKeeper
from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.commands import Menus, control
from gemyahoo.gem.aes.events import Event, Key
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Game
from gemyahoo.shell.description import Description
from gemyahoo.shell.system import System
from gemyahoo.storage.entrants import seated
from gemyahoo.storage.json_file import FileError
from gemyahoo.storage.saved_game import read_saved
from gemyahoo.storage.survey import sources_of
from gemyahoo.table.table import Table
from gemyahoo.views.computer_turns import ComputerTurns
from gemyahoo.views.game_windows import GameWindows
from gemyahoo.views.gestures import Gestures
from gemyahoo.views.preferences import Preferences
from gemyahoo.views.program_files import own_resource
from gemyahoo.views.table_view import TableView

if TYPE_CHECKING:
    from gemyahoo.features.paper.pdf import PdfPage
    from gemyahoo.features.tournament.matches import Matches

UNDO_KEYS = control("z"), Key("undo")


class GameApp(Application):
    """A game's own class supplies its windows, its help and its welcome."""

    help: GameHelp
    first_preferences: ClassVar[Preferences] = Preferences()
    roll_may_stand: ClassVar[bool] = False

    def __init__(self, gem: Gem, system: System, description: Description, menus: Menus) -> None:
        variant, troubles = description.variant, system.troubles
        super().__init__(gem, variant.title, own_resource(description.resource_file), menus)
        self.system, self.variant = system, variant
        self.store = store = system.folder.game(variant)
        self.table = Table(variant, description.strategy, store, system.next_seed)
        self.view = view = TableView(self, self.table, system.fonts, system.sound, self.first_preferences)
        self.computers = ComputerTurns(view, troubles.note)
        self.changer = GameChanger(view, store, system.folder, troubles, lambda: system.today())
        self.picker = FilePicker(self, system.folder)
        self.gestures = Gestures(
            view, self.computers.hurry, self.changer.new_game, self._coach_allows, self.roll_may_stand
        )
        self.game_windows = self.make_windows()
        self.preference_keeper = PreferenceKeeper(
            view, self.game_windows, store, self.first_preferences, troubles
        )
        self._last_finished: Game | None = None

    @property
    def reviewable(self) -> Game | None:
        """The finished game on the table, or else the last that was finished or looked at."""
        return self.table.game if self.table.game.finished else self._last_finished

    def make_windows(self) -> GameWindows:
        raise NotImplementedError

    async def welcome(self) -> None:
        """What comes first when neither a file nor players were given."""
        raise NotImplementedError

    async def main(self, document: Path | None) -> None:
        players, self.system.players = self.system.players, None
        self.changer.resume()
        for window in self.game_windows.playing:
            window.open()
        self.preference_keeper.reload()
        self.game_windows.show_first()
        self.spawn(self._claim_autosave())
        if players:
            self.table.entrants = seated(players, self.store.players())
            await self.changer.start(self.table.new_game(players))
        elif document:
            await self.on_open(document)
        else:
            if (tournament := self.store.tournament.read()) and tournament.podium_due:
                await self._matches().show_podium_if_due()
            await self.unless_opened(self.welcome())
        while not self.quitting:
            if not self._has_news():
                await self.handle(await self.gem.event(until=self._has_news))
            elif self.system.troubles.waiting():
                await self.system.troubles.tell_next(self)
            else:
                await self._conclude()

    async def on_key(self, key: Key) -> None:
        window = self.gem.top_window
        if not (window and window.app is self and await window.key(key)):
            await self.gestures.key(key)

    async def on_open(self, path: Path) -> None:
        """Play on from a saved game, in the program that it belongs to."""
        try:
            game, preferences = read_saved(path)
        except FileError as error:
            await alert(self, f"{error.brief}.", icon=Icon.STOP)
            return
        if game.variant is not self.variant:
            self.gem.launch(game.variant.title, path)
        elif await self.changer.open(path, game, self._show_finished) and preferences:
            self.preference_keeper.restore(preferences)

    def on_mode_change(self) -> None:
        self.game_windows.restyle()
        for window in self.windows:
            window.place_centred()
        self.game_windows.places.arrange()

    async def save_and_end(self) -> bool:
        preferences = self.preference_keeper.snapshot() if self.view.preferences.saved_with_game else None
        return await leaving.save_and_end(self.view, self.store, self.picker, preferences)

    async def show_review(self) -> None:
        from gemyahoo.features.reports.review import show_review

        sources = sources_of(self.system.folder, self.variant)
        await show_review(self, self.reviewable or self.table.game, self.table.strategy, sources)

    async def show_tournament(self) -> None:
        from gemyahoo.features.tournament.flow import show_tournament

        await show_tournament(self._matches())

    async def print_page(self, page: PdfPage, name: str) -> None:
        from gemyahoo.features.paper.printing import print_page

        path = self.system.folder.path / "printouts" / f"{name}.pdf"
        await print_page(self, page, path, self.system.monitor.open_document)

    def _show_finished(self, game: Game) -> None:
        self._last_finished = game
        self.game_windows.show_finished(game)

    def _matches(self) -> Matches:
        from gemyahoo.features.tournament.matches import Matches

        system = self.system
        return Matches(self.view, self.game_windows, self.changer, self.store, system.troubles, system.today)

    async def _coach_allows(self, cell: Cell | None) -> bool:
        if not (is_coached(self.view) and self.table.game.dice):
            return True
        from gemyahoo.features.coaching.coach import allows

        return await allows(self.view, self.game_windows, self.system.troubles, cell)

    async def _claim_autosave(self) -> None:
        await self.gem.first_picture()
        self.store.autosave.claim()
        self.system.folder.secure()

    def _has_news(self) -> bool:
        result_due = self.table.live and self.table.game.finished
        return self.may_ask and (result_due or bool(self.system.troubles.waiting()))

    async def _conclude(self) -> None:
        """The game stays in the autosave until its result is acknowledged, so its last box can be undone."""
        table, game = self.table, self.table.game
        tournament, button = self.store.tournament.of(game), "ok"
        if tournament and tournament.after(game).hides(game):
            # Others have yet to play these dice, so the card leaves the table at once.
            table.finish(self.system.today(), hidden=True)
        else:
            places = None if self.store.is_counted(game) else self.store.places(game)
            rematch = tournament is None or tournament.has_rematch_after(game)
            button = await announce(self.view, places, rematch, _is_undo)
            if button == "undo":
                self.system.sound.hush()
                table.undo()
                return
            entered, self._last_finished = table.finish(self.system.today()), game
            if button == "rematch" and not tournament:
                await self.changer.rematch(game)
            self.game_windows.game_over(entered)
        if tournament:
            from gemyahoo.features.tournament.flow import after_match

            await after_match(self._matches(), standings=button == "ok", play_on=button == "rematch")
        if button == "review":
            await self.show_review()


def _is_undo(event: Event) -> bool:
    return isinstance(event, Key) and Key(event.name, event.mods) in UNDO_KEYS
