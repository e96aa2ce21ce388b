"""Paths as PDF operators. They are most of a file, so they are written in bulk."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from deflate import zlib_compress

from printmaze.arrays import Array
from printmaze.graphics.paths import CLOSE, CONTROL, CURVE, LINE, MOVE, VectorPath

_OPERATORS = {MOVE: b"m\n", LINE: b"l\n", CONTROL: b"", CURVE: b"c\n", CLOSE: b"h\n"}
_OPERATOR_WORDS = np.array([_OPERATORS[verb] for verb in sorted(_OPERATORS)], "S8").view(np.uint64)
# Coordinates are looked up in a table, which does not pay for larger numbers or for shorter paths.
_MOST_BITS, _LEAST_POINTS = 16, 64


def deflated(paths: Iterable[VectorPath]) -> dict[VectorPath, bytes]:
    """The slow part of writing paths, for a worker to do ahead of `to_pdf`."""
    return {path: deflate(path) for path in paths}


def deflate(path: VectorPath) -> bytes:
    fill = b"f*" if path.even_odd else b"f"
    # libdeflate takes half of zlib's time, for a smaller file.
    return bytes(zlib_compress(outline(path) + (fill if path.filled else b"S"), 1))


def outline(path: VectorPath) -> bytes:
    """The operators that build the path, in its whole-number coordinates."""
    bits = path.reach.bit_length()
    if bits > _MOST_BITS or len(path.verbs) < _LEAST_POINTS:
        steps = zip(path.coordinates.tolist(), path.verbs.tolist(), strict=True)
        return b"".join(
            (b"" if verb == CLOSE else b"%d %d " % (x, y)) + _OPERATORS[verb] for (x, y), verb in steps
        )
    # Each number and operator is looked up as eight bytes, padded with zeros that are then dropped.
    words = np.empty((len(path.verbs), 3), np.uint64)
    words[:, :2] = _numerals(bits).take(path.coordinates)
    words[path.verbs == CLOSE, :2] = 0
    words[:, 2] = _OPERATOR_WORDS.take(path.verbs)
    return words.tobytes().translate(None, b"\0")


@cache
def _numerals(bits: int) -> Array[np.uint64]:
    """Indexed by a number, negative ones too: its digits and a space."""
    numbers = [*range(2**bits), *range(-(2**bits), 0)]
    return np.array([b"%d " % number for number in numbers], "S8").view(np.uint64)
