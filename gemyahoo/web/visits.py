"""All the browsers that are connected, served in turn between the home machine's own frames."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from gemyahoo.gem.aes.kernel import Kernel
from gemyahoo.web.guest_list import GuestList
from gemyahoo.web.line import Farewell, Line
from gemyahoo.web.messages import Hello, Message
from gemyahoo.web.server import Left, Server
from gemyahoo.web.visit import Starter, Visit

_GAP = 0.001
"""Seconds before each guest's frame, in which the home machine shows its own and looks for input."""


class Visits:
    def __init__(
        self,
        home: Kernel,
        server: Server,
        starter: Callable[[str], Starter | None],
        report: Callable[[Exception], None],
    ) -> None:
        """`starter` gives what is to run for a secret, if that is still good."""
        self._home, self._server, self._starter, self._report = home, server, starter, report
        self._visits: dict[str, Visit] = {}

    @property
    def present(self) -> Mapping[str, Visit]:
        """By secret."""
        return self._visits

    def admit(self, guest_list: GuestList) -> None:
        """These from now on; any other is sent away."""
        self._server.guest_list = guest_list
        for secret in list(self._visits):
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
                    line, message = news.popleft()
                    with self._guarding(line):
                        self._take(line, message)
                if self._due_at() <= home.now():
                    visit = min(self._visits.values(), key=lambda visit: visit.due_at)
                    with self._guarding(visit.line):
                        visit.show()
        finally:
            for visit in self._visits.values():
                visit.end()

    @contextmanager
    def _guarding(self, line: Line) -> Iterator[None]:
        """A bug in what runs for one browser ends that visit, and the game goes on."""
        try:
            yield
        except Exception as bug:
            self._report(bug)
            line.close(Farewell.BUG)
            if (visit := self._visits.get(line.secret)) and visit.line is line:
                self._visits.pop(line.secret).end()

    def _due_at(self) -> float:
        return min((visit.due_at for visit in self._visits.values()), default=math.inf)

    def _take(self, line: Line, message: Message | Left) -> None:
        visit = self._visits.get(line.secret)
        if isinstance(message, Hello):
            if visit:
                self._end(line.secret, Farewell.ELSEWHERE)
            if start := self._starter(line.secret):
                visit = self._visits[line.secret] = Visit(line, message, self._home.host, start)
                visit.program.gem.run_tasks()
            else:
                line.close(self._server.guest_list.refusal(line.secret) or Farewell.RESTART)
        elif visit and visit.line is line:
            if isinstance(message, Left):
                self._visits.pop(line.secret).end()
            else:
                visit.take(message)

    def _end(self, secret: str, why: Farewell) -> None:
        visit = self._visits.pop(secret)
        visit.end()
        visit.line.close(why)
