"""Corridors as tubes: a stroke of ink along every passage, and a narrower one of paper over it."""

import numpy as np

from printmaze.arrays import Points
from printmaze.drawing.corridors import elbow_of, mouth_of
from printmaze.drawing.strokes import Layer, fine_resolution, strokes
from printmaze.graphics.marks import Role
from printmaze.graphics.paths import VectorPath, trace
from printmaze.grids.curves import along_lines
from printmaze.grids.grid import Grid
from printmaze.mazes.maze import CarvedMaze

TUBE = 0.74  # a tube's share of the corridor, walls included


def tube_width(grid: Grid) -> float:
    widest = 0.95 * grid.drafting.in_tubes.spacing(grid)  # tubes that met would merge
    return min(TUBE * (grid.cell_width + grid.pitch) / 2, widest)


def lined(ink: VectorPath, cap: str, paper: VectorPath | None = None) -> list[Layer]:
    return [Layer(ink, cap), Layer(paper or ink, cap, Role.GROUND)]


def tubes(maze: CarvedMaze, cap: str) -> list[Layer]:
    grid, passages = maze.grid, maze.passages
    first, second = grid.centres[passages]
    waypoints = np.vstack([first, grid.drafting.in_tubes.of_passages(grid, passages), second])
    ends = [end for end in (maze.start, maze.finish) if end.door is not None]
    centres = grid.centres[[end.cell for end in ends]]
    elbows = np.array([elbow_of(grid, end) for end in ends], complex)
    body = _path(grid, np.append(waypoints[:-1], centres), np.append(waypoints[1:], elbows))
    layers = lined(body, cap)
    if ends:
        mouths, outward = np.array([mouth_of(grid, end) for end in ends]).T
        # The round end of a shallow elbow would bulge out of its door, and shut it.
        bulge = np.maximum(0, tube_width(grid) / 2 - abs(mouths - elbows))
        ink, paper = _open_ended(grid, elbows, mouths, mouths + bulge * outward)
        layers = [ink, *layers, paper]
    if len(maze.crossings):
        middle = grid.centres[maze.crossings]
        across = 0.5j * (grid.centres[maze.tunnels[0]] - middle)
        layers += _open_ended(grid, middle - across, middle + across, middle + across)
    return layers


def _open_ended(grid: Grid, start: Points, ink_end: Points, paper_end: Points) -> list[Layer]:
    # The paper is a little longer still, or a hairline would show across each end.
    spare = (paper_end - start) * 0.02
    return lined(_path(grid, start, ink_end), "butt", _path(grid, start - spare, paper_end + spare))


def _path(grid: Grid, start: Points, end: Points) -> VectorPath:
    """Sorted so that segments that lie end to end become one stroke."""
    real = abs(end - start) > 1e-6
    start, end = np.sort(np.array([start[real], end[real]]).round(9), axis=0)
    order = along_lines(start, end)
    return trace(*strokes(grid.drafting.in_tubes.connect(start[order], end[order])), fine_resolution(grid))
