"""Reads the byte scripts of XBIOS Dosound into timed writes to the chip's registers."""

from collections.abc import Iterator
from typing import NamedTuple

from gemyahoo.language import Phrase
from gemyahoo.sound.errors import BadSound

FRAME_MS = 20
MAX_SECONDS = 60
SET_TEMPORARY, SWEEP, WAIT = 0x80, 0x81, 0x82
REGISTERS = 16


class RegisterWrite(NamedTuple):
    ms: float
    register: int
    value: int


class Script(NamedTuple):
    writes: tuple[RegisterWrite, ...]
    ms: float
    """When the script ends. The chip may ring on under its envelope."""


def read_script(data: bytes) -> Script:
    """Raises `BadSound`."""
    stream = iter(data)
    writes: list[RegisterWrite] = []
    ms = temporary = 0
    while ms <= MAX_SECONDS * 1000:
        command, value = _take(stream), _take(stream)
        if command < SET_TEMPORARY:
            writes.append(RegisterWrite(ms, _register(command), value))
        elif command == SET_TEMPORARY:
            temporary = value
        elif command == SWEEP:
            for swept in _sweep(temporary, step=_take(stream), end=_take(stream)):
                writes.append(RegisterWrite(ms, _register(value), swept))
                temporary, ms = swept, ms + FRAME_MS
        elif value:
            ms += (value + 1) * FRAME_MS
        else:
            return Script(tuple(writes), ms)
    raise BadSound(Phrase("it is longer than {n} seconds", n=MAX_SECONDS))


def _take(stream: Iterator[int]) -> int:
    byte = next(stream, None)
    if byte is None:
        raise BadSound(Phrase("it is cut short"))
    return byte


def _register(number: int) -> int:
    if number >= REGISTERS:
        raise BadSound(Phrase("it is not a Dosound script"))
    return number


def _sweep(start: int, step: int, end: int) -> Iterator[int]:
    for count in range(1, 257):
        value = (start + count * step) % 256
        yield value
        if value == end:
            return
    raise BadSound(Phrase("it holds a sweep that never ends"))
