"""One winding way with no forks, for pencil control.

A random way between the ends has one stretch after another drawn again, and keeps each change that makes it
a better line: of the right length, spread over the page, and with bends that a small hand can take.
"""

from functools import partial
from math import floor, isinf, sqrt
from typing import TYPE_CHECKING

import numpy as np

from printmaze.arrays import Ints
from printmaze.errors import JobError
from printmaze.grids.blueprint import Blueprint
from printmaze.grids.doors import End
from printmaze.grids.graph import Neighbours
from printmaze.grids.grid import Grid
from printmaze.grids.tilings import TILINGS, Size
from printmaze.mazes.algorithms import growing_tree
from printmaze.mazes.difficulty import LOWEST, Score, effort_of
from printmaze.mazes.ends import ends_for
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.rng import Rng
from printmaze.mazes.rounding import DIGITS
from printmaze.mazes.tree import follow, rooted_at

if TYPE_CHECKING:
    from printmaze.mazes.recipe import Recipe

SHORTEST, LONGEST = 2.0, 2.9  # as levels, which also give a shape cells enough to wind through
SHARES = (0.42, 0.7)  # of the cells, that the shortest and the longest way pass through
ACROSS = 8  # cells, where no page sets a corridor
WIDER = 1.12  # than the room that a recipe is given: the paper kept spare goes to markers above and below
TALLER = 1.2  # where the markers stand in clearings instead
CHANGES = 400
STRETCH = 8  # the most steps that are drawn again at once
STRAIGHT, HAIRPIN = 0.3, 1.8  # radians: a turn of less is no bend, and one of more is too sharp
# With no choice to make, a way is as easy as a maze can be, however long it is.
NO_CHOICES = Score(effort_of(LOWEST), luck=1, junctions=0)


def size_to_trace(recipe: "Recipe") -> Size:
    """As many corridors as the page has room for."""
    tiling = TILINGS[recipe.grid]
    width = ACROSS if isinf(recipe.room) else recipe.room
    for_trail = sqrt(2 * recipe.stops * recipe.aspect)
    width = max(width, 4, 4 * recipe.aspect, for_trail)
    taller = TALLER if recipe.ends == "inside" else 1
    height = floor(taller * width / recipe.aspect)
    wider = 1 if recipe.ends == "left-right" else WIDER
    return tiling.size_for(wider * width * tiling.pitch, height * tiling.pitch, symmetric=False)


def make_tracing(recipe: "Recipe", rng: Rng) -> CarvedMaze:
    blueprint = recipe.any_blueprint(rng)
    grid = blueprint.grid
    toward = partial(rooted_at, growing_tree(grid, rng, 0.1))
    start, finish = ends_for(grid, recipe.ends).choose(toward, rng)
    share = float(np.interp(recipe.level or SHORTEST, (SHORTEST, LONGEST), SHARES))
    length = max(round(share * grid.size), recipe.stops + 4)
    way = _wound(grid, follow(toward(finish.cell), start.cell).tolist(), length, rng)
    if len(way) <= recipe.stops:
        raise JobError(
            "the way is too short for its trail; use a larger size or fewer items", "trail", "size"
        )
    return _alone(blueprint, np.array(way), start, finish)


def _wound(grid: Grid, way: list[int], length: int, rng: Rng) -> list[int]:
    """A better line between the same ends, of about `length` cells."""
    neighbours = grid.neighbours()
    faults = _faults(grid, way, length)
    for _ in range(min(CHANGES, 2_000_000 // grid.size)):
        first = rng.below(len(way) - 1)
        last = min(len(way) - 1, first + 1 + rng.below(STRETCH))
        before, after = way[:first], way[last + 1 :]
        if stretch := _wander(neighbours, way[first], way[last], {*before, *after}, rng):
            trial = before + stretch + after
            trial_faults = _faults(grid, trial, length)
            if trial_faults <= faults:
                way, faults = trial, trial_faults
    return way


def _wander(neighbours: Neighbours, first: int, last: int, taken: set[int], rng: Rng) -> list[int]:
    """A random line between two cells, off those that are taken; empty if a short search finds none."""
    line, seen, longest = [first], taken | {first}, 3 + rng.below(STRETCH + 2)
    for _ in range(8 * STRETCH):
        if not line or line[-1] == last:
            return line
        free = [cell for cell in neighbours[line[-1]] if cell not in seen]
        if free and len(line) < longest:
            line.append(rng.pick(free))
            seen.add(line[-1])
        else:
            line.pop()
    return []


def _faults(grid: Grid, way: list[int], length: int) -> float:
    """How far a way is from a good line."""
    cells = np.array(way)
    steps = np.diff(grid.centres[cells])
    turns = np.angle(steps[1:] / steps[:-1]).round(6)
    straight = abs(turns) < STRAIGHT
    dull = np.count_nonzero(straight[2:] & straight[1:-1] & straight[:-2])
    fiddly = np.count_nonzero(~straight[1:] & ~straight[:-1])
    sharp = np.count_nonzero(abs(turns) > HAIRPIN)

    near = np.bincount(cells, minlength=grid.size) > 0
    near[grid.links[:, near[grid.links].any(axis=0)]] = True
    bare = grid.size - np.count_nonzero(near)
    return round(float(abs(len(way) - length) + 0.8 * bare + 0.7 * dull + 0.4 * fiddly + 1.5 * sharp), DIGITS)


def _alone(blueprint: Blueprint, way: Ints, start: End, finish: End) -> CarvedMaze:
    """The way as a maze, on a grid of only its own cells."""
    whole = blueprint.grid
    keep = np.bincount(way, minlength=whole.size) > 0
    blueprint = blueprint._replace(kept=np.packbits(keep).tobytes())
    # Cells and borders keep their order, so each one's new number is the count of those kept before it.
    cell_number = keep.cumsum() - 1
    border_number = np.append(keep, False)[whole.sides].any(axis=0).cumsum() - 1

    def renumbered(end: End) -> End:
        door = None if end.door is None else int(border_number[end.door])
        return end._replace(cell=int(cell_number[end.cell]), door=door)

    route = cell_number[way]
    one, other = route.argsort()[blueprint.grid.links]  # as steps along the way
    opened = abs(one - other) == 1
    return CarvedMaze.flat(blueprint, (renumbered(start), renumbered(finish)), route, NO_CHOICES, opened)
