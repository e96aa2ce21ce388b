"""Arrays and points as plain data that JSON can hold, exact to the last bit."""

import zlib
from base64 import b64decode, b64encode
from math import prod
from typing import Any

import numpy as np

from printmaze.arrays import Array

Plain = dict[str, Any]
TYPES = {"b": "|b1", "i": "<i8", "f": "<f8", "c": "<c16"}  # by NumPy's kind
MOST_BYTES = 200_000_000  # of one array; the largest maze needs less


def packed(array: Array[Any] | None) -> Plain | None:
    """The first bytes of all its items, then their second, and so on, which deflates best."""
    if array is None:
        return None
    kind = "i" if array.dtype.kind == "u" else array.dtype.kind
    items = np.ascontiguousarray(array, TYPES[kind]).ravel()
    planes = items.view(np.uint8).reshape(-1, items.itemsize).T.tobytes()
    return {"type": kind, "shape": array.shape, "data": packed_bytes(zlib.compress(planes))}


def unpacked(plain: Plain | None) -> Any:
    if plain is None:
        return None
    kind = np.dtype(TYPES[plain["type"]])
    size = prod(map(int, plain["shape"])) * kind.itemsize
    if not 0 <= size <= MOST_BYTES:
        raise ValueError("an array is too large")
    planes = np.frombuffer(zlib.decompressobj().decompress(b64decode(plain["data"]), size + 1), np.uint8)
    return planes.reshape(kind.itemsize, -1).T.copy().ravel().view(kind).reshape(plain["shape"])


def packed_bytes(content: bytes) -> str:
    return b64encode(content).decode()


def xy(point: complex) -> list[float]:
    return [float(point.real), float(point.imag)]
