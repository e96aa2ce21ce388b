"""Roads: tubes that wind.

Every passage has a port, where it crosses from cell to cell. Within a cell a curve joins each two ports, and
meets them square, so roads are smooth on any grid and their junctions are rounded.
"""

from math import comb
from typing import NamedTuple

import numpy as np

from printmaze.arrays import Flags, Ints, Pairs, Points
from printmaze.drawing.answers import BRIDGE_GAP, arrows_at, up_to_bridges, with_forks
from printmaze.drawing.corridors import TAIL, mouth_of
from printmaze.drawing.strokes import CURVE_VERBS, Layer, fine_resolution
from printmaze.drawing.tubes import lined, tube_width
from printmaze.graphics.marks import Role
from printmaze.graphics.paths import VectorPath, trace
from printmaze.grids.doors import End
from printmaze.grids.grid import Grid
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.tree import passages_of

ROAD = 0.87  # of a tube's width, which leaves room to sway
CROWDED_ROAD = 0.53  # of the corridor, where roads may fork at sharp angles and would run together
KERB = 0.06  # between a road and a picture
VERGE = 0.22  # of ground, round the grid
SWAY, WAVE = 0.075, 1.75  # how far a road strays, and the radians of that wave to a cell
OVERLAP = 0.02  # of an open end's paper beyond its ink, or a hairline would show across it
_SHARES = np.linspace(0, 1, 9)
_ALONG = np.array([comb(3, n) * _SHARES**n * (1 - _SHARES) ** (3 - n) for n in range(4)])  # points of a curve


class Ports(NamedTuple):
    at: Points
    inward: Points  # the way into the cell, of length 1
    cell: Ints

    def take(self, chosen: Ints | Flags | slice) -> "Ports":
        return Ports(self.at[chosen], self.inward[chosen], self.cell[chosen])


def road_width(grid: Grid) -> float:
    crowded = grid.hub is None and np.bincount(grid.links.ravel()).max() > 4
    width = tube_width(grid) * (1 if grid.backdrop else ROAD)
    return min(width, CROWDED_ROAD * grid.stride) if crowded else width


def swayed(grid: Grid, points: Points) -> Points:
    """Roads that run side by side sway together, so they keep their distance. On a picture they lie still."""
    if grid.backdrop:
        return points
    x, y = points.real * WAVE, points.imag * WAVE
    return np.asarray(points + SWAY * (np.sin(y + 0.3 * x) + 1j * np.sin(x - 0.3 * y + 1)))


def exit_of(grid: Grid, end: End, shaped: bool) -> tuple[complex, complex]:
    """Where the road through a door stops, and its heading there: at the edge of any ground."""
    mouth, outward = mouth_of(grid, end)
    if shaped:
        return mouth + outward * OVERLAP, outward
    if grid.hub is not None:
        return mouth + outward * VERGE, outward
    short = max(((corner - mouth) / end.side).real for corner in grid.bounds) + VERGE
    aside = (outward / end.side).imag * short / 2
    return mouth + end.side * complex(short, aside), end.side


class Roads:
    """A maze's roads. A curve is a row of four points. The tunnel under a crossing has a cell of its own."""

    def __init__(self, maze: CarvedMaze) -> None:
        self.maze, self.grid = maze, maze.grid
        grid, crossings = self.grid, maze.crossings
        self.width = road_width(grid)
        self.centres = swayed(grid, np.append(grid.centres, grid.centres[crossings]))
        self.ends = [end for end in (maze.start, maze.finish) if end.door is not None]

        ports = [*self._ports(grid.links[:, maze.opened])]
        for side in maze.tunnels if len(crossings) else ():
            outer, under = self._ports(np.array([side, crossings]))
            ports += [outer, under._replace(cell=grid.size + np.arange(len(crossings)))]
        self.ports = _joined(ports)
        self.bends = self._bends()
        cells = self.ports.cell
        dead_ends = (np.bincount(cells)[cells] == 1) & ~np.isin(cells, [end.cell for end in self.ends])
        self.body = np.vstack([self.bends[0], self._to_centre(self.ports.take(dead_ends))])

    def layers(self) -> list[Layer]:
        curves, cells = self.bends
        layers = lined(self._path(self.body), "round") + self._forks()
        if self.ends:
            ink, paper = self._open_ended(np.vstack([self._driveways(end) for end in self.ends]))
            layers = [ink, *layers, paper]
        if len(self.maze.crossings):
            layers += self._open_ended(curves[np.isin(cells, self.maze.crossings)][:, None])
        return layers

    def spots(self) -> Points:
        """For each cell, the middle of its road, which at a bend is off its centre."""
        curves, cells = self.bends
        for end in self.ends:
            if end.cell not in cells:  # its only bend leads to its door
                curves, cells = np.vstack([curves, self._driveways(end)[:, 0]]), np.append(cells, end.cell)
        total, count = np.zeros(len(self.centres), complex), np.bincount(cells, minlength=len(self.centres))
        np.add.at(total, cells, curves @ _ALONG[:, len(_SHARES) // 2])
        return np.where(count > 0, total / np.maximum(count, 1), self.centres)

    def square_at(self, centre: complex) -> float:
        """The side of the largest upright square about a point that keeps clear of every road."""
        curves = np.vstack([self.body, *(self._driveways(end)[:, 0] for end in self.ends)])
        offsets, reach = curves @ _ALONG - centre, self.width / 2 + KERB
        across, down = abs(offsets.real), abs(offsets.imag)
        at_corner = across + down - np.sqrt(np.maximum(2 * reach**2 - (across - down) ** 2, 0))
        at_side = 2 * (np.maximum(across, down) - reach)
        return float(np.where(abs(across - down) < reach, at_corner, at_side).min())

    def solution(self) -> VectorPath:
        """Down the middle of the road, and out of sight under each bridge."""
        maze, route = self.maze, self.maze.route.astype(int)
        reached = up_to_bridges(maze, np.array([route[:-1], route[1:]]))[1]
        under = np.flatnonzero(reached != route[1:])
        cells, hidden = np.insert(route, under + 1, reached[under]), under + np.arange(len(under))
        ports = self._ports(with_forks(maze, np.array([cells[:-1], cells[1:]])))
        leaving, entering = (side.take(slice(len(cells) - 1)) for side in ports)
        curves = self._between(entering.take(slice(-1)), leaving.take(slice(1, None)))
        shown = max(OVERLAP, (1 - self.width) / 2 - BRIDGE_GAP)
        pieces = [self._way_to(maze.start, leaving.take(slice(1)))[::-1, ::-1]]
        for step, curve in enumerate(curves):
            if step in hidden:
                before = curve[0] + shown * entering.inward[step]
                after = curve[3] + shown * leaving.inward[step + 1]
                pieces.append(np.linspace([curve[0], after], [before, curve[3]], 4).T)
            else:
                pieces.append(curve[None])
        pieces.append(self._way_to(maze.finish, entering.take(slice(-1, None))))
        return self._path(np.vstack(pieces))

    def arrows(self) -> VectorPath:
        """In every cell but the finish, an arrow along the shortest way there."""
        steps = up_to_bridges(self.maze, passages_of(self.maze.parents))
        at = self.spots()[steps[0]]
        heading = self._ports(steps)[0].at - at
        return arrows_at(self.grid, at, 0.85 * self.width * heading / abs(heading))

    def _ports(self, passages: Pairs) -> tuple[Ports, Ports]:
        """Each passage's port, as its first cell sees it and as its second does."""
        grid = self.grid
        line = grid.drafting.in_tubes.of_passages(grid, passages)
        middle = (line[(len(line) - 1) // 2] + line[len(line) // 2]) / 2
        first, second = grid.centres[passages]
        heading = np.where(abs(line[-1] - line[0]) > 1e-6, line[-1] - line[0], second - first)
        at = swayed(grid, middle)
        heading = swayed(grid, middle + 0.01 * heading) - at
        heading /= abs(heading)
        return Ports(at, -heading, passages[0]), Ports(at, heading, passages[1])

    def _bends(self) -> tuple[Points, Ints]:
        """A curve between every two ports of a cell, and the cell of each."""
        ports = self.ports.take(self.ports.cell.argsort(kind="stable"))
        curves, cells = [np.empty((0, 4), complex)], [np.empty(0, int)]
        for apart in range(1, np.bincount(ports.cell).max()):
            first = np.flatnonzero(ports.cell[:-apart] == ports.cell[apart:])
            curves.append(self._between(ports.take(first), ports.take(first + apart)))
            cells.append(ports.cell[first])
        return np.vstack(curves), np.concatenate(cells)

    def _forks(self) -> list[Layer]:
        """Paper that fills the middle of each fork, where its bends may leave a speck between them."""
        ports = _joined([self.ports, *map(self._door, self.ends)])
        ports = ports.take(np.bincount(ports.cell)[ports.cell] > 2)
        if not len(ports.cell):
            return []
        bearings = np.angle(ports.at - self.centres[ports.cell]).round(6)
        ports = ports.take(np.lexsort((bearings, ports.cell)))
        # Each port leads to the next round its cell, and the last back to the first.
        is_last = np.diff(ports.cell, append=-1) != 0
        following = np.where(is_last, ports.cell.searchsorted(ports.cell), np.arange(len(is_last)) + 1)
        return [Layer(self._path(self._between(ports, ports.take(following)), filled=True), "", Role.GROUND)]

    def _door(self, end: End) -> Ports:
        mouth, outward = mouth_of(self.grid, end)
        return Ports(np.array([mouth]), np.array([-outward]), np.array([end.cell]))

    def _between(self, one: Ports, other: Ports) -> Points:
        """As near to an arc as the ports allow, without swinging wide of the cell's centre."""
        turn = np.angle(-other.inward / one.inward)
        pull = abs(other.at - one.at) / (3 * np.cos(turn / 4) ** 2)

        def control(port: Ports) -> Points:
            depth = ((self.centres[port.cell] - port.at) / port.inward).real
            return np.asarray(port.at + port.inward * np.minimum(pull, np.maximum(1.2 * depth, 0.15)))

        return np.stack([one.at, control(one), control(other), other.at], axis=1)

    def _to_centre(self, ports: Ports) -> Points:
        centre = self.centres[ports.cell]
        control = ports.at + ports.inward * abs(centre - ports.at) / 3
        return np.stack([ports.at, control, (control + centre) / 2, centre], axis=1)

    def _driveways(self, end: End, ports: Ports | None = None) -> Points:
        """From each port of an end's cell, two curves: to its door, and on to the edge of the ground."""
        ports = ports or self.ports.take(self.ports.cell == end.cell)
        mouth, outward = mouth_of(self.grid, end)
        stop, heading = exit_of(self.grid, end, self.maze.blueprint.shape is not None)
        door = self._door(end).take(np.zeros_like(ports.cell))
        pull = abs(stop - mouth) / 3
        beyond = np.tile([mouth, mouth + outward * pull, stop - heading * pull, stop], (len(ports.at), 1))
        return np.stack([self._between(ports, door), beyond], axis=1)

    def _way_to(self, end: End, port: Ports) -> Points:
        """The solution's curves from the last port to its end."""
        if end.door is None:
            return self._to_centre(port)
        curves = self._driveways(end, port)[0]
        return np.vstack([curves, _run_on(curves[-1:], TAIL)])

    def _open_ended(self, runs: Points) -> list[Layer]:
        """Each run is a few curves that lie end to end."""
        before, after = _run_on(runs[:, 0, ::-1], OVERLAP)[:, ::-1], _run_on(runs[:, -1], OVERLAP)
        longer = np.concatenate([before[:, None], runs, after[:, None]], axis=1)
        return lined(self._path(runs.reshape(-1, 4)), "butt", self._path(longer.reshape(-1, 4)))

    def _path(self, curves: Points, filled: bool = False) -> VectorPath:
        """A curve that carries on from the one before is part of its stroke, or of its outline."""
        needed = np.ones(curves.shape, bool)
        needed[1:, 0] = abs(curves[1:, 0] - curves[:-1, 3]) > 1e-6
        if not filled:  # a pen is lifted where it would double back
            turn = (curves[1:, 1] - curves[1:, 0]) * (curves[:-1, 3] - curves[:-1, 2]).conj()
            needed[1:, 0] |= turn.real < 0
        verbs = np.tile(CURVE_VERBS, (len(curves), 1))
        return trace(curves[needed], verbs[needed], 4 * fine_resolution(self.grid), filled)


def _joined(ports: list[Ports]) -> Ports:
    return Ports(*map(np.concatenate, zip(*ports, strict=True)))


def _run_on(curves: Points, length: float) -> Points:
    """A straight piece that carries on from the end of each curve."""
    heading = curves[:, 3] - curves[:, 2]
    return np.linspace(curves[:, 3], curves[:, 3] + length * heading / abs(heading), 4).T
