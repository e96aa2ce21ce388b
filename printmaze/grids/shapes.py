"""The shape of a maze, before any grid is fitted to it."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from printmaze.arrays import Flags, Points

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

OUTLINES = ("rectangle", "circle", "ring", "triangle", "diamond", "hexagon", "heart", "star")


@dataclass(frozen=True)
class Letters:
    """The text that a shape shows, in the shape's units."""

    lines: tuple[str, ...]
    drawn: tuple["BaseGeometry", ...] = field(compare=False, repr=False)  # each with its dots and accents
    stems: tuple["BaseGeometry", ...] = field(compare=False, repr=False)  # on the route; none for an island
    room: "BaseGeometry" = field(compare=False, repr=False)  # what the maze fills
    ems: float  # along the shape's longer side
    heading: int = 1  # -1 if it reads from the right


@dataclass(frozen=True)
class Shape:
    """Centred on 0, and 1 long on its longer side."""

    name: str  # stands for it in seeds: a keyword, an emoji, its text, or a digest of its file
    body: "BaseGeometry" = field(compare=False, repr=False)
    features: tuple["BaseGeometry", ...] = field(default=(), compare=False, repr=False)  # islands, at best
    source: str | Path | Letters | None = None  # of the picture to draw with it
    smooth: bool = True  # or else it is made of whole cells
    detail: float = 30  # whole cells along its longer side that show it well
    blur: float = 0.74  # with this share of them it can still be told
    lettering: bool = False  # of whole cells, which are joined at their feet
    cells: bytes = b""  # of an image with a pixel for each cell: a bit for each

    @cached_property
    def width(self) -> float:
        left, _, right, _ = self.body.bounds
        return round(right - left, 6)

    @cached_property
    def height(self) -> float:
        _, top, _, bottom = self.body.bounds
        return round(bottom - top, 6)

    @cached_property
    def area(self) -> float:
        return round(self.body.area, 6)

    @cached_property
    def diameter(self) -> float:
        """Of the smallest circle about its middle that holds it."""
        return round(float(2 * abs(self._hull).max()), 6)

    @cached_property
    def length(self) -> float:
        """The distance between its two farthest points."""
        return round(float(abs(self._hull[:, None] - self._hull).max()), 6)

    @property
    def letters(self) -> Letters | None:
        return self.source if isinstance(self.source, Letters) else None

    def covers(self, points: Points) -> Flags:
        import shapely

        return np.asarray(shapely.contains_xy(self.body, points.real, points.imag))

    @cached_property
    def _hull(self) -> Points:
        import shapely

        return np.ravel(shapely.get_coordinates(self.body.convex_hull).view(complex))
