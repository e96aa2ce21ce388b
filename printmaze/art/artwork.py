"""A picture, whatever it came from, and what every source does to its regions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Array
from printmaze.graphics.marks import Color

Regions = Sequence[BaseGeometry] | Array[np.object_]


class UnusableError(Exception):
    """Why a file cannot become artwork, worded to follow its name."""


class Patch(NamedTuple):
    region: BaseGeometry
    color: Color


def redrawn(regions: Iterable[BaseGeometry], patches: Iterable[Patch]) -> tuple[Patch, ...]:
    """The patches' colours, on these regions."""
    return tuple(Patch(region, patch.color) for region, patch in zip(regions, patches, strict=True))


@dataclass(frozen=True, eq=False)
class Artwork:
    """Centred on 0, and 1 long on its longer side, with y running down."""

    patches: tuple[Patch, ...]  # from the bottom up; none for a bare outline
    silhouette: BaseGeometry  # all that they cover
    features: tuple[BaseGeometry, ...] = ()  # eyes, mouth, wheels: what a maze goes round, most telling first
    faces: int = 0  # -1 to the left, 1 to the right, 0 if neither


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
