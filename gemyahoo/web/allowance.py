"""How much work one guest may ask for."""

from gemyahoo.gem.aes.events import Key, Press
from gemyahoo.web.messages import Hello, Message, Named, Size, Touch

A_SECOND = 200
AT_ONCE = 1000
_COSTS = {Hello: 40, Size: 20, Named: 20, Press: 4, Touch: 4, Key: 4}
"""Roughly by the time that each takes from the table. Any other message costs 1."""


class Allowance:
    """A token bucket. It belongs to the seat, so connecting again does not fill it."""

    def __init__(self, now: float) -> None:
        self._left, self._counted_at = float(AT_ONCE), now

    def covers(self, message: Message, now: float) -> bool:
        """Pay for a message, if there is enough left."""
        self._left = min(AT_ONCE, self._left + A_SECOND * (now - self._counted_at))
        self._counted_at, cost = now, _COSTS.get(type(message), 1)
        if cost > self._left:
            return False
        self._left -= cost
        return True
