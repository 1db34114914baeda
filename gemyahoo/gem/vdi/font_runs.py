"""The run-length code of PC GEM's compressed fonts."""

import numpy as np

from gemyahoo.gem.vdi.bitmap import swapped
from gemyahoo.gem.vdi.canvas import Bits

_LONGEST_RUN = 65535


def expanded(stream: bytes, height: int, width: int) -> Bits:
    """The bitmap that the stream codes. Raises ValueError if it is damaged or ends early."""
    size = height * width
    digits = (np.unpackbits(np.frombuffer(swapped(stream), np.uint8)) + ord("0")).tobytes()
    runs = _runs(digits, size + 1)
    changes = np.repeat(np.arange(len(runs)) % 2 == 1, runs)[1 : size + 1]
    return np.logical_xor.accumulate(changes.reshape(height, width), axis=0)


def _runs(digits: bytes, wanted: int) -> list[int]:
    """Lengths of 0s and 1s in turn, until they add up to `wanted`."""
    runs: list[int] = []
    at = 0
    while wanted > 0:
        skipped = digits.index(b"1", at) - at
        size = skipped + 2 if skipped else 3
        at += skipped + 1 + size
        if size > 15 or at > len(digits):
            raise ValueError("not a run of 0s")
        value = int(digits[at - size : at], 2) + (1 << size if skipped else 0)
        zeros, ones = min(value + 1, _LONGEST_RUN), 0
        if value != _LONGEST_RUN and zeros < wanted:
            ones = digits.index(b"0", at) - at + 1
            at += ones
        runs += zeros, ones
        wanted -= zeros + ones
    return runs
