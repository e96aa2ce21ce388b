"""The ground that a maze lies on."""

from collections import defaultdict

import numpy as np

from printmaze.arrays import Flags
from printmaze.drawing.strokes import fine_resolution
from printmaze.drawing.walls import Fillets, fillets_of
from printmaze.graphics.paths import CONTROL, CURVE, LINE, MOVE, VectorPath, trace
from printmaze.grids.grid import Grid
from printmaze.mazes.maze import CarvedMaze


def floor_of(maze: CarvedMaze, rounded: bool, outlined: bool) -> VectorPath:
    """All that the rim encloses, less its holes."""
    return area_of(maze.grid, np.ones(maze.grid.size, bool), fillets_of(maze, outlined) if rounded else None)


def area_of(grid: Grid, cells: Flags, fillets: Fillets | None = None) -> VectorPath:
    """What some of a grid's cells cover."""
    one, other = np.append(cells, False)[grid.sides]  # the spare entry takes OUTSIDE
    rim = np.flatnonzero(one != other)
    chains, curves = grid.chains(rim), {}
    if fillets:
        # Two curves must leave something of the border between them.
        head, tail = 0.99 * fillets.trims[:, rim]
        chains = chains.part(head, 1 - tail)
        on_rim = np.isin(fillets.borders, rim).all(axis=0)
        curves = dict(zip(fillets.corners[on_rim].tolist(), fillets.points[on_rim], strict=True))
    shares = [0, 1] if chains.segments.turns is None else np.linspace(0, 1, 9)
    lines = chains.segments.at(np.array(shares, float)[:, None]).T
    runs = np.split(lines, np.flatnonzero(np.diff(chains.owners)) + 1)
    onward = defaultdict(list)  # from each corner: a border, the corner that it leads to, and its points
    for border, (first, last) in enumerate(grid.borders[:, rim].T.tolist()):
        onward[first].append((border, last, runs[border].ravel()))
        onward[last].append((border, first, runs[border].ravel()[::-1]))

    points, verbs, walked = [], [], set()
    for corner in list(onward):
        verb, here = MOVE, corner
        while ways := [way for way in onward[here] if way[0] not in walked]:
            border, here, run = ways[0]
            walked.add(border)
            points.append(run)
            verbs += [verb] + [LINE] * (len(run) - 1)
            verb = LINE
            if here in curves:
                curve = curves[here]
                points.append(
                    curve[1:] if abs(curve[0] - run[-1]) < abs(curve[-1] - run[-1]) else curve[-2::-1]
                )
                verbs += [CONTROL, CONTROL, CURVE]
    return trace(np.concatenate(points), np.array(verbs), fine_resolution(grid), filled=True, even_odd=True)
