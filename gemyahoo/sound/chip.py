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
RAMP = 32
"""The steps of one rise or fall of the envelope."""

Levels = NDArray[np.float32]

_NOISE, _ENVELOPE = 3, 4
_NOISE_LENGTH = 2**17 - 1
_LONGEST_STRETCH = 20_000


class Chip:
    """Write its registers, and run it for the ticks between writes."""

    def __init__(self) -> None:
        self._registers = [0] * REGISTERS
        self._registers[MIXER] = 0x3F
        # Of the five counters: three tones, the noise, the envelope.
        self._counts = [0] * 5
        self._firings = [0] * 5

    def write(self, register: int, value: int) -> None:
        self._registers[register] = value
        if register == ENVELOPE_SHAPE:
            self._counts[_ENVELOPE] = self._firings[_ENVELOPE] = 0

    def run(self, ticks: int) -> Levels:
        """The three voices added, where 1 is one voice held at full volume."""
        registers = self._registers
        spans = [self._advance(counter, ticks) for counter in range(5)]

        def output(counter: int, table: NDArray[np.generic]) -> NDArray[np.generic]:
            # A counter's output changes only when it fires, so look up each firing once and repeat it.
            first, lengths = spans[counter]
            return table.take(np.arange(first, first + len(lengths)), mode="wrap").repeat(lengths)

        total = np.zeros(ticks, np.float32)
        for voice in VOICES:
            volume = registers[VOLUME + voice]
            if volume & USE_ENVELOPE:
                level = self._envelope(*spans[_ENVELOPE])
            elif volume & 15:
                level = np.full(ticks, _step_levels()[2 * (volume & 15) + 1])
            else:
                continue
            if not registers[MIXER] >> voice & 1:
                level *= output(voice, np.array([False, True]))
            if not registers[MIXER] >> voice & 8:
                level *= output(_NOISE, _noise_bits())
            total += level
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

    def _advance(self, counter: int, ticks: int) -> tuple[int, NDArray[np.intp]]:
        """How often the counter had fired before, and the ticks that it spends on that and each next."""
        limit = self._limit(counter)
        count, before = min(self._counts[counter], limit - 1), self._firings[counter]
        fired, self._counts[counter] = divmod(count + ticks, limit)
        self._firings[counter] += fired
        lengths = np.full(fired + 1, limit, np.intp)
        lengths[-1] = self._counts[counter] + 1
        lengths[0] -= count + 1
        return before, lengths

    def _envelope(self, first: int, lengths: NDArray[np.intp]) -> Levels:
        firings = np.arange(first, first + len(lengths))
        places = np.where(firings < RAMP, firings, RAMP + (firings - RAMP) % (2 * RAMP))
        steps = _envelope_steps(self._registers[ENVELOPE_SHAPE] & 15)
        levels: Levels = _step_levels()[steps[places]]
        return levels.repeat(lengths)


def perform(script: Script) -> Iterator[Levels]:
    """The chip's output from reset, in short stretches, until script and envelope have both ended."""
    chip, now = Chip(), 0

    def run_until(tick: int) -> Iterator[Levels]:
        for start in range(now, tick, _LONGEST_STRETCH):
            yield chip.run(min(_LONGEST_STRETCH, tick - start))

    for ms, register, value in (*script.writes, (script.ms, REGISTERS - 1, 0)):
        yield from run_until(round(ms * TICKS_A_MS))
        now = round(ms * TICKS_A_MS)
        chip.write(register, value)
    yield from run_until(now + chip.ticks_ringing())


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
