"""Between arrays of points and Shapely's geometries."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Array, Points
from printmaze.grids.curves import Segments

Geometries = Array[np.object_]


def points_of(geometries: BaseGeometry | Geometries) -> Points:
    return np.ravel(shapely.get_coordinates(geometries).view(complex))


def lines_of(segments: Segments) -> Geometries:
    tips = np.stack([segments.start, segments.end], axis=1)
    return np.asarray(shapely.linestrings(tips.view(float).reshape(-1, 2, 2)))


def boxes_round(segments: Segments, margin: float) -> Geometries:
    tips = np.array([segments.start, segments.end])
    x, y = tips.real, tips.imag
    return np.asarray(shapely.box(x.min(0) - margin, y.min(0) - margin, x.max(0) + margin, y.max(0) + margin))


def scaled(region: BaseGeometry, zoom: float) -> BaseGeometry:
    return shapely.transform(region, lambda points: points * zoom)


def moved(region: BaseGeometry, by: complex) -> BaseGeometry:
    return shapely.transform(region, lambda points: points + np.array([by.real, by.imag]))


def simplified(region: BaseGeometry, tolerance: float) -> BaseGeometry:
    """Quickly: parts and holes as small as `tolerance` may go."""
    return region.simplify(tolerance, preserve_topology=False)


def parts_of(region: BaseGeometry) -> list[BaseGeometry]:
    """The largest first, and equals in reading order."""
    parts = [part for part in shapely.get_parts(region) if part.area]
    return sorted(parts, key=lambda part: (-round(part.area, 3), [round(side, 3) for side in part.bounds]))


def largest(region: BaseGeometry) -> BaseGeometry:
    return region if isinstance(region, shapely.Polygon) else next(iter(parts_of(region)), shapely.Polygon())
