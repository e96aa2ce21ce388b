"""The little that the check is told of the maze in memory."""

from typing import NamedTuple

import numpy as np

from printmaze.drawing.walls import STUB


class Kind(NamedTuple):
    doors: int
    loops: int
    holes: int
    bridges: int
    shaped: bool
    shaded: bool
    corners: np.ndarray  # as shares of the box, from its top left
    rim: np.ndarray  # likewise: the middles of its borders, unless some of them may be round a hole
    clearings: list  # the centre of each, likewise, and its width in cells
    goal: complex  # where the finish is, likewise
    centres: np.ndarray | None = None  # of the cells within a true outline, likewise
    doorways: np.ndarray | None = None  # and the middles of its doors
    links: np.ndarray | None = None  # each two of those cells that a passage could join
    gaps: np.ndarray | None = None  # the middle of the border between them
    room: tuple = ()  # the rings that bound those cells
    sparse: bool = False  # whether its cells fill only a part of that room, as for tracing
    stubs: np.ndarray | bool = False  # which corners end a wall so short that it may be left out


def kind_of(maze, loops):
    carved, grid = maze._maze, maze._maze.grid
    low, high = grid.bounds

    def as_shares(points):
        return (points - low).real / (high - low).real + 1j * (points - low).imag / (high - low).imag

    corners = as_shares(grid.corners[np.unique(grid.borders)])
    holes = 1 - (len(corners) - grid.borders.shape[1] + grid.size)  # Euler's formula
    doors = sum(end.door is not None for end in (carved.start, carved.finish))
    shaped = bool(carved.blueprint.shape)
    rim = np.empty(0, complex) if holes else as_shares(grid.middles(grid.rim))
    clearings = [(as_shares(grid.centres[cell]), width) for cell, width in grid.clearings.items()]
    bridges, goal = len(carved.crossings), as_shares(grid.centres[carved.finish.cell])
    plain = Kind(doors, loops, holes, bridges, shaped, carved.hides_picture, corners, rim, clearings, goal)
    if not grid.backdrop:
        return plain
    mouths = [grid.doorways[end.door][0] for end in (carved.start, carved.finish) if end.door is not None]
    short = grid.borders[:, grid.curves.chains(grid.corners).lengths < STUB]
    return plain._replace(
        centres=as_shares(grid.centres),
        doorways=as_shares(np.array(mouths, complex)),
        links=grid.links,
        gaps=as_shares(grid.middles(grid.link_borders)),
        room=tuple(map(as_shares, grid.backdrop.room)),
        sparse=bool(carved.blueprint.kept),
        stubs=np.isin(np.unique(grid.borders), short),
    )
