"""A maze drawn once, in its grid's units, to be placed at any size as a puzzle and as its key."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from printmaze.arrays import bounds_of
from printmaze.drawing.answers import arrows, solution
from printmaze.drawing.corridors import mouth_of
from printmaze.drawing.strokes import Layer
from printmaze.drawing.tubes import tube_width, tubes
from printmaze.drawing.walls import wall_lines
from printmaze.graphics.paths import VectorPath
from printmaze.grids.doors import End
from printmaze.grids.grid import Backdrop, Grid
from printmaze.mazes.maze import CarvedMaze


class Gate(NamedTuple):
    """A start or a finish, for a marker to stand at."""

    at: complex
    outward: complex  # 0 for a goal inside the maze
    side: complex
    room: float  # of a goal inside the maze: the width of its cell
    obstacles: list[complex]  # points of the rim that stand out further on this side


class Item(NamedTuple):
    text: str
    at: complex
    room: float
    right: bool


class Figure(NamedTuple):
    low: complex  # the top left corner of the walls
    high: complex
    pitch: float  # the least distance between cell centres
    opening: float  # the narrowest gap
    cell_width: float  # the width of the narrowest corridor
    tube: float  # the width of its tubes; 0 for walls that are lines
    outlined: bool  # whether it has a shape, whose outline is inked more boldly
    walls: list[Layer]
    shows: str | None  # "path", "shade" or "arrows"; None when there is to be no key
    answer: VectorPath | None
    start: Gate | None
    finish: Gate
    items: list[Item]
    backdrop: Backdrop | None = None


def blank(grid: Grid, start: End, finish: End, walls: str | None, woven: bool, outlined: bool) -> Figure:
    """A figure's measurements and gates, with no paths: enough to size a page before its maze is carved."""
    entry, goal = _gate(grid, start), _gate(grid, finish)
    tube = tube_width(grid) if walls == "tubes" or woven else 0  # crossings need tubes
    low, high = _tube_bounds(grid, tube, [entry, goal]) if tube else grid.bounds
    return Figure(
        low=low,
        high=high,
        pitch=grid.pitch,
        opening=tube or grid.opening,
        cell_width=tube or grid.cell_width,
        tube=tube,
        outlined=outlined and not tube,
        walls=[],
        shows=None,
        answer=None,
        start=None if start.door is None else entry,
        finish=goal,
        items=[],
        backdrop=grid.backdrop,
    )


def draw(
    maze: CarvedMaze,
    walls: str | None = None,
    shows: str | None = "path",
    items: Iterable[tuple[int, str, bool]] = (),
) -> Figure:
    """Each of the `items` is a cell, the text that stands in it, and whether it is a right one."""
    grid, woven = maze.grid, len(maze.crossings) > 0
    figure = blank(grid, maze.start, maze.finish, walls, woven, outlined=maze.blueprint.shape is not None)
    tube = figure.tube
    if tube:
        layers = tubes(maze, "square" if walls == "lines" else "round")
    else:
        layers = wall_lines(maze, walls == "rounded", figure.outlined)
    answer = None
    if shows:
        answer = arrows(maze, tube) if shows == "arrows" else solution(maze, tube)
    return figure._replace(
        walls=layers,
        shows="shade" if shows == "path" and maze.hides_picture else shows,
        answer=answer,
        items=[
            Item(text, complex(grid.centres[cell]), tube or float(grid.room[cell]), right)
            for cell, text, right in items
        ],
    )


def _gate(grid: Grid, end: End) -> Gate:
    (at, outward), rim = mouth_of(grid, end), grid.landmarks
    ahead = rim[((rim - at) * end.side.conjugate()).real > 0.05].tolist()
    return Gate(at, outward, end.side, 0 if end.side else float(grid.room[end.cell]), ahead)


def _tube_bounds(grid: Grid, tube: float, gates: list[Gate]) -> tuple[complex, complex]:
    """Tubes stop short of the grid's rim, except at their mouths."""
    low, high = bounds_of(grid.centres)
    spread = tube / 2 * (1 + 1j)
    lips = [gate.at + turn * gate.outward * tube / 2 for gate in gates for turn in (1j, -1j)]
    return bounds_of(np.array([low - spread, high + spread, *lips]))
