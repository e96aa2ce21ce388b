"""Walls as lines along the borders that stand."""

from typing import NamedTuple

import numpy as np

from printmaze.arrays import Floats, Ints, Pairs, Points
from printmaze.drawing.strokes import CURVE_VERBS, Layer, fine_resolution, strokes
from printmaze.graphics.paths import VectorPath, trace
from printmaze.grids.curves import Chains
from printmaze.grids.grid import Grid
from printmaze.mazes.maze import CarvedMaze

ROUNDING = 0.42  # how far from a corner a rounded wall starts to turn
LEAST_ANGLE = 0.45  # in radians, of a corner that is worth rounding


class _Fillets(NamedTuple):
    """The curves that take the place of sharp corners."""

    trims: Floats  # the share that each border gives up at its start, then at its end
    borders: Pairs  # the two that each fillet joins
    points: Points  # a row of four for each fillet


def wall_lines(maze: CarvedMaze, rounded: bool, outlined: bool) -> list[Layer]:
    """The walls. A shape's outline is a second layer, to be inked more boldly."""
    grid, standing = maze.grid, np.flatnonzero(maze.walls)
    fillets = _fillets(grid, standing) if rounded else None
    cap = "round" if rounded else grid.drafting.cap
    layers = [Layer(_path(grid, standing, fillets), cap)]
    if outlined:
        # Corridors between its parts stay light, or they would be read as strokes of a letter.
        one, other = np.append(~grid.joins, False)[grid.sides[:, standing]]  # the spare entry takes OUTSIDE
        layers.append(Layer(_path(grid, standing[one != other], fillets), cap, bold=True))
    return layers


def _path(grid: Grid, borders: Ints, fillets: _Fillets | None) -> VectorPath:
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


def _fillets(grid: Grid, standing: Ints) -> _Fillets:
    """One for each corner where just two walls meet at an angle."""
    chains = grid.chains(standing)
    share = np.minimum(0.5, ROUNDING / chains.lengths)

    # These list the tips of the walls: all their starts, then all their ends.
    corners = grid.borders[:, standing].ravel()
    pulled_back = np.append(chains.at(share), chains.at(1 - share))
    paired = np.flatnonzero(np.bincount(corners)[corners] == 2)
    tips = paired[corners[paired].argsort(kind="stable")].reshape(-1, 2).T

    corner, (one, other) = grid.corners[corners[tips[0]]], pulled_back[tips]
    sharp = abs(np.angle((one - corner) / (corner - other))) > LEAST_ANGLE
    points = np.stack([one, 0.4 * one + 0.6 * corner, 0.4 * other + 0.6 * corner, other], axis=1)
    ends, walls = np.divmod(tips[:, sharp], len(standing))
    trims = np.zeros(grid.borders.shape)
    trims[ends, standing[walls]] = share[walls]
    return _Fillets(trims, standing[walls], points[sharp])
