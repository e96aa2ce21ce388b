"""A maze drawn once, in its grid's units, to be placed at any size as a puzzle and as its key."""

from typing import NamedTuple

import numpy as np

from printmaze.arrays import bounds_of
from printmaze.drawing import corridors
from printmaze.drawing.corridors import Layer
from printmaze.graphics.paths import VectorPath
from printmaze.grids.doors import End
from printmaze.grids.grid import Grid
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.trails import Trail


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


def draw(
    maze: CarvedMaze, walls: str | None = None, shows: str | None = "path", trail: Trail | None = None
) -> Figure:
    grid = maze.grid
    start, finish = _gate(grid, maze.start), _gate(grid, maze.finish)
    if walls == "tubes" or len(maze.crossings):  # crossings need tubes; with `lines` they have square corners
        tube = corridors.tube_width(maze)
        layers = corridors.tubes(maze, "square" if walls == "lines" else "round")
        low, high = _tube_bounds(grid, tube, [start, finish])
    else:
        tube, layers, (low, high) = 0, corridors.wall_lines(maze, walls == "rounded"), grid.bounds
    answer = None
    if shows:
        answer = corridors.arrows(maze, tube) if shows == "arrows" else corridors.solution(maze, tube)
    items = [
        Item(text, complex(grid.centres[cell]), tube or float(grid.room[cell]), right)
        for cell, text, right in (trail.stops if trail else ())
    ]
    return Figure(
        low=low,
        high=high,
        pitch=grid.pitch,
        opening=tube or grid.opening,
        cell_width=tube or grid.cell_width,
        tube=tube,
        outlined=layers[-1].bold,
        walls=layers,
        shows="shade" if shows == "path" and maze.hides_picture else shows,
        answer=answer,
        start=None if maze.closed else start,
        finish=finish,
        items=items,
    )


def _gate(grid: Grid, end: End) -> Gate:
    at, outward = corridors.gate(grid, end)
    # Where cells are many, they are small, and each border's ends and middle are enough to keep a marker off.
    rim = grid.skyline.reshape(-1, len(grid.rim))[:: 1 if len(grid.rim) < 150 else 4].ravel()
    ahead = rim[((rim - at) * end.side.conjugate()).real > 0.05].tolist()
    return Gate(at, outward, end.side, 0 if end.side else float(grid.room[end.cell]), ahead)


def _tube_bounds(grid: Grid, tube: float, gates: list[Gate]) -> tuple[complex, complex]:
    """Tubes stop short of the grid's rim, except at their mouths."""
    low, high = bounds_of(grid.centres)
    spread = tube / 2 * (1 + 1j)
    lips = [gate.at + turn * gate.outward * tube / 2 for gate in gates for turn in (1j, -1j)]
    return bounds_of(np.array([low - spread, high + spread, *lips]))
