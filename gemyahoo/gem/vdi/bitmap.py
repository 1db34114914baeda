"""One-plane bitmaps as files hold them: rows of whole words, the high bit leftmost."""

import numpy as np

from gemyahoo.gem.vdi.canvas import Bits


def row_bytes(width: int) -> int:
    return (width + 15) // 16 * 2


def unpacked(data: bytes, width: int, height: int) -> Bits:
    rows = np.frombuffer(data, np.uint8).reshape(height, row_bytes(width))
    return np.unpackbits(rows, axis=1)[:, :width].view(np.bool_)


def swapped(data: bytes) -> bytes:
    """With the two bytes of every word exchanged."""
    return np.frombuffer(data, np.uint16, len(data) // 2).byteswap().tobytes()
