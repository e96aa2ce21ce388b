"""A perfect maze is a tree, kept as parents: each cell names the next toward the root, which names itself."""

from collections.abc import Callable

import numpy as np

from printmaze.arrays import Flags, Ints, Pairs
from printmaze.grids.graph import Graph

Parents = Ints
UNSEEN = -1


def shortest_routes(passages: Graph) -> Callable[[int], Parents]:
    """A function from any cell to the parents of the shortest routes to it."""
    neighbours = passages.neighbours()

    def toward(root: int) -> Parents:
        parents = [UNSEEN] * passages.size
        parents[root] = root
        queue = [root]
        for cell in queue:
            for other in neighbours[cell]:
                if parents[other] == UNSEEN:
                    parents[other] = cell
                    queue.append(other)
        return as_parents(parents)

    return toward


def as_parents(came_from: list[int]) -> Parents:
    return np.fromiter(came_from, np.intp, len(came_from))


def parents_along(size: int, passages: Pairs) -> Parents:
    return shortest_routes(Graph(size, passages))(0)


def passages_of(parents: Parents) -> Pairs:
    cells = np.flatnonzero(parents != np.arange(len(parents)))
    return np.array([cells, parents[cells]])


def is_open(parents: Parents, links: Pairs) -> Flags:
    one, other = links
    return np.asarray((parents[one] == other) | (parents[other] == one))


def follow(parents: Parents, cell: int) -> Ints:
    """The cells from `cell` to the root."""
    step = parents.data  # a memoryview gives plain ints, several times faster than the array would
    cells = [cell]
    while cell != (cell := step[cell]):
        cells.append(cell)
    return as_parents(cells)


def rooted_at(parents: Parents, root: int) -> Parents:
    """The same tree, with every arrow leading to `root`."""
    cells, turned = follow(parents, root), parents.copy()
    turned[cells[1:]] = cells[:-1]
    turned[root] = root
    return turned


def climb(parents: Parents) -> tuple[Ints, Ints]:
    """Each cell's root and its distance from it, by jumps that double in length."""
    distance = (parents != np.arange(len(parents))).astype(np.intp)
    while (further := distance[parents]).any():
        distance += further
        parents = parents[parents]
    return parents, distance


def dead_ends(parents: Parents) -> int:
    # The root's arrow to itself stands in for the passage to a parent that it lacks.
    children = np.bincount(parents, minlength=len(parents))
    return int((children == 0).sum() + (children[parents == np.arange(len(parents))] == 2).sum())


class Route:
    """A tree seen from its solution: a line of cells, and wrong branches that hang from it."""

    def __init__(self, parents: Parents, start: int) -> None:
        self.parents = parents  # toward the finish
        self.cells = follow(parents, start)
        step = np.full(len(parents), -1)
        step[self.cells] = np.arange(len(self.cells))
        # For each cell: the first cell of its branch, the steps back to the route, and the step it joins at.
        self.branch, depth = climb(np.where(step[parents] >= 0, np.arange(len(parents)), parents))
        self.depth: Ints = depth + (step < 0)
        self.fork: Ints = np.where(step < 0, step[parents[self.branch]], step)

    def detour(self, walls: Pairs) -> Ints:
        """How many steps longer the route would be if it went through each wall."""
        one, other = walls
        return np.asarray(self.depth[one] + self.depth[other] + 1 - abs(self.fork[one] - self.fork[other]))
