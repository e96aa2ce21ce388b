"""A maze part-way through its carving, with what its algorithm holds."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from printmaze.drawing.figure import Figure, draw
from printmaze.drawing.graph import dots, edges
from printmaze.drawing.ground import area_of
from printmaze.graphics.paths import VectorPath
from printmaze.grids.doors import End
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.moments import Moment


class Overlay(NamedTuple):
    unreached: VectorPath | None
    newest: tuple[complex, complex] | None  # the passage that was opened last
    way_back: VectorPath | None
    here: complex | None  # where the backtracker stands
    frontier: VectorPath | None
    sets: dict[int, VectorPath]  # the area of each, by its number
    numbers: list[tuple[complex, int]]  # of each cell's set
    joins: VectorPath | None  # the passages within sets
    spared: complex | None  # the middle of a wall that must stay


class Frame(NamedTuple):
    figure: Figure | None  # None for the puzzle's own
    event: str  # the built-in word that says what is happening
    taken: int | None = None  # steps
    overlay: Overlay | None = None


def frame_at(maze: CarvedMaze, moment: Moment, walls: str | None) -> Frame:
    """Its doors are still shut, and it has no picture to hide the shading."""
    opened = np.packbits(moment.opened).tobytes()
    so_far = replace(maze, open_bits=opened, start=End(maze.start.cell), finish=End(maze.finish.cell))
    figure = draw(so_far, walls, None)
    graph = figure.graph and figure.graph._replace(ends=[])
    figure = figure._replace(backdrop=None, start=None, graph=graph)
    return Frame(figure, moment.event, moment.taken, _overlay(so_far, moment))


def _overlay(maze: CarvedMaze, moment: Moment) -> Overlay:
    grid, way, centres = maze.grid, moment.way_back, maze.grid.centres.tolist()
    numbers = np.array([moment.sets.get(cell, 0) for cell in range(grid.size)])
    spared = None
    if moment.spared:
        spared = complex(grid.middles(grid.borders_crossed(np.array([moment.spared]).T))[0])
    return Overlay(
        unreached=None if moment.reached.all() else area_of(grid, ~moment.reached),
        newest=(centres[moment.newest[0]], centres[moment.newest[1]]) if moment.newest else None,
        way_back=edges(maze, np.array([way[:-1], way[1:]])) if len(way) > 1 else None,
        here=centres[way[0]] if way else None,
        frontier=dots(grid, np.array(moment.frontier)) if moment.frontier else None,
        sets={number: area_of(grid, numbers == number) for number in sorted(set(moment.sets.values()))},
        numbers=[(centres[cell], number) for cell, number in moment.sets.items()],
        joins=edges(maze, maze.passages) if moment.sets else None,
        spared=spared,
    )
