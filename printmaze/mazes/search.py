"""The hunt for one maze on one grid: by doors, draws and swaps, within a count of measurements."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from math import inf
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from printmaze.arrays import Flags, Pairs
from printmaze.grids.blueprint import Blueprint
from printmaze.grids.doors import End
from printmaze.grids.graph import Graph
from printmaze.mazes.algorithms import carve_around
from printmaze.mazes.difficulty import Score, effort_of, measure
from printmaze.mazes.ends import ends_for
from printmaze.mazes.loops import Loops, braid
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.recipe import Recipe
from printmaze.mazes.reveal import hide
from printmaze.mazes.rng import Rng
from printmaze.mazes.rounding import DIGITS
from printmaze.mazes.row_algorithms import ROW_ALGORITHMS
from printmaze.mazes.swaps import Swap, graft, reroute, sprout
from printmaze.mazes.through import THROUGH, LetterCells, chain_of, route_through
from printmaze.mazes.ties import exact_luck
from printmaze.mazes.tree import Parents, Route, dead_ends, is_open, rooted_at, shortest_routes
from printmaze.mazes.weave import Weave, weave

MEASUREMENTS = 600  # in a round; fewer on grids of more than LARGE cells
LARGE = 10_000
PATIENCE, WIDE = 8, 0.3  # this many draws in a row, each this many levels off, end a round early
DOOR_TRIES = 4
BRAID_TRIES = 2
TURN_TRIES = 4  # sets of wrong turns, round a route that is settled
STALL = 25  # failed swaps in a row, after which a fresh draw is the better bet
REDRAW_CELLS = 300  # a small maze is drawn again until it has cost this many cells, before any swap
DRIFT = 0.03  # swaps may move the share of dead ends this far
REACH = 0.6  # the straight line between the doors may take this share of the effort
SHAPE_REACH = 0.75  # or this share of a shape's width, so that an easy route does not clip one corner


class Draft(NamedTuple):
    """A maze that has been measured, and may yet be changed or dropped."""

    start: End
    finish: End
    route: Route
    score: Score
    opened: Flags | None = None  # for each link, once loops make the maze more than the route's tree


class Search:
    def __init__(self, recipe: Recipe, blueprint: Blueprint, rng: Rng) -> None:
        self.recipe, self.blueprint, self.rng = recipe, blueprint, rng
        self.grid = blueprint.grid
        reach = REACH * effort_of(recipe.target) if recipe.target else inf
        if recipe.shape:
            low, high = self.grid.bounds
            reach = max(reach, SHAPE_REACH * min((high - low).real, (high - low).imag))
        self.ends = ends_for(self.grid, recipe.ends, reach)
        self.weave = Weave(self.grid)
        self.budget = max(40, MEASUREMENTS * min(1, LARGE / self.grid.size))
        self.scores: list[Score] = []  # of each draw that fell short

    def run(self) -> CarvedMaze | None:
        """The first maze that will do, or None once the budget is spent or the grid proves the wrong size."""
        recipe, aim = self.recipe, self.recipe.target
        while self.budget > 0 and not self._wrong_size():
            draft = self._draw(aim)
            redrawn_enough = (len(self.scores) + 1) * self.grid.size >= REDRAW_CELLS
            if aim and redrawn_enough and recipe.algorithm not in ROW_ALGORITHMS:
                draft = self._swap_toward(aim, draft)
            if recipe.loops:
                tree = draft
                braided = self._braided(tree, recipe.loops)
                if not (first := next(braided, None)):
                    self.budget -= 20  # a tree with no room for the loops seldom has a roomier sibling
                    continue
                draft = self._best(recipe.target, chain([first], braided))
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
        errors = [round(score.level - target, DIGITS) for score in self.scores[-PATIENCE:]]
        return max(errors) < -WIDE or (min(errors) > WIDE and not self.recipe.shape)

    def _miss(self, aim: float | None, draft: Draft) -> float:
        """How far a draft is from its aim and from having room for its trail; 0 when it will do."""
        off_level = draft.score.miss(aim) if aim else 0
        return round(off_level + 0.2 * self._cells_short(draft.route), DIGITS)

    def _cells_short(self, route: Route) -> int:
        """How many more cells the route needs for the trail's stops, none of which can be on a crossing."""
        if not self.recipe.stops:
            return 0
        crossings = int(np.isin(route.cells, self.weave.cells).sum())
        return max(0, self.recipe.stops + 1 + crossings - len(route.cells))

    def _measure(self, parents: Parents, start: End, finish: End) -> Draft:
        self.budget -= 1
        return Draft(start, finish, *measure(parents, start.cell, self.grid))

    def _with_ends(self, parents: Parents) -> Draft:
        start, finish = self.ends.choose(partial(rooted_at, parents), self.rng)
        return self._measure(rooted_at(parents, finish.cell), start, finish)

    def _draw(self, aim: float | None) -> Draft:
        """A fresh tree, with the best of a few pairs of doors."""
        recipe, grid, rng = self.recipe, self.grid, self.rng
        if recipe.reveal:
            opened, start, finish = hide(
                grid, self.blueprint.size, recipe.reveal, recipe.ends, rng, recipe.level
            )
            parents = carve_around(grid, opened, recipe.carve, rng)
            return self._measure(rooted_at(parents, finish.cell), start, finish)
        if recipe.ends in THROUGH and (letters := chain_of(grid)):
            return self._through(letters)
        if recipe.algorithm in ROW_ALGORITHMS:
            parents = ROW_ALGORITHMS[recipe.algorithm](*self.blueprint.size, rng)
        else:
            self.weave = weave(grid, recipe.weave, self.ends.inside, rng)
            parents = carve_around(self.weave.free, self.weave.opened, recipe.carve, rng)
        drafts = (self._with_ends(parents) for _ in range(min(DOOR_TRIES, self.ends.choices)))
        return self._best(aim, drafts)

    def _through(self, letters: LetterCells) -> Draft:
        """A route through every letter, with the wrong turns that bring it nearest its level."""
        recipe, grid, rng = self.recipe, self.grid, self.rng
        start, finish = rng.pick(letters.pairs)
        cells = route_through(grid, letters, start.cell, finish.cell, 2 * recipe.stops, rng)
        beside = grid.links[:, np.isin(grid.links, cells).any(axis=0)]
        self.weave = weave(grid, recipe.weave, set(beside.ravel().tolist()), rng)
        opened = np.hstack([self.weave.opened, [cells[:-1], cells[1:]]])
        trees = (carve_around(self.weave.free, opened, recipe.carve, rng) for _ in range(TURN_TRIES))
        return self._best(
            recipe.level, (self._measure(rooted_at(tree, finish.cell), start, finish) for tree in trees)
        )

    def _best(self, aim: float | None, drafts: Iterator[Draft]) -> Draft:
        """The first draft that meets the aim, or else the nearest."""
        misses = []
        for draft in drafts:
            miss = self._miss(aim, draft)
            if not miss:
                return draft
            misses.append((miss, draft))
        return min(misses, key=itemgetter(0))[1]

    def _swap_toward(self, aim: float, draft: Draft) -> Draft:
        """Keep each swap that brings the maze nearer its aim and leaves it its look."""
        pinned = set(map(frozenset, self.weave.opened.T.tolist()))  # the passages of crossings
        first_dead_ends = dead_ends(draft.route.parents)
        drift = max(1, DRIFT * self.grid.size)
        miss, stalled = self._miss(aim, draft), 0
        while miss and stalled < STALL and self.budget > 0:
            if not stalled:  # the draft is new
                walls = self._walls(draft.route.parents)
            stalled += 1
            swap = self._propose(aim, draft, walls)
            if not swap or {swap.cut, int(draft.route.parents[swap.cut])} in pinned:
                continue
            parents = swap.applied(draft.route.parents)
            if abs(dead_ends(parents) - first_dead_ends) > drift:
                continue
            if self.ends.by_tree:
                trial = self._with_ends(parents)
            else:
                trial = self._measure(parents, draft.start, draft.finish)
            trial_miss = self._miss(aim, trial)
            if trial_miss < miss or (trial_miss == miss and self._wins_tie(aim, trial, draft)):
                draft, miss, stalled = trial, trial_miss, 0
        return draft

    def _wins_tie(self, aim: float, trial: Draft, draft: Draft) -> bool:
        """Whether a trial that misses by as much as the draft is the less lucky, where luck is at fault."""
        if self.recipe.grid != "square" or not draft.score.excess_luck(aim):
            return False
        return exact_luck(trial.route, self.grid) < exact_luck(draft.route, self.grid)

    def _walls(self, parents: Parents) -> Pairs:
        """The walls that a swap may open, each seen from both sides."""
        links = self.weave.free.links
        walls = links[:, ~is_open(parents, links)]
        return np.hstack([walls, walls[::-1]])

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
            if opened is None:
                return
            passages = np.hstack([self.grid.links[:, opened], self.weave.tunnels])
            toward = shortest_routes(Graph(self.grid.size, passages))
            start, finish = tree.start, tree.finish
            if self.ends.by_tree:
                start, finish = self.ends.choose(toward, self.rng)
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
