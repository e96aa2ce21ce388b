"""What the readers of users' files have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.art.artwork import Patch
from printmaze.errors import JobError


class UnusableError(Exception):
    """Why a file cannot be used, worded to follow its name."""


class Layers(NamedTuple):
    """A file's patches, in its own units."""

    patches: list[Patch]
    only_lines: bool = False
    page: BaseGeometry | None = None  # the part of the drawing that shows, if the file says


def polygons_of(geometry: BaseGeometry) -> BaseGeometry:
    """Without the stray lines and points that cutting leaves."""
    if geometry.geom_type in ("Polygon", "MultiPolygon"):
        return geometry
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return shapely.MultiPolygon([part for part in parts if isinstance(part, shapely.Polygon)])


def without_holes(region: BaseGeometry) -> BaseGeometry:
    return shapely.union_all(shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(region))))


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    try:
        yield
    except UnusableError as reason:
        raise JobError(f"{path} {reason}", f"={path.name}") from None
