"""Presses that only echo the one before, and must not land on whatever has come up since."""

from typing import NamedTuple

from gemyahoo.gem.aes.events import Key, Press
from gemyahoo.gem.aes.mouse import DOUBLE_CLICK, repeats

_LONGEST_BURST = 1.2
"""Seconds. Whoever is still pressing after that means it."""


class _Stroke(NamedTuple):
    event: Key | Press
    time: float
    receiver: object
    spent_at: float | None = None


class Echoes:
    """Any other key, a click elsewhere or a short pause ends a burst, so typing ahead works as ever."""

    def __init__(self) -> None:
        self.strokes = 0
        """How many keys and clicks have counted."""
        self._last: _Stroke | None = None

    def is_echo(self, event: Key | Press, now: float, receiver: object) -> bool:
        """Note a press. `receiver` is the window, menu or dialog that a click would go to."""
        last, spent_at = self._last, None
        if last and now - last.time <= DOUBLE_CLICK and _same(last.event, event):
            spent_at = last.spent_at
            if isinstance(event, Press) and event.clicks == 2 and receiver != last.receiver:
                spent_at = last.time if spent_at is None else spent_at
        echo = spent_at is not None and now - spent_at <= _LONGEST_BURST
        self._last = _Stroke(event, now, receiver, spent_at if echo else None)
        self.strokes += not echo
        return echo

    def spend(self) -> None:
        """The last press has done all that it was meant to do: pressing again at once is to do nothing."""
        if self._last:
            self._last = self._last._replace(spent_at=self._last.time)


def _same(earlier: Key | Press, later: Key | Press) -> bool:
    if isinstance(earlier, Press) and isinstance(later, Press):
        return repeats(earlier, later)
    return earlier == later
