"""Smooth regions from pixels, by marching squares."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Floats
from printmaze.art.artwork import UnusableError, polygons_of

MOST_CROSSINGS = 40_000
MOST_RINGS = 600
TOO_BUSY = "is too busy to trace, like a photograph; use a bold picture in flat colours on a plain background"


def traced(cover: Floats, speck: float) -> BaseGeometry:
    """Where `cover` is over a half, less parts and holes of under `speck` pixels."""
    rings = [ring for ring in _rings(np.pad(cover, 1)) if len(ring) ** 2 > 8 * speck]
    if len(rings) > MOST_RINGS:
        raise UnusableError(TOO_BUSY)
    outlines = [shapely.Polygon(_smoothed(ring) - 0.5) for ring in rings]
    kept = [outline.exterior.simplify(0.12) for outline in outlines if outline.area > speck]
    return polygons_of(shapely.build_area(shapely.node(shapely.GeometryCollection(kept))))


def _rings(cover: Floats) -> list[Floats]:
    inside, width = cover > 0.5, cover.shape[1]
    count = inside[:-1, :-1].astype(np.uint8) + inside[1:, :-1] + inside[:-1, 1:] + inside[1:, 1:]
    rows, columns = np.nonzero(count % 4)
    if len(rows) > MOST_CROSSINGS:
        raise UnusableError(TOO_BUSY)
    # A square's corners, clockwise. Each side runs from one to the next, and is named by its two pixels.
    starts = (rows * width + columns)[:, None] + [0, 1, width + 1, width]
    ends = np.roll(starts, -1, axis=1)
    names = 2 * np.minimum(starts, ends) + [0, 1, 0, 1]
    enters = ~inside.flat[starts] & inside.flat[ends]
    leaves = inside.flat[starts] & ~inside.flat[ends]
    square, side = np.nonzero(enters)
    later = (side[:, None] + [1, 2, 3]) % 4
    way_out = (side + 1 + leaves[square[:, None], later].argmax(axis=1)) % 4
    order = names[square, side].argsort()
    following = order[np.searchsorted(names[square, side], names[square, way_out], sorter=order)].tolist()

    start, end = starts[square, side], ends[square, side]
    share = ((0.5 - cover.flat[start]) / (cover.flat[end] - cover.flat[start])).clip(0.01, 0.99)
    x = start % width + share * (end % width - start % width)
    y = start // width + share * (end // width - start // width)
    points = np.column_stack([x, y]).round(3)
    return [points[cycle] for cycle in _cycles(following)]


def _cycles(following: list[int]) -> list[list[int]]:
    cycles, seen = [], [False] * len(following)
    for first in range(len(following)):
        cycle, at = [], first
        while not seen[at]:
            seen[at] = True
            cycle.append(at)
            at = following[at]
        if cycle:
            cycles.append(cycle)
    return cycles


def _smoothed(ring: Floats) -> Floats:
    """Without the ripple that pixels leave. No point moves far, so corners stay."""
    weights = np.array([1, 3, 5, 7, 8, 7, 5, 3, 1])  # whole, so that every processor gets the same sums
    mean = weights @ ring[(np.arange(len(ring))[:, None] + np.arange(-4, 5)) % len(ring)] / weights.sum()
    return np.asarray((ring + (mean - ring).clip(-0.35, 0.35)).round(3))
