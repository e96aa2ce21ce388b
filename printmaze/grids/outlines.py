"""The outlines of a tiling's cells become corners and borders."""

from typing import NamedTuple

import numpy as np

from printmaze.arrays import Ints, Pairs, Points
from printmaze.grids.curves import along_lines
from printmaze.grids.grid import OUTSIDE


class Outlines(NamedTuple):
    centres: Points
    corners: Points  # cell after cell, in order round each
    counts: Ints  # corners in each cell

    def sides(self) -> tuple[Points, Ints, Ints]:
        """The distinct corners, and the two that each side of each cell runs from and to."""
        corners, here = _snap(self.corners)
        return corners, here, here[next_round(self.counts)]

    def borders(self) -> tuple[Points, Pairs, Pairs]:
        """The distinct corners, the two that each border runs between, and the cells on its sides."""
        corners, here, there = self.sides()
        edges = np.minimum(here, there) * len(corners) + np.maximum(here, there)

        # An edge that two cells have is a border between them.
        order = edges.argsort(kind="stable")
        edges, cells = edges[order], np.repeat(np.arange(len(self.counts)), self.counts)[order]
        first = np.flatnonzero(np.diff(edges, prepend=-1))
        last = np.append(first[1:], len(edges)) - 1
        ends = np.array(np.divmod(edges[first], len(corners)))
        sides = np.array([cells[first], np.where(last > first, cells[last], OUTSIDE)])
        order = along_lines(corners[ends[0]], corners[ends[1]])
        return corners, ends.take(order, axis=1), sides.take(order, axis=1)


def next_round(counts: Ints) -> Ints:
    """For things that are listed ring after ring, with so many in each: the place of the next in its ring."""
    counts = counts[counts > 0]
    stops = counts.cumsum()
    after = np.arange(1, stops[-1] + 1)
    after[stops - 1] = stops - counts
    return after


def _snap(points: Points) -> tuple[Points, Ints]:
    """The distinct points from left to right, and the number of each given point among them."""
    x, y = (np.rint((axis - axis.min()) * 1024).astype(np.int64) for axis in (points.real, points.imag))
    _, first, number = np.unique(x << 31 | y, return_index=True, return_inverse=True)
    return points[first], number
