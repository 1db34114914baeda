"""Narrowing what was painted to what looks different, since scaling costs far more than comparing."""

import numpy as np

from gemyahoo.gem.vdi.canvas import Pixels
from gemyahoo.gem.vdi.geometry import Rect


def take_changes(shown: Pixels, pixels: Pixels, painted: Rect) -> Rect | None:
    """Bring one part of `shown` up to date, and give the smallest rectangle around what that changed."""
    x, y, w, h = painted
    old, new = shown[y : y + h, x : x + w], pixels[y : y + h, x : x + w]
    differences = old != new
    # Searching bytes is quicker than any search of numpy's.
    lines = differences.tobytes()
    first = lines.find(1)
    if first < 0:
        return None
    old[...] = new
    top, bottom = first // w, lines.rfind(1) // w
    columns = np.logical_or.reduce(differences).tobytes()
    left, right = columns.find(1), columns.rfind(1)
    return Rect(x + left, y + top, right + 1 - left, bottom + 1 - top)
