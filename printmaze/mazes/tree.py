"""A perfect maze is a tree. Each cell's parent is the next cell toward the root, which is its own parent."""

from collections.abc import Callable, Sequence

import numpy as np

from printmaze.arrays import Flags, Ints, Pairs
from printmaze.grids.graph import Graph, Neighbours

Parents = Ints
UNSEEN = -1


def shortest_routes(passages: Graph) -> Callable[[int], Parents]:
    """A function that gives the tree of shortest routes to any cell."""
    neighbours = passages.neighbours()
    return lambda root: toward_nearest(neighbours, [root])


def toward_nearest(neighbours: Neighbours, goals: list[int]) -> Parents:
    """Each cell's next step on a shortest way to any of the goals."""
    parents, queue = [UNSEEN] * len(neighbours), goals.copy()
    for goal in goals:
        parents[goal] = goal
    for cell in queue:
        for other in neighbours[cell]:
            if parents[other] == UNSEEN:
                parents[other] = cell
                queue.append(other)
    return as_parents(parents)


def steps_from(source: int, neighbours: Sequence[Sequence[int]], shut: Sequence[int] = ()) -> dict[int, int]:
    """The steps to each cell that can be reached without entering one that is `shut`."""
    steps, queue = {source: 0}, [source]
    for cell in queue:
        for other in neighbours[cell]:
            if other not in steps and other not in shut:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


def as_pairs(passages: Sequence[Sequence[int]]) -> Pairs:
    return np.array(passages, np.intp).reshape(-1, 2).T


def touch(pairs: Pairs, cells: Ints | list[int]) -> Flags:
    """Which pairs have an end among the cells."""
    return np.asarray(np.isin(pairs, cells).any(axis=0))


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
    while (parent := step[cell]) != cell:
        cells.append(parent)
        cell = parent
    return np.fromiter(cells, np.intp, len(cells))


def rooted_at(parents: Parents, root: int) -> Parents:
    """The same tree, with `root` as its root."""
    cells, turned = follow(parents, root), parents.copy()
    turned[cells[1:]] = cells[:-1]
    turned[root] = root
    return turned


def climb(parents: Parents) -> tuple[Ints, Ints]:
    """Each cell's root and its distance from it, by jumps that double in length."""
    distance = (parents != np.arange(len(parents))).astype(np.intp)
    while True:
        further = distance.take(parents)
        if not np.count_nonzero(further):
            return parents, distance
        distance += further
        parents = parents.take(parents)


def dead_ends(parents: Parents) -> int:
    # The root counts as its own child, so with two children it has one passage.
    children = np.bincount(parents, minlength=len(parents))
    is_root = parents == np.arange(len(parents))
    return int(np.count_nonzero(children == 0) + np.count_nonzero(children[is_root] == 2))


class Route:
    """A tree seen from its solution: a line of cells, and wrong branches that hang from it."""

    def __init__(self, parents: Parents, start: int) -> None:
        self.parents = parents  # toward the finish
        self.cells = follow(parents, start)
        step = np.full(len(parents), -1)
        step[self.cells] = np.arange(len(self.cells))
        # For each cell: the first cell of its branch, the steps back to the route, and the step it joins at.
        self.branch, below_first = climb(np.where(step[parents] >= 0, np.arange(len(parents)), parents))
        self.depth: Ints = below_first + 1
        self.depth[self.cells] = 0
        self.fork: Ints = step[parents[self.branch]]
        self.fork[self.cells] = step[self.cells]

    def detour(self, walls: Pairs) -> Ints:
        """How many steps longer the route would be if it went through each wall."""
        one, other = walls
        return np.asarray(self.depth[one] + self.depth[other] + 1 - abs(self.fork[one] - self.fork[other]))
