"""Masters a signal into an 8-bit AVR file for DMA sound."""

import struct

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 25033
PEAK = 120
"""Of 127: the output filter overshoots a little."""
LOUDNESS = -12.0

_HEADER = struct.Struct(">4s8s5H4I26x64s")
"""Magic, name; stereo, bits, signed, loop, MIDI note; rate, length, loop start, loop end; free text."""
_TRUE = _NO_NOTE = 0xFFFF


def loudness(wave: Wave, rate: int) -> float:
    """The RMS of the loudest tenth of a second, in decibels below 1."""
    width = rate // 10
    energy = np.cumsum(np.pad(wave**2, (1, width)))
    return float(10 * np.log10((energy[width:] - energy[:-width]).max() / width))


def mastered(name: str, wave: Wave, level: float = LOUDNESS) -> bytes:
    """The file, at that loudness, with its peaks rounded off rather than clipped and its ends faded."""
    ramp = np.minimum(1, np.arange(len(wave)) / (0.002 * RATE))
    wave = (wave - wave.mean()) * ramp * ramp[::-1]
    wave, drive = wave / np.abs(wave).max(), 1.0
    for _ in range(20):
        shaped = np.tanh(drive * wave) * PEAK
        drive *= 10 ** ((level - loudness(shaped / 128, RATE)) / 20)
    data: bytes = np.rint(shaped).astype(np.int8).tobytes()
    # DMA fetches whole words.
    data += bytes(len(data) % 2)
    fields = (0, 8, _TRUE, 0, _NO_NOTE, RATE, len(data), 0, len(data))
    return _HEADER.pack(b"2BIT", name.encode(), *fields, b"gemyahoo") + data
