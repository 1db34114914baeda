"""Whose turn it is on a channel that plays one sound at a time."""

import math

from gemyahoo.sound.speaker import Rank, Request


class Lane:
    """An effect cuts off an effect. A voice waits for one if it can afford to, and is itself heard whole.

    Whatever cannot start within its patience is dropped. Times are seconds on any one clock.
    """

    def __init__(self) -> None:
        self.free_at = -math.inf
        self._playing = Rank.CLICK
        self._waiting: list[tuple[Request, float]] = []

    @property
    def has_waiting(self) -> bool:
        return bool(self._waiting)

    def ask(self, request: Request, now: float) -> None:
        self._waiting.append((request, now + request.patience))

    def take_due(self, now: float) -> Request | None:
        """The next request that may start now. Once there is none, the rest wait for `free_at`."""
        for entry in list(self._waiting):
            request, latest = entry
            hurried = latest < self.free_at + _WAKING
            if now <= latest and (now >= self.free_at or self._cuts_in(request.rank, hurried)):
                self._waiting.remove(entry)
                return request
            if now > latest or hurried:
                self._waiting.remove(entry)
        return None

    def started(self, request: Request, until: float) -> None:
        self._playing, self.free_at = request.rank, until

    def clear(self, now: float) -> None:
        self._waiting.clear()
        self.free_at = min(self.free_at, now)

    def _cuts_in(self, rank: Rank, hurried: bool) -> bool:
        if self._playing is Rank.VOICE:
            return False
        return hurried if rank is Rank.VOICE else rank >= self._playing


_WAKING = 0.05
"""How late a sleeping thread may wake: a sound with less to spare than this does not count on waiting."""
