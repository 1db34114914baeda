"""The sampled effects, synthesised from models of dice, bells, brass and hands.

Chance comes from `Random.random` alone, the one stream that every Python repeats.
"""

from collections.abc import Iterable, Sequence
from random import Random

import numpy as np

from tools.sounds.avr import RATE, Wave
from tools.sounds.tracker import hertz_of

Mode = tuple[float, float, float]
"""A way in which something rings: hertz, strength, and seconds to fall to a third."""

_DIE: Sequence[Mode] = ((2100, 1, 0.004), (3300, 0.7, 0.003), (4700, 0.5, 0.002))
_TABLE: Sequence[Mode] = ((190, 1, 0.018), (430, 1, 0.012), (870, 1, 0.008))
_CUP: Sequence[Mode] = ((340, 1, 0.014), (760, 1, 0.009))


class Chance(Random):
    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def noise(self, seconds: float) -> Wave:
        return np.array([self.between(-1, 1) for _ in _times(seconds)])


def rattle() -> Wave:
    """Four shakes of the cup."""
    chance = Chance(11)
    hits = [
        (
            0.13 * shake + chance.between(0, 0.035) + chance.between(0, 0.035),
            _hit(chance, chance.between(0.88, 1.12), _CUP, 0.12) * chance.between(0.3, 1),
        )
        for shake in range(4)
        for _ in range(9)
    ]
    return _mix(hits)


def landing() -> Wave:
    """Five dice, each bouncing ever sooner and softer."""
    chance, hits = Chance(5), []
    for die in range(5):
        at, gap, strength = 0.017 * die + chance.between(0, 0.01), chance.between(0.09, 0.14), 1.0
        pitch = chance.between(0.88, 1.12)
        while gap > 0.012:
            hits.append((at, _hit(chance, pitch, _TABLE, 0.25) * strength * chance.between(0.6, 1)))
            at += gap * chance.between(0.8, 1.2)
            loss = chance.between(0.65, 0.8)
            gap, strength = gap * loss, strength * loss
    return _mix(hits)


def pick() -> Wave:
    """A fingernail on a die."""
    return _ring(((980, 1, 0.009), (1620, 0.6, 0.006), (2900, 0.4, 0.003)), 0.06)


def score() -> Wave:
    return _mix([(0, _bell("E5", 0.06)), (0.07, _bell("A5", 0.09))])


def bonus() -> Wave:
    notes = ("G4", "B4", "D5", "G5", "B5", "D6")
    run = [(0.06 * place, 0.7 * _bell(note, 0.09)) for place, note in enumerate(notes)]
    return _mix([*run, *((0.38, 0.6 * _bell(note, 0.13)) for note in ("G5", "D6", "G6"))])


def yahoo() -> Wave:
    """Brass calls "Ya-hoo!" under a shower of bells."""
    short = [(0, _brass(note, 0.14)) for note in ("G3", "D4", "G4", "B4")]
    long = [(0.17, _brass(note, 0.75)) for note in ("C4", "G4", "C5", "E5")]
    notes = ("C6", "E6", "G6", "C7", "G6", "E7")
    return _mix([*short, *long, *((0.2 + 0.07 * at, _bell(note, 0.09)) for at, note in enumerate(notes))])


def zero() -> Wave:
    """Two hooters out of tune, sagging."""
    first = [(0, _brass(note, 0.2, sag=0.5)) for note in ("D3", "G#2")]
    return _mix([*first, *((0.25, _brass(note, 0.55, sag=3)) for note in ("A2", "A#2"))])


def applause() -> Wave:
    """Forty pairs of hands in a hall, each with its own pitch and pace, tiring one by one."""
    chance, claps = Chance(40), []
    for _ in range(40):
        pitch, pace = 700 * 2 ** chance.between(0, 1.8), chance.between(0.19, 0.3)
        at, stop, near = chance.between(0, 0.6), chance.between(2.6, 4.6), chance.between(0.5, 1) ** 2
        hands = _ring(((pitch, 1, 0.0007), (2.1 * pitch, 0.7, 0.0003)), 0.005)
        while at < stop:
            burst = chance.noise(0.035) * np.exp(-_times(0.035) / 0.006)
            claps.append((at, np.convolve(burst, hands) * near * min(1, 0.3 + stop - at)))
            at += pace * chance.between(0.9, 1.1)
    hall = 0.025 * chance.noise(0.4) * np.exp(-_times(0.4) / 0.11)
    hall[0] = 1
    return np.asarray(np.convolve(_mix(claps), hall), np.float64)


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _mix(sounds: Iterable[tuple[float, Wave]]) -> Wave:
    """The sounds added, each from its time. A breath of silence keeps the first attack clear of the fade."""
    placed = [(round((at + 0.002) * RATE), wave) for at, wave in sounds]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def _ring(modes: Iterable[Mode], seconds: float) -> Wave:
    t = _times(seconds)
    rings = [level * np.sin(2 * np.pi * hertz * t) * np.exp(-t / decay) for hertz, level, decay in modes]
    return np.asarray(np.sum(rings, axis=0), np.float64)


def _hit(chance: Chance, pitch: float, surface: Sequence[Mode], boom: float) -> Wave:
    modes = [
        (hertz * pitch * chance.between(0.97, 1.03), level * chance.between(0.5, 1), decay)
        for hertz, level, decay in _DIE
    ]
    crack = chance.noise(0.06) * np.exp(-_times(0.06) / 0.0007)
    return _ring(modes, 0.06) + boom * _ring(surface, 0.06) + crack


def _bell(note: str, decay: float) -> Wave:
    """A struck bar, whose overtones are not harmonic and die first."""
    modes = [
        (hertz_of(note) * ratio, level, decay / ratio**0.5)
        for ratio, level in ((1, 1), (2, 0.25), (2.76, 0.3), (5.4, 0.12))
    ]
    return _ring([mode for mode in modes if mode[0] < 0.4 * RATE], 5 * decay)


def _brass(note: str, seconds: float, sag: float = 0) -> Wave:
    """The harder it is blown, the more harmonics it has. It sinks by `sag` semitones."""
    t = _times(seconds)
    breath = np.minimum(1, t / 0.025) * np.minimum(1, (seconds - t) / (0.4 * seconds))
    semitones = 0.1 * np.sin(2 * np.pi * 6 * t) * t / seconds - sag * t / seconds
    phase = 2 * np.pi * np.cumsum(hertz_of(note) * 2 ** (semitones / 12)) / RATE
    harmonics = range(1, int(5000 / hertz_of(note)))
    partials = [np.sin(k * phase + k * k / 7) * breath ** (1 + k / 6) / k**0.9 for k in harmonics]
    return np.asarray(0.5 * np.sum(partials, axis=0), np.float64)
