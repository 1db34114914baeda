"""Plays the Atari's two channels through pygame's mixer, from a thread that sleeps until it is needed."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue

import pygame

from gemyahoo.host.audio_device import open_mixer
from gemyahoo.sound.lane import Lane
from gemyahoo.sound.speaker import Channel, Clip, Rank, Request

REST_AFTER = 60.0
"""Seconds of silence after which the device is closed, since an open one wakes 90 times a second."""
RETRY_AFTER = 1.0
"""Seconds between tries at a device that was lost: a sound server that restarts is soon back."""
LONGEST_KEPT = 0.75
"""In seconds. Short effects come often and must be prompt; all else is rendered afresh, to save memory."""


class PygameSpeaker:
    """Opens no device before the first sound. Without a device it stays silent."""

    def __init__(self, rest_after: float = REST_AFTER, held: bool = False) -> None:
        """While it is `held`, it only collects requests, and so takes no time from the first picture."""
        self._player = _Player(rest_after)
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="speaker", daemon=True)
        if not held:
            self.release()

    def release(self) -> None:
        self._thread.start()

    def play(self, request: Request) -> None:
        self._jobs.put(partial(self._player.lanes[request.channel].ask, request, time.monotonic()))

    def set_gain(self, gain: float) -> None:
        self._jobs.put(partial(self._player.set_gain, gain))

    def hush(self) -> None:
        self._jobs.put(self._player.hush)

    def device_lost(self) -> None:
        """The next sound opens it anew."""
        self._jobs.put(self._player.device_lost)

    def close(self) -> None:
        self._jobs.put(None)
        # A device that hangs must not keep the program from ending.
        if self._thread.is_alive():
            self._thread.join(timeout=2)

    def _serve(self) -> None:
        try:
            import pygame.mixer
            import pygame.sndarray  # noqa: F401
        except ImportError:  # A pygame built without sound.
            return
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
        self._opened_last_time = False
        self._tried_at = self._lost_at = -math.inf
        self._kept: dict[int, pygame.mixer.Sound] = {}

    @property
    def _open(self) -> bool:
        return bool(pygame.mixer.get_init())

    def step(self) -> float | None:
        """Start what is due. Returns the seconds until there is more to do, or None for never."""
        lanes = self.lanes.values()
        if any(lane.has_waiting for lane in lanes):
            self._try_to_open()
            self._start_due()
        now = time.monotonic()
        if waits := [lane.free_at for lane in lanes if lane.has_waiting]:
            return max(0, min(waits) - now)
        rest_at = max(self._tried_at, *(lane.free_at for lane in lanes)) + self._rest_after
        if self._open and now < rest_at:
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

    def device_lost(self) -> None:
        self.hush()
        self.shut()
        self._lost_at = time.monotonic()

    def shut(self) -> None:
        self._kept.clear()
        if self._open:
            pygame.mixer.quit()

    def _try_to_open(self) -> None:
        """A device that fails is tried again after a rest, and much sooner if it has only just been lost."""
        now = time.monotonic()
        pause = RETRY_AFTER if now < self._lost_at + self._rest_after else self._rest_after
        if not self._open and now >= self._tried_at + pause:
            self._opened_last_time = open_mixer(doubtful=not self._opened_last_time)
            self._tried_at = time.monotonic()

    def _start_due(self) -> None:
        # DMA first: a sample is ready in a moment, while a tune takes longer to render.
        for channel in (Channel.DMA, Channel.CHIP):
            lane = self.lanes[channel]
            while request := lane.take_due(time.monotonic()):
                # Fetched even with no device, so that a damaged file is still named.
                if (clip := request.fetch()) and self._open:
                    sound = self._rendered(clip, request.rank)
                    sound.set_volume(self._gain)
                    pygame.mixer.Channel(channel.value).play(sound)
                    lane.started(request, time.monotonic() + sound.get_length())

    def _rendered(self, clip: Clip, rank: Rank) -> pygame.mixer.Sound:
        from gemyahoo.sound.output import render

        if sound := self._kept.get(hash(clip)):
            return sound
        frames = render(clip.source)
        # Filled in place: a tune is megabytes, and untouched zeros take no memory.
        sound = pygame.mixer.Sound(buffer=bytes(4 * len(frames)))
        pygame.sndarray.samples(sound)[:] = frames
        if rank is not Rank.VOICE and sound.get_length() <= LONGEST_KEPT:
            self._kept[hash(clip)] = sound
        return sound
