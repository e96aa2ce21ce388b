"""Names for the kinds of NumPy array that pass between modules."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]
Points = NDArray[np.complexfloating[Any, Any]]  # x + iy, with y running down the page
Pairs = Ints  # two rows: one end of each pair, then the other


def bounds_of(points: Points) -> tuple[complex, complex]:
    """The top left and bottom right corners."""
    x, y = points.real, points.imag
    return complex(x.min(), y.min()), complex(x.max(), y.max())
