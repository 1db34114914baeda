"""Wires the guests of every running game to the web server. It is imported when the first one is seated."""

import argparse
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import SystemRandom

from gemyahoo import assets
from gemyahoo.apps.guest.app import GameKit, GuestApp
from gemyahoo.cli.bombs import write_log
from gemyahoo.cli.network_options import EVERY_INTERFACE, PORT
from gemyahoo.cli.terminal import printable
from gemyahoo.errors import named
from gemyahoo.features.guests.dialog import are_the_same, show_guests
from gemyahoo.features.guests.presence import SeatedGuest, tell_of_absences
from gemyahoo.features.guests.table_guests import TableGuests
from gemyahoo.gem.aes.application import Application, Program
from gemyahoo.gem.aes.events import Key
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.vdi.modes import MACHINES, Mode
from gemyahoo.language import Phrase, speaking
from gemyahoo.shell.game_app import GameApp
from gemyahoo.shell.system import System
from gemyahoo.sound.mixer import Sound
from gemyahoo.sound.speaker import Speaker
from gemyahoo.storage.settings.guest_links import GuestLinks
from gemyahoo.web.browser import BrowserHost
from gemyahoo.web.browser_screen import Starter
from gemyahoo.web.connection import Farewell
from gemyahoo.web.guest_list import GuestList
from gemyahoo.web.listener import Listener, Unreachable
from gemyahoo.web.messages import Hello

_RETRY = 5
"""Seconds between tries at links that the disk has refused."""


class GuestService:
    def __init__(self, gem: Gem, system: System, args: argparse.Namespace) -> None:
        self._gem, self._system = gem, system
        self._links = GuestLinks(system.folder.path)
        self.tables: dict[GameApp, TableGuests] = {}
        self._seated: dict[str, tuple[GameApp, str]] = {}
        """By secret, the game and the invitation that it leads to now."""
        self._last_links: dict[str, str] = {}
        """By invitation, the secrets that were last given out in this run, in whichever game."""
        self._asking: set[Application] = set()
        """The games that have a dialog about their guests up, or waiting its turn."""
        listen = args.listen or (EVERY_INTERFACE, PORT)
        self.listener = Listener(
            gem, system.monitor.wake, listen, args.public_url, self._starter, self._report
        )
        self._has_bombed = False
        self._prints_links = any(player.guest for player in args.players or ())
        """Only for the players of the command line: a launcher's output may end up in a log."""

    async def run(self) -> None:
        gem, links = self._gem, self._links
        gem.spawn(tell_of_absences(gem, self._seats, lambda: self.listener.present), gem.running)
        gem.spawn(self._keep_screen_awake(), gem.running)
        try:
            while True:
                links.retry()
                self._follow()
                followed = self._state()
                retry_at = gem.now() + _RETRY if links.is_behind else None
                await gem.until(lambda: self._state() != followed, retry_at)  # noqa: B023
        finally:
            links.retry()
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

    def _state(self) -> object:
        """Whenever this changes, `_follow` is due."""
        return tuple(self._gem.apps), [guests.state for guests in self.tables.values()], len(self._asking)

    def _follow(self) -> None:
        self.tables = {
            app: self.tables.get(app) or TableGuests(app.table, self._links)
            for app in self._gem.apps
            if isinstance(app, GameApp)
        }
        for app, guests in self.tables.items():
            guests.follow()
            known = list(guests.usable(self._last_links))
            if known and app not in self._asking:
                self._asking.add(app)
                app.spawn(self._offer_same_links(app, known))
            elif guests.linkless and not known and guests.invite({}):
                self._show_new_links(app)
            self._last_links |= guests.secrets
        # Where a link is good for two games, it leads to the one that was in front last.
        seated = {
            secret: (app, guest)
            for app, guests in self.tables.items()
            for guest, secret in guests.secrets.items()
        }
        if seated != self._seated:
            for secret, screen in self.listener.present.items():
                if seated.get(secret) not in (None, self._seated.get(secret)):
                    screen.connection.close(Farewell.RESTART)
            self._seated = seated
            self._admit()
        for line in self._links.notices.take():
            self._system.troubles.note(line)
        if self._prints_links:
            self._prints_links = False
            self._print_links()

    async def _offer_same_links(self, app: GameApp, known: Sequence[str]) -> None:
        """A name on a seat doesn't say that the same person is to sit there."""
        guests = self.tables[app]
        valid_for, names = guests.valid_for, [each.name for each in guests.players if each.guest in known]
        try:
            is_same = await are_the_same(app, names)
        finally:
            self._asking.discard(app)
        if guests.valid_for == valid_for and guests.invite(self._last_links if is_same else {}):
            self._show_new_links(app)

    def _show_new_links(self, app: GameApp) -> None:
        if not self._prints_links and app not in self._asking:
            self._asking.add(app)
            app.spawn(self.show(app, until_all_are_in=True))

    def _admit(self) -> None:
        try:
            self.listener.admit(GuestList(tuple(self._seated), self._farewells()))
        except Unreachable as error:
            self._system.troubles.note(
                Phrase(
                    "{trouble}. The game goes on: Guests, in Extras, can take over a seat.",
                    trouble=error.brief,
                )
            )

    def _farewells(self) -> dict[str, Farewell]:
        """For each link that has been good, what its page is to say while its guest is not seated."""
        in_use = {guests.valid_for for guests in self.tables.values() if guests.secrets}
        self._links.end(
            list(filter(self._is_over, {link.valid_for for link in self._links.read().live} - in_use))
        )
        links = self._links.read()
        return {
            **dict.fromkeys(links.over, Farewell.OVER),
            **dict.fromkeys((link.secret for link in links.live), Farewell.WAITING),
            **dict.fromkeys(links.revoked, Farewell.REVOKED),
        }

    def _is_over(self, id: str) -> bool:
        """Whether that game or tournament is known to have ended. Any other may yet be loaded again."""
        for store in self._system.folder.stores.values():
            tournament, archive = store.history.tournament.read(), store.history.archive
            if tournament and tournament.id == id:
                return tournament.next is None
            if archive.summary(id) or archive.summary(f"{id}-1"):
                return True
        return False

    def _seats(self) -> dict[str, SeatedGuest]:
        return {secret: SeatedGuest(app.view, guest) for secret, (app, guest) in self._seated.items()}

    async def _keep_screen_awake(self) -> None:
        """While guests play, nobody may be touching the host's own keys."""

        def moves() -> object:
            return [(len(app.table.game.turns), len(app.table.game.throws)) for app in self.tables]

        while True:
            seen = moves()
            await self._gem.until(lambda: moves() != seen)  # noqa: B023
            if self.listener.present:
                self._system.monitor.stay_awake()

    def _report(self, bug: Exception) -> None:
        """Only the first of a run, so that a page that keeps meeting it fills neither disk nor screen."""
        if not self._has_bombed:
            self._has_bombed = True
            log = write_log(self._system.folder.path, self._gem, bug)
            details = (
                Phrase("The details are in {file}", file=named(log))
                if log
                else Phrase("No log could be written ({bug})", bug=repr(bug))
            )
            self._system.troubles.note(
                Phrase("A bug has struck a guest's screen. The game goes on. {details}", details=details)
            )

    def _print_links(self) -> None:
        # Nobody may be reading, and that must not end the game.
        with suppress(OSError):
            for site in self.listener.sites[:1]:
                for secret, (_, guest) in self._seated.items():
                    print(f"{printable(guest)}: {self.listener.link(site, secret)}", flush=True)

    def _starter(self, secret: str) -> Starter | None:
        return partial(self._start, *self._seated[secret]) if secret in self._seated else None

    def _start(
        self, app: GameApp, guest: str, host: BrowserHost, mode: Mode, speaker: Speaker, hello: Hello
    ) -> GuestApp:
        gem = Gem(
            host, mode, MACHINES[mode.machine], self._gem.look.fonts, self._gem.resource, hello.language
        )
        sound = Sound(speaker, assets.SOUNDS, self._system.folder.path, SystemRandom())
        sound.muted = hello.muted
        chosen = app.view.preferences
        preferences = app.first_preferences._replace(coach=chosen.coach, click_keeps=chosen.click_keeps)
        kit = GameKit(app.resource, self._system.fonts, preferences, app.help, app.roll_may_stand)
        try:
            with speaking(gem):
                program = GuestApp(gem, kit, sound, host, self.tables[app], guest)
        except Exception:
            gem.shut_down()
            raise
        gem.programs.append(Program(program.name, Key(""), lambda: program))
        gem.launch(program.name)
        # There is no other program to switch to.
        gem.programs.clear()
        return program
