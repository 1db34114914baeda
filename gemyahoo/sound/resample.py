"""Takes a signal to the host's rate, a block at a time so that little memory is needed."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from gemyahoo.sound.speaker import RATE

Signal = NDArray[np.float32]
Hertz = NDArray[np.floating]
Response = Callable[[Hertz], NDArray[np.inexact]]

# Blocks are overlapped and added. Each is counted in units of 64 ms: one of room for the filter to ring
# before the signal, four of signal, and three for it to ring after. A unit is a whole number of frames at
# both rates, at the price of a slight change of pitch (0.1 cents at 25033 Hz).
_UNIT = 3072
_LEAD, _SIGNAL, _BLOCK = 1, 4, 8
_FADE_FROM, _CUTOFF, _FADE_TO = 18_000, 21_000, 22_000


def resample(pieces: Iterable[Signal], rate: int, response: Response, tail: float) -> Iterator[Signal]:
    """The signal at `RATE` through a filter, undelayed, with `tail` seconds (at most 0.1) of its ringing.

    Above half its own rate a signal is heard as mirror images, as from any converter: `response` shapes
    those too.
    """
    unit = round(rate * _UNIT / RATE)
    size = _BLOCK * unit
    bins = np.arange(_BLOCK * _UNIT // 2 + 1)
    hertz = bins * (RATE / (_BLOCK * _UNIT))
    fade = np.cos(np.clip((hertz - _FADE_FROM) / (_FADE_TO - _FADE_FROM), 0, 1) * np.pi / 2) ** 2
    gains = response(hertz) * fade * (_UNIT / unit)
    mirrored = bins % size > size // 2
    sources = np.where(mirrored, -bins % size, bins % size)

    pending = np.zeros(_BLOCK * _UNIT, np.float32)
    start, taken = _LEAD * _UNIT, 0
    for block in _blocks(pieces, _SIGNAL * unit):
        if taken:
            yield pending[start : _SIGNAL * _UNIT]
            pending, start = np.pad(pending[_SIGNAL * _UNIT :], (0, _SIGNAL * _UNIT)), 0
        taken = len(block)
        spectrum = np.fft.rfft(np.pad(block, (_LEAD * unit, size - _LEAD * unit - taken)))[sources]
        pending += np.fft.irfft(np.where(mirrored, spectrum.conj(), spectrum) * gains)
    yield pending[start : _LEAD * _UNIT + round(taken * _UNIT / unit + tail * RATE)]


def thin_out(pieces: Iterable[Signal], rate: int) -> Iterator[Signal]:
    """The signal at `RATE`, undelayed, less all that would alias. For a round rate far above it.

    Transforms of the chip's 250,000 ticks a second would take four times as long as the chip itself.
    """
    before, during, after = _low_pass(rate)
    width = len(during)
    held = np.zeros((1, width), np.float32)
    for block in _blocks(chain(pieces, [np.zeros(2 * width, np.float32)]), 128 * width):
        rows = np.concatenate([held, block[: len(block) // width * width].reshape(-1, width)])
        held = rows[-2:]
        yield (rows[:-2] @ before + rows[1:-1] @ during + rows[2:] @ after).ravel()


@cache
def _low_pass(rate: int) -> Signal:
    """A windowed sinc, as three matrices: what a row of frames takes from each of three rows of input."""
    width, frames = (each // math.gcd(rate, RATE) for each in (rate, RATE))
    distances = np.arange(-width, 2 * width)[:, None] - np.arange(frames) * width / frames
    window = np.where(abs(distances) < width, np.i0(8 * np.sqrt(abs(1 - (distances / width) ** 2))), 0)
    weights = np.sinc(distances * 2 * _CUTOFF / rate) * window
    return np.asarray(weights / weights.sum(axis=0), np.float32).reshape(3, width, frames)


def _blocks(pieces: Iterable[Signal], size: int) -> Iterator[Signal]:
    """The same signal cut into blocks of that size; the last may be shorter."""
    held: list[Signal] = []
    count = 0
    for piece in pieces:
        held.append(piece)
        count += len(piece)
        while count >= size:
            joined = np.concatenate(held)
            yield joined[:size]
            held, count = [joined[size:]], count - size
    if count:
        yield np.concatenate(held)
