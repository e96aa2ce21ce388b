"""Where a door may be cut: in borders of the rim that look straight out at open paper."""

from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

import numpy as np

from printmaze.arrays import Floats, Ints
from printmaze.grids.grid import Grid

TOP, BOTTOM, LEFT, RIGHT = -1j, 1j, -1 + 0j, 1 + 0j
SIDES = np.array([RIGHT, BOTTOM, LEFT, TOP])
MOST_OPEN = 90  # doors that are looked at, on a long rim


class End(NamedTuple):
    """A start or a finish. One inside the maze has no door."""

    cell: int
    door: int | None = None  # a border
    side: complex = 0j  # TOP, BOTTOM, LEFT or RIGHT


def doors(grid: Grid, side: complex) -> list[End]:
    """The doors that open toward one side with nothing in front of them, so never into a hole."""
    # Turned so that `side` is the real axis, the rim's furthest reach in each thin strip is the horizon.
    rim, middles, outward = (points / side for points in (grid.skyline, *grid.mouths))
    rim_strip, strip = (_strips(points.imag - rim.imag.min()) for points in (rim, middles))
    horizon = np.full(rim_strip.max() + 1, -np.inf)
    np.maximum.at(horizon, rim_strip, rim.real)
    clear = middles.real > horizon[strip] - 0.3

    borders = grid.door_borders[clear & (outward.real > outward.real[clear].max(initial=-np.inf) - 0.16)]
    return list(map(End, grid.sides[0, borders].tolist(), borders.tolist(), repeat(side)))


def _strips(offsets: Floats) -> Ints:
    """Rounded first, or the last digit of a sine would place a point that lies between two strips."""
    return (offsets * 4 + 0.5).round(6).astype(int)


@lru_cache(128)  # the plan may fit many grids before any is carved
def open_doors(grid: Grid) -> list[End]:
    """The doors, facing any way, that have open paper before them and room there for an arrow."""
    if not len(grid.door_borders):
        return []
    tried = np.arange(len(grid.door_borders))[:: 1 + len(grid.door_borders) // MOST_OPEN]
    middles, outward = (points[tried] for points in grid.mouths)
    outline = grid.landmarks
    if grid.backdrop:  # which has points to spare
        outline = (outline * 4).round() / 4
        outline = outline[np.unique(outline.real * 2**20 + outline.imag, return_index=True)[1]]
    seen = outline - middles[:, None]
    seen *= outward[:, None].conj()  # ahead is the real axis
    arrow = max(0.6001, abs(np.subtract(*grid.bounds)) / 45)  # half the width that is kept for one
    near = np.flatnonzero(abs(seen.imag) < arrow)
    ahead, aside = seen.ravel()[near].real, abs(seen.ravel()[near].imag)
    in_the_way = near[(ahead > 0.4001) & ((ahead < 4.0001 * arrow) | (aside < 0.3001))]
    clear = np.bincount(in_the_way // len(outline), minlength=len(tried)) == 0
    facing = (outward[clear, None] * SIDES.conj()).real.round(5).argmax(axis=1)
    borders = grid.door_borders[tried[clear]]
    return list(map(End, grid.sides[0, borders].tolist(), borders.tolist(), SIDES[facing].tolist()))
