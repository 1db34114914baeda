"""A small tracker that turns lines of notes into a Dosound script.

A line has a word for each row: a note (`C5`, `F#4`), which may carry semitones to be run through as an
arpeggio (`C4+4+7`); a drum's name; `-` to let the last one ring; or `.` for silence. `|` is for the eye.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from gemyahoo.sound.chip import (
    ENVELOPE_PERIOD,
    ENVELOPE_SHAPE,
    MIXER,
    NOISE_OFF,
    NOISE_PERIOD,
    RAMP,
    TICK_RATE,
    TONE_OFF,
    USE_ENVELOPE,
    VOLUME,
)
from gemyahoo.sound.dosound import SET_TEMPORARY, SWEEP, WAIT

END = bytes([0xFF, 0])
_SAWTOOTH = 8
_PORTS_OUT = 0xC0
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


class Instrument(NamedTuple):
    """Tables with an entry for each fiftieth of a second. The last entry holds, except where said."""

    volumes: Sequence[int]
    bend: Sequence[float] = (0,)
    """Semitones off the note."""
    vibrato: Sequence[float] = (0,)
    """Semitones too, round and round, once the bend has ended."""
    noise: Sequence[int] = (0,)
    """The noise period, or 0 for none."""
    tone: Sequence[int] = (1,)
    buzz: bool = False
    """Play the note with the envelope's sawtooth instead, the ST's famous bass. It has one volume."""


class Part(NamedTuple):
    instrument: Instrument
    line: str


class Score(NamedTuple):
    frames_a_row: int
    parts: Sequence[Part]
    drums: Mapping[str, tuple[Instrument, str]] = {}
    """By name, an instrument with the note that it plays."""


class _Frame(NamedTuple):
    volume: int = 0
    hertz: float = 0
    noise: int = 0
    buzz: bool = False


def hertz_of(note: str, semitones: float = 0) -> float:
    number = _SEMITONES[note[0]] + note.count("#") + 12 * int(note[-1])
    return float(440 * 2 ** ((number + semitones - 57) / 12))


def compiled(score: Score) -> bytes:
    """The script: for each frame the registers that change, then a wait. It ends in silence."""
    voices = [list(_frames(score, part)) for part in score.parts]
    frames = [_registers(frame) for frame in zip(*voices, strict=True)]
    script, held = bytearray(), dict[int, int]()
    for registers, run in groupby([*frames, _registers(())]):
        changes = [(number, value) for number, value in registers.items() if held.get(number) != value]
        held |= registers
        script += _writes_then_wait(changes, len(list(run)))
    return bytes(script) + END


def _writes_then_wait(changes: list[tuple[int, int]], frames: int) -> bytes:
    data = bytes(byte for change in changes for byte in change)
    if frames > 1:
        return data + bytes([WAIT, frames - 1])
    # Dosound cannot wait a single frame, but a sweep of one step takes exactly that.
    register, value = changes[-1]
    return data[:-2] + bytes([SET_TEMPORARY, value, SWEEP, register, 0, value])


def _frames(score: Score, part: Part) -> Iterator[_Frame]:
    word, age = ".", 0
    for row in part.line.replace("|", " ").split():
        if row != "-":
            word, age = row, 0
        instrument, chord = score.drums.get(word, (part.instrument, word))
        for _ in range(score.frames_a_row):
            yield _Frame() if word == "." else _frame(instrument, chord, age)
            age += 1


def _frame(instrument: Instrument, chord: str, age: int) -> _Frame:
    volumes, bend, vibrato, noise, tone, buzz = instrument
    note, *steps = chord.split("+")
    arpeggio = [0, *map(int, steps)]
    offset = bend[age] if age < len(bend) else bend[-1] + vibrato[(age - len(bend)) % len(vibrato)]
    hertz = hertz_of(note, arpeggio[age % len(arpeggio)] + offset)
    volume, noisy, tuned = (table[min(age, len(table) - 1)] for table in (volumes, noise, tone))
    return _Frame(volume, hertz if tuned else 0, noisy, buzz)


def _registers(frames: Sequence[_Frame]) -> dict[int, int]:
    registers = {MIXER: _PORTS_OUT | 0x3F, VOLUME: 0, VOLUME + 1: 0, VOLUME + 2: 0}
    for voice, frame in enumerate(frames):
        if not frame.volume:
            continue
        registers[VOLUME + voice] = USE_ENVELOPE if frame.buzz else frame.volume
        if frame.buzz:
            period = round(TICK_RATE / RAMP / frame.hertz)
            registers[ENVELOPE_PERIOD + 1], registers[ENVELOPE_PERIOD] = divmod(period, 256)
            registers[ENVELOPE_SHAPE] = _SAWTOOTH
        elif frame.hertz:
            period = round(TICK_RATE / 2 / frame.hertz)
            registers[2 * voice + 1], registers[2 * voice] = divmod(period, 256)
            registers[MIXER] &= ~(TONE_OFF << voice)
        if frame.noise:
            registers[NOISE_PERIOD] = frame.noise
            registers[MIXER] &= ~(NOISE_OFF << voice)
    return registers
