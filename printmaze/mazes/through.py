"""A route through every letter of a name, from a door in the first to a door in the last."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from printmaze.arrays import Floats, Ints
from printmaze.grids.blueprint import NAMES_KEPT
from printmaze.grids.doors import End, open_doors
from printmaze.grids.grid import Grid
from printmaze.grids.shapes import Letters
from printmaze.mazes.rng import Rng
from printmaze.mazes.tree import Route, follow, toward_nearest

THROUGH = ("across", "left-right")  # the ends that mean the first letter and the last
BETWEEN = -1  # the letter of a cell that only joins two
ENOUGH = 0.8  # of a letter's height: a route that spans so much leaves the rest to wrong turns
ROUNDS = 6  # of detours, at most one in each letter
NEARLY = 1.0  # corridors; doors that are so nearly the best take turns


class LetterCells(NamedTuple):
    letter: Ints  # of each cell, in reading order
    heights: Floats  # of each cell, as a share of its letter's
    pairs: list[tuple[End, End]]  # starts and finishes; none if the grid misses a letter


def chain_of(grid: Grid) -> LetterCells | None:
    """None unless the grid is fitted to a chain of letters."""
    backdrop = grid.backdrop
    if not (backdrop and isinstance(backdrop.source, Letters) and backdrop.source.stems):
        return None
    return _chain(grid)


@lru_cache(NAMES_KEPT)
def _chain(grid: Grid) -> LetterCells:
    import shapely

    backdrop = grid.backdrop
    assert backdrop and isinstance(backdrop.source, Letters)
    stems, points = backdrop.source.stems, ((grid.centres - backdrop.centre) / backdrop.width).round(6)
    letter, heights, reached = np.full(grid.size, BETWEEN), np.zeros(grid.size), True
    for number, stem in enumerate(stems):
        own, (_, top, _, bottom) = shapely.contains_xy(stem, points.real, points.imag), stem.bounds
        letter[own], heights[own] = number, ((bottom - points[own].imag) / (bottom - top)).round(4)
        reached &= bool(own.any() and np.ptp(heights[own]) > 0.85 - 2 / ((bottom - top) * backdrop.width))
    if not reached:
        return LetterCells(letter, heights, [])

    ends, heading = open_doors(grid), backdrop.source.heading

    def outermost(number: int, toward: complex) -> list[End]:
        own = [end for end in ends if letter[end.cell] == number and end.door is not None]
        ways = np.array([grid.doorways[end.door or 0] for end in own]).reshape(-1, 2)
        merit = (ways.sum(axis=1) * toward.conjugate()).real.round(4)
        return [end for end, its in zip(own, merit, strict=True) if its >= merit.max() - NEARLY]

    # Letters are joined at their feet, so high doors send the route through the first and the last.
    starts = outermost(0, -0.6 * heading - 0.8j)
    finishes = outermost(len(stems) - 1, 0.8 * heading - 0.6j if stems[1:] else 0.7 * heading + 0.7j)
    return LetterCells(
        letter, heights, [(one, other) for one in starts for other in finishes if one.cell != other.cell]
    )


def route_through(grid: Grid, chain: LetterCells, start: int, finish: int, least: int, rng: Rng) -> Ints:
    """The shortest way, with detours until it climbs each letter and has `least` cells, if it can."""
    cells = follow(toward_nearest(rng.exits(grid), rng.shuffled([finish])), start)
    for _ in range(ROUNDS + least):
        short = len(cells) < least
        wanting = [n for n in range(chain.letter.max() + 1) if short or _span(chain, cells, n) < ENOUGH]
        if not wanting:
            break
        parents = toward_nearest(rng.exits(grid), rng.shuffled(cells.tolist()))
        parents[cells[:-1]] = cells[1:]
        cells = _with_detours(grid, chain, Route(parents, start), wanting, short)
    return cells


def _span(chain: LetterCells, cells: Ints, letter: int) -> float:
    heights: list[float] = chain.heights[cells[chain.letter[cells] == letter]].tolist()
    return round(max(heights, default=0) - min(heights, default=0), 4)


def _with_detours(grid: Grid, chain: LetterCells, route: Route, letters: list[int], longer: bool) -> Ints:
    """A detour leaves the route by one branch, and comes back by another that touches it."""
    links = np.hstack([grid.links, grid.links[::-1]])
    links = links[:, (route.fork[links[0]] < route.fork[links[1]]) & route.depth[links].any(axis=0)]
    links = links[:, np.argsort(-route.depth[links].sum(axis=0), kind="stable")]
    cells, done = route.cells, len(route.cells)  # from the finish backward, so that earlier steps stay put
    to_route = np.where(route.depth, route.parents, np.arange(grid.size))
    for letter in reversed(letters):
        own = links[:, (chain.letter[links] == letter).all(axis=0) & (route.fork[links[1]] <= done)]
        best, merit = cells, (min(ENOUGH, _span(chain, cells, letter)), len(cells) if longer else np.inf)
        for pair in own.T[:8].tolist():
            if merit == (ENOUGH, np.inf):
                break
            leaves, returns = route.fork[pair].tolist()
            if not {letter, BETWEEN}.issuperset(chain.letter[cells[leaves + 1 : returns]].tolist()):
                continue
            out, back = (follow(to_route, cell)[:-1] for cell in pair)
            trial = np.concatenate([cells[: leaves + 1], out[::-1], back, cells[returns:]])
            its = (min(ENOUGH, _span(chain, trial, letter)), len(trial) if longer else np.inf)
            if its > merit:
                best, merit, done = trial, its, leaves
        cells = best
    return cells
