"""The guest's program. It is handed one table, and can reach nothing else of the host's."""

from collections.abc import Callable, Hashable, Iterator
from pathlib import Path
from typing import NamedTuple

from gemyahoo.apps.guest import coach, words
from gemyahoo.apps.guest.card_table import card_table
from gemyahoo.apps.guest.controls import offers
from gemyahoo.apps.guest.layout import layout_for, whole_desk
from gemyahoo.apps.guest.page_window import PageWindow
from gemyahoo.apps.guest.seat import Activated, CardOf, Device, GuestPage, GuestSeat
from gemyahoo.apps.guest.situation import Prospect, seat_in
from gemyahoo.apps.guest.taps import Taps
from gemyahoo.apps.guest.touch_menu import FINGER, TouchMenuBar
from gemyahoo.apps.guest.windows import CoachWindow, GuestDiceWindow, PlayersWindow
from gemyahoo.errors import GemYahooError
from gemyahoo.features.coaching.pupils import is_coached
from gemyahoo.features.dialogs.help_topics import GameHelp
from gemyahoo.features.guests.table_guests import TableGuests
from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.commands import Command, Menus, control
from gemyahoo.gem.aes.events import FocusLost, Key, Press
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.aes.resource import Resource
from gemyahoo.gem.aes.speech.outline import Outline
from gemyahoo.gem.aes.speech.parts import Part
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.language import Phrase, speaking, tr
from gemyahoo.record.people import is_placeholder
from gemyahoo.rules.card import Cell
from gemyahoo.rules.game import Game
from gemyahoo.sound.cues import Cue
from gemyahoo.sound.mixer import Sound
from gemyahoo.table.changes import Change, Laid, Thrown
from gemyahoo.table.seats import Guest
from gemyahoo.views.screen.gestures import Gestures
from gemyahoo.views.screen.preferences import Preferences
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.speech.table_parts import answer_key, table_parts

_SCROLL_KEYS = {"up": -FINGER, "down": FINGER}


class GameKit(NamedTuple):
    """What a game lends to its guests' screens."""

    resource: Resource
    fonts: FontLibrary
    preferences: Preferences
    help: GameHelp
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
        self.seat = GuestSeat(view, device, invited_as, kit.help)
        self.menu_bar = TouchMenuBar(self, lambda: words.round_notes(self.seat))
        self._gestures = Gestures(view, lambda: None, _nothing, self._coach_allows, kit.roll_may_stand)
        self._taps = Taps(self.seat, self._gestures)
        self._page, self._dice = PageWindow(self.seat, self._click), GuestDiceWindow(self.seat, self._click)
        view.reveal_cursor = self._reveal_cursor
        self._bug: Exception | None = None

    async def main(self, document: Path | None) -> None:
        self.table.followers.append(self._pass_on)
        self.on_mode_change()
        self.spawn(self._follow_game())
        self.spawn(self._show_champion())
        self.spawn(self._keep_arranged())
        self.spawn(self._keep_page_told())
        if self.may_rename and is_placeholder(self._name) and self.table.game.round == 1:
            self.ask_name(unbidden=True)
        self.spawn(self._raise_bug_here())
        await self.serve()

    def on_mode_change(self) -> None:
        seat, look = self.seat, self.gem.look
        if not seat.situation.sees_table:
            self.gem.windows = [self._page.at(whole_desk(look))]
            return
        layout = layout_for(look, self.table.variant, coached=seat.objection is not None)
        between = (CoachWindow if seat.objection else PlayersWindow)(seat, self._click)
        self._dice.inside = layout.inside_dice
        self.gem.windows = [
            between.at(layout.between),
            self._dice.at(layout.dice),
            self._page.at(layout.page),
        ]
        self._light_title()
        if self.view.cursor and seat.card_shown == seat.number:
            self._page.reveal_box(self.view.cursor)

    async def on_key(self, key: Key) -> None:
        if self.seat.situation.sees_table and answer_key(self.view, key):
            return
        if key.name == "escape":
            self.turn_to(GuestPage.CARD)
        elif key.name in _SCROLL_KEYS and (self.seat.card_shown is None or not self.view.my_turn):
            self._page.scroll_by(0, _SCROLL_KEYS[key.name])
        elif not await self._page.key(key) and self.view.my_turn:
            await self._gestures.key(key)

    def spoken(self) -> Iterator[Part]:
        seat, game = self.seat, self.table.game
        yield Part(self, self.name)
        if seat.situation.sees_table:
            yield from table_parts(self.view)
        if seat.objection:
            yield Part("coach", seat.objection.spoken)
        # The table has told the result already.
        is_told = seat.page is GuestPage.RESULT and seat.finished is game and not seat.situation.tournament
        yield Part("page", "" if is_told else self._page.text)

    def outline(self) -> Outline:
        cards = card_table(self.table.game) if self.seat.situation.sees_table else ()
        return Outline(tuple(offers(self, self.seat)), cards, self._page.text)

    def activate(self, action: str) -> None:
        """Only what is on offer now can be asked for."""
        for offer, message in offers(self, self.seat).items():
            if offer.action == action and message:
                self.gem.post(FocusLost())  # It closes a menu.
                self.task.send(message)
                self.gem.run_tasks()

    @property
    def may_rename(self) -> bool:
        return self.seat.number is not None and self.table.on_turn is not None and not self.table.tournament

    def ask_name(self, unbidden: bool = False) -> None:
        self.seat.device.ask_name(self._name, unbidden)

    def begin_sound(self) -> None:
        """Ring for a turn that came before the browser allowed any sound."""
        if self.view.my_turn and not self.table.game.dice:
            self.view.sound(Cue.BELL)

    def rename(self, typed: str) -> None:
        self.view.say(self._table_guests.rename(self.seat.invited_as, typed))

    def leave(self) -> None:
        self.table.followers[:] = [each for each in self.table.followers if each != self._pass_on]
        self.gem.shut_down()

    def next_card(self) -> None:
        self.seat.show_card(((self.seat.card_shown or 0) + 1) % len(self.table.game.players))

    def turn_to(self, page: GuestPage) -> None:
        seat = self.seat
        if page is not seat.page:
            self._page.scroll_to(0, 0)
        seat.show_card()
        seat.page = page
        if page is GuestPage.REVIEW and seat.finished and not seat.review:
            seat.review = Phrase("Working it out...")
            self.spawn(self._review(seat.finished))

    @property
    def _name(self) -> str:
        return "" if self.seat.number is None else self.table.game.players[self.seat.number].name

    def _pass_on(self, change: Change) -> None:
        """Whoever may not see the dice must not even hear them."""
        self.seat.device.wake()
        try:
            with speaking(self.gem):
                self.seat.update_situation()
                if self.seat.situation.sees_table or isinstance(change, Laid):
                    self.view.follow(change)
                if isinstance(change, Thrown) and self.view.my_turn:
                    self._page.reveal_any(self.table.game.legal_cells)
        except Exception as bug:
            self._bug = bug

    def _reveal_cursor(self) -> None:
        self.seat.show_card()
        if self.view.cursor:
            self._page.reveal_box(self.view.cursor)

    async def _raise_bug_here(self) -> None:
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
        elif isinstance(spot, Activated):
            await self._taps.activate(window, spot, press)
        elif spot is not None:
            await self._taps.take(window, spot, press)

    async def _follow_game(self) -> None:
        """Bring up the card when a game or the guest's turn begins, and the outcome when a game ends."""
        seat, view, table = self.seat, self.view, self.table

        def state() -> tuple[object, ...]:
            return view.my_turn, table.game.finished, table.game.id, seat.number, seat.situation.sees_table

        while True:
            noted = state()
            if table.game.finished and seat.number is not None:
                seat.finished, seat.review = table.game, ""
                self.turn_to(GuestPage.RESULT)
                view.sound(Cue.FANFARE)
            elif table.game.finished and seat.situation.watches:
                self.turn_to(GuestPage.STANDINGS)
            else:
                if seat.finished and seat.finished.id == table.game.id and table.live:
                    seat.finished = None  # Its last box was undone.
                if view.my_turn or (table.live and seat.page in (GuestPage.RESULT, GuestPage.STANDINGS)):
                    self.turn_to(GuestPage.CARD)
            if view.my_turn:
                view.sound(Cue.BELL)
            self._light_title()
            await self.gem.until(lambda: state() != noted)  # noqa: B023

    async def _show_champion(self) -> None:
        """Computers may play a tournament's last games away from the table."""
        seat, decided = self.seat, (Prospect.CHAMPION, Prospect.TOURNAMENT_OVER)
        while True:
            await self.gem.until(lambda: seat.situation.prospect not in decided)
            await self.gem.until(lambda: seat.situation.prospect in decided)
            self.turn_to(GuestPage.STANDINGS if seat.number is None else GuestPage.RESULT)

    async def _keep_arranged(self) -> None:
        def state() -> tuple[bool, bool]:
            return self.seat.situation.sees_table, self.seat.objection is None

        while True:
            arranged = state()
            await self.gem.until(lambda: state() != arranged)  # noqa: B023
            self.on_mode_change()

    async def _keep_page_told(self) -> None:
        def state() -> tuple[str, bool, bool, bool]:
            game, situation = self.table.game, self.seat.situation
            title = tr("Your turn - {game}", game=self.name) if self.view.my_turn else self.name
            over = not situation.tournament.next if situation.tournament else game.finished
            return title, self.view.my_turn, over, self.sound.muted

        while True:
            self.seat.device.show_state(*(told := state()))
            await self.gem.until(lambda: state() != told)

    def _light_title(self) -> None:
        (self._dice if self.view.my_turn else self._page).open()

    async def _review(self, game: Game) -> None:
        seat = self.seat
        try:
            reviews = await self.gem.offload(self.table.strategy.review, game)
        except GemYahooError:
            # The cause names a file of the host's.
            seat.review = Phrase("There is no review of this game.")
        else:
            if seat.finished is game:
                seat.review = reviews[seat_in(game, seat.invited_as) or 0]


async def _nothing() -> None:
    """Only the host starts a game."""


def _turn_to(page: GuestPage) -> Callable[[GuestApp], None]:
    return lambda app: app.turn_to(page)


def _mute(app: GuestApp) -> None:
    app.sound.muted = not app.sound.muted


def _may_undo(app: GuestApp) -> bool:
    return app.table.may_undo(app.view.screen)


_MENUS: Menus = {
    Phrase("Desk"): [
        None,
        Command(words.TITLES[GuestPage.HELP], Key("f1"), _turn_to(GuestPage.HELP)),
        Command(words.TITLES[GuestPage.RULES], Key("h"), _turn_to(GuestPage.RULES)),
        Command(Phrase("Language..."), Key("l"), lambda app: app.seat.device.ask_language()),
    ],
    Phrase("Game"): [
        None,
        Command(Phrase("Your Name..."), Key("n"), GuestApp.ask_name, lambda app: app.may_rename),
        Command(Phrase("Undo Score"), control("z"), lambda app: app.table.undo(), _may_undo),
        Command(Phrase("Next Card"), Key("c"), GuestApp.next_card, lambda app: app.seat.situation.sees_table),
        Command(
            words.TITLES[GuestPage.STANDINGS],
            Key("s"),
            _turn_to(GuestPage.STANDINGS),
            lambda app: app.seat.situation.tournament,
        ),
        Command(
            words.TITLES[GuestPage.RESULT],
            Key("e"),
            _turn_to(GuestPage.RESULT),
            lambda app: app.seat.finished,
        ),
        Command(
            words.TITLES[GuestPage.REVIEW],
            Key("r"),
            _turn_to(GuestPage.REVIEW),
            lambda app: app.seat.finished,
        ),
    ],
    Phrase("Sound"): [
        None,
        Command(
            Phrase("Mute"), Key("f7"), _mute, checked=lambda app: app.sound.muted, other_keys=(Key("m"),)
        ),
    ],
}
