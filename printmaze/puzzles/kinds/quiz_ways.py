"""A quiz's ways, and which of them holds the right answer of each box."""

from itertools import pairwise
from typing import NamedTuple

from printmaze.drawing.board import Way
from printmaze.grids.blueprint import Blueprint
from printmaze.mazes.rng import Rng
from printmaze.puzzles.kinds.quiz_boxes import USUAL_LEAST, links_of, squares_of

Neighbours = list[list[int]]


class Ways(NamedTuple):
    links: list[Way]  # the grid's own
    diagonals: list[Way]
    route: list[int]
    ahead: dict[int, int]  # where each box's right answer leads
    beside: dict[Way, Way]  # the two boxes that each diagonal passes between

    def readers(self, one: int, other: int) -> tuple[int, ...]:
        """The boxes from which a pupil might read the answer on a way."""
        return one, other, *self.beside.get((min(one, other), max(one, other)), ())


def ways_for(blueprint: Blueprint, steps: int, right_to_left: bool, rng: Rng) -> Ways | None:
    """With a route through so many questions. None if this try has run into a corner."""
    links, diagonals = links_of(blueprint), _diagonals(blueprint, right_to_left, rng)
    neighbours: Neighbours = [[] for _ in range(blueprint.grid.size)]
    for one, other in links + diagonals:
        neighbours[one].append(other)
        neighbours[other].append(one)
    start, finishes = ends_of(blueprint, right_to_left)
    distances = _distances(neighbours, start, [])
    finish = next(box for box in finishes if 0 < distances[box] <= steps)
    route = _route(neighbours, start, finish, steps, rng)
    ahead = route and _ahead(neighbours, route, rng)
    beside = {way: other for both in squares_of(blueprint) for way, other in (both, both[::-1])}
    return Ways(links, diagonals, route, ahead, beside) if route and ahead else None


def ends_of(blueprint: Blueprint, right_to_left: bool) -> tuple[int, list[int]]:
    """The box where reading begins, and all boxes from the best finish to the worst."""
    centres, (columns, _) = blueprint.grid.centres.round(5).tolist(), blueprint.size
    boxes = list(range(len(centres)))
    if blueprint.tiling == "circular":
        return min(boxes, key=lambda box: centres[box].imag), boxes
    start = columns - 1 if right_to_left else 0
    if blueprint.tiling == "hex":
        start -= start % 2  # odd columns hang lower, out of the start's reach
    return start, sorted(boxes, key=lambda box: -round(abs(centres[box] - centres[start]), 4))


def _diagonals(blueprint: Blueprint, right_to_left: bool, rng: Rng) -> list[Way]:
    """They lean at random, but reach into the corners, where a box would otherwise offer no choice."""
    (columns, rows), squares = blueprint.size, squares_of(blueprint)
    if columns * rows < USUAL_LEAST:  # so few boxes have ten routes only if these lean across the way
        return [falling if right_to_left else rising for falling, rising in squares]
    corners = {0, columns - 1, columns * (rows - 1), columns * rows - 1}
    return [rng.pick([way for way in both if corners.intersection(way)] or both) for both in squares]


def _distances(neighbours: Neighbours, source: int, closed: list[int]) -> dict[int, int]:
    distances, queue = {source: 0}, [source]
    for box in queue:
        for other in neighbours[box]:
            if other not in distances and other not in closed:
                distances[other] = distances[box] + 1
                queue.append(other)
    return distances


def _route(neighbours: Neighbours, start: int, finish: int, steps: int, rng: Rng) -> list[int] | None:
    """A random walk that keeps the finish within reach, and arrives with its last step."""
    route = [start]
    for left in range(steps - 1, 0, -1):
        distances = _distances(neighbours, finish, route)
        onward = [box for box in neighbours[route[-1]] if 0 < distances.get(box, 0) <= left]
        if not onward or len(distances) <= left:
            return None
        route.append(rng.pick(onward))
    return [*route, finish]


def _ahead(neighbours: Neighbours, route: list[int], rng: Rng) -> dict[int, int] | None:
    """Off the route, right answers lead round in circles where they can, and never into the finish."""
    ahead = dict(pairwise(route))
    for box in rng.shuffled([box for box in range(len(neighbours)) if box not in route]):
        free = [other for other in neighbours[box] if other != route[-1] and ahead.get(other) != box]
        if not free:
            return None
        ahead[box] = rng.pick([other for other in free if other not in route] or free)
    return ahead
