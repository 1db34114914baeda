"""Plays the Atari's two channels in a browser, which is sent each sound once and keeps it."""

import asyncio
import json
import struct
import time
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray
from websockets.exceptions import ConnectionClosed

from gemyahoo.sound.lane import Lane
from gemyahoo.sound.output import render
from gemyahoo.sound.speaker import RATE, Channel, Request
from gemyahoo.web.connection import Connection

SOUND = b"S"
"""Begins a piece of a sound: its sides (8 bits), its number (16), its rate, its length and where the piece
belongs (32 each), then the piece's frames in 16 bits."""
_PIECE_BYTES = 16_384


class BrowserSpeaker:
    """All its work is done on the server's thread, and on that one's helpers."""

    def __init__(self, connection: Connection) -> None:
        self.listening = False
        """A browser allows no sound before the first tap, so none is sent."""
        self._connection = connection
        self._lanes = {channel: Lane() for channel in Channel}
        self._players: dict[Channel, asyncio.Task[None]] = {}
        self._asked = {channel: asyncio.Event() for channel in Channel}
        self._sent: dict[tuple[Channel, str], tuple[int, float]] = {}
        """The number and the seconds of each clip that the page has, by its channel and name."""

    def play(self, request: Request) -> None:
        if self.listening and not self._connection.backlog:
            self._connection.call(self._ask, request, time.monotonic())

    def set_gain(self, gain: float) -> None:
        """The guest's device has a volume of its own."""

    def hush(self) -> None:
        self._connection.call(self._clear)
        self._connection.tell("hush")

    def close(self) -> None:
        self._connection.call(self._clear)

    def _clear(self) -> None:
        for lane in self._lanes.values():
            lane.clear(time.monotonic())

    def _ask(self, request: Request, now: float) -> None:
        channel = request.channel
        self._lanes[channel].ask(request, now)
        self._asked[channel].set()
        if channel not in self._players or self._players[channel].done():
            self._players[channel] = asyncio.create_task(self._play_all(channel))

    async def _play_all(self, channel: Channel) -> None:
        lane, asked = self._lanes[channel], self._asked[channel]
        with suppress(ConnectionClosed):
            while lane.has_waiting:
                asked.clear()
                if request := lane.take_due(time.monotonic()):
                    await self._start(request)
                elif lane.has_waiting:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(asked.wait(), lane.free_at - time.monotonic())

    async def _start(self, request: Request) -> None:
        clip = await asyncio.to_thread(request.fetch)
        if clip is None:
            return
        if (key := (request.channel, clip.name)) not in self._sent:
            frames = await asyncio.to_thread(render, clip.source)
            number = len(self._sent)
            self._sent[key] = number, len(frames) / RATE
            await self._send(number, frames.astype("<i2"))
        number, seconds = self._sent[key]
        await self._connection.connection.send(
            json.dumps({"type": "play", "sound": number, "channel": request.channel.value})
        )
        self._lanes[request.channel].started(request, time.monotonic() + seconds)

    async def _send(self, number: int, frames: NDArray[np.int16]) -> None:
        """Only one piece is under way at a time, so that a picture never waits behind more than that."""
        socket, (length, sides) = self._connection.connection, frames.shape
        step = _PIECE_BYTES // (2 * sides)
        for start in range(0, length, step):
            header = struct.pack("<BH3I", sides, number, RATE, length, start)
            await socket.send(SOUND + header + frames[start : start + step].tobytes())
            if start + step < length:
                await (await socket.ping())
