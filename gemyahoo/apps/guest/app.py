"""The guest's program. It is handed one table, and can reach nothing else of the host's."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from gemyahoo.apps.guest import coach, words
from gemyahoo.apps.guest.layout import layout_for
from gemyahoo.apps.guest.seat import CardOf, Device, GuestPage, GuestScreen
from gemyahoo.apps.guest.text_pages import own_game
from gemyahoo.apps.guest.touch_menu import TouchMenuBar
from gemyahoo.apps.guest.windows import GuestDiceWindow, PageWindow, PlayersWindow
from gemyahoo.errors import GemYahooError
from gemyahoo.features.coaching.pupils import is_coached
from gemyahoo.features.guests.table_guests import TableGuests
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.commands import Command, Menus, control
from gemyahoo.gem.aes.events import Button, Key, Press
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.aes.resource import Resource
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.record.people import is_placeholder
from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Game
from gemyahoo.sound.cues import Cue
from gemyahoo.sound.mixer import Sound
from gemyahoo.table.changes import Change, Laid
from gemyahoo.table.seats import Guest
from gemyahoo.views.screen.gestures import Gestures
from gemyahoo.views.screen.preferences import Preferences
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.style.spots import Die


class GameKit(NamedTuple):
    """What a game lends to its guests' screens."""

    resource: Resource
    fonts: FontLibrary
    preferences: Preferences
    roll_may_stand: bool


class GuestApp(Application):
    def __init__(
        self, gem: Gem, kit: GameKit, sound: Sound, device: Device, table_guests: TableGuests, invited_as: str
    ) -> None:
        super().__init__(gem, table_guests.table.variant.title, kit.resource, _MENUS)
        self.table, self.sound, self._table_guests = table_guests.table, sound, table_guests
        self.view = view = TableView(self, self.table, kit.fonts, sound, kit.preferences, Guest(invited_as))
        # The view hears of the table only through `_pass_on`.
        self.table.followers.remove(view.follow)
        self.seat = GuestScreen(view, device, invited_as)
        self.menu_bar = TouchMenuBar(self, lambda: words.round_note(view))
        self._gestures = Gestures(view, lambda: None, _nothing, self._coach_allows, kit.roll_may_stand)
        view.reveal_cursor = self.seat.show_card
        self._bug: Exception | None = None

    async def main(self, document: Path | None) -> None:
        self.table.followers.append(self._pass_on)
        self.on_mode_change()
        self.spawn(self._follow_game())
        self.spawn(self._keep_page_told())
        if (name := self._name) and is_placeholder(name) and self.table.game.round == 1:
            self.ask_name()
        self.spawn(self._own_up())
        await self.serve()

    def on_mode_change(self) -> None:
        layout, seat = layout_for(self.gem.look, self.table.variant), self.seat
        self._page = PageWindow(seat, layout.page, self._click)
        self._dice = GuestDiceWindow(seat, layout.dice, self._click, layout.inside_dice)
        self.gem.windows = [PlayersWindow(seat, layout.players, self._click), self._dice, self._page]
        self._light_title()

    async def on_key(self, key: Key) -> None:
        if key.name == "escape":
            self.seat.show_card()
        elif self.view.my_turn:
            await self._gestures.key(key)

    def ask_name(self) -> None:
        self.seat.device.ask_name(self._name)

    def rename(self, typed: str) -> None:
        self.view.say(self._table_guests.rename(self.seat.invited_as, typed))

    def leave(self) -> None:
        self.table.followers[:] = [each for each in self.table.followers if each != self._pass_on]
        self.gem.shut_down()

    def next_card(self) -> None:
        self.seat.show_card(((self.seat.card_shown or 0) + 1) % len(self.table.game.players))

    def turn_to(self, page: GuestPage) -> None:
        seat = self.seat
        seat.show_card()
        seat.page = page
        if page is GuestPage.REVIEW and seat.finished and not seat.review:
            seat.review = "Working it out..."
            self.spawn(self._review(seat.finished))

    @property
    def _name(self) -> str:
        return "" if self.seat.number is None else self.table.game.players[self.seat.number].name

    def _pass_on(self, change: Change) -> None:
        """Whoever sits out must not even hear the dice, which may be the ones that they get later."""
        self.seat.device.wake()
        if self.seat.number is not None or isinstance(change, Laid):
            try:
                self.view.follow(change)
            except Exception as bug:
                self._bug = bug

    async def _own_up(self) -> None:
        """The table tells of a move in the mover's task. A bug in following it must strike here instead."""
        await self.gem.until(lambda: self._bug)
        assert self._bug
        raise self._bug

    async def _coach_allows(self, cell: Cell | None) -> bool:
        return not (self.table.game.dice and is_coached(self.view)) or await coach.allows(self.seat, cell)

    async def _click(self, window: Window, spot: Hashable | None, press: Press) -> None:
        if isinstance(spot, CardOf):
            self.seat.show_card(spot.seat)
        elif isinstance(spot, GuestPage):
            self.turn_to(spot)
        elif self.view.my_turn and self.seat.device.by_touch:
            await self._tap(window, spot, press)
        elif self.view.my_turn:
            await self._gestures.click(window, spot, press)

    async def _tap(self, window: Window, spot: Hashable | None, press: Press) -> None:
        """A finger can't hover, so its first tap on a box only shows the points."""
        view, game = self.view, self.table.game
        if not (isinstance(spot, Cell) and game.dice):
            # A fresh copy knows of no earlier click, so a quick second tap on a die undoes the first.
            gestures = replace(self._gestures) if isinstance(spot, Die) else self._gestures
            await gestures.click(window, spot, press)
            # Whatever that has said is about clicks and keys. The standing advice says it for a finger.
            view.say("")
        elif spot != view.cursor and not game.refusal(spot):
            view.land()
            view.show_cursor(spot)
        elif press.button is Button.LEFT:
            await self._gestures.click(window, spot, press)

    async def _follow_game(self) -> None:
        """Bring up the guest's card when their turn comes, and the result when the game ends."""
        seat, view, table = self.seat, self.view, self.table

        def state() -> tuple[object, ...]:
            return view.my_turn, table.game.finished, table.game.id, seat.number

        while True:
            noted = state()
            if table.game.finished and seat.number is not None:
                seat.finished, seat.review = table.game, ""
                self.turn_to(GuestPage.RESULT)
                view.sound(Cue.FANFARE)
            else:
                if seat.finished and seat.finished.id == table.game.id and table.live:
                    seat.finished = None  # Its last box was undone.
                if view.my_turn or (seat.page is GuestPage.RESULT and table.live):
                    seat.show_card()
                if (seat.other_card or 0) >= len(table.game.players):
                    seat.other_card = None
            if view.my_turn:
                view.sound(Cue.BELL)
            self._light_title()
            await self.gem.until(lambda: state() != noted)  # noqa: B023

    async def _keep_page_told(self) -> None:
        def state() -> tuple[str, str, bool, bool, bool]:
            title = f"Your turn - {self.name}" if self.view.my_turn else self.name
            summary = "" if self.seat.number is None else words.totals(self.table.game)
            return title, summary, self.view.my_turn, self.table.game.finished, self.sound.muted

        while True:
            self.seat.device.show_state(*(told := state()))
            await self.gem.until(lambda: state() != told)

    def _light_title(self) -> None:
        (self._dice if self.view.my_turn else self._page).open()

    async def _review(self, game: Game) -> None:
        seat = self.seat
        try:
            [review] = await self.gem.offload(
                self.table.strategy.review, own_game(game, seat.seat_in(game) or 0)
            )
        except GemYahooError:
            # The cause names a file of the host's.
            seat.review = "There is no review of this game."
        else:
            if seat.finished is game:
                seat.review = review


async def _nothing() -> None:
    """Only the host starts a game."""


def _turn_to(page: GuestPage) -> Callable[[GuestApp], None]:
    return lambda app: app.turn_to(page)


def _mute(app: GuestApp) -> None:
    app.sound.muted = not app.sound.muted


def _may_undo(app: GuestApp) -> bool:
    # The last box stands: the host may be looking at the result.
    return not app.table.game.finished and app.table.may_undo(app.view.screen)


_MENUS: Menus = {
    "Desk": [None, Command("How to Play", Key("f1"), _turn_to(GuestPage.HELP))],
    "Game": [
        None,
        Command("Your Name...", Key("n"), GuestApp.ask_name, lambda app: app.seat.number is not None),
        Command("Undo Score", control("z"), lambda app: app.table.undo(), _may_undo),
        Command("Next Card", Key("c"), GuestApp.next_card),
        Command("Result", Key("e"), _turn_to(GuestPage.RESULT), lambda app: app.seat.finished),
        Command("Review", Key("r"), _turn_to(GuestPage.REVIEW), lambda app: app.seat.finished),
    ],
    "Sound": [
        None,
        Command("Mute", Key("f7"), _mute, checked=lambda app: app.sound.muted, other_keys=(Key("m"),)),
    ],
}
