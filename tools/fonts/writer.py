"""Writes a GDOS font file."""

import struct

import numpy as np

from gemyahoo.gem.vdi.bitmap import row_bytes
from gemyahoo.gem.vdi.charset import encode
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_file import (
    BIG_ENDIAN,
    HAS_OFFSETS,
    HEADER,
    HEADER_BYTES,
    MONOSPACED,
    OPEN_BOLD,
    SYSTEM,
    FontError,
    FontHeader,
)
from tools.packing import packed


def font_bytes(font: Font) -> bytes:
    """As an Atari wants it: big-endian and uncompressed."""
    if font.edges[-1] > 0xFFFF:
        raise FontError(f"the glyphs of {font.name} are too wide for one font file")
    codes = range(font.first, font.last + 1)
    offsets = b"".join(struct.pack("2b", *font.offsets.get(code, (0, 0))) for code in codes if font.offsets)
    edges = struct.pack(f">{len(font.edges)}H", *font.edges)
    inked = (np.flatnonzero(font.glyph(code).bits.any(axis=0)) for code in codes)
    flags = SYSTEM * (font.face_id == 1) | HAS_OFFSETS * bool(offsets) | MONOSPACED * font.monospaced
    header = FontHeader(
        *(font.face_id, font.points, encode(font.name)[:31], font.first, font.last),
        *(font.top, font.ascent, font.half, font.descent, font.bottom),
        *(max((int(ink[-1] - ink[0]) + 1 for ink in inked if len(ink)), default=0), font.cell_width),
        *(font.left_offset, font.right_offset, font.thicken, font.underline_size, font.lighten, font.skew),
        flags=flags | OPEN_BOLD * font.open_bold | BIG_ENDIAN,
        offsets_at=HEADER_BYTES if offsets else 0,
        edges_at=HEADER_BYTES + len(offsets),
        bitmap_at=HEADER_BYTES + len(offsets) + len(edges),
        row_bytes=row_bytes(font.bitmap.shape[1]),
        height=font.height,
    )
    return struct.pack(f">{HEADER}4x", *header) + offsets + edges + packed(font.bitmap)
