"""Doors at the two ends of a shape, so that the route runs right across it."""

import numpy as np

from printmaze.arrays import Flags, Points
from printmaze.errors import JobError
from printmaze.grids.doors import End, open_doors
from printmaze.grids.grid import Grid

LEAST_SPAN = 0.64  # of the picture's diagonal, which the doors keep between them however low the level
STRAIGHTER = 1.2  # a route may be this much straighter than elsewhere, for the sake of crossing the picture
NEARLY = 0.92  # pairs that are this nearly the farthest apart take turns
WIDE = 0.85  # of its height; a wider picture reaches both margins of an upright page
FLANK = 0.14  # of a picture's width: the strip at each side, where a door leaves no paper for a hero
ROOMY_SPAN = 0.75  # of the span that doors could have, which they keep while they shun the flanks


def pairs_across(grid: Grid, reach: float) -> list[tuple[End, End]]:
    """Starts and finishes. `reach` is the longest straight line between them that the level allows."""
    ends = open_doors(grid)
    mouths, ways = (
        np.array([grid.doorways[end.door] for end in ends if end.door is not None]).reshape(-1, 2).T
    )
    cells = np.array([end.cell for end in ends])
    line = mouths - mouths[:, None]
    apart = abs(line).round(5)
    # From the top left, as one reads.
    good = (cells != cells[:, None]) & ((line.real + line.imag).round(5) > 0)
    if not good.any():
        raise JobError("this shape leaves no room for two doors", "size", "shape")
    low, high = grid.bounds
    good &= apart <= max(STRAIGHTER * reach, LEAST_SPAN * abs(high - low) / NEARLY, apart[good].min())
    roomy = ~_at_flanks(grid, mouths, ways)
    preferred = good & roomy & roomy[:, None]
    if apart[preferred].max(initial=0) >= ROOMY_SPAN * apart[good].max():
        good = preferred
    good &= apart >= NEARLY * apart[good].max()
    return [(ends[start], ends[finish]) for start, finish in np.argwhere(good).tolist()]


def _at_flanks(grid: Grid, mouths: Points, ways: Points) -> Flags:
    """Which doors open toward a side margin from close by it, so that markers would shrink the picture."""
    low, high = grid.bounds
    span = high - low
    ahead = np.where(ways.real > 0, high.real - mouths.real, mouths.real - low.real)
    is_wide = round(span.real / span.imag, 5) > WIDE
    return np.asarray(is_wide & (abs(ways.real).round(5) > 0.6) & ((ahead / span.real).round(5) < FLANK))
