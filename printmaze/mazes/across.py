"""Doors at the two ends of a shape, so that the route runs right across it."""

import numpy as np

from printmaze.errors import JobError
from printmaze.grids.doors import End, open_doors
from printmaze.grids.grid import Grid

LEAST_SPAN = 0.64  # of the picture's diagonal, which the doors keep between them however low the level
STRAIGHTER = 1.2  # a route may be this much straighter than elsewhere, for the sake of crossing the picture
NEARLY = 0.92  # pairs that are this nearly the farthest apart take turns


def pairs_across(grid: Grid, reach: float) -> list[tuple[End, End]]:
    """Starts and finishes. `reach` is the longest straight line between them that the level allows."""
    ends = open_doors(grid)
    mouths = np.array([grid.doorways[end.door][0] for end in ends if end.door is not None])
    cells = np.array([end.cell for end in ends])
    line = mouths - mouths[:, None]
    apart = abs(line).round(5)
    good = (cells != cells[:, None]) & (
        (line.real + line.imag).round(5) > 0
    )  # from the top left, as one reads
    if not good.any():
        raise JobError("this shape leaves no room for two doors", "size", "shape")
    low, high = grid.bounds
    good &= apart <= max(STRAIGHTER * reach, LEAST_SPAN * abs(high - low) / NEARLY, apart[good].min())
    good &= apart >= NEARLY * apart[good].max()
    return [(ends[start], ends[finish]) for start, finish in np.argwhere(good).tolist()]
