"""Outlines of lines and cubic curves become polygons."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Ints, Points
from printmaze.graphics.paths import CONTROL, CURVE, MOVE
from printmaze.grids.curves import on_cubic

SAG = 0.0004  # how far, in ems, a curve's chords may stray from it


def filled_regions(outlines: list[tuple[Points, Ints]]) -> list[BaseGeometry]:
    """What each outline fills."""
    points, verbs = (np.concatenate(column) for column in zip(*outlines, strict=True))
    corners, contour = _flattened(points, verbs)
    owner = np.repeat(np.arange(len(outlines)), [len(own) for own, _ in outlines])[verbs == MOVE]
    whole = np.bincount(contour) >= 4
    kept = whole[contour]
    rings = shapely.linearrings(
        corners[kept].real, corners[kept].imag, indices=(np.cumsum(whole) - 1)[contour[kept]]
    )
    shapes, turns = np.asarray(shapely.polygons(rings)), np.asarray(shapely.is_ccw(rings))
    crossed = ~shapely.is_valid(shapes)
    shapes[crossed] = shapely.make_valid(shapes[crossed], method="structure", keep_collapsed=False)
    regions: dict[int, BaseGeometry] = {}
    filling: dict[int, bool] = {}  # the way that the largest contour turns; the others are holes
    for ring in np.argsort(-shapely.area(shapes), kind="stable"):
        own = owner[whole][ring]
        if own not in regions:
            regions[own], filling[own] = shapes[ring], turns[ring]
        elif turns[ring] == filling[own] or regions[own].disjoint(shapes[ring]):
            regions[own] |= shapes[ring]
        else:
            regions[own] -= shapes[ring]
    return [regions.get(own, shapely.Polygon()) for own in range(len(outlines))]


def _flattened(points: Points, verbs: Ints) -> tuple[Points, Ints]:
    """Corners along the curves, and the contour that each belongs to."""
    ends = np.flatnonzero(verbs != CONTROL)
    curved = verbs[ends] == CURVE
    a, b, c, d = (points[np.where(curved, ends - back, ends)] for back in (3, 2, 1, 0))
    bend = np.maximum(abs(a - 2 * b + c), abs(b - 2 * c + d))
    steps = 1 + np.sqrt(0.75 * bend / SAG).round(6).astype(int)
    step = np.repeat(np.arange(len(ends)), steps)
    left = (np.cumsum(steps)[step] - 1 - np.arange(len(step))) / steps[step]
    corners = on_cubic(a[step], b[step], c[step], d[step], left)
    return corners.round(5), (np.cumsum(verbs[ends] == MOVE) - 1)[step]
