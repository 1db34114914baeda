"""Gradient steps on the net: Muon for the hidden matrices, Adam for the rest."""

import numpy as np

from gemyahoo.strategy.arrays import Floats
from gemyahoo.strategy.net import Net

_HUBER = 0.03
"""In the net's units: larger errors pull no harder than this."""
_MOMENTUM = 0.9
_SQUARES_MOMENTUM = 0.99
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)
_NEWTON_SCHULZ_STEPS = 5


class Adam:
    def __init__(self, weights: Floats) -> None:
        self._weights = weights
        self._mean, self._squares = np.zeros_like(weights), np.zeros_like(weights)
        self._steps = 0

    def step(self, gradient: Floats, rate: float) -> None:
        self._steps += 1
        self._mean += (1 - _MOMENTUM) * (gradient - self._mean)
        self._squares += (1 - _SQUARES_MOMENTUM) * (gradient * gradient - self._squares)
        spread = np.sqrt(self._squares / (1 - _SQUARES_MOMENTUM**self._steps))
        self._weights -= rate / (1 - _MOMENTUM**self._steps) * self._mean / (spread + 1e-8)


class Muon:
    def __init__(self, weights: Floats) -> None:
        self._weights = weights
        self._momentum = np.zeros_like(weights)

    def step(self, gradient: Floats, rate: float) -> None:
        self._momentum *= _MOMENTUM
        self._momentum += gradient
        direction = _orthogonal(gradient + _MOMENTUM * self._momentum)
        self._weights -= rate * 0.2 * max(gradient.shape) ** 0.5 * direction


def _orthogonal(matrix: Floats) -> Floats:
    """The matrix with all its singular values brought near 1."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    a, b, c = _NEWTON_SCHULZ
    matrix = matrix / (float(np.linalg.norm(matrix)) + 1e-12)
    # A dead unit's momentum fades into denormal numbers, which processors multiply very slowly.
    matrix[np.abs(matrix) < 1e-12] = 0
    for _ in range(_NEWTON_SCHULZ_STEPS):
        gram = matrix @ matrix.T
        matrix = a * matrix + (b * gram + c * (gram @ gram)) @ matrix
    return matrix


class Optimiser:
    def __init__(self, net: Net) -> None:
        self._net = net
        self._matrices: list[Adam | Muon] = [*map(Muon, net.matrices[:-1]), Adam(net.matrices[-1])]
        self._biases = [Adam(bias) for bias in net.biases]

    def step(self, inputs: Floats, targets: Floats, rate: float) -> None:
        """Moves the net's outputs for these inputs towards the targets."""
        layers = self._net.layers(inputs)
        error = np.clip(layers[-1] - targets[:, None], -_HUBER, _HUBER) / len(inputs)
        for depth in reversed(range(len(self._matrices))):
            matrix_gradient, bias_gradient = layers[depth].T @ error, error.sum(axis=0)
            if depth:
                error = np.dot(error, self._net.matrices[depth].T)
                error *= layers[depth] > 0
            self._matrices[depth].step(matrix_gradient, rate)
            self._biases[depth].step(bias_gradient, rate)
