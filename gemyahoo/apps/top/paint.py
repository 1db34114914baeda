"""An Amiga's ornaments as marks: copper shades, bevels, arrows, stars and a chequered floor."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Mark
from gemyahoo.gem.vdi.canvas import Bits, Canvas, Pixels
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.modes import Mode
from gemyahoo.gem.vdi.palette import BLACK, WHITE
from gemyahoo.views.style.colours import DITHER, Ramp

_PIXELS_A_STAR = 900


class Bevel(NamedTuple):
    """Lit from the upper left."""

    light: int
    dark: int
    thickness: Point


def copper(rect: Rect, ramp: Ramp, bevel: Bevel | None = None) -> Mark:
    """The ramp runs from the top down."""
    return Mark(rect, _paint_copper, (ramp, bevel), solid=True)


def rim(rect: Rect, colour: int, thickness: Point) -> tuple[Mark, ...]:
    """Around the rectangle, side by side, so that a change of colour repaints nothing within."""
    across, down = thickness
    top, left = rect.grown(across, down)._replace(h=down), rect.moved(-across, 0)._replace(w=across)
    sides = top, top._replace(y=rect.bottom), left, left._replace(x=rect.right)
    return tuple(marks.fill(side, colour) for side in sides)


def arrow(room: Rect, upwards: bool, colour: int, shape: tuple[int, int]) -> Mark:
    """As high as the room, in its middle, for pixels of that shape."""
    height, width = _arrow(room.h, shape).shape
    return Mark(room.centred(width, height), _paint_arrow, (upwards, colour, shape))


def stars(rect: Rect) -> Mark:
    return Mark(rect, _paint_stars)


def floor(rect: Rect, colour: int) -> Mark:
    """Every other tile of a floor that reaches to the horizon at the rectangle's top."""
    return Mark(rect, _paint_floor, (colour,))


def magnified(mark: Mark, zoom: int, about: Rect) -> Mark:
    """The mark so many times as large, spreading from the middle of `about`: icons come in one size only."""
    if zoom == 1:
        return mark
    (x, y, w, h), middle = mark.rect, about.centre
    rect = Rect(middle.x + (x - middle.x) * zoom, middle.y + (y - middle.y) * zoom, w * zoom, h * zoom)
    return Mark(rect, _paint_magnified, (mark._replace(rect=Rect(0, 0, w, h)), zoom))


@lru_cache(maxsize=24)
def _shade(ramp: Ramp, bevel: Bevel | None, width: int, height: int) -> Pixels:
    """Dithered between neighbouring colours."""
    sixteenths = np.arange(height) * 16 * (len(ramp) - 1) // max(1, height - 1)
    steps = (sixteenths[:, None] + DITHER[np.arange(height) & 3]) // 16
    pixels: Pixels = np.tile(np.array(ramp, np.uint8)[steps], width // 4 + 1)[:, :width]
    if bevel:
        light, dark, (across, down) = bevel
        pixels[-down:] = pixels[:, -across:] = dark
        pixels[:down] = pixels[:, :across] = light
    return pixels


def _paint_copper(canvas: Canvas, rect: Rect, ramp: Ramp, bevel: Bevel | None) -> None:
    if not rect.empty:
        canvas.blit(Point(rect.x, rect.y), _shade(ramp, bevel, rect.w, rect.h))


@lru_cache(maxsize=16)
def _arrow(height: int, shape: tuple[int, int]) -> Bits:
    across, down = shape
    head = (height // across * 3 + 2) // 5
    rows, columns = np.arange(height)[:, None] // across, abs(np.arange(1 - head, head))
    bits: Bits = (columns <= np.where(rows < head, rows, head // 3)).repeat(down, axis=1)
    return bits


def _paint_arrow(canvas: Canvas, rect: Rect, upwards: bool, colour: int, shape: tuple[int, int]) -> None:
    canvas.stencil(Point(rect.x, rect.y), _arrow(rect.h, shape)[:: 1 if upwards else -1], colour)


@lru_cache(maxsize=2)
def _stars(width: int, height: int) -> Bits:
    sky, chance = np.zeros((height, width), np.bool_), Random(1995)
    for _ in range(width * height // _PIXELS_A_STAR):
        sky[int(height * chance.random() ** 1.5), int(width * chance.random())] = True
    return sky


def _paint_stars(canvas: Canvas, rect: Rect) -> None:
    canvas.stencil(Point(rect.x, rect.y), _stars(rect.w, rect.h), WHITE)


@lru_cache(maxsize=2)
def _floor(width: int, height: int) -> Bits:
    nearness = 0.22 + np.arange(height)[:, None] / height
    across = np.floor((np.arange(width) / width - 0.5) * 8 / nearness).astype(int)
    tiles: Bits = (across + (2.4 / nearness).astype(int)) & 1 == 0
    return tiles


def _paint_floor(canvas: Canvas, rect: Rect, colour: int) -> None:
    canvas.stencil(Point(rect.x, rect.y), _floor(rect.w, rect.h), colour)


@lru_cache(maxsize=64)
def _enlarged(mark: Mark, zoom: int, mode: Mode) -> tuple[Pixels, Bits]:
    """Painted on white and on black: where the two agree, the mark covers what lies beneath."""
    tries = []
    for beneath in WHITE, BLACK:
        canvas = Canvas(mode._replace(width=mark.rect.w, height=mark.rect.h))
        canvas.fill(mark.rect, beneath)
        mark.paint(canvas, mark.rect, *mark.args)
        tries.append(canvas.pixels.repeat(zoom, axis=0).repeat(zoom, axis=1))
    return tries[0], tries[0] == tries[1]


def _paint_magnified(canvas: Canvas, rect: Rect, mark: Mark, zoom: int) -> None:
    canvas.blit(Point(rect.x, rect.y), *_enlarged(mark, zoom, canvas.mode))
