"""Scales a skeleton to a design, with its stems and heights on whole pixels.

A fitted point is the lower left pixel that the pen covers; row 0 stands on the baseline.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise

from tools.fonts.design import Design
from tools.fonts.skeleton import CAP_HEIGHT, DESCENDER, X_HEIGHT, Node, Skeleton

Scale = Callable[[float], float]

# Settles exact halves the same way on every machine, whatever the last bit of the arithmetic.
EPSILON = 1e-7


def nearest(value: float) -> int:
    return math.floor(value + 0.5 + EPSILON)


def fitted(letter: str, skeleton: Skeleton, design: Design) -> Skeleton:
    """The skeleton in pixels. Its edges snap, and the points between them keep their proportions."""
    xs, ys = ({value for axis, value in _edges(skeleton) if axis == wanted} for wanted in "xy")
    height = _heights(design, small_letter=letter.islower() or letter in ":;¡¿")
    across = _through(_columns(xs, design.unit), design.unit)
    up = _through({y: nearest(height(y)) for y in ys}, design.cap_height / CAP_HEIGHT)

    def place(point: complex) -> complex:
        return complex(across(point.real), up(point.imag))

    def fit(node: Node) -> Node:
        return Node(place(node.at), None if node.corner is None else place(node.corner), node.serif)

    return tuple(replace(stroke, nodes=tuple(map(fit, stroke.nodes))) for stroke in skeleton)


def _edges(skeleton: Skeleton) -> Iterator[tuple[str, float]]:
    """The coordinates that the eye measures: ends, corners, and the extremes of curves."""
    for stroke in skeleton:
        nodes = stroke.nodes
        closed = len(nodes) > 1 and nodes[0].at == nodes[-1].at
        for node, after in zip(nodes, [*nodes[1:], nodes[-1]], strict=True):
            corner = after.corner if node.corner is None else node.corner
            sharp = corner is None or (node.at in (nodes[0].at, nodes[-1].at) and not closed)
            if sharp or (corner is not None and corner.real == node.at.real):
                yield "x", node.at.real
            if sharp or (corner is not None and corner.imag == node.at.imag):
                yield "y", node.at.imag


def _columns(xs: set[float], unit: float) -> dict[float, float]:
    """Whole columns for the edges, counted from the nearer side so that symmetry survives."""
    left, right = min(xs), max(xs)
    span = nearest((right - left) * unit)
    if any(abs(2 * x - left - right) < EPSILON for x in xs):
        span = 2 * nearest((right - left) * unit / 2)
    scale = span / (right - left) if span else 0
    return {
        x: nearest((x - left) * scale) if x - left <= right - x else span - nearest((right - x) * scale)
        for x in xs
    }


def _heights(design: Design, small_letter: bool) -> Scale:
    zones: dict[float, float] = {
        DESCENDER: -design.descent,
        0: 0,
        CAP_HEIGHT: design.cap_height - design.pen.height,
    }
    if small_letter:
        zones[X_HEIGHT] = design.x_height - design.pen.height
    return _through(zones, design.cap_height / CAP_HEIGHT)


def _through(pins: dict[float, float], slope: float) -> Scale:
    """The function that joins the pins with straight lines, and has `slope` beyond them."""
    order = sorted(pins)

    def scale(value: float) -> float:
        for low, high in pairwise(order):
            if low <= value < high:
                return pins[low] + (pins[high] - pins[low]) * (value - low) / (high - low)
        end = order[0] if value < order[0] else order[-1]
        return pins[end] + (value - end) * slope

    return scale
