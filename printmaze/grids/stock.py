"""Stock: a plain grid, made ready for rooms to be cut from it. Rooms of many sizes share one."""

from functools import lru_cache
from math import ceil

import numpy as np
import shapely

from printmaze.arrays import Ints
from printmaze.grids.curves import Segments
from printmaze.grids.mesh import split
from printmaze.grids.polygons import lines_of
from printmaze.grids.tilings import TILINGS, Rings, Size

ARC_SHARES = np.arange(1, 5) / 5  # where an arc is broken into straight edges
SPARE = 4  # columns and rows, round a shape
STEP, LARGEST_SHARED = 32, 128  # columns and rows, of those that are shared


class Stock:
    """A grid's borders as straight edges, border after border, with a tree in which to look them up."""

    def __init__(self, tiling: str, size: Size) -> None:
        self.grid = grid = TILINGS[tiling].grid(size)
        points, self.ends = grid.corners, grid.borders
        if grid.curves.turns is not None:
            arcs = np.flatnonzero(grid.curves.turns)
            bends = grid.chains(arcs).at(ARC_SHARES[:, None]).ravel()
            edges, shares = np.tile(arcs, len(ARC_SHARES)), ARC_SHARES.repeat(len(arcs))
            self.ends, _ = split(self.ends, edges, shares, len(points) + np.arange(len(bends)))
            points = np.append(points, bends)
        self.points = points.round(7)
        self.tree = shapely.STRtree(lines_of(Segments(*self.points[self.ends])))

    def segments(self, edges: Ints) -> Segments:
        return Segments(*self.points[self.ends[:, edges]])


_shared = lru_cache(32)(Stock)


def stock_for(name: str, size: Size) -> tuple[Stock, complex]:
    """One that covers a shape of that size, and where on it the shape's middle belongs."""
    tiling, size = TILINGS[name], (size[0] + SPARE, size[1] + SPARE)
    make = _shared if max(size) <= LARGEST_SHARED else Stock
    if isinstance(tiling, Rings):  # whose cells all change with their number
        return make(name, size), 0j
    side = STEP * ceil(max(size) / STEP)
    stock = make(name, (side, side) if side <= LARGEST_SHARED else size)
    return stock, complex(np.round(stock.grid.bounds[0] + complex(*tiling.extent(size)) / 2, 6))
