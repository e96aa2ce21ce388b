"""Crossings, where one passage tunnels under another."""

from typing import NamedTuple

import numpy as np

from printmaze.arrays import Ints, Pairs
from printmaze.grids.graph import NO_PAIRS, Graph, Groups
from printmaze.grids.grid import Grid
from printmaze.mazes.rng import Rng
from printmaze.mazes.tree import touch

MOST_WEAVE = 0.25  # a crossing takes three of a tree's passages, and no two can be neighbours
AROUND = [-1j, -1, 1, 1j]


class Weave(NamedTuple):
    free: Graph  # the links that are still to be decided
    cells: Ints = NO_PAIRS[0]  # the crossings
    tunnels: Pairs = NO_PAIRS  # the two cells that each tunnel joins
    opened: Pairs = NO_PAIRS  # the tunnels, and the passages over them


def weave(grid: Grid, share: float, avoid: set[int], rng: Rng) -> Weave:
    """Make crossings of that share of a square grid's cells, or of all that have room for one."""
    if not share:
        return Weave(grid)
    on_rim = np.zeros(len(grid.corners), bool)
    on_rim[grid.borders[:, grid.rim]] = True
    taken = avoid | set(grid.sides[:, on_rim[grid.borders].any(axis=0)].ravel().tolist())
    groups, neighbours, centres = Groups(grid.size), grid.neighbours(), grid.centres
    wanted, crossings = max(1, round(share * grid.size)), []
    for cell in rng.order(grid.size).tolist():
        if cell in taken:
            continue
        if grid.backdrop and (centres.take(neighbours[cell]) - centres[cell]).round(3).tolist() != AROUND:
            continue  # beside a fitted cell, a tunnel would not run straight
        up, left, right, down = neighbours[cell]
        one, other = ({groups.find(a), groups.find(b)} for a, b in ((up, down), (left, right)))
        if len(one) == len(other) == 2 and one != other:  # or else it would close a loop
            groups.join(up, down)
            groups.join(left, right)
            taken.update(neighbours[cell])
            crossings.append(
                (cell, up, down, left, right) if rng.roll() < 0.5 else (cell, left, right, up, down)
            )
            if len(crossings) == wanted:
                break
    table = np.array(crossings, np.intp).reshape(-1, 5).T
    cells, tunnels = table[0], table[3:]
    free = grid.links[:, ~touch(grid.links, cells)]
    return Weave(Graph(grid.size, free), cells, tunnels, np.hstack([tunnels, table[[0, 1]], table[[0, 2]]]))
