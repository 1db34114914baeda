"""Reads sampled sound from AVR, WAV and whatever else libsndfile knows."""

import io
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gemyahoo.language import Phrase
from gemyahoo.sound.errors import BadSound

MAX_SECONDS = 10
RATES = range(1000, 384_001)
MAX_CHANNELS = 8
_AVR, _UNSIGNED_16 = b"2BIT", b"\0\x10\0\0"


class Sample(NamedTuple):
    """Equal for equal sounds, so that a speaker can keep what it has rendered."""

    data: bytes
    channels: int
    rate: int

    @property
    def values(self) -> NDArray[np.float32]:
        """A row for each frame and a column for each channel, from -1 to 1."""
        return np.frombuffer(self.data, np.float32).reshape(-1, self.channels)


def read_sample(data: bytes) -> Sample:
    """Raises `BadSound`."""
    import soundfile

    unsigned, frames = False, 0
    if data.startswith(_AVR):
        unsigned, frames = data[14:18] == _UNSIGNED_16, int.from_bytes(data[26:30])
        # libsndfile takes the flag in the rate's first byte for part of it, and knows no unsigned words.
        data = data[:16] + (b"\xff\xff" if unsigned else data[16:18]) + data[18:22] + b"\0" + data[23:]
    try:
        with soundfile.SoundFile(io.BytesIO(data)) as file:
            if (rate := file.samplerate) not in RATES:
                raise BadSound(
                    Phrase(
                        "its rate of {rate} Hz is not between {least} and {most}",
                        rate=rate,
                        least=RATES[0],
                        most=RATES[-1],
                    )
                )
            if file.channels > MAX_CHANNELS:
                raise BadSound(Phrase("it has {n} channels", n=file.channels))
            values = file.read(MAX_SECONDS * rate + 1, "float32", always_2d=True)[: frames or None]
    except soundfile.LibsndfileError as error:
        raise BadSound(
            Phrase("it can't be read as sound ({cause})", cause=error.error_string.rstrip("."))
        ) from None
    if not len(values):
        raise BadSound(Phrase("it holds no sound"))
    if len(values) > MAX_SECONDS * rate:
        raise BadSound(Phrase("it is longer than {n} seconds", n=MAX_SECONDS))
    values = np.nan_to_num(values % 2 - 1 if unsigned else values).clip(-1, 1)
    return Sample(values.tobytes(), values.shape[1], rate)
