"""The TopYahtzee program."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gemyahoo.apps.top.pages import Pages
from gemyahoo.apps.top.seating import Seating
from gemyahoo.apps.top.theme import DISPLAY
from gemyahoo.gem.aes.events import Event, Key
from gemyahoo.gem.aes.kernel import Message
from gemyahoo.gem.vdi.palette import BLUE, YELLOW
from gemyahoo.shell.game_app import GameApp
from gemyahoo.views.screen.preferences import Preferences

if TYPE_CHECKING:
    from gemyahoo.features.dialogs.help_topics import GameHelp

_DARK_BLUE = 12


class TopYahtzee(GameApp):
    roll_may_stand = True
    first_preferences = Preferences(font=DISPLAY, dice_window=_DARK_BLUE, name_color=YELLOW, score_color=BLUE)
    game_windows: Pages

    @property
    def help(self) -> GameHelp:
        from gemyahoo.apps.top.help_text import HELP

        return HELP

    def make_windows(self) -> Pages:
        self.seating = Seating(self.table, self.changer)
        return Pages(self.gestures, self.seating, self.first_preferences)

    async def handle(self, event: Event | Message | None) -> None:
        if not self.game_windows.boards.edits(event):
            await super().handle(event)

    async def on_key(self, key: Key) -> None:
        """The keys of the game work only where their effect can be seen."""
        pages, top = self.game_windows, self.gem.top_window
        if pages.shows_boards:
            await super().on_key(key)
        elif top:
            await top.key(key)
        elif key.name in ("return", "space"):
            pages.window.turn_to(pages.boards)

    async def welcome(self) -> None:
        table, pages = self.table, self.game_windows
        if self.menu_bar.standing and not table.live:
            pages.window.turn_to(pages.boards)
            await self.play_on()
            return
        if not (table.live and (table.game.started or table.tournament)):
            table.invite()
        self.seating.follow_game()
        pages.window.turn_to(pages.boards if table.game.finished else pages.title)
