"""The algorithms that carve any graph. Each returns a spanning tree: the parent of every cell."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush

import numpy as np

from printmaze.arrays import Pairs
from printmaze.grids.graph import Graph, components, pair_numbers, without_loops
from printmaze.mazes.recording import Recorder, record, unseen_cells
from printmaze.mazes.rng import Rng
from printmaze.mazes.tree import Parents, as_pairs, as_parents, parents_along, passages_of

Carver = Callable[[Graph, Rng], Parents]


def _plant(graph: Graph, rng: Rng) -> tuple[list[int], int]:
    """A tree of one random cell."""
    came_from, root = unseen_cells(graph.size, rng), rng.below(graph.size)
    came_from[root] = root
    return came_from, root


def _untried(graph: Graph, rng: Rng) -> list[Iterator[int]]:
    """Each cell's shuffled exits. On coming back to a cell, a search carries on where it left off."""
    return list(map(iter, rng.exits(graph)))


def backtracker(graph: Graph, rng: Rng) -> Parents:
    """Long, winding corridors with few dead ends"""
    came_from, root = _plant(graph, rng)
    exits, cell = _untried(graph, rng), root
    while True:
        for other in exits[cell]:
            if came_from[other] < 0:
                came_from[other] = cell
                cell = other
                break
        else:
            # Parents lead the way back, so no stack is needed.
            if cell == root:
                return as_parents(came_from)
            cell = came_from[cell]


def kruskal(graph: Graph, rng: Rng) -> Parents:
    """An even texture of short dead ends"""
    passages = without_loops(graph.size, rng.links(graph))
    record(rng, lambda: passages)
    return parents_along(graph.size, passages)


def prim(graph: Graph, rng: Rng) -> Parents:
    """Passages that radiate from one point, with many short dead ends"""
    came_from, root = _plant(graph, rng)
    neighbours, roll = graph.neighbours(), rng.roll
    walls = [(root, other) for other in neighbours[root]]
    while walls:
        index = int(roll() * len(walls))
        inside, cell = walls[index]
        walls[index] = walls[-1]
        walls.pop()
        if came_from[cell] < 0:
            came_from[cell] = inside
            for other in neighbours[cell]:
                if came_from[other] < 0:
                    walls.append((cell, other))
    return as_parents(came_from)


def growing_tree(graph: Graph, rng: Rng, branching: float = 0.1) -> Parents:
    """Winding corridors that fork as often as `branching` says"""
    came_from, root = _plant(graph, rng)
    exits, roll = _untried(graph, rng), rng.roll
    active, oldest = [root], 0
    while oldest < len(active):
        newest = len(active) - 1
        index = oldest + int(roll() * (len(active) - oldest)) if roll() < branching else newest
        cell = active[index]
        for other in exits[cell]:
            if came_from[other] < 0:
                came_from[other] = cell
                active.append(other)
                break
        else:
            if index == newest:
                active.pop()
            else:
                # Filling the gap with the oldest cell keeps the newest in order, at no cost.
                active[index] = active[oldest]
                oldest += 1
    return as_parents(came_from)


def hunt_and_kill(graph: Graph, rng: Rng) -> Parents:
    """Long corridors like the backtracker's, with a more direct solution"""
    came_from, cell = _plant(graph, rng)
    exits = rng.exits(graph)
    frontier: list[int] = []  # a heap finds the first cell in reading order without scanning the grid
    while True:
        fresh = [other for other in exits[cell] if came_from[other] < 0]
        if fresh:
            for other in fresh[1:]:
                heappush(frontier, other)
            came_from[fresh[0]] = cell
            cell = fresh[0]
            continue
        while came_from[cell] >= 0:
            if not frontier:
                return as_parents(came_from)
            cell = heappop(frontier)
        came_from[cell] = next(other for other in exits[cell] if came_from[other] >= 0)


def wilson(graph: Graph, rng: Rng) -> Parents:
    """Every possible maze equally likely"""
    came_from, _ = _plant(graph, rng)
    neighbours, roll = graph.neighbours(), rng.roll
    last_exit = came_from.copy()  # keeping only the last way out of each cell erases the walk's loops
    for start in range(graph.size):
        cell = start
        while came_from[cell] < 0:
            options = neighbours[cell]
            other = options[int(roll() * len(options))]
            last_exit[cell] = other
            cell = other
        cell = start
        while came_from[cell] < 0:
            came_from[cell] = last_exit[cell]
            cell = last_exit[cell]
    return as_parents(came_from)


def aldous_broder(graph: Graph, rng: Rng) -> Parents:
    """The same mazes as Wilson's, by a slower random walk"""
    came_from, cell = _plant(graph, rng)
    neighbours, unseen = graph.neighbours(), graph.size - 1
    if not unseen:
        return as_parents(came_from)
    for roll in rng.rolls:
        options = neighbours[cell]
        other = options[int(roll * len(options))]
        if came_from[other] < 0:
            came_from[other] = cell
            unseen -= 1
            if not unseen:
                break
        cell = other
    return as_parents(came_from)


GRAPH_ALGORITHMS: dict[str, Carver] = {
    "backtracker": backtracker,
    "kruskal": kruskal,
    "prim": prim,
    "growing-tree": growing_tree,
    "hunt-and-kill": hunt_and_kill,
    "wilson": wilson,
    "aldous-broder": aldous_broder,
}


def carve_around(graph: Graph, opened: Pairs, carve: Carver, rng: Rng) -> Parents:
    """Finish a maze round passages that are already open, by treating each group of them as one cell."""
    if not opened.size:
        return carve(graph, rng)
    groups, group = np.unique(components(graph.size, opened), return_inverse=True)
    count = len(groups)
    links = rng.links(graph)
    links = links[:, group[links[0]] != group[links[1]]]

    # Of the links between two groups, a random one stands for all.
    between, first = np.unique(pair_numbers(group[links], count), return_index=True)
    carved = passages_of(carve(Graph(count, np.array(np.divmod(between, count))), rng))

    def links_for(pairs: Pairs) -> Pairs:
        return links[:, first[between.searchsorted(pair_numbers(pairs, count))]]

    if isinstance(rng, Recorder):  # which has seen only groups
        steps = as_pairs(rng.carvings.pop().passages)
        chosen = links_for(steps)
        chosen = np.where(group[chosen[0]] == steps[0], chosen, chosen[::-1])
        record(rng, lambda: np.hstack([opened, chosen]), laid_first=opened.shape[1])
    return parents_along(graph.size, np.hstack([opened, links_for(carved)]))
