"""Where a door may be cut: in borders of the rim that look straight out at open paper."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from printmaze.arrays import Floats, Ints
from printmaze.grids.grid import Grid

TOP, BOTTOM, LEFT, RIGHT = -1j, 1j, -1 + 0j, 1 + 0j


MOST_OPEN = 90  # doors that are looked at, on a long rim


class End(NamedTuple):
    """A start or a finish. One inside the maze has no door."""

    cell: int
    door: int | None = None  # a border
    side: complex = 0j  # TOP, BOTTOM, LEFT or RIGHT


def doors(grid: Grid, side: complex) -> list[End]:
    """The doors that open toward one side with nothing in front of them, so never into a hole."""
    borders = grid.door_borders
    cells, facing = grid.sides[0, borders], (grid.outward(borders) / side).real

    # Turned so that `side` is the real axis, the rim's furthest reach in each thin strip is the horizon.
    rim, middles = grid.skyline / side, grid.middles(borders) / side
    rim_strip, strip = (_strips(points.imag - rim.imag.min()) for points in (rim, middles))
    horizon = np.full(rim_strip.max() + 1, -np.inf)
    np.maximum.at(horizon, rim_strip, rim.real)
    clear = middles.real > horizon[strip] - 0.3

    chosen = clear & (facing > facing[clear].max(initial=-np.inf) - 0.16)
    return [
        End(cell, door, side)
        for cell, door in zip(cells[chosen].tolist(), borders[chosen].tolist(), strict=True)
    ]


def _strips(offsets: Floats) -> Ints:
    """Rounded first, or the last digit of a sine would place a point that lies between two strips."""
    return (offsets * 4 + 0.5).round(6).astype(int)


@lru_cache(2)
def open_doors(grid: Grid) -> list[End]:
    """The doors, facing any way, that have open paper before them and room there for an arrow."""
    if not len(grid.door_borders):
        return []
    borders = grid.door_borders[:: 1 + len(grid.door_borders) // MOST_OPEN]
    middles, outward = grid.middles(borders), grid.outward(borders)
    outline = np.unique((grid.landmarks * 4).round()) / 4 if grid.backdrop else grid.landmarks
    seen = (outline - middles[:, None]) * outward[:, None].conj()  # ahead is the real axis
    arrow = max(0.6001, abs(np.subtract(*grid.bounds)) / 45)  # half the width that is kept for one
    in_the_way = (seen.real > 0.4001) & (abs(seen.imag) < np.where(seen.real < 4.0001 * arrow, arrow, 0.3001))
    chosen = np.flatnonzero(~in_the_way.any(axis=1))
    sides = np.array([RIGHT, BOTTOM, LEFT, TOP])
    nearest = (outward[chosen, None] * sides.conj()).real.round(5).argmax(axis=1)
    found = zip(
        grid.sides[0, borders[chosen]].tolist(),
        borders[chosen].tolist(),
        sides[nearest].tolist(),
        strict=True,
    )
    return [End(*end) for end in found]
