"""Turns TrueType and OpenType fonts into monochrome bitmap fonts, with pygame's FreeType."""

from __future__ import annotations

import os
import struct
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

import numpy as np

from gemyahoo.causes import about
from gemyahoo.errors import named
from gemyahoo.gem.vdi.canvas import Bits
from gemyahoo.gem.vdi.charset import ATARI, CHARACTERS
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_file import FontError, UnsuitableFont
from gemyahoo.language import Phrase

if TYPE_CHECKING:
    from pygame import freetype

MAX_EMS = 6  # a glyph that reaches further than this from its origin is damage, not design

_FACE_ID = 9400
_FULL_NAME, _WINDOWS, _ENGLISH = 4, 3, 0x409
_NEEDED = "Aa0?"
# The tall signs of mathematics are cut to the cell that the letters need, so that lines stay close.
_SIGNS = range(CHARACTERS.index("Ĳ") + 1, len(ATARI))
_FREETYPE = Lock()  # pygame has one FreeType for all threads


class _Drawing(NamedTuple):
    """A glyph's ink; its top left corner is `left` right of the origin and `rise` above it."""

    bits: Bits
    left: int
    rise: int
    advance: int


class HostOutlines(NamedTuple):
    """The font library's `OutlineScaler`. It holds no state, since the search takes it to a thread."""

    only_folders: Sequence[Path] | None = None
    """To be searched in place of the host's own."""

    def folders(self) -> Sequence[Path]:
        return _host_folders(sys.platform) if self.only_folders is None else self.only_folders

    def name(self, path: Path) -> str:
        with _opened(path) as (face, file):
            return _full_name(file) or face.name

    def font(self, path: Path, name: str, points: int, em: tuple[int, int]) -> Font:
        with _opened(path) as (face, _):
            face.size = em
            codes = range(ord(" "), len(CHARACTERS))
            drawn = {code: _drawing(face, CHARACTERS[code], max(em)) for code in codes}
        drawings = {code: drawing for code, drawing in drawn.items() if drawing}
        letters = [drawing for code, drawing in drawings.items() if code not in _SIGNS]
        above = max(1, *(drawing.rise for drawing in letters))
        below = max(0, *(len(drawing.bits) - drawing.rise for drawing in letters))
        cells = {code: _cell(drawings.get(code, drawings[ord("?")]), above, below) for code in drawn}
        return Font.from_glyphs(
            name=name,
            face_id=_FACE_ID,
            points=points,
            top=above - 1,
            glyphs={code: bits for code, (bits, _) in cells.items()},
            offsets={code: overhangs for code, (_, overhangs) in cells.items()},
            ascent=max(0, drawings[ord("A")].rise - 1),
            half=max(0, drawings[ord("a")].rise - 1),
            thicken=1 + em[0] // 32,
            underline_size=1 + em[1] // 24,
            open_bold=True,
        )


def _host_folders(platform: str) -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - Path.home() raises for a user without one
    if platform == "win32":
        local = os.environ.get("LOCALAPPDATA") or home / "AppData/Local"
        return [
            Path(local, "Microsoft/Windows/Fonts"),
            Path(os.environ.get("WINDIR") or "C:/Windows", "Fonts"),
        ]
    if platform == "darwin":
        return [home / "Library/Fonts", Path("/Library/Fonts"), Path("/System/Library/Fonts")]
    own = os.environ.get("XDG_DATA_HOME") or home / ".local/share"
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    return [home / ".fonts", *(Path(folder, "fonts") for folder in (own, *shared) if folder)]


@contextmanager
def _opened(path: Path) -> Iterator[tuple[freetype.Font, BinaryIO]]:
    """Whatever goes wrong with the file, now or while it is used, becomes a FontError."""
    from pygame import freetype

    name = named(path if str(path).isprintable() else ascii(str(path))[1:-1])
    try:
        if not path.is_file():
            raise FontError(about(name, Phrase("the font file is missing")))
        with _FREETYPE, path.open("rb") as file:
            freetype.init()
            face = freetype.Font(path, 12)
            if not face.scalable or not all(face.get_metrics(_NEEDED)):
                raise UnsuitableFont(about(name, Phrase("the font has no scalable Latin letters and digits")))
            face.antialiased = False
            yield face, file
    except PermissionError:
        raise FontError(about(name, Phrase("the font file may not be read"))) from None
    except (OSError, RuntimeError, ValueError, struct.error):
        raise FontError(about(name, Phrase("it is not a TrueType or OpenType font, or is damaged"))) from None


def _full_name(file: BinaryIO) -> str:
    """The name with its style, in English if there is a choice; pygame gives only the family's."""
    if file.read(4) == b"ttcf":  # a collection, of which FreeType opens the first
        file.seek(struct.unpack(">8xL", file.read(12))[0] + 4)
    (count,) = struct.unpack(">H6x", file.read(8))
    tables = {tag: (at, size) for tag, at, size in struct.iter_unpack(">4s4x2L", file.read(16 * count))}
    if b"name" not in tables:
        return ""
    at, size = tables[b"name"]
    file.seek(at)
    table = file.read(min(size, 1 << 17))
    count, texts = struct.unpack_from(">2x2H", table)
    names = {
        language: table[texts + start :][:length].decode("utf-16-be", "replace")
        for platform, _, language, kind, length, start in struct.iter_unpack(">6H", table[6:][: 12 * count])
        if kind == _FULL_NAME and platform == _WINDOWS
    }
    return names.get(_ENGLISH) or next(iter(names.values()), "")


def _drawing(face: freetype.Font, letter: str, em: int) -> _Drawing | None:
    """None if the face lacks the letter."""
    metrics = face.get_metrics(letter)[0]
    if not metrics:
        if letter in _NEEDED:
            raise ValueError("a glyph does not load at this size")
        return _Drawing(np.zeros((0, 0), np.bool_), 0, 0, em // 3) if letter == " " else None
    box, advance = face.get_rect(letter), round(metrics[4])
    if max(map(abs, (*box, advance))) > MAX_EMS * em:
        raise ValueError("a glyph is out of all proportion")
    pixels, (width, height) = face.render_raw(letter)
    bits = np.frombuffer(pixels, np.uint8).reshape(height, width) > 0
    return _Drawing(bits, box.x, box.y, advance) if bits.any() else _Drawing(bits[:0, :0], 0, 0, advance)


def _cell(drawing: _Drawing, above: int, below: int) -> tuple[Bits, tuple[int, int]]:
    """The glyph in the font's cell, and how far its ink hangs over to the left and to the right."""
    bits, left, rise, advance = drawing
    before, after = max(0, -left), max(0, left + bits.shape[1] - advance)
    cell = np.zeros((above + below, before + advance + after), np.bool_)
    rows = bits[max(0, rise - above) : max(0, rise + below)]
    cell[max(0, above - rise) :, before + left :][: len(rows), : bits.shape[1]] = rows
    return cell, (before, after)
