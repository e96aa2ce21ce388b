"""The algorithms that carve any graph. Each returns a spanning tree, as arrows."""

from collections.abc import Callable
from heapq import heappop, heappush

import numpy as np

from printmaze.arrays import Pairs
from printmaze.grids.graph import Graph, Groups, components
from printmaze.mazes.dice import Dice
from printmaze.mazes.tree import UNSEEN, Arrows, arrows_along, as_arrows, passages_of

Carver = Callable[[Graph, Dice], Arrows]


def _plant(graph: Graph, dice: Dice) -> tuple[list[int], int]:
    """A tree of one random cell."""
    came_from, root = [UNSEEN] * graph.size, dice.below(graph.size)
    came_from[root] = root
    return came_from, root


def backtracker(graph: Graph, dice: Dice) -> Arrows:
    """Long, winding corridors with few dead ends"""
    came_from, cell = _plant(graph, dice)
    exits = dice.exits(graph)
    while True:
        for other in exits[cell]:
            if came_from[other] < 0:
                came_from[other] = cell
                cell = other
                break
        else:
            # The arrows are the way back, so there is no stack.
            if cell == (cell := came_from[cell]):
                return as_arrows(came_from)


def kruskal(graph: Graph, dice: Dice) -> Arrows:
    """An even texture of short dead ends"""
    walls = graph.links[:, dice.order(graph.links.shape[1])]
    opened = list(map(Groups(graph.size).join, *walls.tolist()))
    return arrows_along(graph.size, walls[:, opened])


def prim(graph: Graph, dice: Dice) -> Arrows:
    """Passages that radiate from one point, with many short dead ends"""
    came_from, root = _plant(graph, dice)
    neighbours, roll = graph.neighbours(), dice.roll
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
    return as_arrows(came_from)


def growing_tree(graph: Graph, dice: Dice, branching: float = 0.1) -> Arrows:
    """Winding corridors that fork as often as `branching` says"""
    came_from, root = _plant(graph, dice)
    exits, roll = dice.exits(graph), dice.roll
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
    return as_arrows(came_from)


def hunt_and_kill(graph: Graph, dice: Dice) -> Arrows:
    """Long corridors like the backtracker's, with a more direct solution"""
    came_from, cell = _plant(graph, dice)
    exits = dice.exits(graph)
    frontier: list[int] = []  # a heap finds the first cell in reading order without scanning the grid
    while True:
        if fresh := [other for other in exits[cell] if came_from[other] < 0]:
            for other in fresh[1:]:
                heappush(frontier, other)
            came_from[fresh[0]], cell = cell, fresh[0]
            continue
        while came_from[cell] >= 0:
            if not frontier:
                return as_arrows(came_from)
            cell = heappop(frontier)
        came_from[cell] = next(other for other in exits[cell] if came_from[other] >= 0)


def wilson(graph: Graph, dice: Dice) -> Arrows:
    """Every possible maze equally likely"""
    came_from, _ = _plant(graph, dice)
    neighbours, roll = graph.neighbours(), dice.roll
    last_exit = came_from.copy()  # keeping only the last way out of each cell erases the walk's loops
    for start in range(graph.size):
        cell = start
        while came_from[cell] < 0:
            options = neighbours[cell]
            last_exit[cell] = cell = options[int(roll() * len(options))]
        cell = start
        while came_from[cell] < 0:
            came_from[cell] = cell = last_exit[cell]
    return as_arrows(came_from)


def aldous_broder(graph: Graph, dice: Dice) -> Arrows:
    """The same mazes as Wilson's, by a slower random walk"""
    came_from, cell = _plant(graph, dice)
    neighbours, unseen = graph.neighbours(), graph.size - 1
    for roll in dice.rolls if unseen else ():
        options = neighbours[cell]
        other = options[int(roll * len(options))]
        if came_from[other] < 0:
            came_from[other] = cell
            if not (unseen := unseen - 1):
                break
        cell = other
    return as_arrows(came_from)


GRAPH_ALGORITHMS: dict[str, Carver] = {
    "backtracker": backtracker,
    "kruskal": kruskal,
    "prim": prim,
    "growing-tree": growing_tree,
    "hunt-and-kill": hunt_and_kill,
    "wilson": wilson,
    "aldous-broder": aldous_broder,
}


def carve_around(graph: Graph, opened: Pairs, carve: Carver, dice: Dice) -> Arrows:
    """Finish a maze round passages that are already open, by treating each group of them as one cell."""
    if not opened.size:
        return carve(graph, dice)
    groups, group = np.unique(components(graph.size, opened), return_inverse=True)
    count = len(groups)
    links = graph.links[:, dice.order(graph.links.shape[1])]
    links = links[:, group[links[0]] != group[links[1]]]

    def keys(pairs: Pairs) -> Pairs:
        return np.asarray(pairs.min(axis=0) * count + pairs.max(axis=0))

    # Of the links between two groups, a random one stands for all.
    between, first = np.unique(keys(group[links]), return_index=True)
    carved = passages_of(carve(Graph(count, np.array(np.divmod(between, count))), dice))
    return arrows_along(graph.size, np.hstack([opened, links[:, first[between.searchsorted(keys(carved))]]]))
