"""GDOS font files (.FNT)."""

from __future__ import annotations

import struct
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.files import read_with
from gemyahoo.gem.vdi.canvas import Bits
from gemyahoo.gem.vdi.charset import decode
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_runs import expanded
from gemyahoo.language import Phrase

MAX_FILE_BYTES = 2 << 20
MAX_COMPRESSED_FILE_BYTES = 256 << 10
MAX_PIXELS = 16 << 20  # in the bitmaps of all sections together
MAX_GLYPH_SIZE = 1024  # pixels, each way
MAX_SECTIONS = 64
MAX_STROKE = 32  # bold and underline fields beyond this are junk, and are cut down to it

HEADER = "2H32s16H3L2H"
HEADER_BYTES = 88
SYSTEM, HAS_OFFSETS, BIG_ENDIAN, MONOSPACED, COMPRESSED = 1, 2, 4, 8, 0x20
OPEN_BOLD = 0x4000
"""A flag of our own, which a real GEM ignores."""


class FontError(GemYahooError):
    """A file is not a usable GDOS font."""


class UnsuitableFont(FontError):
    """A sound font that cannot set our text, such as one for another script."""


class SystemFonts(NamedTuple):
    small: Font
    medium: Font
    large: Font

    @classmethod
    def load(cls, folder: Path | str) -> SystemFonts:
        return cls(*(read_font(Path(folder, f"SYS{size}.FNT")) for size in ("6X6", "8X8", "8X16")))


class FontHeader(NamedTuple):
    face_id: int
    points: int
    name: bytes
    first: int
    last: int
    top: int
    ascent: int
    half: int
    descent: int
    bottom: int
    widest_character: int
    widest_cell: int
    left_offset: int
    right_offset: int
    thicken: int
    underline_size: int
    lighten: int
    skew: int
    flags: int
    offsets_at: int
    edges_at: int
    bitmap_at: int
    row_bytes: int
    height: int


class _Section(NamedTuple):
    """A range of characters. Only a compressed font has more than one."""

    header: FontHeader
    bitmap: Bits
    widths: list[int]
    offsets: dict[int, tuple[int, int]]


def read_font(path: Path | str) -> Font:
    """Raises FontError, naming the file and the cause."""
    return read_with(parse_font, Path(path), MAX_FILE_BYTES, FontError)


def parse_font(data: bytes) -> Font:
    """Raises FontError, naming the cause."""
    if len(data) > MAX_FILE_BYTES:
        raise FontError(Phrase("a font may have at most {n} MB", n=MAX_FILE_BYTES >> 20))
    sections = _sections(data)
    header = sections[0].header
    widths: list[int] = []
    for section in sections:
        gap = section.header.first - header.first - len(widths)
        if gap < 0 or section.header.height != header.height:
            raise FontError(Phrase("the font's sections do not fit together"))
        widths += [0] * gap + section.widths
    return Font(
        name=decode(header.name.partition(b"\0")[0]),
        face_id=header.face_id,
        points=header.points,
        first=header.first,
        top=header.top,
        ascent=header.ascent,
        half=header.half,
        descent=header.descent,
        bottom=header.bottom,
        bitmap=np.concatenate([section.bitmap for section in sections], axis=1),
        edges=(0, *np.cumsum(widths).tolist()),
        offsets={code: pair for section in sections for code, pair in section.offsets.items()},
        monospaced=bool(header.flags & MONOSPACED),
        left_offset=min(header.left_offset, MAX_GLYPH_SIZE),
        right_offset=min(header.right_offset, MAX_GLYPH_SIZE),
        thicken=min(header.thicken, MAX_STROKE),
        underline_size=min(header.underline_size, MAX_STROKE),
        lighten=header.lighten,
        skew=header.skew,
        open_bold=bool(header.flags & OPEN_BOLD),
    )


def _sections(data: bytes) -> list[_Section]:
    sections: list[_Section] = []
    start = pixels = 0
    while len(sections) < MAX_SECTIONS:
        order, header = _header(data[start:])
        pixels += header.row_bytes * 8 * header.height
        if pixels > MAX_PIXELS or header.height > MAX_GLYPH_SIZE:
            raise FontError(Phrase("the font's bitmap is too large"))
        following = 0
        if header.flags & COMPRESSED:
            if len(data) > MAX_COMPRESSED_FILE_BYTES:
                raise FontError(
                    Phrase("a compressed font may have at most {n} KB", n=MAX_COMPRESSED_FILE_BYTES >> 10)
                )
            (following,) = struct.unpack(order + "L", _part(data, start + HEADER_BYTES, 4, Phrase("header")))
            if following and not start < following < len(data):
                raise FontError(Phrase("the font's next section does not lie further on in the file"))
        sections.append(_section(data[start : following or None], order, header))
        if not following:
            return sections
        start = following
    raise FontError(Phrase("a font may have at most {n} sections", n=MAX_SECTIONS))


def _header(data: bytes) -> tuple[str, FontHeader]:
    """With the byte order in which it makes sense."""
    for order in "><" if len(data) >= HEADER_BYTES else "":
        header = FontHeader(*struct.unpack_from(order + HEADER, data))
        inside = all(84 <= at <= len(data) for at in (header.edges_at, header.bitmap_at))
        if inside and 1 <= header.points <= 255 and header.first <= header.last:
            return order, header
    raise FontError(Phrase("it is not a GDOS font, or is cut short"))


def _section(data: bytes, order: str, header: FontHeader) -> _Section:
    count = header.last - header.first + 1
    table = _part(data, header.edges_at, 2 * count + 2, Phrase("character table"))
    edges = np.frombuffer(table, order + "u2").astype(int)
    widths = np.diff(edges)
    if widths.min() < 0 or edges[-1] > header.row_bytes * 8:
        raise FontError(Phrase("the font's character table runs backwards or past its bitmap"))
    if widths.max() > MAX_GLYPH_SIZE:
        raise FontError(Phrase("a character may be at most {n} pixels wide", n=MAX_GLYPH_SIZE))
    if not header.height:
        raise FontError(Phrase("the font has no height"))
    offsets = {}
    if header.flags & HAS_OFFSETS:
        pairs = struct.iter_unpack(
            "2b", _part(data, header.offsets_at, 2 * count, Phrase("horizontal table"))
        )
        offsets = {code: pair for code, pair in enumerate(pairs, header.first) if any(pair)}
    return _Section(header, _bitmap(data, header)[:, edges[0] : edges[-1]], widths.tolist(), offsets)


def _bitmap(data: bytes, header: FontHeader) -> Bits:
    shape = header.height, header.row_bytes * 8
    if not header.flags & COMPRESSED:
        rows = _part(data, header.bitmap_at, header.height * header.row_bytes, Phrase("bitmap"))
        return np.unpackbits(np.frombuffer(rows, np.uint8)).view(np.bool_).reshape(shape)
    try:
        return expanded(data[header.bitmap_at :], *shape)
    except ValueError:
        raise FontError(Phrase("the font's compressed bitmap ends early or is damaged")) from None


def _part(data: bytes, at: int, size: int, what: str) -> bytes:
    if at + size > len(data):
        raise FontError(Phrase("the font's {part} lies past the end of the file", part=what))
    return data[at : at + size]
