"""The icon that the host's desktop shows: three dice on green baize, as PNG and ICO files."""

import struct
import zlib

import numpy as np
from numpy.typing import NDArray

from gemyahoo.views.die.cube import Sides, light, march
from gemyahoo.views.die.shape import Pose, posed

Colour = tuple[float, float, float]
Pixels = NDArray[np.uint8]

_SAMPLES = 512
_X, _Y, _Z = (1, 0, 0), (0, 1, 0), (0, 0, 1)
_WHITE, _RED, _GOLD, _BLACK = (1, 0.98, 0.93), (0.92, 0.08, 0.08), (1, 0.76, 0.08), (0.1, 0.1, 0.13)


def _lay_die(
    rgb: NDArray[np.float64], at: tuple[int, int, int], pose: Pose, sides: Sides, body: Colour, pips: Colour
) -> None:
    """Paints a die around `at`, which is x, y and the radius of the room it takes."""
    centre_x, centre_y, room = at
    patch = rgb[centre_y - room : centre_y + room, centre_x - room : centre_x + room]
    y, x = (np.indices(patch.shape[:2]) + 0.5 - room) * 1.8 / room
    shadow = np.clip((1.62 - np.sqrt((x - 0.1) * (x - 0.1) + (y - 0.17) * (y - 0.17))) * 1.5, 0, 0.6)
    patch *= 1 - shadow[..., None]
    cube = march(pose, x, y)
    look = light(cube, sides)
    lit = np.where(look.pip[..., None] > 0, pips, body) * (0.45 + 0.62 * look.light[..., None])
    patch[cube.body] = (lit + 0.4 * look.gloss[..., None])[cube.body]


def _painting() -> NDArray[np.int64]:
    """Red, green, blue and opacity, from 0 to 255."""
    y, x = (np.indices((_SAMPLES, _SAMPLES)) + 0.5) * 2 / _SAMPLES - 1
    dx, dy = np.maximum(abs(x) - 0.6, 0), np.maximum(abs(y) - 0.6, 0)
    inset = 0.36 - np.sqrt(dx * dx + dy * dy)
    lamp = np.where(inset < 0.035, 0.4, 1 - 0.2 * ((x + 0.2) * (x + 0.2) + (y + 0.4) * (y + 0.4)))
    rgb = lamp[..., None] * np.array((0.04, 0.66, 0.24))
    _lay_die(
        rgb, (152, 164, 136), posed((_Y, 24), (_X, -26), (_Z, -14)), ((2, 2), (1, 1), (3, 3)), _RED, _WHITE
    )
    _lay_die(
        rgb, (366, 176, 128), posed((_Y, -28), (_X, -20), (_Z, 20)), ((4, 4), (1, 1), (2, 2)), _GOLD, _BLACK
    )
    _lay_die(
        rgb, (256, 330, 176), posed((_Y, -18), (_X, -22), (_Z, -8)), ((3, 3), (1, 1), (5, 5)), _WHITE, _BLACK
    )
    rgba: NDArray[np.int64] = np.rint(np.dstack((np.clip(rgb, 0, 1), inset > 0)) * 255).astype(np.int64)
    return rgba


def _reduced(painting: NDArray[np.int64], size: int) -> Pixels:
    factor = _SAMPLES // size
    sums = painting.reshape(size, factor, size, factor, 4).sum(axis=(1, 3))
    pixels: Pixels = (sums // (factor * factor)).astype(np.uint8)
    return pixels


def _png(pixels: Pixels) -> bytes:
    """Uncompressed, a block to a row, since no two versions of zlib need compress alike."""
    rows = [b"\0" + row.tobytes() for row in pixels]
    blocks = b"".join(struct.pack("<BHH", 0, len(row), len(row) ^ 0xFFFF) + row for row in rows)
    stream = b"\x78\x01" + blocks + b"\x01\0\0\xff\xff" + struct.pack(">I", zlib.adler32(b"".join(rows)))
    header = struct.pack(">IIBBBBB", len(pixels), len(pixels), 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in (b"IHDR" + header, b"IDAT" + stream, b"IEND")
    )


def _ico(pngs: dict[int, bytes]) -> bytes:
    directory = struct.pack("<HHH", 0, 1, len(pngs))
    offset = len(directory) + 16 * len(pngs)
    for size, png in pngs.items():
        directory += struct.pack("<BBBBHHII", size % 256, size % 256, 0, 0, 1, 32, len(png), offset)
        offset += len(png)
    return directory + b"".join(pngs.values())


def launcher_files() -> tuple[bytes, bytes]:
    """The PNG, 256 pixels square, and the ICO."""
    painting = _painting()
    pngs = {size: _png(_reduced(painting, size)) for size in (16, 32, 64, 256)}
    return pngs[256], _ico(pngs)
