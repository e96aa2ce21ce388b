"""What a level means for a hidden picture: how fine it is, and how many wrong turns leave its route."""

from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from printmaze.arrays import Flags, Ints, Pairs
from printmaze.grids.graph import Graph, without_loops
from printmaze.grids.grid import Grid
from printmaze.grids.shapes import Shape
from printmaze.mazes.difficulty import GLANCE
from printmaze.mazes.rng import Rng

if TYPE_CHECKING:
    from printmaze.mazes.recipe import Recipe

LEAST_DETAIL = 0.4  # of the cells across that a shape would have, as blocks
PLAIN_DETAIL, PLAIN_ACROSS = 0.5, 11  # that share, and the blocks, with which it is plain to see
# Levels: up to the first a picture is at its coarsest, and from the second it is fine.
COARSEST, FINE = (2.5, 6)
EASY = 4.5  # and the levels below
LONGEST_TURN = 4  # cells


def is_easy(level: float | None) -> bool:
    """An easy picture has a thinner margin, for wider corridors, and its wrong turns are few and short."""
    return level is not None and level <= EASY


def margin_for(level: float | None) -> int:
    """The cells of background all round the picture."""
    return 1 if is_easy(level) else 2


def extent_to_hide(recipe: "Recipe", picture: Shape, level: float) -> tuple[float, float]:
    """A picture is made of blocks of two cells each way."""
    across = 2 * max(picture.width, picture.height * recipe.aspect) / max(picture.width, picture.height)
    plain = max(picture.detail * PLAIN_DETAIL, PLAIN_ACROSS)
    fine = max(picture.detail * (0.45 + level / 20), 10 + level)
    blocks, margins = float(np.interp(level, (COARSEST, FINE), (plain, fine))), 2 * margin_for(level)
    least = picture.detail * LEAST_DETAIL * across + margins + 2
    width = max(min(blocks * across + margins, recipe.room), least, 15, 15 * recipe.aspect)
    return width, width / recipe.aspect


def with_few_turns(grid: Grid, line: Pairs, scraps: Pairs, start: int, level: float, rng: Rng) -> Pairs:
    """A whole maze round the route's `line`, with about two short wrong turns to a level.

    The rest of the background is joined up within itself, and meets the route as near the finish as it can.
    """
    step = _steps_along(Graph(grid.size, line), start)
    on_route = step >= 0
    links = rng.links(grid)
    ways_off = links[:, on_route[links].sum(axis=0) == 1]
    forks = step[ways_off].max(axis=0)

    turns = _short_turns(grid, ways_off[:, forks < step.max() - GLANCE], on_route, round(2 * level), rng)
    apart = on_route.copy()
    apart[turns] = True
    background = np.hstack([scraps, links])
    background = background[:, ~apart[background].any(axis=0)]
    last_first = ways_off[:, np.argsort(-forks, kind="stable")]
    # A cell that only a wrong turn touches is joined last.
    return without_loops(grid.size, np.hstack([line, turns, background, last_first, links]))


def _short_turns(grid: Grid, ways_off: Pairs, on_route: Flags, count: int, rng: Rng) -> Pairs:
    """The passages of some dead ends. They keep off the rim, so as not to cut the background in two."""
    neighbours, passages = rng.exits(grid), list[tuple[int, int]]()
    taken = {*np.flatnonzero(on_route).tolist(), *grid.sides[0, grid.rim].tolist()}
    for one, other in ways_off.T.tolist():
        turn = [one, other] if on_route[one] else [other, one]
        if not count or turn[-1] in taken:
            continue
        for _ in range(LONGEST_TURN - 1):
            turn += [cell for cell in neighbours[turn[-1]] if cell not in taken and cell not in turn][:1]
        taken.update(turn)
        passages += pairwise(turn)
        count -= 1
    return np.array(passages, int).reshape(-1, 2).T


def _steps_along(line: Graph, start: int) -> Ints:
    """For each cell, how far along the line it is; -1 off it."""
    neighbours, step = line.neighbours(), np.full(line.size, -1)
    ahead, count = [start], 0
    while ahead:
        step[ahead[0]], count = count, count + 1
        ahead = [cell for cell in neighbours[ahead[0]] if step[cell] < 0]
    return step
