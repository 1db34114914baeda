"""A ray-marched die: a rounded cube with drilled pips, lit from the upper left."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gemyahoo.gem.vdi.canvas import Bits
from gemyahoo.views.die.shape import PIPS, Pose, Vector
from gemyahoo.views.style.strokes import Field

Sides = tuple[tuple[int, int], ...]

_LIGHT = (-0.36, -0.42, 0.833)
_GLINT = (-0.36, -0.48, 0.8)
_ROUNDING = 0.27
_PIP, _PIP_PITCH = 0.21, 0.5
_STEPS = 16
_TOUCHING = 0.004


class Cube(NamedTuple):
    """For each sample of a square picture: whether it shows the cube, and which place on it."""

    pose: Pose
    body: Bits
    place: list[Field]
    normal: Sequence[Field]
    axis: NDArray[np.intp]
    """The one along which the surface mostly faces."""


class Lighting(NamedTuple):
    """For each sample: the face whose pip it shows (or 0), its light from 0 to 1, and its gloss."""

    pip: NDArray[np.int64]
    light: Field
    gloss: Field


def _dot(field: Sequence[Field], vector: Vector) -> Field:
    return np.asarray(field[0] * vector[0] + field[1] * vector[1] + field[2] * vector[2])


def _length(field: Sequence[Field]) -> Field:
    return np.asarray(np.sqrt(field[0] * field[0] + field[1] * field[1] + field[2] * field[2]))


def _outwards(place: list[Field]) -> list[Field]:
    return [p - np.clip(p, _ROUNDING - 1, 1 - _ROUNDING) for p in place]


def march(pose: Pose, x: Field, y: Field, slant: tuple[float, float] = (0, 0)) -> Cube:
    """Looks at a cube that runs from -1 to 1. A slanted look shows its sides yet leaves its front square."""
    start = [x * a + y * b + c for a, b, c in pose]
    ray = [slant[0] * a + slant[1] * b - c for a, b, c in pose]
    # From where the ray enters a sharp cube, few steps remain to the rounded one.
    travelled = np.max([(-math.copysign(1, r) - p) / r for p, r in zip(start, ray, strict=True) if r], axis=0)
    place = [p + travelled * r for p, r in zip(start, ray, strict=True)]
    gap = _length(_outwards(place)) - _ROUNDING
    # Only the rays that meet an edge have further to go: the others have hit a flat face, or missed.
    on_edge = (gap > _TOUCHING) & (gap < _ROUNDING)
    edge = [p[on_edge] for p in place]
    for _ in range(_STEPS):
        step = np.minimum((_length(_outwards(edge)) - _ROUNDING) * 1.2, 0.1)
        edge = [p + step * r for p, r in zip(edge, ray, strict=True)]
    for whole, part in zip(place, edge, strict=True):
        whole[on_edge] = part
    outwards = _outwards(place)
    length = _length(outwards)
    normal = [part / length for part in outwards]
    return Cube(pose, length - _ROUNDING < _TOUCHING, place, normal, np.argmax(np.abs(normal), axis=0))


def light(cube: Cube, sides: Sides) -> Lighting:
    """Drills the pips, with `sides` at the positive and negative end of each axis, and lights the die."""
    pose, body, place, undrilled, axis = cube
    normal = [part.copy() for part in undrilled]
    pip = np.zeros(body.shape, np.int64)
    for i in range(3):
        face = sides[i][pose[i][2] < 0]
        for column, row in PIPS[face]:
            du, dv = (place[i - 2] - column * _PIP_PITCH) / _PIP, (place[i - 1] - row * _PIP_PITCH) / _PIP
            hole = body & (axis == i) & (du * du + dv * dv < 1)
            pip[hole] = face
            normal[i - 2][hole], normal[i - 1][hole] = -1.1 * du[hole], -1.1 * dv[hole]
    length = _length(normal)
    normal = [_dot(normal, (pose[0][i], pose[1][i], pose[2][i])) / length for i in range(3)]
    gloss = np.clip((_dot(normal, _GLINT) - 0.93) / 0.06, 0, 1)
    return Lighting(pip, np.clip(_dot(normal, _LIGHT), 0, 1), gloss)
