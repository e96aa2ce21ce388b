"""Walls as lines along the borders that stand."""

from typing import NamedTuple

import numpy as np

from printmaze.arrays import Floats, Ints, Pairs, Points
from printmaze.drawing.runs import continuous, flowing
from printmaze.drawing.strokes import CURVE_VERBS, Layer, fine_resolution, strokes
from printmaze.graphics.paths import VectorPath, trace
from printmaze.grids.curves import Chains
from printmaze.grids.grid import OUTSIDE, Grid
from printmaze.mazes.maze import CarvedMaze

ROUNDING = 0.42  # how far from a corner a rounded wall starts to turn
LEAST_ANGLE = 0.45  # in radians, of a corner that is worth rounding
STUB = 0.45  # a free-ended wall that is shorter is left out


class Fillets(NamedTuple):
    """The curves that take the place of sharp corners."""

    trims: Floats  # the share that each border gives up at its start, then at its end
    borders: Pairs  # the two that each fillet joins
    points: Points  # a row of four for each fillet
    corners: Ints  # that they cut off


def wall_lines(maze: CarvedMaze, rounded: bool, outlined: bool) -> list[Layer]:
    """The walls. A shape's outline is a second layer, to be inked more boldly."""
    grid = maze.grid
    standing, outline = _standing(maze, outlined)
    fillets, cap = None, "round" if rounded else grid.drafting.cap
    if grid.drafting.flowing:
        walls = _flowing_path(grid, standing, outline)
    else:
        fillets = _fillets(grid, standing, outline) if rounded else None
        walls = _path(grid, standing, fillets)
    if not outlined:
        return [Layer(walls, cap)]
    if _is_fitted(grid) or grid.drafting.flowing:
        bold = Layer(trace(*continuous(grid, outline), fine_resolution(grid)), "round", bold=True)
    else:
        bold = Layer(_path(grid, outline, fillets), cap, bold=True)
    return [Layer(walls, cap), bold]


def fillets_of(maze: CarvedMaze, outlined: bool) -> Fillets | None:
    """Those of its rounded walls. Flowing walls have none, and their rim stays as it is."""
    return None if maze.grid.drafting.flowing else _fillets(maze.grid, *_standing(maze, outlined))


def _is_fitted(grid: Grid) -> bool:
    return grid.passable is not None  # a plain lattice has no border to rule out


def _standing(maze: CarvedMaze, outlined: bool) -> tuple[Ints, Ints]:
    """The borders to draw, and those of them that are a shape's outline."""
    standing: Ints = np.flatnonzero(maze.walls)
    if _is_fitted(maze.grid):
        standing = _without_stubs(maze.grid, standing)
    return standing, _outline(maze.grid, standing) if outlined else standing[:0]


def _outline(grid: Grid, standing: Ints) -> Ints:
    """Corridors between a shape's parts stay light, or they would be read as strokes of a letter."""
    one, other = np.append(~grid.joins, False)[grid.sides[:, standing]]  # the spare entry takes OUTSIDE
    return np.asarray(standing[one != other])


def _without_stubs(grid: Grid, standing: Ints) -> Ints:
    """A short wall with a free end shuts no way, and looks like a slip of the pen."""
    short = (grid.sides[1, standing] != OUTSIDE) & (grid.chains(standing).lengths.round(6) < STUB)
    while True:
        corners = grid.borders[:, standing]
        stubs = short & (np.bincount(corners.ravel())[corners] == 1).any(axis=0)
        if not stubs.any():
            return standing
        standing, short = standing[~stubs], short[~stubs]


def _flowing_path(grid: Grid, standing: Ints, outline: Ints) -> VectorPath:
    """The rim, the outline and borders with bends of their own stay as they are."""
    exact = grid.sides[1] == OUTSIDE
    exact[outline] = True
    for bent in (grid.curves.bend_counts, grid.curves.turns):
        if bent is not None:
            exact |= bent != 0
    pinned = np.zeros(len(grid.corners), bool)
    pinned[grid.borders[:, exact]] = True
    lines, line_verbs = continuous(grid, standing[exact[standing]])
    curves, curve_verbs = flowing(grid, standing[~exact[standing]], pinned)
    points, verbs = np.append(lines, curves), np.append(line_verbs, curve_verbs)
    return trace(points, verbs, 2 * fine_resolution(grid))  # a curve shows a misplaced point sooner


def _path(grid: Grid, borders: Ints, fillets: Fillets | None) -> VectorPath:
    chains = grid.chains(borders)
    if fillets is None:
        return trace(*_stroked(chains), 1 if grid.drafting.whole_corners else fine_resolution(grid))
    head, tail = fillets.trims[:, borders]
    points, verbs = _stroked(chains.part(head, 1 - tail))
    curves = fillets.points[np.isin(fillets.borders, borders).all(axis=0)]
    points, verbs = np.append(points, curves), np.append(verbs, np.tile(CURVE_VERBS, len(curves)))
    return trace(points, verbs, fine_resolution(grid))


def _stroked(chains: Chains) -> tuple[Points, Ints]:
    return strokes(chains.segments, may_bend=chains.owners[1:] == chains.owners[:-1])


def _fillets(grid: Grid, standing: Ints, outline: Ints) -> Fillets:
    """One for each corner where just two walls meet at an angle, unless one follows a shape's own curve."""
    exact = outline if _is_fitted(grid) else outline[:0]
    chains = grid.chains(standing)
    share = np.minimum(0.5, ROUNDING / chains.lengths)

    # These list the tips of the walls: all their starts, then all their ends.
    corners = grid.borders[:, standing].ravel()
    pulled_back = np.append(chains.at(share), chains.at(1 - share))
    paired = np.flatnonzero((np.bincount(corners)[corners] == 2) & ~np.isin(corners, grid.borders[:, exact]))
    tips = paired[corners[paired].argsort(kind="stable")].reshape(-1, 2).T

    corner, (one, other) = grid.corners[corners[tips[0]]], pulled_back[tips]
    sharp = abs(np.angle((one - corner) / (corner - other))) > LEAST_ANGLE
    points = np.stack([one, 0.4 * one + 0.6 * corner, 0.4 * other + 0.6 * corner, other], axis=1)
    ends, walls = np.divmod(tips[:, sharp], len(standing))
    trims = np.zeros(grid.borders.shape)
    trims[ends, standing[walls]] = share[walls]
    return Fillets(trims, standing[walls], points[sharp], corners[tips[0, sharp]])
