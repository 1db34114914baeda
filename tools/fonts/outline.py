"""Makes the TrueType font: the plain skeleton, traced with a round pen."""

import math
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from itertools import pairwise
from string import digits
from typing import Any

from fontTools.fontBuilder import FontBuilder  # type: ignore[import-untyped]
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore[import-untyped]

from gemyahoo.gem.vdi.charset import CHARACTERS
from tools.fonts.accents import CEDILLA, parts
from tools.fonts.design import Design, Pen
from tools.fonts.grid_fit import EPSILON, fitted, nearest
from tools.fonts.skeleton import Node, Skeleton, curve, read_skeletons

# Fitted as if a font unit were a pixel, 1000 to the em.
_DESIGN = Design(0, 200, 750, 550, 210, Pen(88, 88), 33, 0)
_UNDER_ACCENT = replace(_DESIGN, cap_height=660)  # lower capitals keep the lines close
_FIGURE_WIDTH, _SPACE_WIDTH, _ACCENT_GAP = 580, 290, 70
_STEM_BEARING, _BOWL_BEARING, _OPEN_BEARING = 72, 48, 30
_NEW_YEAR_1994 = 2840227200  # seconds since 1904; a fixed date keeps the file the same
_EIGHTH_TURNS = [complex(x, y) for x, y in ((1, 0), (0.70711, 0.70711), (0, 1), (-0.70711, 0.70711))]

# A point on an outline, and the direction in which the outline passes it.
_Post = tuple[complex, complex]


def outline_bytes(name: str) -> bytes:
    letters = {letter: _placed(letter, skeleton) for letter, skeleton in _letters().items()}
    letters[" "] = (), _SPACE_WIDTH
    names = {letter: f"uni{ord(letter):04X}" for letter in sorted(letters)}
    shapes = {".notdef": letters["?"]} | {glyph: letters[letter] for letter, glyph in names.items()}
    glyphs = {glyph: _glyph(skeleton) for glyph, (skeleton, _) in shapes.items()}
    ascent, descent = _DESIGN.cap_height + _DESIGN.headroom, _DESIGN.descent
    builder = FontBuilder(1000)
    builder.updateHead(created=_NEW_YEAR_1994, modified=_NEW_YEAR_1994)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(letter): glyph for letter, glyph in names.items()})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({glyph: (shapes[glyph][1], glyphs[glyph].xMin) for glyph in glyphs})
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
    builder.setupNameTable(
        {"familyName": name, "styleName": "Regular", "fullName": name, "psName": name.replace(" ", "")}
    )
    builder.setupOS2(fsType=0, ulUnicodeRange1=3, usWinAscent=ascent, usWinDescent=descent)
    builder.setupPost()
    builder.save(file := BytesIO())
    return file.getvalue()


def _letters() -> dict[str, Skeleton]:
    plain = read_skeletons("plain")
    letters = {letter: fitted(letter, plain[letter], _DESIGN) for letter in CHARACTERS if letter in plain}
    for letter in CHARACTERS:
        if pair := parts(letter):
            design = _UNDER_ACCENT if letter.isupper() and pair[1] != CEDILLA else _DESIGN
            base, mark = (fitted(part, plain[part], design) for part in pair)
            (low, high), (mark_low, mark_high) = _bounds(base), _bounds(mark)
            rise = (
                low.imag - mark_high.imag if pair[1] == CEDILLA else high.imag - mark_low.imag + _ACCENT_GAP
            )
            offset = complex((low + high - mark_low - mark_high).real / 2, rise)
            letters[letter] = (*base, *(stroke.moved(offset) for stroke in mark))
    return letters


def _bounds(skeleton: Skeleton) -> tuple[complex, complex]:
    """The lower left and upper right corners of the ink."""
    xs = [node.at.real for stroke in skeleton for node in stroke.nodes]
    ys = [node.at.imag for stroke in skeleton for node in stroke.nodes]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys)) + complex(*_DESIGN.pen)


def _placed(letter: str, skeleton: Skeleton) -> tuple[Skeleton, int]:
    """The skeleton moved into its cell, with the cell's width."""
    low, high = (corner.real for corner in _bounds(skeleton))
    left, right = _bearing(skeleton, low), _bearing(skeleton, high - _DESIGN.pen.width)
    if letter in digits:
        left = right = (_FIGURE_WIDTH - (high - low)) / 2
    return tuple(stroke.moved(left - low) for stroke in skeleton), nearest(left + high - low + right)


def _bearing(skeleton: Skeleton, x: float) -> float:
    """The white that a side needs, by what the letter has there."""
    bearing = _OPEN_BEARING
    for stroke in skeleton:
        for before, node in pairwise(stroke.nodes * 2 if len(stroke.nodes) == 1 else stroke.nodes):
            if abs(node.at.real - x) < 1:
                if abs(before.at.real - x) < 1:
                    return _STEM_BEARING
                bearing = bearing if node.corner is None else _BOWL_BEARING
    return bearing


def _glyph(skeleton: Skeleton) -> Any:
    """Each line or curve is a contour of its own, with round ends; where they overlap, they merge."""
    pen = TTGlyphPen(None)
    for stroke in skeleton:
        radius = _DESIGN.pen_for(stroke.weight).width / 2
        nodes = stroke.moved(complex(*_DESIGN.pen) / 2).nodes
        if len(nodes) == 1:
            nodes, radius = (nodes[0], replace(nodes[0], at=nodes[0].at + 1j)), radius * 1.2
        for before, node in pairwise(nodes):
            posts = list(_around(_centre_line(before.at, node), radius))
            pen.moveTo(_whole(posts[0][0]))
            for post, following in pairwise(posts):
                pen.qCurveTo(*map(_whole, _bend(post, following)), _whole(following[0]))
            pen.closePath()
    return pen.glyph()


def _centre_line(start: complex, node: Node) -> list[_Post]:
    if node.corner is None:
        return [(point, _unit(node.at - start)) for point in (start, node.at)]
    points = curve(start, node.corner, node.at, 30)
    between = [(points[i], _unit(points[i + 1] - points[i - 1])) for i in (10, 20)]
    return [(start, _unit(node.corner - start)), *between, (node.at, _unit(node.at - node.corner))]


def _around(line: list[_Post], radius: float) -> Iterator[_Post]:
    """Clockwise: along the left edge, round the end, and the same way back."""
    for side in line, [(point, -heading) for point, heading in reversed(line)]:
        yield from ((point + heading * radius * 1j, heading) for point, heading in side[:-1])
        end, heading = side[-1]
        headings = (heading * turn.conjugate() for turn in _EIGHTH_TURNS)
        yield from ((end + turned * radius * 1j, turned) for turned in headings)
    yield line[0][0] + line[0][1] * radius * 1j, line[0][1]


def _bend(post: _Post, following: _Post) -> list[complex]:
    """The control point where the two directions meet; none if the way is straight."""
    (start, leaving), (end, arriving) = post, following
    turn = (leaving.conjugate() * arriving).imag
    if abs(turn) < EPSILON:
        return []
    return [start + leaving * (((end - start).conjugate() * arriving).imag / turn)]


def _unit(vector: complex) -> complex:
    return vector / math.sqrt(vector.real * vector.real + vector.imag * vector.imag)


def _whole(point: complex) -> tuple[int, int]:
    return nearest(point.real), nearest(point.imag)
