"""Slow, plain ways to look at a maze, which share no code with the product's."""

import math
from collections import Counter
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

GRAPH_ALGORITHMS = [
    "backtracker",
    "kruskal",
    "prim",
    "growing-tree",
    "hunt-and-kill",
    "wilson",
    "aldous-broder",
]
ROW_ALGORITHMS = ["eller", "sidewinder", "binary-tree", "division"]
GRIDS = ["square", "hex", "triangle", "circular", "octagon", "brick", "cairo"]
SHAPES = ["rectangle", "circle", "ring", "triangle", "diamond", "hexagon", "heart", "star"]
ENDS = ["top-bottom", "left-right", "corners", "farthest", "center", "none"]
LEVELS = {"beginner": 2, "easy": 4, "medium": 6, "hard": 8, "expert": 10}


def exits_of(maze, passages=None):
    exits = [[] for _ in maze.cells]
    for one, other in maze.passages if passages is None else passages:
        exits[one].append(other)
        exits[other].append(one)
    return [sorted(cells) for cells in exits]


def search(exits, root):
    """Each cell's steps from `root`, and its next cell on the way there."""
    steps, toward, queue = {root: 0}, {}, [root]
    for cell in queue:
        for other in exits[cell]:
            if other not in steps:
                steps[other], toward[other] = steps[cell] + 1, cell
                queue.append(other)
    return steps, toward


def is_connected(maze):
    return len(search(exits_of(maze), 0)[0]) == len(maze.cells)


def loops_of(maze):
    return len(maze.passages) - (len(maze.cells) - 1)


def is_perfect(maze):
    return is_connected(maze) and loops_of(maze) == 0


def dead_ends(maze):
    return list(Counter(cell for pair in maze.passages for cell in pair).values()).count(1)


def neighbours_of(maze):
    """The pairs of cells that share a wall or a passage."""
    return maze._maze.grid.links.T.tolist()


def doors_of(maze):
    """For each door, its middle and the way to the side of the page that it opens on."""
    grid, ends = maze._maze.grid, (maze._maze.start, maze._maze.finish)
    return [
        (grid.corners[grid.borders[:, end.door]].mean(), end.side) for end in ends if end.door is not None
    ]


def doors_open_outside(maze):
    """Whether no cell lies in the way out of any door."""
    for door, side in doors_of(maze):
        for x, y in maze.cells:
            place = (complex(x, y) - door) / side
            if place.real > 0.5 and abs(place.imag) < 0.25:
                return False
    return True


class Measure(NamedTuple):
    level: float
    luck: float
    junctions: int


def measure(maze, start=None, finish=None):
    """The measure of difficulty, step by step as it is defined."""
    if start is None:
        start, finish = int(maze._maze.start.cell), int(maze._maze.finish.cell)
    _, toward = search(exits_of(maze), finish)
    exits = exits_of(maze, toward.items())  # the tree of shortest routes
    route = [start]
    while route[-1] != finish:
        route.append(toward[route[-1]])
    unit = fmean(math.dist(maze.cells[one], maze.cells[other]) for one, other in neighbours_of(maze))

    def layers(fork, option):
        """The cells 1, 2, 3 and more steps from a fork along one option."""
        layer = [(fork, option)]
        while layer:
            yield [cell for _, cell in layer]
            layer = [(cell, other) for last, cell in layer for other in exits[cell] if other != last]

    def distance(fork, option, goal):
        near = [cell for _, layer in zip(range(4), layers(fork, option), strict=False) for cell in layer]
        return min(math.dist(maze.cells[cell], maze.cells[goal]) for cell in near) / unit

    def trimmed_size(fork, option):
        cells = {cell for layer in layers(fork, option) for cell in layer}
        for _ in range(4):
            cells = {cell for cell in cells if sum(way in cells or way == fork for way in exits[cell]) > 1}
        return len(cells)

    on_route = set(route)
    sizes = {
        (fork, way): trimmed_size(fork, way) for fork in route for way in exits[fork] if way not in on_route
    }
    efforts, lucks = [], []
    for way in (route, route[::-1]):
        effort, luck = len(way) - 1, 1
        for fork, right in pairwise(way[:-4]):  # forks within 4 steps of the goal are left out
            weights = []
            for wrong in exits[fork]:
                if size := sizes.get((fork, wrong)):
                    weight = 2 ** (distance(fork, right, way[-1]) - distance(fork, wrong, way[-1]))
                    effort += 2 * weight / (1 + weight) * min(size, 20)
                    weights.append(weight)
            luck /= 1 + sum(weights)
        efforts.append(effort)
        lucks.append(luck)
    level = 1 + math.log(min(efforts) / 10) / math.log(1.6)
    return Measure(level, max(lucks), sum(len(exits[cell]) >= 3 for cell in route))


def assert_meets(maze, target):
    level, luck, junctions = measure(maze)
    assert abs(level - maze.level) < 1e-6, f"measured {level}, but says {maze.level}"
    assert abs(level - target) <= (0.25 if target < 3 else 0.1), f"level {level} for {target}"
    assert junctions >= 2, f"{junctions} junctions"
    assert luck <= (0.05 if target >= 8 else 0.1 if target >= 6 else 1), f"luck {luck} at level {target}"
