"""Pixels as a PNG file, quickly where rows repeat, as nine in ten of a maze's do.

Pillow would filter and deflate every row, which takes three times as long as drawing them.
"""

import struct
import zlib
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, groupby, pairwise, starmap
from operator import eq

import numpy as np

from printmaze.arrays import Array

Pixels = Array[np.uint8]

SIGNATURE, ZLIB_HEADER = b"\x89PNG\r\n\x1a\n", b"\x78\x01"
GREY, RGB = 0, 2  # PNG's colour types
UP = 2  # the filter that stores a row as its difference from the one above
LEAST_REPEATS = 8  # rows; fewer do not pay for a deflated block of their own
MOST_ROWS = 128  # that are handled at once, so that a poster needs little more memory than its pixels


def png_file(pixels: Pixels, dpi: float) -> bytes:
    """From rows of grey levels, or of red, green and blue."""
    height, width = pixels.shape[:2]
    rows, per_metre = pixels.reshape(height, -1), round(dpi / 0.0254)
    chunks = {
        b"IHDR": struct.pack(">2I5B", width, height, 8, GREY if rows.shape[1] == width else RGB, 0, 0, 0),
        b"pHYs": struct.pack(">2IB", per_metre, per_metre, 1),
        b"IDAT": b"".join(_stream(rows)),
        b"IEND": b"",
    }
    return SIGNATURE + b"".join(
        len(data).to_bytes(4) + name + data + zlib.crc32(name + data).to_bytes(4)
        for name, data in chunks.items()
    )


def _stream(rows: Pixels) -> Iterator[bytes]:
    """A zlib stream. After a full flush, any other deflated block may follow."""
    deflater, checksum = _deflater(), zlib.adler32(b"")
    yield ZLIB_HEADER
    for start, stop, repeated in _bands(rows):
        if repeated:
            filtered, block = _repeats(stop - start, rows.shape[1])
            yield deflater.flush(zlib.Z_FULL_FLUSH) + block
        else:
            filtered = _filtered(rows, start, stop)
            yield deflater.compress(filtered)
        checksum = zlib.adler32(filtered, checksum)
    yield deflater.flush() + checksum.to_bytes(4)


def _bands(rows: Pixels) -> Iterator[tuple[int, int, bool]]:
    """Where each band starts and stops, and whether it only repeats the row above."""
    start = 0
    same = chain([False], starmap(eq, pairwise(map(np.ndarray.tobytes, rows))))
    for repeated, run in groupby(same):
        stop = start + len(list(run))
        for first, last in pairwise([*range(start, stop, MOST_ROWS), stop]):
            yield first, last, repeated and last - first >= LEAST_REPEATS
        start = stop


def _filtered(rows: Pixels, start: int, stop: int) -> bytes:
    band = np.empty((stop - start, 1 + rows.shape[1]), np.uint8)
    band[:, 0], band[:, 1:] = UP, rows[start:stop]
    band[1:, 1:] -= rows[start : stop - 1]
    if start:
        band[0, 1:] -= rows[start - 1]
    return band.tobytes()


@lru_cache(16)
def _repeats(count: int, length: int) -> tuple[bytes, bytes]:
    """That many rows with no difference: as they are, and deflated."""
    filtered, deflater = (bytes([UP]) + bytes(length)) * count, _deflater()
    return filtered, deflater.compress(filtered) + deflater.flush(zlib.Z_FULL_FLUSH)


def _deflater() -> "zlib._Compress":
    return zlib.compressobj(wbits=-zlib.MAX_WBITS, strategy=zlib.Z_RLE)  # bare blocks; runs suit line art
