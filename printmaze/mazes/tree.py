"""A perfect maze is a tree, kept as arrows: each cell names the next toward the root, which names itself."""

from collections.abc import Callable

import numpy as np

from printmaze.arrays import Flags, Ints, Pairs
from printmaze.grids.graph import Graph

Arrows = Ints
UNSEEN = -1


def shortest_routes(passages: Graph) -> Callable[[int], Arrows]:
    """A function from any cell to the arrows of the shortest routes to it."""
    neighbours = passages.neighbours()

    def toward(root: int) -> Arrows:
        arrows = [UNSEEN] * passages.size
        arrows[root] = root
        queue = [root]
        for cell in queue:
            for other in neighbours[cell]:
                if arrows[other] == UNSEEN:
                    arrows[other] = cell
                    queue.append(other)
        return as_arrows(arrows)

    return toward


def as_arrows(came_from: list[int]) -> Arrows:
    return np.fromiter(came_from, np.intp, len(came_from))


def arrows_along(size: int, passages: Pairs) -> Arrows:
    return shortest_routes(Graph(size, passages))(0)


def passages_of(arrows: Arrows) -> Pairs:
    cells = np.flatnonzero(arrows != np.arange(len(arrows)))
    return np.array([cells, arrows[cells]])


def is_open(arrows: Arrows, links: Pairs) -> Flags:
    one, other = links
    return np.asarray((arrows[one] == other) | (arrows[other] == one))


def follow(arrows: Arrows, cell: int) -> Ints:
    """The cells from `cell` to the root."""
    step = arrows.data  # a memoryview gives plain ints, several times faster than the array would
    cells = [cell]
    while cell != (cell := step[cell]):
        cells.append(cell)
    return as_arrows(cells)


def rooted_at(arrows: Arrows, root: int) -> Arrows:
    """The same tree, with every arrow leading to `root`."""
    cells, turned = follow(arrows, root), arrows.copy()
    turned[cells[1:]] = cells[:-1]
    turned[root] = root
    return turned


def climb(arrows: Arrows) -> tuple[Ints, Ints]:
    """Each cell's root and its distance from it, by jumps that double in length."""
    distance = (arrows != np.arange(len(arrows))).astype(np.intp)
    while (further := distance[arrows]).any():
        distance += further
        arrows = arrows[arrows]
    return arrows, distance


def dead_ends(arrows: Arrows) -> int:
    # The root's arrow to itself stands in for the passage to a parent that it lacks.
    children = np.bincount(arrows, minlength=len(arrows))
    return int((children == 0).sum() + (children[arrows == np.arange(len(arrows))] == 2).sum())


class Route:
    """A tree seen from its solution: a line of cells, and wrong branches that hang from it."""

    def __init__(self, arrows: Arrows, start: int) -> None:
        self.arrows = arrows  # toward the finish
        self.cells = follow(arrows, start)
        step = np.full(len(arrows), -1)
        step[self.cells] = np.arange(len(self.cells))
        # For each cell: the first cell of its branch, the steps back to the route, and the step it joins at.
        self.branch, depth = climb(np.where(step[arrows] >= 0, np.arange(len(arrows)), arrows))
        self.depth: Ints = depth + (step < 0)
        self.fork: Ints = np.where(step < 0, step[arrows[self.branch]], step)

    def detour(self, walls: Pairs) -> Ints:
        """How many steps longer the route would be if it went through each wall."""
        one, other = walls
        return np.asarray(self.depth[one] + self.depth[other] + 1 - abs(self.fork[one] - self.fork[other]))
