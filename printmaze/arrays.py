"""Names for the kinds of NumPy array that pass between modules."""

from typing import Any, TypeVar

import numpy as np

_Scalar = TypeVar("_Scalar", bound=np.generic)
Array = np.ndarray[tuple[Any, ...], np.dtype[_Scalar]]  # as numpy.typing has it, which is slow to import
Ints = Array[np.integer[Any]]
Floats = Array[np.floating[Any]]
Flags = Array[np.bool_]
Points = Array[np.complexfloating[Any, Any]]  # x + iy, with y running down the page
Pairs = Ints  # two rows: one end of each pair, then the other


def bounds_of(points: Points) -> tuple[complex, complex]:
    """The top left and bottom right corners."""
    x, y = points.real, points.imag
    return complex(x.min(), y.min()), complex(x.max(), y.max())
