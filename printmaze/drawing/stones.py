"""A field as stepping stones, with a bridge between every two that are neighbours."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import hypot
from typing import NamedTuple

import numpy as np

from printmaze.arrays import Points
from printmaze.graphics.paths import VectorPath, polylines, rounded_box, trace
from printmaze.graphics.pictures import Picture
from printmaze.grids.grid import Grid

RESOLUTION = 500
SHORE, BANK = 0.62, 0.23  # how far the ground reaches from a centre, and from a stone's edge, in pitches
DISC = 0.8  # its width, in pitches
TILES = {"square": 0.78 + 0.78j, "brick": 1.06 + 0.58j}  # where rounded tiles suit better than discs


class Stone(NamedTuple):
    """The form that every stone of a field has."""

    size: complex
    is_round: bool

    @classmethod
    def on(cls, tiling: str, pitch: float) -> "Stone":
        return cls(TILES.get(tiling, DISC * (1 + 1j)) * pitch, tiling not in TILES)

    def type_size(self, ems: float) -> float:
        """The largest in which a line of that width stands clear of the edge."""
        across = 0.92 / hypot(ems, 0.95) if self.is_round else 0.88 / ems
        return min(across * self.size.real, 0.66 * self.size.imag)

    @property
    def picture_size(self) -> float:
        return (0.7 if self.is_round else 0.8) * self.size.imag


class Stones(NamedTuple):
    stone: Stone
    ems: float  # the width of the widest item, by fixed metrics
    pictures: Mapping[str, Picture]  # by item
    beside: tuple[Picture, complex, float] | None  # a picture, with its centre and width
    items: Sequence[tuple[str, complex, bool]] = ()  # each with its centre, and whether it is on the route
    faces: VectorPath | None = None
    bridges: VectorPath | None = None
    doorsteps: VectorPath | None = None  # from the shore to the first stone, and from the last
    route_faces: VectorPath | None = None

    @property
    def type_size(self) -> float:
        return self.stone.type_size(self.ems)


@lru_cache(8)
def paths_of(grid: Grid, stone: Stone) -> tuple[VectorPath, VectorPath]:
    """The faces and the bridges, which all the sheets of a class share."""
    return faces_at(grid.centres, stone), segments(grid.centres[grid.links].T.ravel())


def faces_at(centres: Points, stone: Stone) -> VectorPath:
    width, height = stone.size.real, stone.size.imag
    face = rounded_box(width, height, height * (0.5 if stone.is_round else 0.26))
    points = centres[:, None] + face.points - stone.size / 2
    return trace(points.ravel(), np.tile(face.verbs, len(centres)).astype(int), RESOLUTION, filled=True)


def segments(ends: Points) -> VectorPath:
    return polylines(ends.reshape(-1, 2), RESOLUTION)


def line_through(points: Points) -> VectorPath:
    return polylines(points[None], RESOLUTION)
