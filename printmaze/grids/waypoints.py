"""The line that the middle of a corridor takes through passages and doors. Each tiling names its own."""

from cmath import phase, rect
from copy import copy
from math import inf
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from printmaze.arrays import Flags, Pairs, Points
from printmaze.grids.curves import Segments, on_cubic

if TYPE_CHECKING:
    from printmaze.grids.grid import Grid


class Waypoints:
    """Straight from centre to centre. Other kinds override what they do differently."""

    def of_passages(self, grid: "Grid", passages: Pairs) -> Points:
        """A column of points for each passage, from within its first cell to within its second."""
        return grid.centres[passages]

    def of_door(self, centre: complex, mouth: complex) -> complex:
        """The point in a cell from which the line makes for the middle of its door."""
        return centre

    def connect(self, start: Points, end: Points) -> Segments:
        """How the line runs from each waypoint to the next."""
        return Segments(start, end)

    def spacing(self, grid: "Grid") -> float:
        """How near the lines of two corridors may come, where that is nearer than their cells suggest."""
        return inf


class AlongRows(Waypoints):
    """Along a row to its gap, and square through it. A slant would graze the gap's posts."""

    def of_passages(self, grid: "Grid", passages: Pairs) -> Points:
        centres = grid.centres[passages]
        return np.asarray(centres.real.mean(axis=0) + 1j * centres.imag)

    def of_door(self, centre: complex, mouth: complex) -> complex:
        return complex(mouth.real, centre.imag)


class ArcsAndSpokes(Waypoints):
    """Round rings about 0, and straight from ring to ring."""

    def of_passages(self, grid: "Grid", passages: Pairs) -> Points:
        start, end = centres = grid.centres[passages]
        # A spoke runs through the centre of the outer cell, which is the narrower.
        spoke = np.exp(1j * np.angle(np.where(abs(start) > abs(end), start, end)))
        return np.where(_on_one_ring(start, end), self.connect(start, end).at(0.5), abs(centres) * spoke)

    def of_door(self, centre: complex, mouth: complex) -> complex:
        return rect(abs(centre), phase(mouth))

    def connect(self, start: Points, end: Points) -> Segments:
        return Segments(start, end, np.where(_on_one_ring(start, end), np.angle(end * start.conj()), 0))

    def spacing(self, grid: "Grid") -> float:
        """Spokes are nearest where they leave their inner ring, unless that is the hub."""
        start, end = grid.centres[grid.links]
        beside = _on_one_ring(start, end) & (abs(start) > 1 + abs(grid.corners).min())
        return float((abs(end - start)[beside] * (1 - 1 / abs(start[beside]))).min(initial=inf))


def _on_one_ring(start: Points, end: Points) -> Flags:
    return np.asarray(abs(abs(start) - abs(end)) < 1e-6)


class ThroughMiddles(Waypoints):
    """From centre to centre by way of the middle of the border, which suits cells of any outline."""

    def of_passages(self, grid: "Grid", passages: Pairs) -> Points:
        start, end = grid.centres[passages]
        borders = grid.borders_crossed(passages)
        is_tunnel = (np.sort(grid.sides[:, borders], axis=0) != np.sort(passages, axis=0)).any(axis=0)
        return np.array([start, np.where(is_tunnel, start, grid.middles(borders)), end])

    def spacing(self, grid: "Grid") -> float:
        return min(grid.opening, grid.cell_width)


class Winding(ThroughMiddles):
    """In smooth curves, which pass close to the middle of each border."""

    SHARES = np.linspace(0, 1, 7)[:, None]
    LEAD = 0.03  # in tubes, a first step straight toward the next cell, as arrows point along it
    SLACK = 0.1  # by which a curve may miss a border's middle

    def __init__(self, ease: float) -> None:
        self.ease = ease  # the share of the way from a cell's centre to its gaps by which a bend is cut

    def of_passages(self, grid: "Grid", passages: Pairs) -> Points:
        centres, middles = grid.centres[passages], grid.middles(grid.borders_crossed(passages))
        through = np.bincount(passages.ravel())[passages] == 2  # in a cell with no fork and no dead end

        def summed(vectors: Points) -> Points:
            """Over both passages of such a cell."""
            sums = np.zeros(grid.size, complex)
            np.add.at(sums, passages, vectors)
            return np.where(through, sums[passages], 0)

        ends = centres + self.ease * summed(middles - centres) / 2
        chords = ends[::-1] - ends
        headings = chords / abs(chords)
        headings -= summed(headings) / 2
        if self.ease:  # in tubes a sharp bend swings less wide
            headings /= abs(headings)
        one, other = ends + headings * abs(chords) / 3
        gone, left = self.SHARES, 1 - self.SHARES
        points = on_cubic(ends[0], one, other, ends[1], left)
        across = 1j * chords[0] / abs(chords[0])
        miss = ((middles - points[len(points) // 2]) / across).real
        slack = self.SLACK / 2 if self.ease else self.SLACK  # a line that cuts bends passes nearer the posts
        nudge = across * (miss - miss.clip(-slack, slack))
        points += nudge * (4 * gone * left) ** 2
        if not self.ease:  # at both ends, to be alike both ways
            points = np.insert(points, [1, -1], ends + chords * self.LEAD, 0)
        return np.asarray(points)

    def spacing(self, grid: "Grid") -> float:
        """The next gap is never just beside a gap, but curves swing wide of a cell's centre."""
        return min(1.1 * grid.opening, 0.85 * grid.cell_width)


class FromPorches(Waypoints):
    """A tiling's own line. It leaves a clearing from its porch: the cell that lay inside its way out."""

    def __init__(self, usual: Waypoints, porches: dict[complex, complex]) -> None:
        self.usual, self.porches = usual, porches  # the centre of each porch, by that of its clearing

    def of_passages(self, grid: "Grid", passages: Pairs) -> Points:
        return self.usual.of_passages(self._at_porches(grid), passages)

    def connect(self, start: Points, end: Points) -> Segments:
        return self.usual.connect(start, end)

    def spacing(self, grid: "Grid") -> float:
        return self.usual.spacing(self._at_porches(grid))

    def _at_porches(self, grid: "Grid") -> "Grid":
        twin = copy(grid)
        twin.centres = grid.centres.copy()
        for cell in grid.clearings:
            twin.centres[cell] = self.porches[complex(grid.centres[cell])]
        return twin


class Drafting(NamedTuple):
    """All that drawing needs to know of a tiling."""

    between_walls: Waypoints = Waypoints()  # for a solution that has the whole corridor to run in
    in_tubes: Waypoints = Waypoints()  # for tubes and the solution in them; arrows point along these too
    cap: str = "round"  # of walls; "square" suits those that only meet at right angles
    whole_corners: bool = False  # whether corners are whole numbers and centres halves, which deflate best
    flowing: bool = False  # whether inner walls are drawn as smooth curves


FITTED = Drafting(ThroughMiddles(), ThroughMiddles())
FLOWING = Drafting(Winding(ease=0.5), Winding(ease=0), flowing=True)
