"""Paths, kept as deflated PDF operators.

That form is made once, in bulk, by whichever process drew the path. It is small enough to hold for a whole
book, goes into a PDF as it is, and is a few string operations from SVG.
"""

import zlib
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from printmaze.arrays import Ints, Points

MOVE, LINE, CONTROL, CURVE = range(4)  # what to do at a point; a CURVE follows its two CONTROL points
_OPERATORS = np.array([b"m\n", b"l\n", b"", b"c\n"], "S8").view(np.uint64)


@dataclass(frozen=True, eq=False)
class VectorPath:
    deflated: bytes
    resolution: float  # its whole-number coordinates are this many to a unit
    reach: int  # no coordinate is further from 0
    filled: bool  # or else stroked

    @property
    def operators(self) -> bytes:
        return zlib.decompress(self.deflated)


def trace(points: Points, verbs: Ints, resolution: float, filled: bool = False) -> VectorPath:
    coordinates = np.rint(np.ascontiguousarray(points, complex).view(float) * resolution).astype(np.intp)
    reach = int(abs(coordinates).max(initial=1))
    # Each number and operator is looked up as eight bytes, padded with zeros that are then dropped.
    words = np.empty((len(verbs), 3), np.uint64)
    words[:, :2] = _numerals(reach.bit_length())[coordinates].reshape(-1, 2)
    words[:, 2] = _OPERATORS[verbs]
    operators = words.tobytes().translate(None, b"\0") + (b"f" if filled else b"S")
    return VectorPath(zlib.compress(operators, 1), resolution, reach, filled)


@cache
def _numerals(bits: int) -> NDArray[np.uint64]:
    """Indexed by a number, negative ones too: its digits and a space."""
    numbers = [*range(2**bits), *range(-(2**bits), 0)]
    return np.array([b"%d " % number for number in numbers], "S8").view(np.uint64)


def polygon(*corners: complex, filled: bool = True) -> VectorPath:
    """A small figure, about a unit across."""
    closed = [*corners, *corners[: 2 * (len(corners) > 2)]]
    return trace(np.array(closed), np.array([MOVE] + [LINE] * (len(closed) - 1)), 1000, filled)


def rounded_box(width: float, height: float, radius: float) -> VectorPath:
    """With its top left corner at 0."""
    points = []
    for quarter, corner in enumerate((width, width + 1j * height, 1j * height, 0)):
        arriving = radius * 1j**quarter
        leaving = arriving * 1j
        # 0.448 of the radius from the corner puts the curve on a true circle.
        points += [corner - arriving, corner - 0.448 * arriving, corner + 0.448 * leaving, corner + leaving]
    verbs = np.array([MOVE, *[LINE, CONTROL, CONTROL, CURVE] * 4])
    return trace(np.array([points[-1], *points]), verbs, 2000 / max(width, height), filled=True)
