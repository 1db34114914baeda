"""Reads skeletons: the centre lines of letters, which a pen turns into pixels or outlines.

A skeleton is a character and its strokes, parted by `|`:

    P  0,0= 0,20< | 0,20 7,20 h 12.5,14.4 v 7,8.8 0,8.8

    x,y            a straight line to this point; alone, a dot
    h x,y  v x,y   a quarter of an oval that sets out horizontally, or vertically
    (a,b) x,y      a curve that bends towards the corner a,b
    @O             the strokes of an earlier character
    ~ :            before a stroke: a hairline, in faces that have them; the fine pen of small signs
    = < >          after a point: a serif to both sides, the left or the right
    ! ^ *          after a point: a beak on an arm, a spur on a curve, a drop

In the code a point is a complex number, x + yj, with y upwards.
"""

import re
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path

from tools.fonts.sheet import character

DESCENDER, X_HEIGHT, CAP_HEIGHT = -6, 14, 20

_SKELETONS = Path(__file__).parent / "skeletons"
_POINT = re.compile(r"\(?(-?[\d.]+),(-?[\d.]+)\)?([=<>!^*]?)")
# How far a curve reaches for its corner: a circle has 0.552, and letters want a little more shoulder.
_TENSION = 0.58


class Weight(Enum):
    FULL = ""
    HAIRLINE = "~"
    FINE = ":"


@dataclass(frozen=True)
class Node:
    """A point of a stroke, reached by a curve towards `corner` or else by a straight line."""

    at: complex
    corner: complex | None = None
    serif: str = ""


@dataclass(frozen=True)
class Stroke:
    """One movement of the pen. With a single node it is a dot."""

    weight: Weight
    nodes: tuple[Node, ...]

    def moved(self, offset: complex) -> "Stroke":
        nodes = (
            Node(node.at + offset, None if node.corner is None else node.corner + offset, node.serif)
            for node in self.nodes
        )
        return replace(self, nodes=tuple(nodes))


Skeleton = tuple[Stroke, ...]


def read_skeletons(*names: str) -> dict[str, Skeleton]:
    """The skeletons of the named files, by character; a later file overrides an earlier one."""
    skeletons: dict[str, Skeleton] = {}
    lines = [line for name in names for line in (_SKELETONS / f"{name}.txt").read_text("utf-8").splitlines()]
    for line in lines:
        if line and not line.startswith("//"):
            name, *words = line.split()
            strokes: list[Stroke] = []
            for part in " ".join(words).split(" | "):
                strokes += skeletons[part[1:]] if part.startswith("@") else [_stroke(part.split())]
            skeletons[character(name)] = tuple(strokes)
    return skeletons


def curve(start: complex, corner: complex, end: complex, steps: int) -> list[complex]:
    """Points along the curve that leaves `start` towards `corner` and arrives at `end` from it."""
    near, far = start + (corner - start) * _TENSION, end + (corner - end) * _TENSION
    shares = ((step / steps, (steps - step) / steps) for step in range(steps + 1))
    return [start * (u * u * u) + (near * u + far * t) * (3 * t * u) + end * (t * t * t) for t, u in shares]


def _stroke(words: list[str]) -> Stroke:
    weight = Weight(words.pop(0)) if words[0] in ("~", ":") else Weight.FULL
    nodes: list[Node] = []
    for before, word in zip(["", *words], words, strict=False):
        if word in ("h", "v") or word.startswith("("):
            continue
        at, serif = _point(word)
        corner = None
        if before == "h":
            corner = complex(at.real, nodes[-1].at.imag)
        elif before == "v":
            corner = complex(nodes[-1].at.real, at.imag)
        elif before.startswith("("):
            corner = _point(before)[0]
        nodes.append(Node(at, corner, serif))
    return Stroke(weight, tuple(nodes))


def _point(word: str) -> tuple[complex, str]:
    match = _POINT.fullmatch(word)
    if not match:
        raise ValueError(f"{word!r} is not a point of a skeleton")
    return complex(float(match[1]), float(match[2])), match[3]
