"""The line that the middle of a corridor takes through passages and doors. Each tiling names its own."""

from cmath import phase, rect
from math import inf
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from printmaze.arrays import Flags, Pairs, Points
from printmaze.grids.curves import Segments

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
        return np.array([start, grid.middles(grid.borders_crossed(passages)), end])

    def spacing(self, grid: "Grid") -> float:
        return min(grid.opening, grid.cell_width)


class Drafting(NamedTuple):
    """All that drawing needs to know of a tiling."""

    between_walls: Waypoints = Waypoints()  # for a solution that has the whole corridor to run in
    in_tubes: Waypoints = Waypoints()  # for tubes and the solution in them; arrows point along these too
    cap: str = "round"  # of walls; "square" suits those that only meet at right angles
    whole_corners: bool = False  # whether corners are whole numbers and centres halves, which deflate best


FITTED = Drafting(ThroughMiddles(), ThroughMiddles())
