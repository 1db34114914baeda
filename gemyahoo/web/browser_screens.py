"""All the browsers that are connected, served in turn between the home machine's own frames."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from gemyahoo.gem.aes.kernel import Kernel
from gemyahoo.web.browser_screen import BrowserScreen, Starter
from gemyahoo.web.connection import Connection, Farewell
from gemyahoo.web.guest_list import GuestList
from gemyahoo.web.messages import Hello, Message
from gemyahoo.web.server import Left, Server

_GAP = 0.001
"""Seconds before each guest's frame, in which the home machine shows its own and looks for input."""


class BrowserScreens:
    def __init__(
        self,
        home: Kernel,
        server: Server,
        starter: Callable[[str], Starter | None],
        report: Callable[[Exception], None],
    ) -> None:
        """`starter` gives what is to run for a secret, if that is still good."""
        self._home, self._server, self._starter, self._report = home, server, starter, report
        self._screens: dict[str, BrowserScreen] = {}

    @property
    def present(self) -> Mapping[str, BrowserScreen]:
        """By secret."""
        return self._screens

    def admit(self, guest_list: GuestList) -> None:
        """These from now on; any other is sent away."""
        self._server.guest_list = guest_list
        for secret in list(self._screens):
            if refusal := guest_list.refusal(secret):
                self._end(secret, refusal)

    async def serve(self) -> None:
        home, news = self._home, self._server.news
        try:
            while True:
                due = self._due_at()
                await home.until(
                    lambda: news or self._due_at() < due,  # noqa: B023
                    None if due == math.inf else max(due, 0),
                )
                await home.sleep(_GAP)
                for _ in range(len(news)):
                    connection, message = news.popleft()
                    with self._guarding(connection):
                        self._take(connection, message)
                if self._due_at() <= home.now():
                    screen = min(self._screens.values(), key=lambda screen: screen.due_at)
                    with self._guarding(screen.connection):
                        screen.show()
        finally:
            for screen in self._screens.values():
                screen.end()

    @contextmanager
    def _guarding(self, connection: Connection) -> Iterator[None]:
        """A bug in what runs for one browser ends that screen, and the game goes on."""
        try:
            yield
        except Exception as bug:
            self._report(bug)
            connection.close(Farewell.BUG)
            if (screen := self._screens.get(connection.secret)) and screen.connection is connection:
                self._screens.pop(connection.secret).end()

    def _due_at(self) -> float:
        return min((screen.due_at for screen in self._screens.values()), default=math.inf)

    def _take(self, connection: Connection, message: Message | Left) -> None:
        screen = self._screens.get(connection.secret)
        if isinstance(message, Hello):
            if screen:
                self._end(connection.secret, Farewell.ELSEWHERE)
            if start := self._starter(connection.secret):
                screen = self._screens[connection.secret] = BrowserScreen(
                    connection, message, self._home.host, start
                )
                screen.program.gem.run_tasks()
            else:
                connection.close(self._server.guest_list.refusal(connection.secret) or Farewell.RESTART)
        elif screen and screen.connection is connection:
            if isinstance(message, Left):
                self._screens.pop(connection.secret).end()
            else:
                screen.take(message)

    def _end(self, secret: str, why: Farewell) -> None:
        screen = self._screens.pop(secret)
        screen.end()
        screen.connection.close(why)
