"""Plays the Atari's two channels through pygame's mixer, from a thread that sleeps until it is needed."""

from __future__ import annotations

import math
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from queue import Empty, SimpleQueue

import pygame

from gemyahoo.sound.lane import Lane
from gemyahoo.sound.speaker import RATE, Channel, Clip, Request

REST_AFTER = 60.0
"""Seconds of silence after which the device is closed, since an open one wakes 90 times a second."""
BUFFER_FRAMES = 512
CACHED_SECONDS = 2.5
"""Longer sounds are rare, so they are rendered afresh each time rather than kept."""
CACHED_SOUNDS = 12


class PygameSpeaker:
    """Starts no thread and opens no device before the first sound. Without a device it stays silent."""

    def __init__(self, rest_after: float = REST_AFTER) -> None:
        self._player = _Player(rest_after)
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread: threading.Thread | None = None

    def play(self, request: Request) -> None:
        self._jobs.put(partial(self._player.lanes[request.channel].ask, request, time.monotonic()))
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="speaker", daemon=True)
            self._thread.start()

    def set_gain(self, gain: float) -> None:
        self._jobs.put(partial(self._player.set_gain, gain))

    def hush(self) -> None:
        self._jobs.put(self._player.hush)

    def close(self) -> None:
        if self._thread is not None:
            self._jobs.put(None)
            # A device that hangs must not keep the program from ending.
            self._thread.join(timeout=2)
            self._thread = None

    def _serve(self) -> None:
        timeout = None
        while True:
            with suppress(Empty):
                while (job := self._jobs.get(timeout=timeout)) is not None:
                    job()
                    timeout = 0.0
                self._player.shut()
                return
            timeout = self._player.step()


class _Player:
    """Everything that touches the mixer. Only the speaker's thread calls it."""

    def __init__(self, rest_after: float) -> None:
        self.lanes = {channel: Lane() for channel in Channel}
        self._rest_after = rest_after
        self._gain = 1.0
        self._open = False
        self._tried_at = -math.inf
        self._cache: dict[int, pygame.mixer.Sound] = {}

    def step(self) -> float | None:
        """Start what is due. Returns the seconds until there is more to do, or None for never."""
        lanes = self.lanes.values()
        if any(lane.has_waiting for lane in lanes):
            try:
                self._start_due()
            except pygame.error:
                self.shut()
        if not self._open:
            return None
        now = time.monotonic()
        if waits := [lane.free_at for lane in lanes if lane.has_waiting]:
            return max(0, min(waits) - now)
        rest_at = max(self._tried_at, *(lane.free_at for lane in lanes)) + self._rest_after
        if now < rest_at:
            return rest_at - now
        self.shut()
        return None

    def set_gain(self, gain: float) -> None:
        self._gain = gain
        for channel in Channel if self._open else ():
            if sound := pygame.mixer.Channel(channel.value).get_sound():
                sound.set_volume(gain)

    def hush(self) -> None:
        for lane in self.lanes.values():
            lane.clear(time.monotonic())
        if self._open:
            pygame.mixer.stop()

    def shut(self) -> None:
        self._cache.clear()
        if self._open:
            self._open = False
            pygame.mixer.quit()
        self.hush()

    def _start_due(self) -> None:
        if not self._open:
            self._open_device()
        # DMA first: a sample is ready in a moment, while a tune takes longer to render.
        for channel in (Channel.DMA, Channel.CHIP):
            lane = self.lanes[channel]
            while request := lane.take_due(time.monotonic()):
                if clip := request.fetch():
                    sound = self._rendered(clip)
                    sound.set_volume(self._gain)
                    pygame.mixer.Channel(channel.value).play(sound)
                    lane.started(request, time.monotonic() + sound.get_length())

    def _open_device(self) -> None:
        """Raises `pygame.error`. A device that failed is left alone for a while, then tried again."""
        if time.monotonic() < self._tried_at + self._rest_after:
            raise pygame.error("no audio device")
        self._tried_at = time.monotonic()
        with _quiet_stderr():
            pygame.mixer.init(RATE, -16, 2, BUFFER_FRAMES, allowedchanges=0)
        self._open = True

    def _rendered(self, clip: Clip) -> pygame.mixer.Sound:
        from gemyahoo.sound.output import render

        key = hash(clip)
        sound = self._cache.pop(key, None) or pygame.mixer.Sound(buffer=render(clip.source))
        if sound.get_length() <= CACHED_SECONDS:
            self._cache[key] = sound
            if len(self._cache) > CACHED_SOUNDS:
                del self._cache[next(iter(self._cache))]
        return sound


@contextmanager
def _quiet_stderr() -> Iterator[None]:
    """ALSA complains straight to the file descriptor, past Python."""
    kept = os.dup(2)
    sink = os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(sink, 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(sink)
