"""A shape made of whole cells: it only chooses which cells of a grid to keep."""

from cmath import rect
from math import pi

import numpy as np

from printmaze.arrays import Flags, Points
from printmaze.errors import JobError
from printmaze.grids.graph import components
from printmaze.grids.grid import Grid
from printmaze.grids.joins import joins_of
from printmaze.grids.shapes import Shape
from printmaze.grids.tilings import Size, Tiling

# Where a cell is sampled: off its axes and diagonals, along which the edge of a shape may run exactly.
SPREAD = np.array([rect(0.3, pi * (step + 0.5) / 4) for step in range(8)])
SPECK = 0.004  # a part with less than this share of a shape is dropped
LEAST_CELLS = 6
TOO_FEW = "too few cells are left to show this shape; use a larger size"


def stepped(tiling: Tiling, size: Size, shape: Shape) -> Grid:
    """The cells that show `shape`, as large as it fits undistorted, in one connected piece."""
    grid = tiling.grid(size)
    if shape.cells:
        keep = np.unpackbits(np.frombuffer(shape.cells, np.uint8), count=grid.size).view(bool)
    else:
        keep = _covered(grid, tiling, shape)
    if keep.sum() < LEAST_CELLS:
        raise JobError(TOO_FEW, "size", "shape")
    grid.joins = joins_of(grid, keep, shape.lettering)
    keep = keep | grid.joins
    if shape.cells:
        return grid.only(keep)
    # A hole of one cell would look like a cell that was sealed by mistake.
    exposed = np.concatenate([grid.links[:, ~keep[grid.links].any(axis=0)].ravel(), grid.sides[0, grid.rim]])
    return grid.only(keep | (np.bincount(exposed, minlength=grid.size) == 0))


def _covered(grid: Grid, tiling: Tiling, shape: Shape) -> Flags:
    low, high = grid.bounds
    samples: Points = (grid.centres - (low + high) / 2) + SPREAD[:, None]
    # Rounded, or the last digit of a sine would place a sample that lies on the outline.
    cover = shape.covers((samples * tiling.zoom(high - low, shape)).round(6)).mean(axis=0)
    keep = tiling.evened(cover, grid.centres) >= 0.5
    part = components(grid.size, grid.links[:, keep[grid.links].all(axis=0)])
    return np.asarray(keep & (np.bincount(part)[part] >= max(2, SPECK * keep.sum())))
