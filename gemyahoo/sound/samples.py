"""Reads sampled sound from AVR or WAV files, told apart by their contents."""

import struct
from typing import Literal, NamedTuple

from gemyahoo.sound.errors import BadSound

MAX_SECONDS = 10
RATES = range(1000, 384_001)
MAX_CHANNELS = 8

AVR_HEADER = struct.Struct(">4s8s5H4I26x64s")
"""Magic, name; stereo, bits, signed, loop, MIDI note; rate, length, loop start, loop end; free text."""
AVR_MAGIC = b"2BIT"

_WAV_FORMAT = struct.Struct("<HHIIHH")
_PCM, _FLOAT, _EXTENSIBLE = 1, 3, 0xFFFE
# A program that writes to a pipe cannot go back for the length, and leaves 0 or a huge one.
_UNKNOWN_LENGTH = 0x7F00_0000


class Sample(NamedTuple):
    data: bytes
    rate: int
    channels: int
    width: int
    """Bytes for each value."""
    kind: Literal["signed", "unsigned", "float"]
    big_endian: bool

    @property
    def frames(self) -> int:
        return len(self.data) // (self.channels * self.width)


def read_sample(data: bytes) -> Sample:
    """Raises `BadSound`."""
    try:
        if data.startswith(AVR_MAGIC):
            sample = _read_avr(data)
        elif data.startswith(b"RIFF") and data[8:12] == b"WAVE":
            sample = _read_wav(data)
        else:
            raise BadSound("it is neither an AVR nor a WAV file")
    except struct.error:
        raise BadSound("it is cut short") from None
    if sample.rate not in RATES:
        raise BadSound(f"its rate of {sample.rate} Hz is not between {RATES[0]} and {RATES[-1]}")
    if not sample.frames:
        raise BadSound("it holds no sound")
    if sample.frames > MAX_SECONDS * sample.rate:
        raise BadSound(f"it is longer than {MAX_SECONDS} seconds")
    return sample


def _read_avr(data: bytes) -> Sample:
    _, _, stereo, bits, signed, _, _, rate, length, *_ = AVR_HEADER.unpack_from(data)
    if bits not in (8, 16, 24, 32):
        raise BadSound(f"it has {bits} bits a sample")
    channels, width = 2 if stereo else 1, bits // 8
    size = len(data) - AVR_HEADER.size
    # The length should count frames, but some programs count values or bytes, or leave it out.
    if length and size not in (length, length * width):
        if size < length * channels * width:
            raise BadSound("it is cut short")
        size = length * channels * width
    body = data[AVR_HEADER.size : AVR_HEADER.size + size]
    return Sample(body, rate & 0xFF_FFFF, channels, width, "signed" if signed else "unsigned", True)


def _read_wav(data: bytes) -> Sample:
    start, _ = _chunk(data, b"fmt ")
    coding, channels, rate, _, _, bits = _WAV_FORMAT.unpack_from(data, start)
    if coding == _EXTENSIBLE:
        (coding,) = struct.unpack_from("<H", data, start + 24)
    width = (bits + 7) // 8
    if width not in {_PCM: (1, 2, 3, 4), _FLOAT: (4, 8)}.get(coding, ()):
        raise BadSound("it is not plain PCM; save it without compression")
    if not 1 <= channels <= MAX_CHANNELS:
        raise BadSound(f"it has {channels} channels")
    start, size = _chunk(data, b"data")
    if not 0 < size < _UNKNOWN_LENGTH:
        size = len(data) - start
    if start + size > len(data):
        raise BadSound("it is cut short")
    sample = Sample(data[start : start + size], rate, channels, width, "signed", False)
    return sample._replace(kind="float" if coding == _FLOAT else "unsigned" if width == 1 else "signed")


def _chunk(data: bytes, wanted: bytes) -> tuple[int, int]:
    """Where the first such RIFF chunk's contents start, and their stated size."""
    start = 12
    while True:
        tag, size = struct.unpack_from("<4sI", data, start)
        if tag == wanted:
            return start + 8, size
        if not tag.strip(b"\0"):
            raise BadSound("its header is damaged")
        start += 8 + size + size % 2
