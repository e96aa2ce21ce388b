"""What Shapely has no one call for."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Array

Regions = Sequence[BaseGeometry] | Array[np.object_]


def polygons_of(geometry: BaseGeometry) -> BaseGeometry:
    """Without the stray lines and points that cutting leaves."""
    if geometry.geom_type in ("Polygon", "MultiPolygon"):
        return geometry
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return shapely.MultiPolygon([part for part in parts if isinstance(part, shapely.Polygon)])


def without_holes(region: BaseGeometry) -> BaseGeometry:
    return shapely.union_all(shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(region))))


def centred(regions: Regions) -> Array[np.object_]:
    """Moved and scaled together, so that they are centred on 0 and 1 long on their longer side."""
    low, high = shapely.total_bounds(regions).reshape(2, 2)
    return shapely.transform(np.array(regions), lambda points: (points - (low + high) / 2) / max(high - low))
