"""Extra passages, which give a maze more than one route."""

from itertools import islice
from typing import NamedTuple

import numpy as np

from printmaze.arrays import Flags, Ints
from printmaze.grids.grid import Grid
from printmaze.mazes.rng import Rng
from printmaze.mazes.tree import Route, climb, is_open, passages_of, touch


class Loops(NamedTuple):
    passages: int = 0
    share: float = 0  # of dead ends to remove


def braid(grid: Grid, route: Route, loops: Loops, crossings: Ints, rng: Rng) -> Flags | None:
    """Which of the grid's links are open once the loops are added; None if there is no room for them.

    Walls that would be short cuts are opened last, so that the maze keeps as much of its level as it can.
    """
    opened = is_open(route.parents, grid.links)
    walls = np.flatnonzero(~opened & ~touch(grid.links, crossings))
    walls = walls[rng.order(len(walls))]
    pairs = grid.links[:, walls]
    one, other = pairs
    same_fork = route.fork[one] == route.fork[other]
    second_routes = walls[np.lexsort((-route.detour(pairs).clip(max=0), same_fork))]

    standing = np.ones(grid.borders.shape[1], bool)
    standing[grid.link_borders[opened]] = False
    walls_at = np.bincount(grid.borders[:, standing].ravel()).tolist()
    posts = grid.borders[:, grid.link_borders]

    def knock_down(link: int) -> bool:
        first, second = posts[:, link].tolist()
        # A corner with no wall left at it would stand in an open room.
        if opened[link] or walls_at[first] < 2 or walls_at[second] < 2:
            return False
        walls_at[first] -= 1
        walls_at[second] -= 1
        opened[link] = True
        return True

    wanted = loops.passages or 1
    added = list(islice(filter(knock_down, second_routes.tolist()), wanted))
    if len(added) < wanted:
        return None
    if not loops.share:
        return opened

    dead_ends = set(np.flatnonzero(np.bincount(passages_of(route.parents).ravel()) == 1).tolist())
    to_keep = round(len(dead_ends) * (1 - loops.share))
    dead_ends.difference_update(grid.links[:, added[0]].tolist())
    _, distance = climb(route.parents)
    gentlest = walls[abs(distance[one] - distance[other]).argsort(kind="stable")]
    gentlest = gentlest[touch(grid.links[:, gentlest], list(dead_ends))]
    for link, *cells in zip(gentlest.tolist(), *grid.links[:, gentlest].tolist(), strict=True):
        if len(dead_ends) > to_keep and not dead_ends.isdisjoint(cells) and knock_down(link):
            dead_ends.difference_update(cells)
    return opened
