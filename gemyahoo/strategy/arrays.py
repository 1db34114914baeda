"""Names for the kinds of array that the solver passes about."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]

States = NDArray[np.int32]
"""One row per position between turns, as `Model` packs it."""

Values = Callable[[States], Floats]
"""The points still to be expected from each position."""
