"""The Atari's output stage: what a script or a sample sounds like at the socket."""

from collections.abc import Iterable, Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from gemyahoo.sound.chip import TICK_RATE, perform
from gemyahoo.sound.dosound import Script
from gemyahoo.sound.resample import Hertz, Signal, resample
from gemyahoo.sound.samples import Sample

Frames = NDArray[np.int16]

# The host adds the two channels, so each keeps to half of full scale.
CHIP_GAIN = 0.25
DMA_GAIN = 0.5

_TAIL = 0.06
_EDGE = 96
_PIECE = 8192


def render(source: Sample | Script) -> Frames:
    """Stereo frames at the host's rate, left first."""
    if isinstance(source, Script):
        sides = [_to_16_bits(resample(perform(source), TICK_RATE, _chip_response, _TAIL))]
    else:
        response = partial(_dma_response, source.rate)
        sides = [
            _to_16_bits(resample(_decode(source, side), source.rate, response, _TAIL))
            for side in range(2 if source.channels == 2 else 1)
        ]
    frames = np.column_stack([sides[0], sides[-1]])
    frames[-_EDGE:] = frames[-_EDGE:] * np.linspace(1, 0, _EDGE)[:, None]
    return frames


def _coupling(hertz: Hertz) -> NDArray[np.inexact]:
    """The capacitor that takes out any constant level."""
    return 1j * hertz / (12 + 1j * hertz)


def _chip_response(hertz: Hertz) -> NDArray[np.inexact]:
    return CHIP_GAIN * _coupling(hertz) / (1 + 1j * hertz / 4900)


def _dma_response(rate: int, hertz: Hertz) -> NDArray[np.inexact]:
    """The STE holds each value, then filters with four poles at 40% of the rate and two at 16 kHz."""
    poles = np.sqrt((1 + (hertz / (0.4 * rate)) ** 8) * (1 + (hertz / 16_000) ** 4))
    gains: NDArray[np.inexact] = DMA_GAIN * _coupling(hertz) * np.sinc(hertz / rate) / poles
    return gains


def _decode(sample: Sample, side: int) -> Iterator[Signal]:
    """One side of a stereo sample, or the mean of any other's channels, from -1 to 1."""
    shape = (sample.frames, sample.channels, sample.width)
    raw = np.frombuffer(sample.data, np.uint8, count=int(np.prod(shape))).reshape(shape)
    if sample.channels == 2:
        raw = raw[:, side : side + 1]
    if sample.big_endian:
        raw = raw[..., ::-1]
    for start in range(0, sample.frames, _PIECE):
        piece = raw[start : start + _PIECE]
        if sample.kind == "float":
            values = np.nan_to_num(piece.copy().view(f"<f{sample.width}")).clip(-1, 1)
        else:
            wide = np.zeros((*piece.shape[:2], 4), np.uint8)
            wide[..., -sample.width :] = piece
            if sample.kind == "unsigned":
                wide[..., -1] ^= 0x80
            values = wide.view("<i4") / 2**31
        yield values.mean(axis=(1, 2)).astype(np.float32)


def _to_16_bits(pieces: Iterable[Signal]) -> Frames:
    return np.concatenate([np.rint(piece.clip(-1, 1) * 32767).astype(np.int16) for piece in pieces])
