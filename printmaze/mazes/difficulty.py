"""How hard a maze is: about how many cells the pencil travels, wrong turns that look promising included."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise
from math import fsum, log, pow
from typing import NamedTuple

import numpy as np

from printmaze.arrays import Floats, Ints, Points
from printmaze.grids.grid import Grid
from printmaze.mazes.rounding import DIGITS
from printmaze.mazes.tree import Parents, Route

LEVELS = {"beginner": 2, "easy": 4, "medium": 6, "hard": 8, "expert": 10}
TRACING = "tracing"  # a difficulty that is no level
NAMES = (TRACING, *LEVELS)
LOWEST, HIGHEST = 1, 12
GLANCE = 4  # cells that the eye follows before the pencil commits
PATIENCE = 20  # cells of a wrong branch that a solver tries before turning back
TINY = 30  # cells
# A glance along the right way goes some steps ahead, and spends what is left on looking aside.
AHEAD = np.arange(1, GLANCE + 1)[:, None]
ASIDE = GLANCE - AHEAD
FORWARD, BACKWARD = GLANCE + AHEAD, GLANCE - AHEAD  # as columns of a table with a margin of GLANCE


def level_of(effort: float) -> float:
    return round(1 + log(effort / 10) / log(1.6), DIGITS)


def effort_of(level: float) -> float:
    return round(10 * pow(1.6, level - 1), DIGITS)


def name_of(level: float) -> str:
    return min(reversed(LEVELS), key=lambda name: abs(LEVELS[name] - level))


def stars_of(level: float) -> int:
    return min(5, max(1, int(level / 2 + 0.5)))


class Score(NamedTuple):
    effort: float
    luck: float  # the chance of no wrong turn
    junctions: int  # cells of the route with three or more passages

    @property
    def level(self) -> float:
        return level_of(self.effort)

    def flatness(self, level: float) -> float:
        """How far the route falls short of the real choices that a maze of `level` must offer."""
        return 0.4 * max(0, 2 - self.junctions) + 0.25 * self.excess_luck(level)

    def excess_luck(self, level: float) -> float:
        """The logarithm of how many times too likely a faultless run is for `level`; 0 when it is not."""
        most = _most_luck(max(level, self.level))
        return round(log(self.luck / most), DIGITS) if self.luck > most else 0

    def miss(self, level: float) -> float:
        """How far this is from meeting `level`; 0 when it does."""
        tolerance = 0.24 if level < 3 else 0.09  # just inside 0.25 and 0.1, which then hold after rounding
        return max(0, abs(self.level - level) - tolerance) + self.flatness(level)


def _most_luck(level: float) -> float:
    if level >= 8:
        return 0.05
    return 0.1 if level >= 6 else 1


class WrongTurns(NamedTuple):
    """The wrong turns that tempt a solver who goes one way along the route."""

    forks: Ints  # the step of the route at which each leaves it
    lures: Floats  # how many cells nearer the goal it seems to lead; each cell doubles the odds of taking it
    sizes: Ints  # the cells that it wastes, each way


def measure(parents: Parents, start: int, grid: Grid) -> tuple[Route, Score]:
    """A long search on a tiny grid meets the same few trees again and again, so those are remembered."""
    if grid.size <= TINY:
        return _remembered(tuple(parents.tolist()), start, grid)
    return _scored(Route(parents, start), grid)


@lru_cache(4096)
def _remembered(parents: tuple[int, ...], start: int, grid: Grid) -> tuple[Route, Score]:
    return _scored(Route(np.array(parents), start), grid)


def _scored(route: Route, grid: Grid) -> tuple[Route, Score]:
    """From whichever end is the easier."""
    steps = len(route.cells) - 1
    efforts, lucks = [], []
    for forks, lures, sizes in wrong_turns(route, grid.centres, grid.stride):
        odds = np.exp2(lures)
        efforts.append(steps + 2 * fsum((odds / (1 + odds) * sizes).tolist()))
        lucks.append(float((1 / (1 + np.bincount(forks, odds))).prod()))
    return route, Score(round(min(efforts), DIGITS), max(lucks), _junctions(route))


def wrong_turns(
    route: Route, centres: Points, stride: float, length: Callable[[Points], Floats] = np.abs
) -> Iterator[WrongTurns]:
    """Those on the way to the finish, then those on the way back. `stride` parts neighbouring cells."""
    sizes = _trimmed_sizes(route)
    branches = np.flatnonzero((route.depth == 1) & (sizes > 0))
    forks, sizes = route.fork[branches], np.minimum(sizes[branches], PATIENCE)

    seen = np.flatnonzero(route.depth <= GLANCE)
    seen_centres, seen_branches = centres[seen], route.branch[seen]
    width = len(route.cells) + 2 * GLANCE  # with room to look past both ends
    slots = route.depth[seen] * width + route.fork[seen] + GLANCE
    for goal, ahead in ((len(route.cells) - 1, FORWARD), (0, BACKWARD)):
        distance = length(seen_centres - centres[route.cells[goal]]) / stride
        wrong = np.full(len(route.parents), np.inf)
        np.minimum.at(wrong, seen_branches, distance)
        # nearest[depth, step]: the least distance within that depth of that step of the route.
        nearest = np.full((GLANCE + 1, width), np.inf)
        np.minimum.at(nearest.ravel(), slots, distance)
        for shallower, deeper in pairwise(nearest):  # five times as quick as np.minimum.accumulate
            np.minimum(shallower, deeper, out=deeper)
        counted = abs(goal - forks) > GLANCE  # nobody turns off with the goal in sight
        at = forks[counted]
        right = nearest.take(ASIDE * width + ahead + at).min(axis=0)
        yield WrongTurns(at, right - wrong[branches[counted]], sizes[counted])


def _junctions(route: Route) -> int:
    side_ways = np.bincount(route.fork[route.depth == 1], minlength=len(route.cells))
    side_ways[0] -= 1  # at either end, the first side way only makes a corridor
    side_ways[-1] -= 1
    return int(np.count_nonzero(side_ways > 0))


def _trimmed_sizes(route: Route) -> Ints:
    """At the first cell of each branch: how many of its cells are left when GLANCE are cut from every tip."""
    # Those are just the cells with a descendant that far below.
    above = route.parents
    for _ in range(GLANCE - 1):
        above = route.parents[above]
    left = np.zeros(len(above), bool)
    left[above] = True
    return np.bincount(route.branch[left], minlength=len(above))
