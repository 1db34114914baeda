"""How much work one guest may ask for."""

from gemyahoo.gem.aes.events import Key, Press
from gemyahoo.web.messages import Activate, Drag, Hello, Message, Named, Size, Speaks, Tap

POINTS_A_SECOND = 200
BYTES_A_SECOND = 32_000
_SAVED_SECONDS = 5
_COSTS = {Hello: 40, Size: 20, Speaks: 20, Named: 20, Activate: 4, Press: 4, Tap: 4, Drag: 2, Key: 4}


def cost_of(message: Message) -> int:
    """In points, roughly by the time that it takes from the table."""
    return _COSTS.get(type(message), 1)


class Allowance:
    """A token bucket."""

    def __init__(self, a_second: int, now: float) -> None:
        self._a_second, self._most = a_second, a_second * _SAVED_SECONDS
        self._left, self._counted_at = float(self._most), now

    def covers(self, cost: int, now: float) -> bool:
        """Pay, if there is enough left."""
        self._left = min(self._most, self._left + self._a_second * (now - self._counted_at))
        self._counted_at = now
        if cost > self._left:
            return False
        self._left -= cost
        return True
