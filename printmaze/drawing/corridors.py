"""A maze's walls, tubes and answers as paths, in the grid's own units."""

from typing import NamedTuple

import numpy as np

from printmaze.arrays import Flags, Ints, Pairs, Points
from printmaze.graphics.marks import Role
from printmaze.graphics.paths import CONTROL, CURVE, LINE, MOVE, VectorPath, trace
from printmaze.grids.doors import End
from printmaze.grids.grid import Grid, along_lines
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.tree import passages_of

TAIL = 0.2  # how far the solution runs on beyond a door
ROUNDING = 0.42  # how far from a corner a rounded wall starts to turn
TUBE = 0.74  # a tube's share of the corridor, walls included
_CURVE = [MOVE, CONTROL, CONTROL, CURVE]


class Layer(NamedTuple):
    """A stroke of the walls. A tube is a wide stroke of ink under a narrower one of paper."""

    path: VectorPath
    cap: str
    role: Role = Role.WALL
    bold: bool = False  # a shape's outline


def wall_lines(maze: CarvedMaze, rounded: bool) -> list[Layer]:
    """The walls. A shape's outline is a second layer, to be inked more boldly."""
    grid, standing, tiling = maze.grid, np.flatnonzero(maze.walls), maze.blueprint.tiling
    posts = grid.borders.take(standing, axis=1)
    tips = grid.corners[posts]
    rounding = _round_off(grid, posts, tips) if rounded else None
    cap = "square" if tiling in ("square", "brick") and not rounded else "round"
    resolution = 1 if tiling == "square" and not rounded else _resolution(grid)  # whole numbers deflate best

    def path(chosen: Flags) -> VectorPath:
        borders, (start, end) = standing[chosen], tips.compress(chosen, axis=1)
        joined = grid.runs_on[borders] & np.append(False, borders[1:] - borders[:-1] == 1)
        points, verbs = _strokes(grid, start, end, joined)
        if rounding:
            bends, curves = rounding
            own = curves[:, chosen[bends].all(axis=0)]
            points, verbs = np.append(points, own.T), np.append(verbs, np.tile(_CURVE, own.shape[1]))
        return trace(points, verbs, resolution)

    layers = [Layer(path(np.ones(len(standing), bool)), cap)]
    if maze.blueprint.shape:
        # Corridors between its parts stay light, or they would be read as strokes of a letter.
        one, other = np.append(~grid.joins, False)[grid.sides[:, standing]]  # the spare entry takes OUTSIDE
        layers.append(Layer(path(one != other), cap, bold=True))
    return layers


def _round_off(grid: Grid, posts: Pairs, tips: Points) -> tuple[Pairs, Points]:
    """Where just two walls meet at an angle, pull back their `tips`. Gives the walls, and their curves."""
    start, end = tips
    share = np.minimum(0.5, ROUNDING / abs(end - start))
    short = np.concatenate([grid.between(start, end, share), grid.between(end, start, share)])
    post = posts.ravel()
    paired = np.flatnonzero(np.bincount(post)[post] == 2)
    pairs = paired[post[paired].argsort(kind="stable")].reshape(-1, 2).T
    corner, (one, other) = grid.corners[post[pairs[0]]], short[pairs]
    bent = abs(np.angle((one - corner) / (corner - other))) > 0.45
    tips.put(pairs[:, bent], short[pairs[:, bent]])
    curves = np.array([one, 0.4 * one + 0.6 * corner, 0.4 * other + 0.6 * corner, other])
    return pairs[:, bent] % len(start), curves[:, bent]


def tube_width(grid: Grid) -> float:
    return min(TUBE * (grid.cell_width + grid.pitch) / 2, 0.95 * grid.spoke_gap)  # tubes that met would merge


def tubes(maze: CarvedMaze, cap: str) -> list[Layer]:
    grid, passages = maze.grid, maze.passages
    (start, end), (leaving, reaching) = grid.centres[passages], grid.waypoints(passages)
    doors = [door for door in (maze.start, maze.finish) if door.side]
    ways = [(grid.centres[door.cell], _elbow(grid, door), gate(grid, door)[0]) for door in doors]
    centre, elbow, mouth = np.array(ways, complex).reshape(-1, 3).T
    body = _segments(
        grid,
        np.concatenate([start, leaving, reaching, centre]),
        np.concatenate([leaving, reaching, end, elbow]),
    )
    layers = [Layer(body, cap), Layer(body, cap, Role.GROUND)]

    def open_ended(start: Points, end: Points) -> list[Layer]:
        # The paper is a little longer than the ink, or a hairline would show across each end.
        spare = (end - start) * 0.02
        ink, paper = _segments(grid, start, end), _segments(grid, start - spare, end + spare)
        return [Layer(ink, "butt"), Layer(paper, "butt", Role.GROUND)]

    if doors:
        ink, paper = open_ended(elbow, mouth)
        layers = [ink, *layers, paper]
    if len(maze.crossings):
        middle = grid.centres[maze.crossings]
        across = 0.5j * (grid.centres[maze.tunnels[0]] - middle)
        layers += open_ended(middle - across, middle + across)
    return layers


def gate(grid: Grid, end: End) -> tuple[complex, complex]:
    """The middle of an end's door and the way out through it; for an end with no door, its cell and 0."""
    return (complex(grid.centres[end.cell]), 0j) if end.door is None else grid.doorways[end.door]


def _elbow(grid: Grid, end: End) -> complex:
    """Where a tube turns to leave square to its door, which may be off the centre of its cell."""
    mouth, outward = gate(grid, end)
    return complex(mouth - outward * ((mouth - grid.centres[end.cell]) * outward.conjugate()).real)


def solution(maze: CarvedMaze, tube: float) -> VectorPath:
    """The route down the middle of the corridors, through both doors, and out of sight under each bridge."""
    grid, route = maze.grid, maze.route
    (entry, outward), (leaving, onward) = gate(grid, maze.start), gate(grid, maze.finish)
    points = grid.centres[route]
    if grid.staggered and not tube:  # along each row to its gap; a slant would graze the gap's posts
        gaps = np.concatenate([[entry], (points[:-1] + points[1:]) / 2, [leaving]]).real
        points = (np.array([gaps[:-1], gaps[1:]]) + 1j * points.imag).T.ravel()
    if grid.polar:
        steps = np.array(grid.waypoints(np.array([route[:-1], route[1:]]))).T.ravel()
        first, last = abs(points[[0, -1]]) * np.exp(1j * np.angle([entry, leaving]))  # in line with the doors
        points = np.concatenate([[first], steps, [last]])
    elif tube:
        points = np.concatenate([[_elbow(grid, maze.start)], points, [_elbow(grid, maze.finish)]])
        # An elbow that lies on the way to the next cell takes the place of the centre, or a spur would show.
        legs = np.diff(points)
        doubles_back = (legs[1:] * legs[:-1].conj()).real < -0.85 * abs(legs[1:] * legs[:-1]) - 1e-6
        points = np.delete(points, 1 + np.flatnonzero(doubles_back))
    points = np.concatenate([[entry + outward * TAIL, entry], points, [leaving, leaving + onward * TAIL]])
    points = points[np.append(True, abs(points[1:] - points[:-1]) > 1e-6)]
    start, end = points[:-1], points[1:]
    joined = np.arange(len(start)) > 0
    if len(maze.crossings):
        under = np.flatnonzero(abs(end - start) > 1.5)
        clear = (end[under] - start[under]) * (1 - TUBE / 2 - 0.14) / 2
        start, end = (
            np.insert(start, under + 1, end[under] - clear),
            np.insert(end, under, start[under] + clear),
        )
        joined = np.insert(joined, under + 1, False)
    plain = maze.blueprint.tiling == "square" and not len(maze.crossings)
    return trace(*_strokes(grid, start, end, joined), 10 if plain else _resolution(grid))


def arrows(maze: CarvedMaze, tube: float) -> VectorPath:
    """In every cell but the finish, an arrow along the shortest way there."""
    grid = maze.grid
    steps: Pairs = passages_of(maze.parents)
    centre = grid.centres[steps[0]]
    leaving, reaching = grid.waypoints(steps) if grid.polar else grid.centres[steps]
    heading = np.where(abs(reaching - leaving) > 1e-6, reaching - leaving, leaving - centre)
    heading *= (0.9 * tube or np.minimum(grid.room[steps[0]], 1)) / abs(heading)
    glyph = np.array([-0.24, 0.24, 0.05 - 0.16j, 0.24, 0.05 + 0.16j])
    verbs = np.tile([MOVE, LINE, MOVE, LINE, LINE], len(centre))
    return trace((centre[:, None] + heading[:, None] * glyph).ravel(), verbs, _resolution(grid))


def _resolution(grid: Grid) -> float:
    """Fine enough that rounding cannot be seen on any page, and no finer."""
    low, high = grid.bounds
    longest = max(abs(low.real), abs(low.imag), high.real, high.imag) + 1
    return 20 * max(2, int(400 / longest))


def _segments(grid: Grid, start: Points, end: Points) -> VectorPath:
    """Segments that lie end to end become one stroke, as some renderers show a seam where caps overlap."""
    real = abs(end - start) > 1e-6
    start, end = np.sort(np.array([start[real], end[real]]).round(9), axis=0)
    order = along_lines(start, end)
    start, end = start[order], end[order]
    joined = np.append(False, (start[1:] == end[:-1]) & (abs(np.diff(np.angle(end - start))) < 1e-6))
    return trace(*_strokes(grid, start, end, joined), _resolution(grid))


def _strokes(grid: Grid, start: Points, end: Points, joined: Flags) -> tuple[Points, Ints]:
    """Lines, or a polar grid's arcs. One `joined` to the last goes on from it, unbroken if in line."""
    line = end - start
    in_line = joined[1:] & (abs((line[1:] * line[:-1].conj()).imag) < 1e-6)
    if grid.polar:
        turn = grid.turn(start, end)
        arc, pull = turn != 0, 4j / 3 * np.tan(turn / 4)
        ends_here = np.append(~in_line | arc[1:] | arc[:-1], True)
        columns = [start, start * (1 + pull), end * (1 - pull), end]
        verbs = np.where(arc[:, None], _CURVE, [MOVE, CONTROL, CONTROL, LINE])
        used = np.flatnonzero(np.stack([~joined, arc, arc, ends_here], axis=1))
        return np.stack(columns, axis=1).ravel()[used], verbs.ravel()[used]
    used = np.flatnonzero(np.stack([~joined, np.append(~in_line, True)], axis=1))
    return np.stack([start, end], axis=1).ravel()[used], used & 1  # MOVE at a start, LINE at an end
