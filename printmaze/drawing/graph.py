"""A maze as a graph: cells are dots, and passages are lines."""

from typing import NamedTuple

import numpy as np

from printmaze.arrays import Ints, Pairs
from printmaze.drawing.answers import arrows_at
from printmaze.drawing.strokes import CURVE_VERBS, fine_resolution
from printmaze.graphics.paths import LINE, MOVE, VectorPath, polylines, trace
from printmaze.grids.graph import among
from printmaze.grids.grid import Grid
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.tree import passages_of

SWERVE = 0.24j  # of a tunnel, round the dot of the cell that it passes under


class GraphDrawing(NamedTuple):
    """All but the passages, which are the figure's walls."""

    unused: VectorPath | None  # the links that are not passages
    dots: VectorPath
    ends: list[complex]  # the start's dot and the finish's; none in a closed maze


def graph_of(maze: CarvedMaze) -> GraphDrawing:
    grid = maze.grid
    unused = grid.links[:, ~maze.opened]
    ends = [] if maze.closed else grid.centres[[maze.start.cell, maze.finish.cell]].tolist()
    return GraphDrawing(edges(maze, unused) if unused.size else None, dots(grid, np.arange(grid.size)), ends)


def dots(grid: Grid, cells: Ints) -> VectorPath:
    """Strokes so short that a round pen makes a dot of each."""
    resolution = 4 * fine_resolution(grid)
    points = grid.centres[cells][:, None] + np.array([0, 1.5 / resolution])
    return polylines(points, resolution)


def edges(maze: CarvedMaze, pairs: Pairs) -> VectorPath:
    """A line between the centres of each two cells."""
    grid, pairs = maze.grid, np.sort(pairs, axis=0)
    under = among(pairs, maze.tunnels, grid.size)
    start, end = grid.centres[pairs[:, under]]
    curves = start[:, None] + (end - start)[:, None] * np.array([0, 0.35 + SWERVE, 0.65 + SWERVE, 1])
    lines = grid.centres[pairs[:, ~under]].T
    verbs = np.append(np.tile([MOVE, LINE], len(lines)), np.tile(CURVE_VERBS, len(curves)))
    return trace(np.append(lines, curves), verbs, 4 * fine_resolution(grid))


def graph_answer(maze: CarvedMaze, shows: str) -> VectorPath:
    """The route, or an arrow on the first line of each cell's way to the finish."""
    if shows != "arrows":
        return edges(maze, np.array([maze.route[:-1], maze.route[1:]]))
    start, end = maze.grid.centres[passages_of(maze.parents)]
    heading = (end - start) / abs(end - start) * maze.grid.pitch
    return arrows_at(maze.grid, start + 0.45 * heading, 0.8 * heading)
