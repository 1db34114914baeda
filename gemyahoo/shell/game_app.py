"""The program that every game is. It makes the parts, and hands each what it needs."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from gemyahoo.features.changing_games import GameChanger
from gemyahoo.features.coaching.pupils import is_coached
from gemyahoo.features.dialogs.file_picker import FilePicker
from gemyahoo.features.preference_keeper import PreferenceKeeper
from gemyahoo.gem.aes.alert import Icon, alert
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.commands import Menus, control
from gemyahoo.gem.aes.events import Event, Key
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.aes.kernel import Message
from gemyahoo.gem.aes.screen import Sheet
from gemyahoo.gem.aes.speech.parts import Part
from gemyahoo.gem.aes.window import Window
from gemyahoo.language import Phrase, worded
from gemyahoo.record.entrants import seated
from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Game
from gemyahoo.shell.description import Description
from gemyahoo.shell.system import System
from gemyahoo.sound.cues import Cue
from gemyahoo.storage.disk.json_file import FileError
from gemyahoo.storage.games.saved_game import read_saved
from gemyahoo.table.changes import Change, Hidden, Laid
from gemyahoo.table.computers import ComputerTurns
from gemyahoo.table.table import Table
from gemyahoo.views.screen.gestures import Gestures
from gemyahoo.views.screen.preferences import PACES, Preferences
from gemyahoo.views.screen.series_bar import SeriesBar
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.style.program_files import own_resource
from gemyahoo.views.windows.game_windows import GameWindows

if TYPE_CHECKING:
    from gemyahoo.features.dialogs.help_topics import GameHelp
    from gemyahoo.features.paper.pdf import PdfPage
    from gemyahoo.features.tournament.flow import TournamentFlow

UNDO_KEYS = control("z"), Key("undo")


class GameApp(Application):
    """A game's own class supplies its windows, its help and its welcome."""

    alone = True
    menu_bar: SeriesBar
    first_preferences: ClassVar[Preferences] = Preferences()
    roll_may_stand: ClassVar[bool] = False

    def __init__(self, gem: Gem, system: System, description: Description, menus: Menus) -> None:
        variant, troubles = description.variant, system.troubles
        super().__init__(gem, variant.title, own_resource(description.resource_file), menus)
        self.system, self.variant = system, variant
        self.store = store = system.folder.game(variant)
        self.table = Table(store, description.strategy, system.next_seed, lambda: system.today())
        self.view = view = TableView(self, self.table, system.fonts, system.sound, self.first_preferences)
        self.menu_bar = SeriesBar(view)
        self.computers = ComputerTurns(self.table, gem, _HomeAudience(self))
        self.changer = GameChanger(view, system.folder.trash, troubles)
        self.picker = FilePicker(self, system.folder)
        self.gestures = Gestures(
            view, self.computers.hurry, self.play_on, self._coach_allows, self.roll_may_stand
        )
        # First, so that the windows are laid out once, for those who are playing.
        self.table.resume()
        self.game_windows = self.make_windows()
        self.preference_keeper = PreferenceKeeper(
            view, self.game_windows, store, self.first_preferences, troubles
        )
        self._last_finished: Game | None = None
        self._interlude: tuple[Game, Window | None] | None = None
        """The game whose announcement gave way to its review, and that review's window."""
        self.table.followers.append(self._end_interlude)

    @property
    def reviewable(self) -> Game | None:
        """The finished game on the table, or else the last that was finished or looked at."""
        return self.table.game if self.table.game.finished else self._last_finished

    @property
    def help(self) -> GameHelp:
        raise NotImplementedError

    def make_windows(self) -> GameWindows:
        raise NotImplementedError

    async def welcome(self) -> None:
        """What comes first when neither a file nor players were given."""
        raise NotImplementedError

    async def play_on(self) -> None:
        """With no game on the table: the next of a series, or else a new one."""
        await (self.show_tournament() if self.menu_bar.standing else self.changer.new_game())

    async def main(self, document: Path | None) -> None:
        players, self.system.players = self.system.players, None
        for window in self.game_windows.playing:
            window.open()
        self.preference_keeper.reload()
        self.game_windows.show_first()
        self.spawn(self._follow_archive())
        self.spawn(self.computers.run(lambda error: self.system.troubles.note(error.brief)))
        if players:
            await self.changer.start_for(seated(players, self.table.entrants))
        elif document:
            await self.on_open(document)
        else:
            tournament = self.table.history.tournament.read()
            if tournament and tournament.podium_due and not self._is_over:
                await self._tournament().show_podium_if_due()
            await self.unless_opened(self.welcome())
        while not self.quitting:
            if not self._has_news():
                await self.handle(await self.gem.event(until=self._has_news))
            elif self.system.troubles.waiting():
                await self.system.troubles.tell_next(self)
            else:
                await self._conclude()

    async def handle(self, event: Event | Message | None) -> None:
        if isinstance(event, Key) and self.gem.narrator.is_heard:
            from gemyahoo.views.speech.table_parts import answer_key

            if answer_key(self.view, event):
                return
        await super().handle(event)

    def spoken(self) -> Iterator[Part]:
        from gemyahoo.views.speech.table_parts import table_parts

        windows, top = self.game_windows, self.gem.top_window
        yield Part(self, f"{self.name}.")
        if standing := self.menu_bar.standing:
            yield Part("series", f"{standing.words()}.")
        if windows.shows_game:
            yield from table_parts(self.view)
        if top and not (windows.shows_game and top in windows.playing):
            yield from top.spoken()

    def title_sheets(self, window: Window) -> Iterator[Sheet]:
        return self.menu_bar.title_sheets(window)

    def read_cards(self) -> None:
        """Aloud, if anybody listens. They are too long to be read unasked."""
        if self.gem.narrator.is_heard:
            from gemyahoo.views.speech.sentences import cards

            self.gem.narrator.say(cards(self.table.game, self.table.on_turn or 0))

    async def on_key(self, key: Key) -> None:
        window = self.gem.top_window
        if not (window and await window.key(key)):
            await self.gestures.key(key)
            for closed in (each for each in self.game_windows.playing if not each.is_open):
                closed.open()

    async def on_open(self, path: Path) -> None:
        """Play on from a saved game, in the program that it belongs to."""
        try:
            with self.gem.pointer("bee"):
                game, preferences = read_saved(path)
        except FileError as error:
            await alert(self, f"{worded(error.brief)}.", icon=Icon.STOP)
            return
        if game.variant is not self.variant:
            self.gem.launch(game.variant.title, path)
        elif await self.changer.open(path, game, self._show_finished) and preferences:
            self.preference_keeper.restore(preferences)
            self.store.family.take_over_pupils(preferences)

    def on_mode_change(self) -> None:
        self.game_windows.restyle()
        for window in self.windows:
            window.place_centred()
        self.game_windows.places.arrange()

    async def save_and_end(self) -> bool:
        from gemyahoo.features import leaving

        preferences = self.preference_keeper.snapshot() if self.view.preferences.saved_with_game else None
        saved = await leaving.save_and_end(self, self.table, self.picker, preferences)
        if saved and not self.table.live:
            self.view.say(Phrase("Game saved. Click NEW to start another."))
        return saved

    async def show_review(self) -> Window | None:
        from gemyahoo.features.reports.review import show_review

        table = self.table
        return await show_review(self, self.reviewable or table.game, table.strategy, table.history.archive)

    async def show_tournament(self) -> None:
        await self._tournament().show()

    async def print_page(self, page: PdfPage, name: str) -> None:
        from gemyahoo.features.paper.printing import print_page

        path = self.system.folder.path / "printouts" / f"{name}.pdf"
        await print_page(self, page, path, self.system.monitor.open_document)

    def _show_finished(self, game: Game) -> None:
        self._last_finished = game
        self.game_windows.show_finished(game)

    def _end_interlude(self, change: Change) -> None:
        """A game whose last box is taken back has no review any more."""
        if isinstance(change, Laid) and change.undone and self._interlude:
            (_, review), self._interlude = self._interlude, None
            if review:
                review.close()

    def _tournament(self) -> TournamentFlow:
        from gemyahoo.features.tournament.flow import TournamentFlow

        return TournamentFlow(self.view, self.game_windows, self.changer)

    async def _coach_allows(self, cell: Cell | None) -> bool:
        if not (is_coached(self.view) and self.table.game.dice):
            return True
        from gemyahoo.features.coaching.coach import allows

        return await allows(self.view, self.game_windows, self.system.troubles, cell)

    async def _follow_archive(self) -> None:
        """Read the high scores again whenever the archive's games have changed."""
        archive = self.table.history.archive
        await self.gem.first_picture()
        self.store.autosave.claim()
        archive.refresh()
        seen = 0
        while True:
            await self.gem.until(lambda: not archive.is_behind and archive.games.changes != seen)  # noqa: B023
            seen = archive.games.changes
            self.game_windows.reload_scores()

    @property
    def _is_over(self) -> bool:
        """Whether a game has ended, and this screen has yet to tell of it."""
        table = self.table
        return (table.live and table.game.finished) or isinstance(table.said, Hidden)

    def _has_news(self) -> bool:
        reviewing = self._interlude == (self.table.game, self.gem.top_window) and self.gem.top_window
        return self.may_ask and bool((self._is_over and not reviewing) or self.system.troubles.waiting())

    async def _conclude(self) -> None:
        """The game is counted already. Until it is put away, its last box can still be undone."""
        from gemyahoo.features.dialogs.result import announce

        table, game = self.table, self.table.game
        tournament = table.tournament
        if not game.finished:
            table.put_away()
            await self._tournament().after_game()
            return
        places = None if table.history.is_replay(game) else table.history.places(game)
        ranks = None if places is None else {row.seat: rank for rank, row in places.items()}
        rematch = tournament is None or tournament.has_rematch_after(game)
        if not (self._interlude and self._interlude[0] is game):
            self.view.sound(Cue.FANFARE)
        self._interlude = None
        button = await announce(self.view, table, ranks, rematch, _is_undo)
        if table.game is not game:
            return
        if button == "undo":
            self.system.sound.hush()
            table.undo()
            return
        if button == "review":
            self._interlude = game, await self.show_review()
            return
        self._last_finished = game
        table.put_away()
        if button == "rematch" and (next_game := table.next_game()):
            await self.changer.start(next_game)
        self.game_windows.game_over(list((places or {}).values()))
        if tournament and not table.live:
            await self._tournament().after_game()


class _HomeAudience(NamedTuple):
    app: GameApp

    @property
    def pause(self) -> float:
        return PACES[self.app.view.preferences.pace].pause

    @property
    def is_busy(self) -> bool:
        return bool(self.app.view.tumble or self.app.view.moments.feat)

    @property
    def is_away(self) -> bool:
        return self.app.gem.front is not self.app or not self.app.game_windows.shows_game


def _is_undo(event: Event) -> bool:
    return isinstance(event, Key) and Key(event.name, event.mods) in UNDO_KEYS
