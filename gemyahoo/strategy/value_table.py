"""The exact value of every position of a game with one column.

The table is by Yahoo counter, open boxes and points needed for the bonus, in whole `UNITS`. Its file is an xz
stream of the difference of each entry from the one before, as little-endian int32: first every lowest byte,
then every second, and so on. Entries that no game can reach repeat the one before, which takes no room.
"""

from __future__ import annotations

import lzma
from dataclasses import dataclass
from math import prod
from pathlib import Path

import numpy as np

from gemyahoo.assets import AssetError
from gemyahoo.causes import cause_of
from gemyahoo.errors import named
from gemyahoo.language import Phrase
from gemyahoo.strategy.arrays import Floats, Ints, States
from gemyahoo.strategy.model import FLAG_BITS, NEEDS, OPEN

UNITS = 4096
"""To a point. A review adds up dozens of values, and is to be right to a hundredth."""
_STORED = np.dtype("<i4")


@dataclass(frozen=True, eq=False)
class ValueTable:
    entries: Ints

    @classmethod
    def of(cls, states: States, values: Floats, counters: int, boxes: int) -> ValueTable:
        entries = np.full(_shape(counters, boxes), -1, _STORED)
        entries[_index(states)] = np.rint(values * UNITS)
        last_known = np.maximum.accumulate(np.arange(entries.size) * (entries.ravel() >= 0))
        return cls(entries.ravel()[last_known].reshape(entries.shape))

    @classmethod
    def read(cls, path: Path, counters: int, boxes: int) -> ValueTable:
        """Raises `AssetError` if the file is missing or damaged."""
        shape = _shape(counters, boxes)
        try:
            content = lzma.decompress(path.read_bytes())
            planes = np.frombuffer(content, np.uint8).reshape(_STORED.itemsize, prod(shape))
        except OSError as error:
            raise AssetError(
                Phrase("{file} cannot be read: {cause}", file=named(path), cause=cause_of(error))
            ) from error
        except (lzma.LZMAError, ValueError) as error:
            raise AssetError(
                Phrase("{file} is damaged: it does not hold this game's table", file=named(path))
            ) from error
        entries = np.stack(list(planes), axis=1).view(_STORED).ravel()
        return cls(entries.cumsum(out=entries).reshape(shape))

    def to_bytes(self) -> bytes:
        differences = np.diff(self.entries.ravel(), prepend=0).astype(_STORED)
        return lzma.compress(differences.view(np.uint8).reshape(-1, _STORED.itemsize).T.tobytes())

    def __call__(self, states: States) -> Floats:
        """The points still to come under the best play."""
        values: Floats = self.entries[_index(states)] / UNITS
        return values


def _shape(counters: int, boxes: int) -> tuple[int, int, int]:
    return counters, 1 << boxes, NEEDS + 1


def _index(states: States) -> tuple[Ints, Ints, Ints]:
    codes, counters = states.T
    return counters, codes & OPEN, codes >> FLAG_BITS
