"""Where a maze starts and finishes."""

from collections.abc import Callable
from functools import lru_cache
from math import inf

import numpy as np

from printmaze.arrays import Flags, Floats, Points
from printmaze.errors import JobError
from printmaze.grids.doors import BOTTOM, LEFT, RIGHT, TOP, End, doors, open_doors
from printmaze.grids.grid import Grid
from printmaze.mazes.rng import Rng
from printmaze.mazes.rounding import DIGITS
from printmaze.mazes.through import THROUGH, chain_of
from printmaze.mazes.tree import Parents, climb, touch

ENDS = ("top-bottom", "left-right", "corners", "farthest", "center", "none", "inside", "across")
MOST_DOORS = 64  # on one side, to choose pairs from

# For doors at the two ends of a shape:
LEAST_SPAN = 0.64  # of the picture's diagonal, which the doors keep between them however low the level
STRAIGHTER = 1.2  # a route may be this much straighter than elsewhere, for the sake of crossing the picture
NEARLY = 0.92  # pairs that are this nearly the farthest apart take turns
WIDE = 0.85  # of its height; a wider picture reaches both margins of an upright page
FLANK = 0.14  # of a picture's width: the strip at each side, where a door leaves no paper for a hero
ROOMY_SPAN = 0.75  # of the span that doors could have, which they keep while they shun the flanks


class Ends:
    """The ends that a rule allows on a grid. `reach` is the longest useful straight line between them."""

    def __init__(self, grid: Grid, rule: str, reach: float = inf) -> None:
        self.by_tree = rule in ("farthest", "none")  # whether the passages decide the ends
        self._doors: dict[int, End] = {}
        self._pairs: list[tuple[End, End]] = []
        if rule == "farthest":
            self._doors = {end.cell: end for side in (LEFT, RIGHT, TOP, BOTTOM) for end in doors(grid, side)}
        elif rule in THROUGH and (chain := chain_of(grid)):
            self._pairs = chain.pairs
        elif rule == "across":
            self._pairs = _across(grid, reach)
        elif rule == "inside":
            start, finish = map(End, grid.clearings)
            self._pairs = [(start, finish)]
        elif rule != "none":
            self._pairs = _far_apart(grid, *_candidates(grid, rule), reach)
        self._cells = np.array(list(self._doors)) if self._doors else np.arange(grid.size)
        self._posts = grid.borders[:, np.array([end.door for end in self._doors.values()], int)]
        self.choices = len(self._pairs) or 1
        self.inside = {finish.cell for _, finish in self._pairs if finish.door is None}
        if grid.clearings:  # nor is there room for a crossing beside one
            self.inside.update(grid.sides[:, touch(grid.sides, list(grid.clearings))].ravel().tolist())

    def starts_for(self, finish: End) -> list[End]:
        return [start for start, its_finish in self._pairs if its_finish == finish]

    def choose(self, toward: Callable[[int], Parents], rng: Rng) -> tuple[End, End]:
        """A start and a finish, for the maze whose shortest routes `toward` gives."""
        if not self.by_tree:
            return rng.pick(self._pairs)
        # The cell farthest from any cell is one end of the longest route.
        one = self._farthest(int(self._cells[0]), toward)
        start, finish = sorted([one, self._farthest(one, toward)])
        return self._doors.get(start, End(start)), self._doors.get(finish, End(finish))

    def _farthest(self, cell: int, toward: Callable[[int], Parents]) -> int:
        distance = climb(toward(cell))[1][self._cells]
        if self._doors:  # two doors on one post would look like a single gap, so they come last
            touching = (self._posts[:, None] == self._posts[:, self._cells == cell]).any(axis=(0, 1))
            distance = np.where(touching, np.minimum(distance, 1), 2 * distance)
        return int(self._cells[distance.argmax()])


ends_for = lru_cache(1)(Ends)  # the mazes of a run mostly share their grid and rule


def _candidates(grid: Grid, rule: str) -> tuple[list[End], list[End]]:
    if rule == "left-right":
        return doors(grid, LEFT), doors(grid, RIGHT)
    if rule == "center":
        return doors(grid, TOP), [End(int(abs(grid.centres - grid.middle).round(6).argmin()))]
    top, bottom = doors(grid, TOP), doors(grid, BOTTOM)
    if rule == "corners" and top and bottom:

        def diagonal(end: End) -> float:
            return round(float((grid.centres[end.cell] * (1 - 1j)).real), 6)

        return [min(top, key=diagonal)], [max(bottom, key=diagonal)]
    return top, bottom


def _far_apart(grid: Grid, starts: list[End], finishes: list[End], reach: float) -> list[tuple[End, End]]:
    """The pairs that cross the most of the maze while still within reach of each other."""
    if not (starts and finishes):
        raise JobError("this maze is too small to have a door on each side; use a larger size", "size")
    starts, finishes = (ends[:: 1 + len(ends) // MOST_DOORS] for ends in (starts, finishes))
    start, finish = (grid.centres[[end.cell for end in ends]] for ends in (starts, finishes))
    line = (start[:, None] - finish) / starts[0].side
    length = abs(line)
    good = length.round(DIGITS) > 0
    if not good.any():
        raise JobError("this maze is too small to have two ends; use a larger size", "size")
    good &= _at_least(max(reach, length[good].min() + 0.5), length)
    for span in (line.real, length):
        best = span[good].max()
        good &= _at_least(span, best - 0.3 * abs(best))
    return [(starts[one], finishes[other]) for one, other in np.argwhere(good).tolist()]


def _at_least(one: Floats | float, other: Floats | float) -> Flags:
    return np.asarray(np.round(one - other, DIGITS) >= 0)


def _across(grid: Grid, reach: float) -> list[tuple[End, End]]:
    """The pairs at the two ends of a shape, so that the route runs right across it."""
    ends = open_doors(grid)
    mouths, ways = np.reshape([grid.doorways[end.door] for end in ends if end.door is not None], (-1, 2)).T
    cells = np.array([end.cell for end in ends])
    line = mouths - mouths[:, None]
    apart = abs(line).round(5)
    # From the top left, as one reads.
    good = (cells != cells[:, None]) & ((line.real + line.imag).round(5) > 0)
    if not good.any():
        raise JobError("this shape leaves no room for two doors", "size", "shape")
    low, high = grid.bounds
    good &= apart <= max(STRAIGHTER * reach, LEAST_SPAN * abs(high - low) / NEARLY, apart[good].min())
    roomy = ~_at_flanks(grid, mouths, ways)
    preferred = good & roomy & roomy[:, None]
    if apart[preferred].max(initial=0) >= ROOMY_SPAN * apart[good].max():
        good = preferred
    good &= apart >= NEARLY * apart[good].max()
    return [(ends[start], ends[finish]) for start, finish in np.argwhere(good).tolist()]


def _at_flanks(grid: Grid, mouths: Points, ways: Points) -> Flags:
    """Which doors open toward a side margin from close by it, so that markers would shrink the picture."""
    low, high = grid.bounds
    span = high - low
    ahead = np.where(ways.real > 0, high.real - mouths.real, mouths.real - low.real)
    is_wide = round(span.real / span.imag, 5) > WIDE
    return np.asarray(is_wide & (abs(ways.real).round(5) > 0.6) & ((ahead / span.real).round(5) < FLANK))
