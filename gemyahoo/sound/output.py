"""The Atari's output stage: what a script or a sample sounds like at the socket."""

from collections.abc import Iterable, Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from gemyahoo.sound.chip import TICK_RATE, perform
from gemyahoo.sound.dosound import Script
from gemyahoo.sound.resample import Hertz, Signal, resample, thin_out
from gemyahoo.sound.samples import Sample
from gemyahoo.sound.speaker import RATE

Frames = NDArray[np.int16]

# The host adds the two channels, so each keeps to half of full scale.
CHIP_GAIN = 0.25
DMA_GAIN = 0.5

_TAIL = 0.06
"""Seconds for the filters to come to rest."""
_EDGE = 24
"""Frames faded at each end, against clicks."""
_PIECE = 8192


def render(source: Sample | Script) -> Frames:
    """A row for each frame at the host's rate: one column, or left and right."""
    if isinstance(source, Script):
        sides = [_to_16_bits(resample(thin_out(perform(source), TICK_RATE), RATE, _chip_response, _TAIL))]
    else:
        response = partial(_dma_response, source.rate)
        sides = [
            _to_16_bits(resample(_pieces(side), source.rate, response, _TAIL))
            for side in (source.values.T if source.values.shape[1] == 2 else [source.values.mean(axis=1)])
        ]
    frames = np.column_stack(sides) if len(sides) > 1 else sides[0][:, None]
    for edge in (frames[:_EDGE], frames[::-1][:_EDGE]):
        edge[:] = edge * np.linspace(0, 1, _EDGE)[:, None]
    return frames


def _coupling(hertz: Hertz) -> NDArray[np.inexact]:
    """The capacitor that takes out any constant level."""
    return np.asarray(1j * hertz / (12 + 1j * hertz))


def _chip_response(hertz: Hertz) -> NDArray[np.inexact]:
    """The ST's board softens the square waves with one pole."""
    return np.asarray(CHIP_GAIN * _coupling(hertz) / (1 + 1j * hertz / 4900))


def _dma_response(rate: int, hertz: Hertz) -> NDArray[np.inexact]:
    """The STE holds each value, then filters with four poles at 40% of the rate and two at 16 kHz."""
    poles = np.sqrt((1 + (hertz / (0.4 * rate)) ** 8) * (1 + (hertz / 16_000) ** 4))
    return np.asarray(DMA_GAIN * _coupling(hertz) * np.sinc(hertz / rate) / poles)


def _pieces(side: Signal) -> Iterator[Signal]:
    return (side[start : start + _PIECE] for start in range(0, len(side), _PIECE))


def _to_16_bits(pieces: Iterable[Signal]) -> Frames:
    data = bytearray()
    for piece in pieces:
        data += np.rint(piece.clip(-1, 1) * 32767).astype(np.int16).tobytes()
    return np.frombuffer(data, np.int16)
