"""The pictures of Color Dice: white cubes with a colour of pip for each face."""

from functools import cache

import numpy as np

from gemyahoo.gem.vdi.canvas import Bits
from gemyahoo.gem.vdi.palette import BLACK, BLUE, DARK_GREY, GREEN, LIGHT_GREY, MAGENTA, RED, WHITE
from gemyahoo.views.die_shape import SIDES, posed, tumbling
from gemyahoo.views.strokes import Field, rim, shifted
from tools.art.cube import Cube, Look, Sides, light, march
from tools.art.paint import GREYS, INK, Paint, plain, ramp
from tools.art.picture import Picture

_SAMPLES = 144

BONE = Paint((WHITE,), (WHITE,), (BLACK,) * 4 + (DARK_GREY,) * 5 + (LIGHT_GREY,) * 3 + (WHITE,) * 4, GREYS)
EDGE = plain(BLACK, BLACK, BLACK, "222")


def _enamel(colour: int, rich: str) -> Paint:
    return Paint((BLACK,), (BLACK,), (BLACK,) * 3 + (colour,) * 3, ramp(rich))


PIP_PAINTS = (
    _enamel(RED, "400 700 b00 b00 f00 f40"),
    _enamel(GREEN, "000 040 040 070 070 0b0"),
    _enamel(BLUE, "004 007 00b 00f 03f 07f"),
    _enamel(RED, "410 720 b30 f40 f60 f90"),
    _enamel(MAGENTA, "204 304 507 70b 80b b0f"),
    _enamel(BLACK, "000 000 000 111 222 555"),
)


@cache
def _cube(spin: int) -> Cube:
    y, x = (np.indices((_SAMPLES, _SAMPLES)) + 0.5) * 2 / _SAMPLES - 1
    if spin:
        return march(tumbling(spin), x * 1.56, y * 1.56)
    return march(posed(), (x * 24 + 4) / 20, (y * 24 - 3) / 20, (-0.15, 0.2))


@cache
def _look(face: int, spin: int) -> Look:
    sides: Sides = SIDES if spin else ((0, 0), (0, 0), (face, face))
    return light(_cube(spin), sides)


def _share(samples: Field | Bits, size: tuple[int, int]) -> Field:
    """The mean over each pixel, summed in whole numbers so that the order of adding can't matter."""
    w, h = size
    blocks = np.rint(samples * 1000).astype(np.int64).reshape(h, _SAMPLES // h, w, _SAMPLES // w)
    mean: Field = blocks.sum(axis=(1, 3)) / (1000 * (_SAMPLES // h) * (_SAMPLES // w))
    return mean


def shaded_die(size: tuple[int, int], face: int, spin: int) -> Picture:
    """Its monochrome image holds only lines and pips, which is what a pattern laid over the die spares."""
    solid, look = _cube(spin).body, _look(face, spin)
    picture = Picture(size)
    cover = _share(solid, size)
    body = cover > 0.5
    if not spin:
        rows, columns = np.indices(body.shape)
        picture.fill(shifted(body, size[0] // 16, 2) & ((rows + columns) % 2 == 0), INK)
    rows = np.indices(solid.shape)[0] / _SAMPLES
    bone = 0.5 + 0.6 * look.light + 0.15 * look.gloss - 0.1 * rows
    tone = _share(np.where(look.pip > 0, 0.3, np.clip(bone, 0, 1)) * solid, size) / np.maximum(cover, 0.01)
    picture.fill(body, BONE, np.rint(tone * 15) / 15)
    for number, paint in enumerate(PIP_PAINTS, 1):
        holes = look.pip == number
        share = _share(holes, size)
        tone = _share(look.light * holes, size) / np.maximum(share, 0.01)
        picture.fill(share > 0.55, paint, np.rint(tone * 5) / 5)
    picture.fill(rim(body), EDGE)
    for axis in (1, 2):
        picture.colours[1][rim(_share(solid & (look.axis >= axis), size) > 0.5)] = BLACK
    return picture
