"""Small changes that keep a maze perfect: open one wall, and close a passage on the loop that it makes."""

from typing import NamedTuple

import numpy as np

from printmaze.arrays import Flags, Pairs
from printmaze.mazes.difficulty import GLANCE
from printmaze.mazes.rng import Rng
from printmaze.mazes.tree import Parents, Route


class Swap(NamedTuple):
    """Open the wall from `cell` to `other`, and part `cut`, at or above `cell`, from its parent."""

    cell: int
    other: int
    cut: int

    def applied(self, parents: Parents) -> Parents:
        swapped = parents.copy()
        step, cell, behind = swapped.data, self.cell, self.other
        while behind != self.cut:
            ahead = step[cell]
            step[cell] = behind
            behind, cell = cell, ahead
        return swapped


def reroute(route: Route, walls: Pairs, steps: float, rng: Rng) -> Swap | None:
    """Send the route through a wall that makes it about `steps` longer, or shorter if that is negative."""
    walls = walls[:, route.fork[walls[0]] < route.fork[walls[1]]]
    if not walls.size:
        return None
    error = abs(route.detour(walls) - steps)
    cell, other = walls[:, ((error + 2) * (1 + rng.fractions(len(error)) * 0.6)).argmin()].tolist()
    first, last = route.fork[[cell, other]].tolist()
    return Swap(cell, other, int(route.cells[first + rng.below(last - first)]))


def graft(route: Route, walls: Pairs, rng: Rng) -> Swap | None:
    """Hang a deep wrong branch from another, which leaves the route one fork fewer."""
    deep = np.zeros(len(route.depth), bool)
    deep[route.branch[route.depth > GLANCE]] = True
    branch, other = route.branch[walls]
    wall = _pick_wall(walls, deep[branch] & deep[other] & (branch != other), rng)
    return Swap(*wall, int(route.branch[wall[0]])) if wall else None


def sprout(route: Route, walls: Pairs, rng: Rng) -> Swap | None:
    """Hang part of a wrong branch straight from the route, which gives it one fork more."""
    wall = _pick_wall(walls, (route.depth[walls[0]] > 1) & (route.depth[walls[1]] == 0), rng)
    if not wall:
        return None
    cut = wall[0]
    for _ in range(rng.below(min(int(route.depth[cut]) - 1, 2 * GLANCE))):
        cut = int(route.parents[cut])
    return Swap(*wall, cut)


def _pick_wall(walls: Pairs, suitable: Flags, rng: Rng) -> tuple[int, int] | None:
    options = np.flatnonzero(suitable)
    if not len(options):
        return None
    cell, other = walls[:, options[rng.below(len(options))]].tolist()
    return cell, other
