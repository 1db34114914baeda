"""The YM2149 sound chip, tick by tick."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from gemyahoo.sound.dosound import REGISTERS, Script

TICK_RATE = 250_000
TICKS_A_MS = TICK_RATE // 1000
VOICES = range(3)
NOISE_PERIOD, MIXER, VOLUME, ENVELOPE_PERIOD, ENVELOPE_SHAPE = 6, 7, 8, 11, 13
USE_ENVELOPE = 0x10
TONE_OFF, NOISE_OFF = 1, 8
"""The mixer's bits for voice A; those of B and C follow each."""
RAMP = 32
"""The steps of one rise or fall of the envelope."""

Levels = NDArray[np.float32]

# The counters: three tones, then these.
_NOISE, _ENVELOPE, _COUNTERS = 3, 4, 5
_NOISE_LENGTH = 2**17 - 1
_LONGEST_STRETCH = 20_000


class Chip:
    """Write its registers, and run it for the ticks between writes."""

    def __init__(self) -> None:
        self._registers = [0] * REGISTERS
        self._registers[MIXER] = 0x3F
        self._counts = [0] * _COUNTERS
        self._firings = [0] * _COUNTERS

    def write(self, register: int, value: int) -> None:
        self._registers[register] = value
        if register == ENVELOPE_SHAPE:
            self._counts[_ENVELOPE] = self._firings[_ENVELOPE] = 0

    def run(self, ticks: int) -> Levels:
        """The three voices added, where 1 is one voice held at full volume."""
        total = np.zeros(ticks, np.float32)
        for voice in VOICES:
            if self._registers[VOLUME + voice] & 0x1F:
                total += self._voice(voice, ticks)
        for counter in range(_COUNTERS):
            limit = self._limit(counter)
            fired, self._counts[counter] = divmod(min(self._counts[counter], limit - 1) + ticks, limit)
            self._firings[counter] += fired
        return total

    def ticks_ringing(self) -> int:
        """How long until an envelope that dies away has done so; 0 if none is heard."""
        registers = self._registers
        dies = not _envelope_steps(registers[ENVELOPE_SHAPE] & 15)[RAMP:].any()
        if not dies or not any(registers[VOLUME + voice] & USE_ENVELOPE for voice in VOICES):
            return 0
        return max(0, RAMP - self._firings[_ENVELOPE]) * self._limit(_ENVELOPE)

    def _limit(self, counter: int) -> int:
        registers = self._registers
        if counter == _NOISE:
            return 2 * max(1, registers[NOISE_PERIOD] & 31)
        if counter == _ENVELOPE:
            return max(1, registers[ENVELOPE_PERIOD] | registers[ENVELOPE_PERIOD + 1] << 8)
        return max(1, registers[2 * counter] | (registers[2 * counter + 1] & 15) << 8)

    def _voice(self, voice: int, ticks: int) -> Levels:
        volume, off = self._registers[VOLUME + voice], self._registers[MIXER] >> voice
        level: Levels
        if volume & USE_ENVELOPE:
            firings, lengths = self._ahead(_ENVELOPE, ticks)
            places = np.where(firings < RAMP, firings, RAMP + (firings - RAMP) % (2 * RAMP))
            steps = _envelope_steps(self._registers[ENVELOPE_SHAPE] & 15)[places]
            level = _step_levels()[steps].repeat(lengths)
        else:
            level = np.full(ticks, _step_levels()[2 * (volume & 15) + 1])
        if not off & TONE_OFF:
            firings, lengths = self._ahead(voice, ticks)
            level *= (firings & 1).astype(np.float32).repeat(lengths)
        if not off & NOISE_OFF:
            firings, lengths = self._ahead(_NOISE, ticks)
            level *= _noise_bits()[firings % _NOISE_LENGTH].repeat(lengths)
        return level

    def _ahead(self, counter: int, ticks: int) -> tuple[NDArray[np.int64], NDArray[np.intp]]:
        """Each count of firings that the counter will show in those ticks, with how long it lasts.

        An output changes only when its counter fires, so it is worked out once a firing, not once a tick.
        """
        limit = self._limit(counter)
        count = min(self._counts[counter], limit - 1)
        fired, left = divmod(count + ticks, limit)
        lengths = np.full(fired + 1, limit, np.intp)
        lengths[-1] = left + 1
        lengths[0] -= count + 1
        return np.arange(fired + 1, dtype=np.int64) + self._firings[counter], lengths


def perform(script: Script) -> Iterator[Levels]:
    """The chip's output from reset, in short stretches, until script and envelope have both ended."""
    chip, now = Chip(), 0

    def run(ticks: int) -> Iterator[Levels]:
        for done in range(0, ticks, _LONGEST_STRETCH):
            yield chip.run(min(_LONGEST_STRETCH, ticks - done))

    for ms, register, value in script.writes:
        if (tick := round(ms * TICKS_A_MS)) > now:
            yield from run(tick - now)
            now = tick
        chip.write(register, value)
    yield from run(round(script.ms * TICKS_A_MS) - now)
    yield from run(chip.ticks_ringing())


@cache
def _step_levels() -> Levels:
    """1.5 dB a step; the lowest two are silent."""
    steps = np.arange(RAMP)
    return np.where(steps < 2, 0, 10 ** (-1.5 * (RAMP - 1 - steps) / 20)).astype(np.float32)


@cache
def _envelope_steps(shape: int) -> NDArray[np.intp]:
    """A shape's first ramp, then the two that repeat for ever."""
    goes_on, rises, alternates, holds = (bool(shape & bit) for bit in (8, 4, 2, 1))
    first = np.arange(RAMP) if rises else np.arange(RAMP)[::-1]
    second = first[::-1] if alternates else first
    if holds or not goes_on:
        return np.concatenate([first, np.full(2 * RAMP, second[-1] if goes_on else 0)])
    return np.concatenate([first, second, first])


@cache
def _noise_bits() -> NDArray[np.bool_]:
    """The whole cycle of the 17-bit shift register, where bit n + 17 is bit n XOR bit n + 3."""
    bits = np.zeros(_NOISE_LENGTH, np.bool_)
    bits[0], known = True, 17
    while known < _NOISE_LENGTH:
        # Squaring the polynomial spreads its taps twice as far, so ever longer runs follow in one go.
        spread = 1 << (known // 17).bit_length() - 1
        count, back = min(14 * spread, _NOISE_LENGTH - known), known - 17 * spread
        bits[known : known + count] = bits[back:][:count] ^ bits[back + 3 * spread :][:count]
        known += count
    return bits
