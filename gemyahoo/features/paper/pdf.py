"""Writes a PDF of one page, in the fonts that every viewer has."""

import unicodedata
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from gemyahoo.gem.aes.marks import Align
from gemyahoo.gem.vdi.charset import to_atari
from gemyahoo.gem.vdi.names import told_apart

WIDTH, HEIGHT = 595, 842
"""A4, in points."""
_TYPEWRITER_PITCH = 0.6
_BOLDER = 1.08
_CAPITALS = 0.62
"""Their height, as a share of the size."""
_KAPPA = 0.5523
"""Puts a curve's control points so that it makes a quarter circle."""

_ADDED = {"Č": "Ccaron", "č": "ccaron", "Ć": "Cacute", "ć": "cacute", "Đ": "Dcroat", "đ": "dcroat"}
"""The fonts have these, under such names, but their encoding has not. They get the codes from 1 on."""
_ADDED_LETTERS = dict(enumerate(_ADDED, 1))

Colour = tuple[float, float, float]
INK: Colour = 0, 0, 0
PAPER: Colour = 1, 1, 1


class Typeface(Enum):
    PLAIN = "Helvetica"
    BOLD = "Helvetica-Bold"
    TYPED = "Courier-Bold"


class Area(NamedTuple):
    """In points, from the page's upper left corner."""

    x: float
    y: float
    w: float
    h: float


class PdfPage:
    def __init__(self, title: str) -> None:
        self._title = title
        self._commands: list[str] = []

    def box(self, area: Area, fill: Colour | None, edge: Colour | None = None, radius: float = 0) -> None:
        x, y, w, h = area.x, HEIGHT - area.y - area.h, area.w, area.h
        path = _rounded(x, y, w, h, radius) if radius else f"{_numbers(x, y, w, h)} re"
        colours = f"{_numbers(*(fill or PAPER))} rg {_numbers(*(edge or INK))} RG"
        self._commands.append(f"{colours} 0.6 w {path} {'B' if fill and edge else 'f' if fill else 'S'}")

    def text(self, area: Area, text: str, style: Typeface, size: float, colour: Colour = INK) -> None:
        """Printed words, from the left; narrower if that is what it takes to fit."""
        width = size * sum(map(_letter_width, text)) * (_BOLDER if style is Typeface.BOLD else 1)
        self._show(area, text, style, size, colour, min(1, area.w / width) if width else 1)

    def typed(
        self,
        area: Area,
        text: str,
        size: float,
        align: Align = Align.LEFT,
        colour: Colour = INK,
    ) -> None:
        """Any text, by typewriter: smaller and narrower if that is what it takes to fit."""
        width = len(_western(text)) * _TYPEWRITER_PITCH * size
        squeeze = min(1, area.w / width) if width else 1
        shrink = max(squeeze**0.5, 0.6)
        place = area._replace(x=area.x + (area.w - width * squeeze) * align / 2)
        self._show(place, text, Typeface.TYPED, size * shrink, colour, squeeze / shrink)

    def to_bytes(self) -> bytes:
        content = "\n".join(self._commands)
        added = " ".join(f"/{name}" for name in _ADDED.values())
        encoding = f"<< /BaseEncoding /WinAnsiEncoding /Differences [1 {added}] >>"
        kind = f"/Type /Font /Subtype /Type1 /Encoding {encoding}"
        fonts = " ".join(f"/{style.name} << {kind} /BaseFont /{style.value} >>" for style in Typeface)
        return _file(
            [
                "<< /Type /Catalog /Pages 3 0 R >>",
                f"<< /Title {_unicode(self._title)} /Producer (gemyahoo) >>",
                "<< /Type /Pages /Kids [4 0 R] /Count 1 >>",
                f"<< /Type /Page /Parent 3 0 R /MediaBox [0 0 {WIDTH} {HEIGHT}] /Contents 5 0 R"
                f" /Resources << /Font << {fonts} >> >> >>",
                f"<< /Length {len(content)} >>\nstream\n{content}\nendstream",
            ]
        )

    def _show(
        self, area: Area, text: str, style: Typeface, size: float, colour: Colour, narrow: float
    ) -> None:
        baseline = HEIGHT - area.y - (area.h + _CAPITALS * size) / 2
        # In hexadecimal, no character can be taken for the format's own.
        codes = _western(text)
        shown = f"<{codes.hex()}> Tj"
        if codes.decode("cp1252").translate(_ADDED_LETTERS) != text:
            # Searching and copying find the real spelling behind the stand-ins.
            shown = f"/Span << /ActualText {_unicode(text)} >> BDC {shown} EMC"
        place = _numbers(narrow, 0, 0, 1, area.x, baseline)
        self._commands.append(f"BT {_numbers(*colour)} rg /{style.name} {size:.2f} Tf {place} Tm {shown} ET")


def printed_names(names: Sequence[str]) -> list[str]:
    """Those that the paper's letters would spell alike are numbered."""
    return told_apart(names, _western)


def _letter_width(letter: str) -> float:
    """Roughly that of Helvetica, as a share of the size."""
    if letter in " .,:;!'fijlrtI":
        return 0.29
    return 0.87 if letter in "mwMW" else 0.72 if letter.isupper() else 0.56


def _western(text: str) -> bytes:
    """In the fonts' own encoding, with a stand-in for each letter that it lacks."""
    return b"".join(map(_code, unicodedata.normalize("NFC", text)))


def _code(character: str) -> bytes:
    if not character.isprintable():
        return b" " if character.isspace() else b""
    if code := character.encode("cp1252", "ignore"):
        return code
    if character in _ADDED:
        return bytes([list(_ADDED).index(character) + 1])
    from anyascii import anyascii

    # The screen's stand-ins would keep the Atari's Hebrew and Greek, which these fonts lack.
    spelled: str = to_atari(character)
    return anyascii(spelled).encode("ascii") or b"?" * len(spelled)


def _unicode(text: str) -> str:
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


def _numbers(*numbers: float) -> str:
    return " ".join(f"{number:.3f}" for number in numbers)


def _rounded(x: float, y: float, w: float, h: float, radius: float) -> str:
    path = [f"{_numbers(x + radius, y)} m"]
    # Each corner, with the direction in which the edge reaches it.
    for cx, cy, dx, dy in (x + w, y, 1, 0), (x + w, y + h, 0, 1), (x, y + h, -1, 0), (x, y, 0, -1):
        near = radius * (1 - _KAPPA)
        controls = cx - dx * near, cy - dy * near, cx - dy * near, cy + dx * near
        path.append(f"{_numbers(cx - dx * radius, cy - dy * radius)} l")
        path.append(f"{_numbers(*controls, cx - dy * radius, cy + dx * radius)} c")
    return " ".join([*path, "h"])


def _file(objects: Sequence[str]) -> bytes:
    """The first object is the catalogue, the second the document's information."""
    body, table = "%PDF-1.5\n", ["0000000000 65535 f \n"]
    for number, content in enumerate(objects, 1):
        table.append(f"{len(body):010} 00000 n \n")
        body += f"{number} 0 obj\n{content}\nendobj\n"
    trailer = f"trailer\n<< /Size {len(table)} /Root 1 0 R /Info 2 0 R >>\nstartxref\n{len(body)}\n%%EOF\n"
    return f"{body}xref\n0 {len(table)}\n{''.join(table)}{trailer}".encode("ascii")
