"""Color Dice at any size: white cubes with a colour of pip for each face."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gemyahoo.gem.vdi.canvas import Bits, Pixels
from gemyahoo.gem.vdi.palette import BLACK, BLUE, DARK_GREY, GREEN, LIGHT_GREY, MAGENTA, RED, WHITE
from gemyahoo.views.die.cube import Cube, Sides, light, march
from gemyahoo.views.die.shape import SIDES, line_width, posed, tumbling
from gemyahoo.views.style.colours import ramp
from gemyahoo.views.style.strokes import Field, rim, shifted

_LEAST_SAMPLES = 72
"""Along each side. A smaller die takes the mean of several samples for a pixel."""
_DITHERED_FROM = 64
"""On a smaller die the bands between two shades are too narrow to be seen."""
_DITHER = np.array([[1, 5], [7, 3]]) / 8

# From dark to light: with 16 colours, and with 256.
_BONE = (
    (BLACK,) * 4 + (DARK_GREY,) * 5 + (LIGHT_GREY,) * 3 + (WHITE,) * 4,
    "000 111 222 333 444 555 666 777 888 999 aaa bbb ccc ddd eee fff",
)
_PIPS = (
    (RED, "400 700 b00 b00 f00 f40"),
    (GREEN, "000 040 040 070 070 0b0"),
    (BLUE, "004 007 00b 00f 03f 07f"),
    (RED, "410 720 b30 f40 f60 f90"),
    (MAGENTA, "204 304 507 70b 80b b0f"),
    (BLACK, "000 000 000 111 222 555"),
)


class ShadedDie(NamedTuple):
    colours: Pixels
    body: Bits
    drawing: Bits
    """The outline and the pips."""
    shadow: Bits


def shaded_die(w: int, h: int, face: int, spin: int, rich: bool) -> ShadedDie:
    """`rich` is for 256 colours; otherwise it keeps to the ten that all machines show alike."""
    cube = _cube(w, h, spin)
    sides: Sides = SIDES if spin else ((0, 0), (0, 0), (face, face))
    look = light(cube, sides)
    rows, columns = np.indices((h, w))
    threshold = _DITHER[rows % 2, columns % 2] if rich and h >= _DITHERED_FROM else 0.5

    def mean(samples: Field | Bits) -> Field:
        down, across = len(samples) // h, samples.shape[1] // w
        parts = [samples[y::down, x::across] for y in range(down) for x in range(across)]
        return sum(parts, np.zeros((h, w), np.float32)) / len(parts)

    def painted(shades: tuple[int, ...], tone: Field, where: Bits) -> Pixels:
        level = mean(np.clip(tone, 0, 1) * where) / np.maximum(mean(where), 0.01)
        return np.array(shades, np.uint8).take((level * (len(shades) - 1) + threshold).astype(np.intp))

    depth = np.linspace(0, 0.1, len(cube.body), dtype=np.float32)[:, None]
    bone = np.where(look.pip > 0, 0.3, 0.5 + 0.6 * look.light + 0.15 * look.gloss - depth)
    colours = painted(ramp(_BONE[1]) if rich else _BONE[0], bone, cube.body)
    body = mean(cube.body) > 0.5
    drawing = rim(body, line_width(h))
    colours[drawing] = BLACK
    for number, (plain, shades) in enumerate(_PIPS, 1):
        if (holes := look.pip == number).any():
            pips = mean(holes) > 0.55
            enamel = ramp(shades) if rich else (BLACK,) * 3 + (plain,) * 3
            colours[pips] = painted(enamel, look.light, holes)[pips]
            drawing |= pips
    shadow = shifted(body, w // 16, h // 24) & ~body & ((rows + columns) % 2 == 0) & (spin == 0)
    colours[shadow] = BLACK
    return ShadedDie(colours, body, drawing, shadow)


@lru_cache(maxsize=1)
def _at_rest(columns: int, rows: int) -> Cube:
    """All six faces share it."""
    across, down = _samples(columns, rows)
    return march(posed(), (across * 24 + 4) / 20, (down * 24 - 3) / 20, (-0.15, 0.2))


def _cube(w: int, h: int, spin: int) -> Cube:
    size = w * -(-_LEAST_SAMPLES // w), h * -(-_LEAST_SAMPLES // h)
    if not spin:
        return _at_rest(*size)
    across, down = _samples(*size)
    return march(tumbling(spin), across * 1.56, down * 1.56)


def _samples(columns: int, rows: int) -> tuple[Field, Field]:
    """Places from -1 to 1, in single precision, which is twice as quick."""
    y, x = np.indices((rows, columns), np.float32) + 0.5
    return x * 2 / columns - 1, y * 2 / rows - 1
