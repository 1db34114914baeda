"""A mouse form."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gemyahoo.gem.vdi.geometry import Point


class Pointer(NamedTuple):
    """Two 16 by 16 bitmaps: black where `data` is set, else white where `mask` is, else clear."""

    hot_spot: Point
    mask: NDArray[np.bool_]
    data: NDArray[np.bool_]
