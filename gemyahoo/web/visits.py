"""All the browsers that are connected, served in turn between the home machine's own frames."""

import math
from collections.abc import Callable, Collection, Mapping

from gemyahoo.gem.aes.kernel import Kernel
from gemyahoo.web.line import Farewell, Line
from gemyahoo.web.messages import Hello, Message
from gemyahoo.web.server import Left, Server
from gemyahoo.web.visit import Starter, Visit

_GAP = 0.001
"""Seconds before each guest's frame, in which the home machine shows its own and looks for input."""


class Visits:
    def __init__(self, home: Kernel, server: Server, starter: Callable[[str], Starter | None]) -> None:
        """`starter` gives what is to run for a secret, if that is still good."""
        self._home, self._server, self._starter = home, server, starter
        self._visits: dict[str, Visit] = {}

    @property
    def present(self) -> Mapping[str, Visit]:
        """By secret."""
        return self._visits

    def admit(self, secrets: tuple[str, ...], withdrawn: Collection[str]) -> None:
        """These from now on; any other is sent away."""
        self._server.secrets = secrets
        for secret in self._visits.keys() - secrets:
            self._end(secret, Farewell.UNKNOWN if secret in withdrawn else Farewell.OVER)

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
                    self._take(*news.popleft())
                if self._due_at() <= home.now():
                    min(self._visits.values(), key=lambda visit: visit.due_at).show()
        finally:
            for visit in self._visits.values():
                visit.end()

    def _due_at(self) -> float:
        return min((visit.due_at for visit in self._visits.values()), default=math.inf)

    def _take(self, line: Line, message: Message | Left) -> None:
        visit = self._visits.get(line.secret)
        if isinstance(message, Hello):
            if visit:
                self._end(line.secret, Farewell.ELSEWHERE)
            if start := self._starter(line.secret):
                self._visits[line.secret] = Visit(line, message, self._home.host, start)
            else:
                line.close(Farewell.UNKNOWN)
        elif visit and visit.line is line:
            if isinstance(message, Left):
                self._visits.pop(line.secret).end()
            else:
                visit.take(message)

    def _end(self, secret: str, why: Farewell) -> None:
        visit = self._visits.pop(secret)
        visit.end()
        visit.line.close(why)
