"""One admitted browser's connection, which the main thread uses without ever waiting for it."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

BEAT_SECONDS = 5
"""A page that hears nothing for a few of these takes its connection for dead."""
_STALLED_SECONDS = 30
_MOST_UNSENT = 6


class Farewell(IntEnum):
    """Why a connection ends, as the close code that the page reads. Below 4000 it connects again."""

    UNKNOWN = 4000
    """There is no such link: it is mistyped, or very old."""
    OVER = 4001
    """The game or tournament has ended. The page keeps asking, in case the link becomes good again."""
    ELSEWHERE = 4002
    """Another page has taken the seat with the same link."""
    WAITING = 4003
    """The game is not on the host's table just now. The seat is kept, and the page keeps asking."""
    BUG = 4004
    REVOKED = 4005
    """The host has withdrawn this link, or given the seat to a stand-in."""
    RESTART = 1012
    ABUSE = 1008


class Connection:
    def __init__(self, connection: ServerConnection, secret: str, wake: Callable[[], None]) -> None:
        """Made on the server's thread. `wake` is called when a backlog clears."""
        self.secret = secret
        self.connection, self._wake = connection, wake
        self._loop = asyncio.get_running_loop()
        self._outbox: asyncio.Queue[str | bytes] = asyncio.Queue()
        self._closing: asyncio.Task[None] | None = None
        # Each has one thread that writes it, so they need no lock.
        self._queued = self._sent = 0

    @property
    def backlog(self) -> bool:
        """Whether the browser is behind, so that nothing should be drawn for it now."""
        return self._queued - self._sent >= _MOST_UNSENT

    def send(self, data: str | bytes) -> None:
        self._queued += 1
        self.call(self._outbox.put_nowait, data)

    def tell(self, kind: str, **details: object) -> None:
        self.send(json.dumps({"type": kind, **details}))

    def close(self, why: Farewell) -> None:
        self.call(self._close, why)

    def call(self, function: Callable[..., object], *arguments: object) -> None:
        """On the server's thread, unless that has ended."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(function, *arguments)

    async def write(self) -> None:
        """Send what is queued, for as long as the connection lasts."""
        with suppress(ConnectionClosed, TimeoutError):
            while True:
                async with asyncio.timeout(_STALLED_SECONDS):
                    await self._write_next()
        self.connection.transport.abort()

    async def _write_next(self) -> None:
        try:
            async with asyncio.timeout(BEAT_SECONDS):
                data = await self._outbox.get()
        except TimeoutError:
            await self.connection.send('{"type": "beat"}')
            return
        await self.connection.send(data)
        self._sent += 1
        if self._queued - self._sent >= _MOST_UNSENT - 1:
            self._wake()

    def _close(self, why: Farewell) -> None:
        self._closing = self._closing or asyncio.create_task(hang_up(self.connection, why))


async def hang_up(connection: ServerConnection, why: Farewell, reason: str = "") -> None:
    """A peer that reads nothing can't keep its connection by that."""
    with suppress(TimeoutError):
        async with asyncio.timeout(1):
            await connection.close(why, reason)
    connection.transport.abort()
