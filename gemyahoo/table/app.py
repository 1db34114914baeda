"""The program that both games are: a table, its commands, and the start-up."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import ClassVar

from gemyahoo.gem.aes.alert import alert
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.commands import Menus
from gemyahoo.gem.aes.events import Event, Key
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.rules.card import Cell, Variant
from gemyahoo.rules.game import Game
from gemyahoo.sound.cues import Cue, Remark
from gemyahoo.storage.high_scores import HighScore
from gemyahoo.storage.players import Seat, seated
from gemyahoo.table import commands, defaults, games, gestures
from gemyahoo.table.play import Play
from gemyahoo.table.preferences import Preferences
from gemyahoo.table.program_files import own_resource
from gemyahoo.table.system import System
from gemyahoo.table.table import Table
from gemyahoo.table.window_places import WindowPlaces


class GameApp(Application):
    """A game supplies its windows, and overrides the hooks at the end."""

    variant: ClassVar[Variant]
    resource_file: ClassVar[str]
    menus: Menus
    roll_may_stand: ClassVar[bool] = False
    """Whether ROLL with no die patterned ends the throwing."""
    first_preferences: ClassVar[Preferences] = Preferences()

    def __init__(self, gem: Gem, system: System) -> None:
        super().__init__(gem, self.variant.title, own_resource(self.resource_file), self.menus)
        self.system = system
        self.store = system.folder.game(self.variant)
        self.preferences = self.first_preferences
        self.seats: tuple[Seat, ...] = ()
        """Those of this run's last New Game dialog, or of its command line."""
        self.last_folder = system.folder.games
        seats = self.store.players()
        self.table: Table = Table(
            Game.new(self.variant, [seat.player for seat in seats if seat.playing] or [seats[0].player])
        )
        self.play: Play = Play(self)
        self.kept_windows: dict[str, Window] = {}
        """The windows whose places are saved with the preferences."""
        self.places = WindowPlaces(self)

    async def main(self, document: Path | None) -> None:
        players, self.system.players = self.system.players, None
        if resumed := self.store.resume():
            self.play.resume(resumed)
        for window in self.first_windows():
            window.open()
        defaults.restore(self, self.store.preferences())
        self.spawn(self._get_ready())
        if players:
            self.seats = seated(players, self.store.players())
            await games.start(self, games.fresh_game(self, players))
        elif document:
            await games.open_file(self, document)
        else:
            await self.unless_opened(self.welcome())
        while not self.quitting:
            if self._has_news():
                await self._tell_news()
            else:
                await self.handle(await self.gem.event(until=self._has_news))

    def sound(self, cue: Cue | None, remark: Remark | None = None) -> None:
        sound, chosen = self.system.sound, self.preferences
        sound.dma = self.gem.machine.dma
        if cue:
            sound.play(cue, chosen.sound)
        if remark:
            sound.remark(remark, chosen.sound, chosen.comments)

    def set_preferences(self, preferences: Preferences) -> None:
        before, self.preferences = self.preferences, preferences
        self.restyle()
        if not self.table.tumble:
            self.play.sort_dice()
            if preferences.click_keeps != before.click_keeps:
                self.play.reset_patterns()
        if self.layout_depends_on(before) != self.layout_depends_on(preferences):
            self.places.refit()

    def is_undo(self, event: Event) -> bool:
        return isinstance(event, Key) and self.command_for(event) is commands.UNDO

    def show_extra(self, window: Window) -> None:
        """Open a window beside the game's own, in place of any other of its kind."""
        for other in self.windows:
            if type(other) is type(window) and other not in self.kept_windows.values():
                self.gem.windows.remove(other)
        window.place_centred()
        window.open(self.zoom_from)

    async def on_key(self, key: Key) -> None:
        window = self.gem.top_window
        if not (window and window.app is self and await window.key(key)):
            await gestures.key(self, key)

    async def on_open(self, path: Path) -> None:
        await games.open_file(self, path)

    def on_mode_change(self) -> None:
        self.restyle()
        for window in self.windows:
            window.place_centred()
        self.places.arrange()

    async def _get_ready(self) -> None:
        """What is slow waits for the first picture, but not for the move that needs it."""
        await self.gem.sleep(0.01)
        self.store.claim()
        import_module("gemyahoo.table.dialogs.result")

    def _has_news(self) -> bool:
        result_due = self.table.live and self.table.game.finished
        return self.may_ask and (result_due or self.system.has_notices())

    async def _tell_news(self) -> None:
        if self.system.has_notices():
            await alert(self, self.system.notices.pop(0))
        else:
            from gemyahoo.table.dialogs.result import conclude

            await conclude(self)

    # What each game decides for itself.

    def restyle(self) -> None:
        """The preferences or the mode have changed: work out fonts and colours anew."""

    def first_windows(self) -> Sequence[Window]:
        """Those that open at the start, from the bottom up."""
        return list(self.kept_windows.values())

    def first_layout(self) -> Mapping[str, Rect]:
        """A place for each of `kept_windows`."""
        raise NotImplementedError

    def layout_depends_on(self, preferences: Preferences) -> object:
        """The settings whose change calls for a new layout."""
        return (
            preferences.dice_in(self.gem.look.mode),
            preferences.font,
            preferences.points,
            preferences.width,
        )

    async def welcome(self) -> None:
        """What comes first when neither a file nor players were given."""
        raise NotImplementedError

    def game_begun(self) -> None:
        """Another game is on the table."""
        self.places.refit()

    def follow_turn(self) -> None:
        """The position has changed: bring the card of the player on turn into view."""

    def follow_throw(self) -> None:
        """A person has thrown, and is to see the dice and the card."""

    def follow_cursor(self) -> None:
        """The box cursor has moved, or is about to be used."""

    def comment_on(self, cell: Cell) -> str:
        """What the status is to say once the dice are scored there, if they get less than they seem to."""
        return ""

    def game_over(self, entered: Sequence[HighScore]) -> None:
        """The result is acknowledged, with these new high scores. A rematch may be on the table already."""

    def high_scores_changed(self) -> None:
        """The table of high scores is to be read again."""

    def show_finished(self, game: Game, seat: int = 0) -> None:
        """Show the cards of a finished game, leaving any game in progress as it is."""
        raise NotImplementedError
