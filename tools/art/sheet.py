"""Pictures written as text, one character a pixel.

A sheet holds any number of them, each under a line `== name`, which may go on with whole numbers.
Lines that start with `;` are comments.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gemyahoo.gem.vdi.canvas import Bits


class Sketch(NamedTuple):
    letters: NDArray[np.str_]
    numbers: tuple[int, ...]

    def where(self, letters: str) -> Bits:
        return np.isin(self.letters, list(letters))


@cache
def read_sheet(name: str) -> dict[str, Sketch]:
    """The pictures of `sheets/NAME.txt`, in their order there."""
    text = (Path(__file__).parent / "sheets" / f"{name}.txt").read_text(encoding="utf-8")
    sketches = {}
    for block in "\n".join(line for line in text.splitlines() if line[:1] not in ";").split("== ")[1:]:
        heading, *rows = block.splitlines()
        title, *numbers = heading.split()
        if len({len(row) for row in rows}) != 1:
            raise ValueError(f"{name}.txt: the rows of {title} differ in length")
        sketches[title] = Sketch(np.array([list(row) for row in rows]), tuple(map(int, numbers)))
    return sketches
