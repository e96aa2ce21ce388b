"""Make a maze that meets its level.

The knobs, from the one that disturbs an algorithm's look least: other doors, another draw, a few swaps
of a wall for a passage, and a grid of another size. The search is bounded by a count of measurements.
"""

from collections.abc import Iterator
from functools import partial
from math import ceil, floor, inf
from operator import itemgetter
from statistics import median
from typing import NamedTuple

import numpy as np

from printmaze.arrays import Flags, Pairs
from printmaze.errors import JobError, either
from printmaze.grids.doors import End
from printmaze.grids.graph import Graph
from printmaze.grids.shapes import Blueprint
from printmaze.mazes.algorithms import carve_around
from printmaze.mazes.difficulty import HIGHEST, LOWEST, Score, effort_of, measure
from printmaze.mazes.ends import ends_for
from printmaze.mazes.loops import Loops, braid
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.recipe import Recipe
from printmaze.mazes.reveal import hide
from printmaze.mazes.rng import Rng
from printmaze.mazes.row_algorithms import ROW_ALGORITHMS
from printmaze.mazes.swaps import Swap, graft, reroute, sprout
from printmaze.mazes.tree import Parents, Route, dead_ends, is_open, rooted_at, shortest_routes
from printmaze.mazes.weave import Weave, weave

ROUNDS = 5  # each on a grid resized by what the last one showed, unless the size is given
MEASUREMENTS = 600  # in a round; fewer on grids of more than LARGE cells
LARGE = 10_000
PATIENCE, WIDE = 8, 0.3  # this many draws in a row, each this many levels off, end a round early
DOOR_TRIES = 4
BRAID_TRIES = 2
STALL = 25  # failed swaps in a row, after which a fresh draw is the better bet
REDRAW_CELLS = 300  # a small maze is drawn again until it has cost this many cells, before any swap
DRIFT = 0.03  # swaps may move the share of dead ends this far
REACH = 0.6  # the straight line between the doors may take this share of the effort


class Draft(NamedTuple):
    start: End
    finish: End
    route: Route
    score: Score
    opened: Flags | None = None  # for each link, once loops make the maze more than the route's tree


def make_maze(recipe: Recipe, rng: Rng) -> CarvedMaze:
    boost, scores = 1.0, []
    for _ in range(ROUNDS):
        search = Search(recipe, recipe.blueprint(boost), rng)
        if maze := search.run():
            return maze
        scores += search.scores
        if recipe.size and search.grid.size > LARGE:
            break  # one round is long, and says enough
        if recipe.target:
            typical = median(score.effort for score in search.scores)
            boost *= min(1.5, max(0.5, effort_of(recipe.target) / typical))
    raise _out_of_reach(recipe, scores)


class Search:
    """The hunt for one maze on one grid."""

    def __init__(self, recipe: Recipe, blueprint: Blueprint, rng: Rng) -> None:
        self.recipe, self.blueprint, self.rng = recipe, blueprint, rng
        self.grid = blueprint.grid
        self.ends = ends_for(
            self.grid, recipe.ends, REACH * effort_of(recipe.target) if recipe.target else inf
        )
        self.weave = Weave(self.grid)
        self.budget = max(40, MEASUREMENTS * min(1, LARGE / self.grid.size))
        self.scores: list[Score] = []  # of each draw that fell short

    def run(self) -> CarvedMaze | None:
        recipe, aim = self.recipe, self.recipe.target
        while self.budget > 0 and not self._wrong_size():
            draft = self._draw(aim)
            practised = (len(self.scores) + 1) * self.grid.size >= REDRAW_CELLS
            if aim and practised and recipe.algorithm not in ROW_ALGORITHMS:
                draft = self._swap_toward(aim, draft)
            if recipe.loops:
                tree, draft = draft, self._best(recipe.target, self._braided(draft, recipe.loops))
                if aim and recipe.target:  # loops move the level, so aim the next tree off by as much
                    aim = (aim + recipe.target + tree.score.level - draft.score.level) / 2
            if not self._miss(recipe.target, draft):
                return self._finish(draft)
            self.scores.append(draft.score)
        return None

    def _wrong_size(self) -> bool:
        """Whether the last several draws all missed widely on one side, and the size is free to change."""
        target = self.recipe.target
        if not target or self.recipe.size or len(self.scores) < PATIENCE:
            return False
        errors = [score.level - target for score in self.scores[-PATIENCE:]]
        return max(errors) < -WIDE or (min(errors) > WIDE and not self.recipe.shape)

    def _miss(self, aim: float | None, draft: Draft) -> float:
        stops = (
            self.recipe.stops and self.recipe.stops + 1 + np.isin(draft.route.cells, self.weave.cells).sum()
        )
        return (draft.score.miss(aim) if aim else 0) + 0.2 * max(0, int(stops) - len(draft.route.cells))

    def _measure(self, parents: Parents, start: End, finish: End) -> Draft:
        self.budget -= 1
        route = Route(parents, start.cell)
        return Draft(start, finish, route, measure(route, self.grid.centres, self.grid.stride))

    def _with_ends(self, parents: Parents) -> Draft:
        start, finish = self.ends.choose(partial(rooted_at, parents), self.rng)
        return self._measure(rooted_at(parents, finish.cell), start, finish)

    def _draw(self, aim: float | None) -> Draft:
        """A fresh tree, with the best of a few pairs of doors."""
        recipe, grid, rng = self.recipe, self.grid, self.rng
        if recipe.reveal:
            opened, start, finish = hide(grid, self.blueprint.size, recipe.reveal, recipe.ends, rng)
            parents = carve_around(grid, opened, recipe.carve, rng)
            return self._measure(rooted_at(parents, finish.cell), start, finish)
        if recipe.algorithm in ROW_ALGORITHMS:
            parents = ROW_ALGORITHMS[recipe.algorithm](*self.blueprint.size, rng)
        else:
            self.weave = weave(grid, recipe.weave, self.ends.inside, rng)
            parents = carve_around(self.weave.free, self.weave.opened, recipe.carve, rng)
        drafts = (self._with_ends(parents) for _ in range(min(DOOR_TRIES, self.ends.choices)))
        return self._best(aim, drafts)

    def _best(self, aim: float | None, drafts: Iterator[Draft]) -> Draft:
        """The first draft that meets the aim, or else the nearest."""
        misses = []
        for draft in drafts:
            if not (miss := self._miss(aim, draft)):
                return draft
            misses.append((miss, draft))
        return min(misses, key=itemgetter(0))[1]

    def _swap_toward(self, aim: float, draft: Draft) -> Draft:
        """Keep each swap that brings the maze nearer its aim and leaves it its look."""
        pinned = set(map(frozenset, self.weave.opened.T.tolist()))
        plain, drift = dead_ends(draft.route.parents), max(1, DRIFT * self.grid.size)
        miss, stalled, walls = self._miss(aim, draft), 0, None
        while miss and stalled < STALL and self.budget > 0:
            stalled += 1
            if walls is None:
                walls = self.weave.free.links[:, ~is_open(draft.route.parents, self.weave.free.links)]
                walls = np.hstack([walls, walls[::-1]])
            swap = self._propose(aim, draft, walls)
            if not swap or {swap.cut, int(draft.route.parents[swap.cut])} in pinned:
                continue
            parents = swap.applied(draft.route.parents)
            if abs(dead_ends(parents) - plain) > drift:
                continue
            trial = (
                self._with_ends(parents)
                if self.ends.by_tree
                else self._measure(parents, draft.start, draft.finish)
            )
            if (trial_miss := self._miss(aim, trial)) < miss:
                draft, miss, stalled, walls = trial, trial_miss, 0, None
        return draft

    def _propose(self, aim: float, draft: Draft, walls: Pairs) -> Swap | None:
        route, score, rng = draft.route, draft.score, self.rng
        lacking = effort_of(aim) - score.effort
        if score.flatness(aim) and rng.roll() < 0.5:
            return sprout(route, walls, rng)
        if rng.roll() < 0.6:
            steps = lacking * len(route.cells) / score.effort
            return reroute(route, walls, steps * (0.3 + rng.roll()), rng)
        return sprout(route, walls, rng) if lacking > 0 else graft(route, walls, rng)

    def _braided(self, tree: Draft, loops: Loops) -> Iterator[Draft]:
        """A few sets of loops, each with a few starts, which cost no new search for shortest routes."""
        for _ in range(BRAID_TRIES):
            opened = braid(self.grid, tree.route, loops, self.weave.cells, self.rng)
            passages = np.hstack([self.grid.links[:, opened], self.weave.tunnels])
            toward = shortest_routes(Graph(self.grid.size, passages))
            start, finish = self.ends.choose(toward, self.rng) if self.ends.by_tree else tree[:2]
            parents = toward(finish.cell)
            self.budget -= 4  # all that costs as much as several measurements
            extra = passages[:, ~is_open(parents, passages)]
            for door in [start, *self.rng.shuffled(self.ends.starts_for(finish))[: 2 * DOOR_TRIES]]:
                draft = self._measure(parents, door, finish)._replace(opened=opened)
                one, other = draft.route.fork[extra]
                if door is start or (one != other).any():  # there is still a second route
                    yield draft

    def _finish(self, draft: Draft) -> CarvedMaze:
        opened = is_open(draft.route.parents, self.grid.links) if draft.opened is None else draft.opened
        return CarvedMaze(
            self.blueprint,
            self.grid.size,
            np.packbits(opened).tobytes(),
            self.weave.cells,
            self.weave.tunnels,
            draft.start,
            draft.finish,
            draft.route.cells.astype(np.min_scalar_type(self.grid.size)),
            draft.score,
            bool(self.recipe.reveal),
        )


def _out_of_reach(recipe: Recipe, scores: list[Score]) -> JobError:
    target = recipe.target
    if target is None or recipe.stops > 0.7 * effort_of(target):
        return JobError(
            f"this trail needs a route of {recipe.stops + 1} cells, more than this maze gives; "
            f"use a shorter trail, or a {'larger size' if target is None else 'higher difficulty'}",
            "trail",
        )
    # Not the luckiest draw, so that the level named is one that will work.
    sound = [score.level for score in scores if not score.flatness(score.level)]
    levels = sorted(sound or [score.level for score in scores], key=lambda level: abs(level - target))
    reached = levels[len(levels) // 8]
    too_high = reached < target
    level = min(floor(reached * 10) / 10, HIGHEST) if too_high else ceil(reached * 10) / 10
    changes = [f"difficulty: {level:g}"] if sound and LOWEST <= level <= HIGHEST else []
    if recipe.size:
        changes.append(f"a {'larger' if too_high else 'smaller'} size (or none)")
    if recipe.shape and not too_high:
        changes.append("a simpler shape")
    if recipe.loops:
        changes.append("fewer loops")
    if recipe.ends not in ("top-bottom", "farthest" if too_high else "center"):
        changes.append("ends: top-bottom")
    if recipe.algorithm != "growing-tree" or not changes:
        changes.append("another algorithm")
    return JobError(
        f"this maze cannot reach level {target:g}: the {'highest' if too_high else 'lowest'} it reaches is "
        f"{f'about {level:g}' if level >= LOWEST else f'under {LOWEST}'}; use {either(changes)}",
        "difficulty",
        "age",
        "size",
        "shape",
    )
