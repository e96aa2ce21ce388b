"""A maze drawn once, in its grid's units, to be placed at any size as a puzzle and as its key."""

from typing import NamedTuple

from printmaze.drawing import corridors
from printmaze.drawing.corridors import Layer
from printmaze.drawing.paths import Path
from printmaze.grids.doors import End
from printmaze.mazes.maze import Maze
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
    bore: float  # the width of the narrowest corridor
    tube: float  # the width of its tubes; 0 for walls that are lines
    walls: list[Layer]
    shows: str | None  # "path", "shade" or "arrows"; None when there is to be no key
    answer: Path | None
    start: Gate | None
    finish: Gate
    items: list[Item]


def draw(maze: Maze, walls: str = "lines", shows: str | None = "path", trail: Trail | None = None) -> Figure:
    grid = maze.grid
    low, high = grid.bounds
    # Crossings need outlined corridors; with `lines` those have square corners.
    tube = corridors.tube_width(maze) if walls == "tubes" or len(maze.crossings) else 0
    layers = (
        corridors.tubes(maze, "square" if walls == "lines" else "round")
        if tube
        else corridors.wall_lines(maze, walls == "rounded")
    )

    rim = grid.skyline.reshape(-1, len(grid.rim))[::4].ravel()  # each border's ends and middle

    def gate(end: End) -> Gate:
        at, outward = corridors.gate(grid, end)
        ahead = rim[((rim - at) * end.side.conjugate()).real > 0.05].tolist()
        return Gate(at, outward, end.side, 0 if end.side else float(grid.room[end.cell]), ahead)

    start, finish = gate(maze.start), gate(maze.finish)
    if tube:
        centres, spread = grid.centres, tube / 2 * (1 + 1j)
        points = [
            complex(centres.real.min(), centres.imag.min()) - spread,
            complex(centres.real.max(), centres.imag.max()) + spread,
        ]
        points += [end.at + turn * end.outward * tube / 2 for end in (start, finish) for turn in (1j, -1j)]
        low, high = (
            complex(most(p.real for p in points), most(p.imag for p in points)) for most in (min, max)
        )
    stops = trail.stops if trail else []
    return Figure(
        low,
        high,
        grid.pitch,
        tube or grid.opening,
        tube or grid.bore,
        tube,
        layers,
        "shade" if shows == "path" and maze.hides_picture else shows,
        None
        if shows is None
        else corridors.arrows(maze, tube)
        if shows == "arrows"
        else corridors.solution(maze, tube),
        None if maze.closed else start,
        finish,
        [
            Item(text, complex(grid.centres[cell]), tube or float(grid.room[cell]), right)
            for cell, text, right in stops
        ],
    )
