"""Wires the guests of every running game to the web server. It is imported when the first one is seated."""

import argparse
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from random import Random

from gemyahoo import assets
from gemyahoo.apps.guest.app import GameKit, GuestApp
from gemyahoo.cli.bombs import write_log
from gemyahoo.cli.network_options import EVERY_INTERFACE, PORT
from gemyahoo.cli.terminal import printable
from gemyahoo.features.guests.dialog import show_guests
from gemyahoo.features.guests.table_guests import TableGuests
from gemyahoo.gem.aes.application import Application, Program
from gemyahoo.gem.aes.events import Key
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.vdi.modes import MACHINES, Mode
from gemyahoo.shell.game_app import GameApp
from gemyahoo.shell.system import System
from gemyahoo.sound.mixer import Sound
from gemyahoo.sound.speaker import Speaker
from gemyahoo.storage.disk.json_file import FileError
from gemyahoo.storage.games.saved_game import read_game
from gemyahoo.storage.settings.guest_links import GuestLinks
from gemyahoo.web.browser import BrowserHost
from gemyahoo.web.browser_screen import Starter
from gemyahoo.web.connection import Farewell
from gemyahoo.web.guest_list import GuestList
from gemyahoo.web.listener import Listener, Unreachable


class GuestService:
    def __init__(self, gem: Gem, system: System, args: argparse.Namespace) -> None:
        self._gem, self._system = gem, system
        self._links = GuestLinks(system.folder.path)
        self.tables: dict[GameApp, TableGuests] = {}
        self._admitted: tuple[str, ...] = ()
        self._asking: set[Application] = set()
        """The games whose Guests dialog is up, or waits its turn."""
        listen = args.listen or (EVERY_INTERFACE, PORT)
        self.listener = Listener(
            gem, system.monitor.wake, listen, args.public_url, self._starter, self._report
        )
        self._has_bombed = False
        self._prints_links = any(player.guest for player in args.players or ())
        """Only for the players of the command line: a launcher's output may end up in a log."""

    async def run(self) -> None:
        try:
            while True:
                self._follow()
                followed = self._state()
                await self._gem.until(lambda: self._state() != followed)  # noqa: B023
        finally:
            self.listener.close()

    def any_at(self, app: Application) -> bool:
        return isinstance(app, GameApp) and app in self.tables and bool(self.tables[app].players)

    async def show(self, app: Application, until_all_are_in: bool = False) -> None:
        """The Guests dialog. A port that was taken, or a network that was down, is tried again first."""
        assert isinstance(app, GameApp)
        if not until_all_are_in:
            self._admit()
        self._asking.add(app)
        try:
            await self._gem.until(lambda: app.may_ask)
            await self._system.troubles.tell_all(app)
            await show_guests(
                app, self.tables[app], self.listener, self._system.monitor.copy, until_all_are_in
            )
        finally:
            self._asking.discard(app)

    @property
    def _secrets(self) -> tuple[str, ...]:
        return tuple(
            secret for table_guests in self.tables.values() for secret in table_guests.secrets.values()
        )

    def _state(self) -> object:
        return set(self._gem.apps), [table_guests.state for table_guests in self.tables.values()]

    def _follow(self) -> None:
        self.tables = {
            app: self.tables.get(app) or TableGuests(app.table, self._links)
            for app in self._gem.apps
            if isinstance(app, GameApp)
        }
        with_news = [app for app, table_guests in self.tables.items() if table_guests.follow()]
        if self._secrets != self._admitted:
            self._admit()
        for line in self._links.notices.take():
            self._system.troubles.note(line)
        if self._prints_links:
            self._prints_links = False
            self._print_links()
            return
        for app in with_news:
            if app not in self._asking:
                app.spawn(self.show(app, until_all_are_in=True))

    def _admit(self) -> None:
        excuses, self._admitted = self._excuses(), self._secrets
        try:
            self.listener.admit(GuestList(self._admitted, excuses))
        except Unreachable as error:
            self._system.troubles.note(f"{error}. The game goes on: Guests, in Extras, can take over a seat.")

    def _excuses(self) -> dict[str, Farewell]:
        """For each link that has been good, what its page is to say while its guest is not seated."""
        stored, unfinished = self._links.all(), set(self._unfinished_ids())
        withdrawn = (secret for table_guests in self.tables.values() for secret in table_guests.withdrawn)
        return {
            **dict.fromkeys((*self._admitted, *(link.secret for link in stored)), Farewell.OVER),
            **{link.secret: Farewell.WAITING for link in stored if link.valid_for in unfinished},
            **dict.fromkeys(withdrawn, Farewell.UNKNOWN),
        }

    def _unfinished_ids(self) -> Iterator[str]:
        """The ids of the games and tournaments that go on when the host opens their program."""
        for description in self._system.games:
            store = self._system.folder.game(description.variant)
            if (tournament := store.history.tournament.read()) and tournament.next:
                yield tournament.id
            with suppress(FileError):
                if not (game := read_game(store.autosave.path)).finished:
                    yield game.id

    def _report(self, bug: Exception) -> None:
        """Only the first of a run, so that a page that keeps meeting it fills neither disk nor screen."""
        if not self._has_bombed:
            self._has_bombed = True
            log = write_log(self._system.folder.path, self._gem, bug)
            details = f"The details are in {log}" if log else f"No log could be written ({bug!r})"
            self._system.troubles.note(f"A bug has struck a guest's screen. The game goes on. {details}")

    def _print_links(self) -> None:
        # Nobody may be reading, and that must not end the game.
        with suppress(OSError):
            for site in self.listener.sites[:1]:
                for table_guests in self.tables.values():
                    for guest, secret in table_guests.secrets.items():
                        print(f"{printable(guest)}: {self.listener.link(site, secret)}", flush=True)

    def _starter(self, secret: str) -> Starter | None:
        starters = (
            partial(self._start, app, guest)
            for app, table_guests in self.tables.items()
            for guest, each in table_guests.secrets.items()
            if each == secret
        )
        return next(starters, None)

    def _start(
        self, app: GameApp, guest: str, host: BrowserHost, mode: Mode, speaker: Speaker, muted: bool
    ) -> GuestApp:
        gem = Gem(host, mode, MACHINES[mode.machine], self._gem.look.fonts, self._gem.resource)
        sound = Sound(speaker, assets.SOUNDS, self._system.folder.path, Random())
        sound.muted = muted
        kit = GameKit(
            app.resource,
            self._system.fonts,
            app.first_preferences,
            app.roll_may_stand,
            lambda name: app.view.preferences.coaches(name),
        )
        try:
            program = GuestApp(gem, kit, sound, host, self.tables[app], guest)
        except Exception:
            gem.shut_down()
            raise
        gem.programs.append(Program(program.name, Key(""), lambda: program))
        gem.launch(program.name)
        # There is no other program to switch to.
        gem.programs.clear()
        return program
