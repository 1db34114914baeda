"""Cooperative tasks: coroutines that wait for events, a time or a condition.

A task is an `async def` that reads like a GEM program's blocking loop. Cancelling closes the coroutine, so
clean up with `with` and `finally`, and never wait there. An exception in a task ends the whole run.
"""

from __future__ import annotations

import gc
from collections import deque
from collections.abc import Callable, Coroutine, Generator, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple, TypeVar

from gemyahoo.gem.aes.events import Event, Motion
from gemyahoo.gem.host import Host

T = TypeVar("T")
Work = Coroutine[Any, Any, None]
Condition = Callable[[], object]

_SLICE = 0.008
"""Seconds of long work, before input is looked for again."""


class Message:
    """Word from one task to another. Unlike input, it stays in the inbox while a dialog runs."""


class _Wait(NamedTuple):
    accepts: Callable[[Event | Message], bool] | None
    deadline: float | None
    until: Condition | None

    def __await__(self) -> Generator[_Wait, Any, Any]:
        return (yield self)


class _Unless(NamedTuple):
    """Stands between a coroutine and the kernel, adding a condition to each of its waits."""

    condition: Condition
    work: Work

    def __await__(self) -> Generator[_Wait, Any, None]:
        event = None
        try:
            while event is not None or not self.condition():
                wait = self.work.send(event)
                event = yield wait._replace(until=partial(self._either, wait.until))
        except StopIteration:
            pass
        finally:
            self.work.close()

    def _either(self, other: Condition | None) -> object:
        return self.condition() or (other and other())


class Task:
    def __init__(self, work: Work, parent: Task | None) -> None:
        self._work = work
        self._inbox: deque[Event | Message] = deque()
        self._children: list[Task] = []
        self._wait: _Wait | None = None
        self.done = False
        self._stepping = False
        if parent:
            parent._children = [*(child for child in parent._children if not child.done), self]

    def send(self, event: Event | Message) -> None:
        if isinstance(event, Motion) and self._inbox and isinstance(self._inbox[-1], Motion):
            self._inbox.pop()
        self._inbox.append(event)

    def has_waiting(self, kind: type[Message]) -> bool:
        return any(isinstance(message, kind) for message in self._inbox)

    def cancel(self) -> None:
        """End this task and its children. A task that is running goes on up to its next wait."""
        self.done = True
        for child in self._children:
            child.cancel()
        if not self._stepping:
            self._work.close()

    @property
    def deadline(self) -> float | None:
        return self._wait.deadline if self._wait else None

    def step(self, now: float) -> bool:
        """Run up to the next wait, if the present one is over; say whether it was."""
        event = None
        if wait := self._wait:
            if wait.accepts and self._inbox:
                event = next(filter(wait.accepts, self._inbox), None)
            if event is not None:
                self._inbox.remove(event)
            elif not ((wait.deadline is not None and wait.deadline <= now) or (wait.until and wait.until())):
                return False
        self._stepping = True
        try:
            self._wait = self._work.send(event)
        except StopIteration:
            self.done = True
        finally:
            self._stepping = False
        if self.done:
            self.cancel()
        return True


class Kernel:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.tasks: list[Task] = []
        self.grabs: list[Task] = []
        self.running: Task | None = None

    def now(self) -> float:
        return self.host.now()

    def spawn(self, work: Work, parent: Task | None = None) -> Task:
        """Start a task, which ends with its parent at the latest."""
        self.tasks.append(task := Task(work, parent))
        return task

    def run_tasks(self) -> float | None:
        """Run until every task waits; give the earliest time at which one wants to go on."""
        now, busy = self.now(), True
        while busy:
            busy = False
            for task in tuple(self.tasks):
                self.running = task
                busy |= not task.done and task.step(now)
        self.running = None
        self.tasks = [task for task in self.tasks if not task.done]
        return min((task.deadline for task in self.tasks if task.deadline is not None), default=None)

    def shut_down(self) -> None:
        for task in self.tasks:
            task.cancel()
        self.tasks = []

    @contextmanager
    def grab(self) -> Iterator[None]:
        """Send all input to the running task meanwhile."""
        task = self.running
        assert task, "only a task can grab"
        self.grabs.append(task)
        try:
            yield
        finally:
            self.grabs.remove(task)

    async def event(
        self, deadline: float | None = None, until: Condition | None = None
    ) -> Event | Message | None:
        """The task's next input or message; None once the deadline has come or the condition holds."""
        event: Event | Message | None = await _Wait(lambda _: True, deadline, until)
        return event

    async def input(self, deadline: float | None = None, until: Condition | None = None) -> Event | None:
        """Like `event`, but messages stay in the inbox."""
        event: Event | None = await _Wait(lambda event: not isinstance(event, Message), deadline, until)
        return event

    async def until(self, condition: Condition, deadline: float | None = None) -> None:
        """Wait for a condition, or the deadline; whatever arrives meanwhile stays in the inbox."""
        if not condition():
            await _Wait(None, deadline, condition)

    async def unless(self, condition: Condition, work: Work) -> None:
        """Do some work in this task, but drop it, as if cancelled, once the condition holds."""
        await _Unless(condition, work)

    async def sleep(self, seconds: float) -> None:
        await _Wait(None, self.now() + seconds, None)

    async def take_steps(self, steps: Iterable[object]) -> None:
        """Do long work between inputs. On a thread it would fight every frame for the interpreter."""
        end = self.now() + _SLICE
        for _ in steps:
            if self.now() > end:
                # What such work builds is large and lasts; one pass of the collector over it drops frames.
                gc.freeze()
                await self.sleep(0)
                end = self.now() + _SLICE

    async def offload(self, function: Callable[..., T], *arguments: object) -> T:
        """Call a slow function beside the main loop. Hand it only frozen values."""
        results: list[T] = []
        errors: list[Exception] = []

        def work() -> None:
            try:
                results.append(function(*arguments))
            except Exception as error:
                errors.append(error)

        self.host.offload(work)
        await self.until(lambda: results or errors)
        if errors:
            raise errors[0]
        return results[0]
