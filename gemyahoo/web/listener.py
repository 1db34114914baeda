"""Listens for browsers, but only while somebody has a link."""

import errno
from collections.abc import Callable, Mapping

from gemyahoo.causes import cause_of
from gemyahoo.errors import GemYahooError
from gemyahoo.gem.aes.kernel import Kernel, Task
from gemyahoo.language import Phrase
from gemyahoo.web import addresses
from gemyahoo.web.browser_screen import BrowserScreen, Starter
from gemyahoo.web.browser_screens import BrowserScreens
from gemyahoo.web.connection import Farewell
from gemyahoo.web.guest_list import GuestList
from gemyahoo.web.server import Server


class Unreachable(GemYahooError):
    """Guests can't get to this machine."""


class Listener:
    def __init__(
        self,
        home: Kernel,
        wake: Callable[[], None],
        listen: tuple[str, int],
        public_url: str | None,
        starter: Callable[[str], Starter | None],
        report: Callable[[Exception], None],
    ) -> None:
        """`report` hears of a bug in what runs for a browser."""
        self.sites: list[str] = []
        """The addresses that a link may begin with, the likeliest first."""
        self._home, self._wake, self._public_url, self._starter = home, wake, public_url, starter
        self._report = report
        self._host, self.port = listen
        self._open: tuple[Server, BrowserScreens, Task] | None = None

    @staticmethod
    def link(site: str, secret: str) -> str:
        """A browser keeps the part after the # to itself, so no proxy's log ever holds the secret."""
        return f"{site}#{secret}"

    @property
    def is_public(self) -> bool:
        return self._public_url is not None

    @property
    def present(self) -> Mapping[str, BrowserScreen]:
        """Those who are connected, by secret."""
        return self._open[1].present if self._open else {}

    def admit(self, guest_list: GuestList) -> None:
        """These from now on, and no others; with none, the socket is closed. Raises `Unreachable`."""
        if self._open:
            self._open[1].admit(guest_list)
        elif guest_list.admitted:
            self._listen(guest_list)
        if not guest_list.admitted:
            self.close(Farewell.OVER)
            return
        self.sites = [self._public_url] if self._public_url else addresses.sites(self._host, self.port)
        if not self.sites:
            self.sites = addresses.sites("127.0.0.1", self.port)
            raise Unreachable(Phrase("This computer is on no network, so only a browser on it can join"))

    def close(self, why: Farewell = Farewell.RESTART) -> None:
        if self._open:
            server, _, task = self._open
            self._open, self.sites = None, []
            task.cancel()
            server.close(why)

    def _listen(self, guest_list: GuestList) -> None:
        try:
            server = Server((self._host, self.port), guest_list, self._public_url, self._wake)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise Unreachable(
                    Phrase("Guests can't join: another program has port {port}", port=self.port)
                ) from None
            # The socket library adds the address, in brackets.
            cause = cause_of(OSError(error.errno, (error.strerror or str(error)).partition(" (")[0]))
            raise Unreachable(
                Phrase(
                    "Guests can't join at {host}:{port} ({cause})",
                    host=self._host,
                    port=self.port,
                    cause=cause,
                )
            ) from None
        # A port that was left to chance stays, so that the links do.
        self.port = server.port
        screens = BrowserScreens(self._home, server, self._starter, self._report)
        self._open = server, screens, self._home.spawn(screens.serve())
