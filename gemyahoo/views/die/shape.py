"""The geometry of a die: where its marks lie, and how it turns as it tumbles."""

import math
from typing import NamedTuple

import numpy as np

from gemyahoo.gem.vdi.canvas import Bits
from gemyahoo.views.style.strokes import Field, distance, rim, shifted

Vector = tuple[float, float, float]
Pose = tuple[Vector, Vector, Vector]
"""The die's own three axes as the screen sees them: x to the right, y down, z towards the player."""

SPINS = 8
"""Spin 0 is a die at rest. The others, in order, are one whole turn, and may go round again and again."""

SIDES = ((3, 4), (5, 2), (1, 6))
"""The faces at the positive and negative end of each axis of a tumbling die."""

_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
PIPS: tuple[tuple[tuple[int, int], ...], ...] = (
    (),
    ((0, 0),),
    ((1, -1), (-1, 1)),
    ((1, -1), (0, 0), (-1, 1)),
    _CORNERS,
    (*_CORNERS, (0, 0)),
    (*_CORNERS, (-1, 0), (1, 0)),
)

# In 45ths of the face, from its middle.
_NUMERALS = (
    "",
    "-5,-7 ~-1,-8 1,-12 1,12; -5,12 7,12",
    "-7,-6 ~-6.5,-12 0,-12 ~7,-12 7,-5.5 ~7,-2 1,3 ~-6,9 -7,12 7,12",
    "-7,-8 ~-5,-12 0,-12 ~6,-12 6,-6.5 ~6,-1 -1,-1 ~7,-1 7,5.5 ~7,12 0,12 ~-5.5,12 -7,8",
    "4,12 4,-12 3,-12 -9,5 9,5",
    "6,-12 -5,-12 -6,-1 ~-3,-3 0,-3 ~7,-3 7,4.5 ~7,12 0,12 ~-5,12 -7,9",
    "5,-11 ~3,-12 1,-12 ~-7,-12 -7,3 ~-7,12 0,12 ~7,12 7,5 ~7,-2 0,-2 ~-5,-2 -7,3",
)


class _Span(NamedTuple):
    """A die's measures along one direction of the screen, in whole pixels so that all pips are alike."""

    body: int
    pip: int
    step: int
    shadow: int


def _span(pixels: int) -> _Span:
    body = pixels - max(1, pixels // 16)
    # A pip can lie in the very middle only if it is odd or even as the body is.
    pip = body % 2 + 2 * round((body / 5 - body % 2) / 2)
    return _Span(body, pip, pixels // 4, min(pixels - body, max(2, pixels // 24)))


def line_width(height: int) -> int:
    """Of the outline of a die that is so many pixels high."""
    return 1 + height // 112


class FlatDie(NamedTuple):
    """The parts of a die as a line drawing."""

    body: Bits
    lines: Bits
    marks: Bits
    lit: Bits
    shaded: Bits
    shadow: Bits


def turned(vector: Vector, axis: Vector, degrees: float) -> Vector:
    """The vector turned about an axis of length 1."""
    # Rounded, as the last digits of a sine differ between machines.
    cos, sin = round(math.cos(math.radians(degrees)), 6), round(math.sin(math.radians(degrees)), 6)
    (x, y, z), (a, b, c) = vector, axis
    along = (a * x + b * y + c * z) * (1 - cos)
    return (
        x * cos + (b * z - c * y) * sin + a * along,
        y * cos + (c * x - a * z) * sin + b * along,
        z * cos + (a * y - b * x) * sin + c * along,
    )


def posed(*turns: tuple[Vector, float]) -> Pose:
    """A die that faced the player, after those turns."""
    x, y, z = (1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)
    for turn in turns:
        x, y, z = turned(x, *turn), turned(y, *turn), turned(z, *turn)
    return x, y, z


def tumbling(spin: int) -> Pose:
    # Rolling about a slanted axis brings every face round.
    return posed(((0.8, 0.6, 0), 34), ((-0.64, 0.6, 0.48), 360 * spin / (SPINS - 1)))


def flat_die(w: int, h: int, face: int, numerals: bool, spin: int) -> FlatDie:
    across, down = _span(w), _span(h)
    y, x = np.indices((h, w), np.float32) + 0.5
    if spin:
        return _in_the_air(across, down, x * 2 / w - 1, y * 2 / h - 1, face, numerals, spin)
    u, v = (x - (w - across.body - across.shadow)) * 2 / across.body - 1, y * 2 / down.body - 1
    beyond_u, beyond_v = np.maximum(abs(u) - 0.66, 0), np.maximum(abs(v) - 0.66, 0)
    body = beyond_u * beyond_u + beyond_v * beyond_v < 0.34 * 0.34
    lines = rim(body, line_width(h))
    inside = body & ~lines
    shaded = inside & ~shifted(inside, -across.shadow, -down.shadow)
    lit = inside & ~shifted(inside, line_width(h), line_width(h)) & ~shaded
    shadow = shifted(body, across.shadow, down.shadow) & ~body
    return FlatDie(body, lines, _marks(across, down, u, v, face, numerals), lit, shaded, shadow)


def _marks(across: _Span, down: _Span, u: Field, v: Field, face: int, numerals: bool) -> Bits:
    """The pips or numeral of a face that runs from -1 to 1."""
    if numerals and face:
        return distance(_NUMERALS[face], u * 22.5, v * 22.5) < 2.9
    marks = np.zeros(u.shape, bool)
    for column, row in PIPS[face]:
        du = (u * across.body - 2 * column * across.step) / across.pip
        dv = (v * down.body - 2 * row * down.step) / down.pip
        marks |= du * du + dv * dv < 1
    return marks


def _in_the_air(
    across: _Span, down: _Span, x: Field, y: Field, face: int, numerals: bool, spin: int
) -> FlatDie:
    """A cube with its corners taken off, small enough to turn within its square."""
    reach = 1.5
    x, y = x * reach, y * reach
    pose = tumbling(spin)
    body = x * x + y * y < reach * reach
    side = np.full(x.shape, -1)
    marks = np.zeros(x.shape, bool)
    for axis, (nx, ny, nz) in enumerate(pose):
        z = (math.copysign(1, nz) - x * nx - y * ny) / nz
        u, v = (x * a + y * b + z * c for a, b, c in (pose[axis - 2], pose[axis - 1]))
        seen = body & (abs(u) <= 1) & (abs(v) <= 1)
        side[seen] = axis
        if abs(nz) > 0.25:
            shown = SIDES[axis][nz < 0] if face else 0
            marks |= seen & _marks(across, down, -u if nz < 0 else u, v, shown, numerals)
    body = side >= 0
    width = line_width(len(body))
    edges = (side != np.roll(side, -width, 0)) | (side != np.roll(side, -width, 1))
    lines = rim(body, width) | body & edges
    darkest = max(
        range(3), key=lambda axis: math.copysign(1, pose[axis][2]) * (pose[axis][0] + pose[axis][1])
    )
    nothing = np.zeros_like(body)
    return FlatDie(body, lines, marks, nothing, side == darkest, nothing)
