"""Draws one skeleton in one design: its strokes, dots and serifs."""

from itertools import pairwise

import numpy as np

from tools.fonts.design import Design, Pen
from tools.fonts.grid_fit import fitted, nearest
from tools.fonts.pen import Ink, block, line, trail
from tools.fonts.sheet import Bitmap
from tools.fonts.skeleton import Node, Skeleton, Stroke, curve

_STEPS = 12


def drawn(letter: str, skeleton: Skeleton, design: Design) -> Bitmap:
    """The glyph, as high as the cell and as wide as its ink."""
    ink: Ink = set()
    for stroke in fitted(letter, skeleton, design):
        ink |= _dot(stroke.nodes[0].at, design) if len(stroke.nodes) == 1 else _stroke(stroke, design)
    ink = {(x, y) for x, y in ink if -design.descent <= y <= design.baseline}
    xs, ys = np.array(sorted(ink)).T
    bitmap = np.zeros((design.height, xs.max() - xs.min() + 1), bool)
    bitmap[design.baseline - ys, xs - xs.min()] = True
    return bitmap


def _dot(at: complex, design: Design) -> Ink:
    """As round as the room between the small letters and the ascenders allows."""
    pen = design.pen
    height = max(pen.height, min(pen.width, design.cap_height - design.x_height - 1))
    y = min(nearest(at.imag), design.cap_height - height)
    return _blob(complex(nearest(at.real), y), Pen(pen.width, height))


def _blob(at: complex, size: Pen) -> Ink:
    return trail([at, at], size)


def _stroke(stroke: Stroke, design: Design) -> Ink:
    pen = design.pen_for(stroke.weight)
    nodes = stroke.moved(
        complex((design.pen.width - pen.width) // 2, (design.pen.height - pen.height) // 2)
    ).nodes
    ink: Ink = set()
    for before, node in pairwise(nodes):
        if node.corner is not None:
            ink |= trail(curve(before.at, node.corner, node.at, _STEPS), pen)
        elif design.soft:
            ink |= trail([before.at, node.at], pen)
        else:
            ink |= line(before.at, node.at, pen)
    for node in nodes:
        if design.serif and node.serif:
            ink |= _serif(node, pen, design)
    return ink


def _serif(node: Node, pen: Pen, design: Design) -> Ink:
    x, y = nearest(node.at.real), nearest(node.at.imag)
    high = 2 * y > design.x_height
    if node.serif == "*":
        return _ball(x, y, design)
    if node.serif in "!^":
        return _beak(node, high, design)
    left = design.serif if node.serif in "=<" else 0
    right = design.serif if node.serif in "=>" else 0
    if design.soft:
        return trail([complex(x - left, y), complex(x + right, y)], pen)
    return block(x - left, y, left + pen.width + right, pen.height)


def _ball(x: int, y: int, design: Design) -> Ink:
    """The drop at the open end of a curve."""
    pen = design.pen
    side = pen.width
    return _blob(complex(x, min(y - (side - pen.height) // 2, design.cap_height - side)), Pen(side, side))


def _beak(node: Node, high: bool, design: Design) -> Ink:
    """An upright serif: `!` hangs from an arm towards the middle, and `^` rises from a curve's end."""
    x, y = nearest(node.at.real), nearest(node.at.imag)
    width = design.hairline or design.pen.width
    if x > 1:
        x += design.pen.width - width
    reach = min(design.serif + 1, design.cap_height // 5) if node.serif == "!" else design.serif
    inwards = -reach if high else reach
    end = y + inwards if node.serif == "!" else y - inwards
    pen = Pen(width, design.pen.height)
    if design.soft:
        return trail([complex(x, y), complex(x, end)], pen)
    return line(complex(x, y), complex(x, end), pen)
