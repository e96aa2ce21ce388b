"""What a key shows: the solution, or an arrow in every cell."""

import numpy as np

from printmaze.arrays import Pairs, Points
from printmaze.drawing.corridors import TAIL, elbow_of, mouth_of
from printmaze.drawing.strokes import fine_resolution, strokes
from printmaze.graphics.paths import LINE, MOVE, VectorPath, trace
from printmaze.grids.doors import End
from printmaze.grids.grid import Grid
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.tree import passages_of

BRIDGE_GAP = 0.14  # between a bridge and the solution that passes under it
BY_OUTLINE = 0.8  # of its usual size, for an arrow beside a true outline
_ARROW = np.array([-0.24, 0.24, 0.05 - 0.16j, 0.24, 0.05 + 0.16j])
_ARROW_VERBS = [MOVE, LINE, MOVE, LINE, LINE]


def solution(maze: CarvedMaze, tube: float) -> VectorPath:
    """The route down the middle of the corridors, through both doors, and out of sight under each bridge."""
    grid, route, woven = maze.grid, maze.route, len(maze.crossings) > 0
    waypoints = grid.drafting.in_tubes if tube else grid.drafting.between_walls
    passages = np.array([route[:-1], route[1:]])
    if tube:
        passages = with_forks(maze, passages)
    points = _distinct(waypoints.of_passages(grid, passages)[:, : len(route) - 1].T.ravel())
    points = _led_in(grid, maze.start, points, tube)
    points = _distinct(_led_in(grid, maze.finish, points[::-1], tube)[::-1])
    start, end = points[:-1], points[1:]
    if woven:
        start, end = _parted_at(grid.centres[maze.crossings], tube, start, end)
    resolution = 10 if grid.drafting.whole_corners and not woven else fine_resolution(grid)
    return trace(*strokes(waypoints.connect(start, end), may_bend=True), resolution)


def with_forks(maze: CarvedMaze, route: Pairs) -> Pairs:
    """A route's passages, and after them the rest, where a flowing tube's curve depends on its forks."""
    if not maze.grid.drafting.flowing:
        return route
    return np.hstack([route, maze.passages[:, ~np.isin(maze.passages, route).all(axis=0)]])


def up_to_bridges(maze: CarvedMaze, steps: Pairs) -> Pairs:
    """The steps, of which each through a tunnel goes only as far as the cell that it passes under."""
    bridges = dict(zip(map(frozenset, maze.tunnels.T.tolist()), maze.crossings.tolist(), strict=True))
    if not bridges:
        return steps
    return np.array(
        [(here, bridges.get(frozenset((here, there)), there)) for here, there in steps.T.tolist()]
    ).T


def _distinct(points: Points) -> Points:
    """Without those that repeat the one before."""
    moved = np.ones(len(points), bool)
    moved[1:] = abs(points[1:] - points[:-1]) > 1e-6
    return points[moved]


def _led_in(grid: Grid, end: End, points: Points, tube: float) -> Points:
    """A line that begins in an end's cell, with the way in from outside its door put before it."""
    (mouth, outward), centre = mouth_of(grid, end), complex(grid.centres[end.cell])
    way_in = [mouth + outward * TAIL, mouth]
    if not tube:
        return np.concatenate([way_in, [grid.drafting.between_walls.of_door(centre, mouth)], points])
    elbow, onward = elbow_of(grid, end), _distinct(np.append(centre, points))
    # An elbow that lies on the way to the next cell takes the place of the centre, or a spur would show.
    bend = (onward[1] - centre) * (centre - elbow).conjugate()
    doubles_back = bend.real < -0.85 * abs(bend) - 1e-6
    return np.concatenate([way_in, [elbow], onward[1:] if doubles_back else onward])


def _parted_at(bridges: Points, tube: float, start: Points, end: Points) -> tuple[Points, Points]:
    """Segments, of which each that has a bridge at its middle is parted in two."""
    under = np.flatnonzero(np.isin(((start + end) / 2).round(6), bridges.round(6)))
    shown = (end[under] - start[under]) * (1 - tube / 2 - BRIDGE_GAP) / 2
    return np.insert(start, under + 1, end[under] - shown), np.insert(end, under, start[under] + shown)


def arrows(maze: CarvedMaze, tube: float) -> VectorPath:
    """In every cell but the finish, an arrow along the shortest way there."""
    grid, steps = maze.grid, up_to_bridges(maze, passages_of(maze.parents))
    centre = grid.centres[steps[0]]
    first, second, *_ = grid.drafting.in_tubes.of_passages(grid, steps)
    heading = np.where(abs(second - first) > 1e-6, second - first, first - centre)
    room = grid.room[steps[0]]
    if grid.backdrop:  # the outline is bold, and comes nearer than any wall
        room = np.where(np.isin(steps[0], grid.sides[:, grid.rim]), BY_OUTLINE * room, room)
    size = 0.9 * tube if tube else np.minimum(room, 1)
    return arrows_at(grid, centre, heading * (size / abs(heading)))


def arrows_at(grid: Grid, centres: Points, headings: Points) -> VectorPath:
    """The length of each heading is the width that its arrow has to stand in."""
    points = centres[:, None] + headings[:, None] * _ARROW
    return trace(points.ravel(), np.tile(_ARROW_VERBS, len(centres)), fine_resolution(grid))
