"""What a level means for a hidden picture: how fine it is, and how many wrong turns leave its route."""

from typing import TYPE_CHECKING

import numpy as np

from printmaze.arrays import Ints, Pairs
from printmaze.grids.graph import Graph, Groups, components
from printmaze.grids.grid import Grid
from printmaze.grids.shapes import Shape
from printmaze.mazes.rng import Rng

if TYPE_CHECKING:
    from printmaze.mazes.recipe import Recipe

LEAST_DETAIL = 0.4  # of the cells across that a shape would have, as blocks
LEAST_ACROSS = 9  # blocks; with fewer, a heart loses its notch
COARSEST, FINE = 2.5, 6  # levels: up to the first a picture is at its coarsest, and from the second it is fine
FEW_TURNS = 4.5  # up to this level, wrong turns are few and short
LONGEST_TURN = 6  # cells


def extent_to_hide(recipe: "Recipe", picture: Shape, level: float) -> tuple[float, float]:
    """A picture is made of blocks of two cells each way, with a block of margin all round."""
    across = 2 * max(picture.width, picture.height * recipe.aspect) / max(picture.width, picture.height)
    coarse = picture.detail * LEAST_DETAIL
    fine = max(picture.detail * (0.45 + level / 20), 10 + level)
    blocks = float(np.interp(level, (COARSEST, FINE), (max(coarse, 0 if picture.lettering else LEAST_ACROSS), fine)))
    width = max(min(blocks * across + 4, recipe.room), coarse * across + 6, 15, 15 * recipe.aspect)
    return width, width / recipe.aspect


def with_few_turns(grid: Grid, line: Pairs, scraps: Pairs, start: int, level: float, rng: Rng) -> Pairs:
    """A whole maze round the route's `line`, with about two short wrong turns to a level.

    The rest of the background is joined up within itself, and meets the route as near the finish as it can.
    """
    step = _steps_along(Graph(grid.size, line), start)
    on_route = step >= 0
    links = grid.links[:, rng.order(grid.links.shape[1])]
    ways_off = links[:, on_route[links].sum(axis=0) == 1]
    forks, beside = step[ways_off].max(axis=0), np.where(on_route[ways_off[0]], ways_off[1], ways_off[0])

    piece = components(grid.size, scraps)
    cells = np.bincount(piece)[piece[beside]]
    turns = np.flatnonzero((cells > 1) & (cells <= LONGEST_TURN))[: round(2 * level)]
    apart = on_route | np.isin(piece, piece[beside[turns]])
    background = links[:, ~apart[links].any(axis=0)]
    last_first = ways_off[:, np.argsort(-forks, kind="stable")]
    # A cell that only a wrong turn touches is joined last.
    offers = np.hstack([line, scraps, ways_off[:, turns], background, last_first, links])
    return offers[:, list(map(Groups(grid.size).join, *offers.tolist()))]


def _steps_along(line: Graph, start: int) -> Ints:
    """For each cell, how far along the line it is; -1 off it."""
    neighbours, step = line.neighbours(), np.full(line.size, -1)
    ahead, count = [start], 0
    while ahead:
        step[ahead[0]], count = count, count + 1
        ahead = [cell for cell in neighbours[ahead[0]] if step[cell] < 0]
    return step
