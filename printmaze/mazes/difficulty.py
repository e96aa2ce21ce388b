"""How hard a maze is: about how many cells the pencil travels, wrong turns that look promising included."""

from math import log
from typing import NamedTuple

import numpy as np

from printmaze.arrays import Points
from printmaze.mazes.tree import Route

LEVELS = {"beginner": 2, "easy": 4, "medium": 6, "hard": 8, "expert": 10}
LOWEST, HIGHEST = 1, 12
GLANCE = 4  # cells that the eye follows before the pencil commits
PATIENCE = 20  # cells of a wrong branch that a solver tries before turning back
AHEAD = np.arange(1, GLANCE + 1)[:, None]


def level_of(effort: float) -> float:
    return 1 + log(effort / 10) / log(1.6)


def effort_of(level: float) -> float:
    return float(10 * 1.6 ** (level - 1))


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
        level = max(level, self.level)
        most_luck = 0.05 if level >= 8 else 0.1 if level >= 6 else 1
        return 0.4 * max(0, 2 - self.junctions) + 0.25 * log(max(1, self.luck / most_luck))

    def miss(self, level: float) -> float:
        """How far this is from meeting `level`; 0 when it does."""
        tolerance = 0.24 if level < 3 else 0.09  # just inside 0.25 and 0.1, which then hold after rounding
        return max(0, abs(self.level - level) - tolerance) + self.flatness(level)


def measure(route: Route, centres: Points, stride: float) -> Score:
    steps = len(route.cells) - 1
    branches = np.flatnonzero(route.depth == 1)
    side_ways = np.bincount(route.fork[branches], minlength=steps + 1)
    junctions = np.count_nonzero(side_ways[1:-1]) + (side_ways[0] > 1) + (side_ways[-1] > 1)

    # Trimming GLANCE cells from every tip leaves just the cells with a descendant that far below.
    above = route.parents
    for _ in range(GLANCE - 1):
        above = route.parents[above]
    trimmed = np.zeros(len(above), bool)
    trimmed[above] = True
    sizes = np.bincount(route.branch[trimmed], minlength=len(above))[branches]
    branches, sizes = branches[sizes > 0], np.minimum(sizes[sizes > 0], PATIENCE)
    forks = route.fork[branches]

    near = np.flatnonzero(route.depth <= GLANCE)
    near_branch, near_centres = route.branch[near], centres[near]
    width = steps + 1 + 2 * GLANCE
    near_slot = route.depth[near] * width + route.fork[near] + GLANCE
    efforts, lucks = [], []
    for goal, heading in ((steps, 1), (0, -1)):
        distance = abs(near_centres - centres[route.cells[goal]]) / stride
        wrong = np.full(len(above), np.inf)
        np.minimum.at(wrong, near_branch, distance)
        # nearest[depth, step]: the least distance within that depth of that step of the route.
        nearest = np.full((GLANCE + 1, width), np.inf)
        np.minimum.at(nearest.ravel(), near_slot, distance)
        nearest = np.minimum.accumulate(nearest)
        counted = abs(goal - forks) > GLANCE
        at = forks[counted]
        right = nearest[GLANCE - AHEAD, at + GLANCE + heading * AHEAD].min(axis=0)
        lure = 2 ** (right - wrong[branches[counted]])
        efforts.append(steps + 2 * float((lure / (1 + lure) * sizes[counted]).sum()))
        lucks.append(float(np.exp(-np.log1p(np.bincount(at, lure)).sum())))
    return Score(min(efforts), max(lucks), int(junctions))
