"""Reads pixel sheets: glyphs drawn side by side in `#` and `.`, under a line that names them.

A name is the character itself or `U+XXXX`. Blank lines part the bands of a sheet, and `//` starts a comment.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Bitmap = NDArray[np.bool_]

SHEETS = Path(__file__).parent / "sheets"


def character(name: str) -> str:
    """The character that a source calls `name`."""
    return chr(int(name[2:], 16)) if name.startswith("U+") else name


def read_sheet(path: Path) -> dict[str, Bitmap]:
    """Every glyph of a sheet, by character. Raises ValueError, naming the band, if one is ragged."""
    lines = [line for line in path.read_text("utf-8").splitlines() if not line.startswith("//")]
    glyphs = {}
    for band in "\n".join(lines).strip().split("\n\n"):
        names, *rows = (line.split() for line in band.splitlines())
        try:
            for name, *drawing in zip(names, *rows, strict=True):
                glyphs[character(name)] = np.array(
                    [[".#".index(dot) for dot in row] for row in drawing], bool
                )
        except ValueError:
            raise ValueError(f"{path.name}: the band that starts with {names[0]} is ragged") from None
    return glyphs


def inked(bitmap: Bitmap) -> tuple[slice, slice]:
    """The rows and the columns that a glyph's ink spans."""
    rows, columns = np.nonzero(bitmap)
    return slice(rows.min(), rows.max() + 1), slice(columns.min(), columns.max() + 1)
