"""The learned value of a position: a baseline, corrected by a small neural net.

Its file is `SIGNATURE`, the CRC-32 of the rest, and each layer's matrix and biases as float16; all of it
is little-endian.
"""

from __future__ import annotations

import zlib
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from gemyahoo import assets
from gemyahoo.assets import AssetError
from gemyahoo.causes import cause_of
from gemyahoo.errors import named
from gemyahoo.language import Phrase
from gemyahoo.strategy.arrays import Floats, States
from gemyahoo.strategy.inputs import Inputs
from gemyahoo.strategy.learned import LearnedModel

SIGNATURE = b"YAHNET01"
HIDDEN = (256, 128)
_STORED = np.dtype("<f2")
_ROWS = 384
"""So many positions at a time keep the layers in the processor's cache."""


class Net:
    def __init__(self, model: LearnedModel) -> None:
        """A net that is all zeros, and so gives the baseline."""
        self.model = model
        self.inputs = Inputs(model)
        shapes = list(pairwise((self.inputs.count, *HIDDEN, 1)))
        self.matrices = [np.zeros(shape, np.float32) for shape in shapes]
        self.biases = [np.zeros(units, np.float32) for _, units in shapes]

    @classmethod
    def read(cls, model: LearnedModel, path: Path) -> Net:
        """Raises `AssetError` if the file is missing or damaged."""
        net = cls(model)
        sizes = [array.size for array in net._arrays]
        length = sum(sizes) * _STORED.itemsize
        try:
            content = path.read_bytes()
        except OSError as error:
            raise AssetError(
                Phrase("{file} cannot be read: {cause}", file=named(path), cause=cause_of(error))
            ) from error
        if content != _sealed(content[-length:]):
            raise AssetError(
                Phrase(
                    "{file} is damaged: it does not hold the weights for {game}",
                    file=named(path),
                    game=model.variant.title,
                )
            )
        stored = np.split(np.frombuffer(content[-length:], _STORED), np.cumsum(sizes)[:-1])
        for array, values in zip(net._arrays, stored, strict=True):
            array[...] = values.reshape(array.shape)
        return net

    def to_bytes(self) -> bytes:
        return _sealed(b"".join(array.astype(_STORED).tobytes() for array in self._arrays))

    def __call__(self, states: States) -> Floats:
        inputs = self.inputs(states)
        outputs = [self.layers(inputs[at : at + _ROWS])[-1][:, 0] for at in range(0, len(states), _ROWS)]
        correction = self.model.scale * np.concatenate(outputs) * (self.model.turns_left(states) > 0)
        values: Floats = self.inputs.baseline(states) + correction
        return values

    def layers(self, inputs: Floats) -> list[Floats]:
        """The inputs, then what each layer makes of them."""
        layers = [inputs]
        for matrix, bias in zip(self.matrices, self.biases, strict=True):
            layer = layers[-1] @ matrix
            layer += bias
            if matrix is not self.matrices[-1]:
                np.maximum(layer, np.zeros_like(bias), out=layer)
            layers.append(layer)
        return layers

    @property
    def _arrays(self) -> list[Floats]:
        return [array for layer in zip(self.matrices, self.biases, strict=True) for array in layer]


def _sealed(weights: bytes) -> bytes:
    return SIGNATURE + zlib.crc32(weights).to_bytes(4, "little") + weights


@cache
def net_of(model: LearnedModel) -> Net:
    """Raises `AssetError` if the weights are missing or damaged."""
    return Net.read(model, assets.RESOURCES / model.weights_file)
