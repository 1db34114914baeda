"""What lay under a finger when the guest last looked, which a slow network makes some frames ago."""

from collections import deque
from collections.abc import Iterable

from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.aes.screen import Sheet, spot_at
from gemyahoo.gem.vdi.geometry import Point

_MOST_KEPT = 128


class _Spots(tuple[Sheet, ...]):
    """All the screen's spots at one moment, as one layer."""

    def sheets(self) -> tuple[Sheet, ...]:
        return self


class Sightings:
    def __init__(self, gem: Gem) -> None:
        self._gem = gem
        self._shown: deque[tuple[int, _Spots]] = deque(maxlen=_MOST_KEPT)
        """Each with the number of the first frame that showed it."""

    def note(self, frame: int) -> None:
        gem = self._gem
        spots = _spots_of(sheet for layer in gem.layers() for sheet in gem.screen.sheets_of(layer))
        if not self._shown or self._shown[-1][1] != spots:
            self._shown.append((frame, spots))

    def is_as_seen(self, at: Point, seen: int) -> bool:
        """Whether the same spot lies there now as in that frame."""
        then = next((spots for frame, spots in reversed(self._shown) if frame <= seen), None)
        now = _spots_of(sheet for layer in self._gem.layers() for sheet in layer.sheets())
        return then is not None and spot_at(then, at) == spot_at(now, at)


def _spots_of(sheets: Iterable[Sheet]) -> _Spots:
    return _Spots(sheet._replace(marks=()) for sheet in sheets if sheet.spots)
