"""Paths: points, and what to do at each."""

from dataclasses import dataclass

import numpy as np

from printmaze.arrays import Array, Ints, Points, bounds_of

# A CURVE follows its two CONTROL points. A CLOSE returns to the last MOVE, and its own point is ignored.
MOVE, LINE, CONTROL, CURVE, CLOSE = range(5)


@dataclass(frozen=True, eq=False)
class VectorPath:
    """Kept in fixed point, at about five bytes a point, so that a whole book's paths fit in memory."""

    coordinates: Array[np.signedinteger]  # a row of x and y for each verb
    verbs: Array[np.uint8]
    resolution: float  # its coordinates are this many to a unit
    reach: int  # no coordinate is further from 0
    filled: bool  # or else stroked
    even_odd: bool  # an outline inside another is a hole, whichever way it runs

    @property
    def points(self) -> Points:
        return np.ravel(self.coordinates / float(self.resolution)).view(np.complex128)

    @property
    def bounds(self) -> tuple[complex, complex]:
        """The top left and bottom right corners of a box round its points, control points included."""
        points = self.points[self.verbs != CLOSE]
        return bounds_of(points) if len(points) else (0j, 0j)


def trace(
    points: Points, verbs: Ints, resolution: float, filled: bool = False, even_odd: bool = False
) -> VectorPath:
    """The points are rounded to `resolution` steps a unit."""
    steps = np.rint(np.ascontiguousarray(points, complex).view(float) * resolution)
    reach = int(abs(steps).max(initial=1))
    coordinates = steps.reshape(-1, 2).astype(np.min_scalar_type(-reach - 1))
    return VectorPath(coordinates, np.array(verbs, np.uint8), resolution, reach, filled, even_odd)


def polylines(rows: Points, resolution: float, filled: bool = False) -> VectorPath:
    """A line through each row of points."""
    count, corners = rows.shape
    return trace(rows.ravel(), np.tile([MOVE] + [LINE] * (corners - 1), count), resolution, filled)


def polygon(*corners: complex, filled: bool = True) -> VectorPath:
    """A small figure, about a unit across. Two corners make a line."""
    points, verbs = [*corners], [MOVE] + [LINE] * (len(corners) - 1)
    if len(corners) > 2:
        points.append(corners[0])
        verbs.append(CLOSE)
    return trace(np.array(points), np.array(verbs), 1000, filled)


def rounded_box(width: float, height: float, radius: float) -> VectorPath:
    """With its top left corner at 0."""
    points = []
    for quarter, corner in enumerate((width, width + 1j * height, 1j * height, 0)):
        arriving = radius * 1j**quarter
        leaving = arriving * 1j
        # 0.448 of the radius from the corner puts the curve on a true circle.
        points += [corner - arriving, corner - 0.448 * arriving, corner + 0.448 * leaving, corner + leaving]
    verbs = np.array([MOVE, *[LINE, CONTROL, CONTROL, CURVE] * 4, CLOSE])
    return trace(np.array([points[-1], *points, points[-1]]), verbs, 2000 / max(width, height), filled=True)


UNIT_LINE = polygon(0, 1, filled=False)
