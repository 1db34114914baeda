"""Stars and confetti. Each is a function of the time alone, so a slow machine only shows fewer frames."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

import numpy as np

from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.vdi.canvas import Bits, Canvas
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.modes import Mode
from gemyahoo.gem.vdi.palette import BLACK, BLUE, CYAN, GREEN, MAGENTA, RED, WHITE, YELLOW
from gemyahoo.views.style.strokes import spread

_COLOURS = YELLOW, RED, WHITE, CYAN, YELLOW, MAGENTA, GREEN, BLUE
_STAR_SECONDS = 1.1
_GRAVITY = 0.75
"""In heights of the screen, as all distances here."""
_CONFETTI = 120
_FALL = 0.55
"""The share of the whole shower that the slowest scrap takes to fall."""


def stars(mode: Mode, sources: Sequence[Point], count: int, elapsed: float, seconds: float) -> Iterator[Mark]:
    """Fountains, whose last star has burnt out when the seconds are over."""
    for n in range(count):
        age = elapsed - (seconds - _STAR_SECONDS) * (n / count) ** 2
        if 0 <= age < _STAR_SECONDS:
            a, b, c = _chances(n)
            angle, speed = math.pi * (1.3 * a - 0.15), 0.25 + 0.35 * b
            way = speed * age * math.cos(angle), (_GRAVITY * age / 2 - speed * math.sin(angle)) * age
            (x, y), (dx, dy) = sources[n % len(sources)], _pixels(mode, *way)
            radius = (0.016 + 0.014 * c) * min(1, 0.4 + 6 * age, 3 * (1 - age / _STAR_SECONDS))
            star = _pixels(mode, radius, radius), int(10 * age + 4 * a) % 4, _colour(mode, n)
            if min(star[0]) > 1:
                h, w = _star(*star[:2]).shape
                yield Mark(Rect(x + dx - w // 2, y + dy - h // 2, w, h), _paint_star, star)


def confetti(mode: Mode, share: float) -> Iterator[Mark]:
    """Scraps that flutter down the whole screen; the last has left it when the share reaches 1."""
    for n in range(_CONFETTI):
        a, b, c = _chances(n)
        fallen = (share - (1 - _FALL) * n / _CONFETTI) / (_FALL * (0.7 + 0.3 * b))
        if 0 <= fallen < 1:
            turn = 14 * fallen + math.tau * c
            w, h = _pixels(
                mode, 0.004 + 0.016 * abs(math.cos(turn)), 0.004 + 0.012 * abs(math.sin(1.7 * turn))
            )
            sway, y = _pixels(mode, 0.03 * math.sin(turn / 2), fallen)
            scrap = Rect(round(a * mode.width) + sway - w // 2, y, w + 2, h + 2)
            yield Mark(scrap, _paint_scrap, (_colour(mode, n),), solid=True)


@lru_cache(maxsize=_CONFETTI)
def _chances(n: int) -> tuple[float, float, float]:
    """Three numbers from 0 to 1, always the same for one spark."""
    chance = Random(n).random
    return chance(), chance(), chance()


def _pixels(mode: Mode, dx: float, dy: float) -> Point:
    across, down = mode.shape
    return Point(round(dx * mode.height * down / across), round(dy * mode.height))


def _colour(mode: Mode, n: int) -> int:
    shown = [colour for colour in _COLOURS if colour < mode.pens]
    return shown[n % len(shown)]


@lru_cache(maxsize=128)
def _star(radius: Point, quarter: int) -> Bits:
    """Of five points, turned by so many quarters of the way to the next, in a margin of one pixel."""
    y, x = np.ogrid[-radius.y - 1 : radius.y + 2, -radius.x - 1 : radius.x + 2]
    across, up, step = x / radius.x, -y / radius.y, math.tau / 5
    from_point = abs((np.arctan2(across, up) + step * (quarter / 4 + 0.5)) % step - step / 2)
    star: Bits = np.hypot(across, up) * (np.cos(from_point) + 2.2 * np.sin(from_point)) <= 1.05
    return star


def _paint_star(canvas: Canvas, rect: Rect, radius: Point, quarter: int, colour: int) -> None:
    corner, star = Point(rect.x, rect.y), _star(radius, quarter)
    canvas.stencil(corner, spread(star), BLACK)
    canvas.stencil(corner, star, colour)


def _paint_scrap(canvas: Canvas, rect: Rect, colour: int) -> None:
    canvas.fill(rect, BLACK)
    canvas.fill(rect.grown(-1), colour)
