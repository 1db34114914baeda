"""A screen as a PNG file."""

import struct
import zlib

import numpy as np

from gemyahoo.gem.vdi.canvas import Pixels


def png_bytes(pixels: Pixels, palette: Pixels) -> bytes:
    """An indexed picture whose pixel values are the VDI colours."""
    height, width = pixels.shape
    unfiltered_rows = np.pad(pixels, ((0, 0), (1, 0)))
    chunks = (
        b"IHDR" + struct.pack(">2I5B", width, height, 8, 3, 0, 0, 0),
        b"PLTE" + palette.tobytes(),
        b"IDAT" + zlib.compress(unfiltered_rows.tobytes()),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
