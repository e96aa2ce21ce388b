"""Where a door may be cut: in borders of the rim that look straight out at open paper."""

from typing import NamedTuple

import numpy as np

from printmaze.grids.grid import Grid

TOP, BOTTOM, LEFT, RIGHT = -1j, 1j, -1 + 0j, 1 + 0j


class End(NamedTuple):
    """A start or a finish. One inside the maze has no door."""

    cell: int
    door: int | None = None  # a border
    side: complex = 0j  # TOP, BOTTOM, LEFT or RIGHT


def doors(grid: Grid, side: complex) -> list[End]:
    """The doors that open toward one side with nothing in front of them, so never into a hole."""
    cells, middles = grid.sides[0, grid.rim], grid.middles(grid.rim)
    facing = (grid.outward(grid.rim) / side).real

    # Turned so that `side` is the real axis, the rim's furthest reach in each thin strip is the horizon.
    rim, middles = grid.skyline / side, middles / side
    rim_strip, strip = (((points.imag - rim.imag.min()) * 4 + 0.5).astype(int) for points in (rim, middles))
    horizon = np.full(rim_strip.max() + 1, -np.inf)
    np.maximum.at(horizon, rim_strip, rim.real)
    clear = middles.real > horizon[strip] - 0.3

    chosen = clear & (facing > facing[clear].max() - 0.16)
    return [
        End(cell, door, side)
        for cell, door in zip(cells[chosen].tolist(), grid.rim[chosen].tolist(), strict=True)
    ]
