"""A tiling's cells as a graph that also knows where its borders lie."""

from functools import cached_property

import numpy as np

from printmaze.arrays import Flags, Floats, Ints, Pairs, Points, bounds_of
from printmaze.grids.graph import Graph
from printmaze.grids.tilings import Outlines

OUTSIDE = -1


class Grid(Graph):
    """Cells, and the borders between them on which walls may stand.

    Borders that lie end to end on one line are numbered in a row, so that walls can be drawn in runs.
    """

    def __init__(self, centres: Points, corners: Points, borders: Pairs, sides: Pairs, polar: bool) -> None:
        self.centres = centres
        self.corners = corners
        self.borders = borders  # the two corners of each border
        self.sides = sides  # the cell on each side of it; the second may be OUTSIDE
        self.polar = polar  # whether lines between points equally far from 0 are arcs
        self.link_borders = np.flatnonzero(sides[1] != OUTSIDE)
        self.rim = np.flatnonzero(sides[1] == OUTSIDE)
        self.joins = np.zeros(len(centres), bool)  # cells that are there only to join a shape's parts
        super().__init__(len(centres), sides.take(self.link_borders, axis=1))

    @classmethod
    def from_outlines(cls, outlines: Outlines, polar: bool) -> "Grid":
        """Snap corners together; two cells that then share an edge are neighbours."""
        corners, here = _snap(outlines.corners)
        stops = outlines.counts.cumsum()
        there = np.roll(here, -1)
        there[stops - 1] = here[stops - outlines.counts]
        edges = np.minimum(here, there) * len(corners) + np.maximum(here, there)
        order = edges.argsort(kind="stable")
        edges, cells = edges[order], np.repeat(np.arange(len(stops)), outlines.counts)[order]
        first = np.flatnonzero(np.diff(edges, prepend=-1))
        last = np.append(first[1:], len(edges)) - 1
        borders = np.array(np.divmod(edges[first], len(corners)))
        sides = np.array([cells[first], np.where(last > first, cells[last], OUTSIDE)])
        order = along_lines(corners[borders[0]], corners[borders[1]])
        return cls(outlines.centres, corners, borders.take(order, axis=1), sides.take(order, axis=1), polar)

    def only(self, keep: Flags, joins: Flags) -> "Grid":
        """This grid without the cells that `keep` leaves out."""
        number = np.append(np.where(keep, keep.cumsum() - 1, OUTSIDE), OUTSIDE)
        sides = np.sort(number[self.sides], axis=0)[::-1]
        used = sides[0] != OUTSIDE
        grid = Grid(self.centres[keep], self.corners, self.borders[:, used], sides[:, used], self.polar)
        grid.joins = joins[keep]
        return grid

    def between(self, start: Points, end: Points, share: Floats | float) -> Points:
        """The points that share of the way along lines, or arcs, from `start` to `end`."""
        straight: Points = start + (end - start) * share
        if not self.polar:
            return straight
        turn = self.turn(start, end)
        return np.where(turn != 0, start * np.exp(1j * turn * share), straight)

    @staticmethod
    def turn(start: Points, end: Points) -> Floats:
        """The angle about 0 of each arc from `start` to `end` on a polar grid; 0 for a straight line."""
        return np.where(abs(abs(start) - abs(end)) < 1e-6, np.angle(end * start.conj()), 0)

    def middles(self, borders: Ints) -> Points:
        start, end = self.corners[self.borders[:, borders]]
        return self.between(start, end, 0.5)

    def outward(self, borders: Ints) -> Points:
        """The way out through each of some borders of the rim."""
        start, end = self.corners[self.borders[:, borders]]
        normal = 1j * (end - start) / abs(end - start)
        from_centre = self.middles(borders) - self.centres[self.sides[0, borders]]
        return np.asarray(normal * np.sign((from_centre / normal).real))

    def waypoints(self, passages: Pairs) -> tuple[Points, Points]:
        """Where the middle of the corridor leaves each passage's first cell and reaches its second."""
        start, end = self.centres[passages]
        if not self.polar:
            return start, end
        # Passages between rings are spokes through the outer cell, which is the narrower.
        spoke = np.exp(1j * np.angle(np.where(abs(start) > abs(end), start, end)))
        gate, on_ring = self.between(start, end, 0.5), self.turn(start, end) != 0
        return np.where(on_ring, gate, abs(start) * spoke), np.where(on_ring, gate, abs(end) * spoke)

    @cached_property
    def doorways(self) -> dict[int, tuple[complex, complex]]:
        """For each border of the rim: its middle, and the way out through it."""
        ways = zip(self.middles(self.rim).tolist(), self.outward(self.rim).tolist(), strict=True)
        return dict(zip(self.rim.tolist(), ways, strict=True))

    @cached_property
    def staggered(self) -> bool:
        """Whether cells are boxes in offset rows, like bricks, whose gaps are off their centres."""

        def upright(line: Points) -> bool:
            return bool((abs(line.real * line.imag) < 1e-6).all())

        return upright(np.diff(self.corners[self.borders], axis=0)) and not upright(
            np.diff(self.centres[self.links], axis=0)
        )

    @cached_property
    def runs_on(self) -> Flags:
        """Whether each border carries straight on from the one before."""
        start, end = self.corners[self.borders]
        heading = (end - start) / abs(end - start)
        joined = (self.borders[0, 1:] == self.borders[1, :-1]) & (abs(np.diff(heading)) < 1e-6)
        return np.append(False, joined)

    @cached_property
    def skyline(self) -> Points:
        """Points along the rim, close enough together to stand for it."""
        start, end = self.corners[self.borders[:, self.rim]]
        return self.between(start, end, np.linspace(0, 1, 9)[:, None]).ravel()

    @cached_property
    def bounds(self) -> tuple[complex, complex]:
        return bounds_of(self.skyline)

    @cached_property
    def middle(self) -> complex:
        """Where a goal in the centre belongs."""
        return 0j if self.polar else sum(self.bounds) / 2

    @cached_property
    def pitch(self) -> float:
        """The least distance between neighbouring centres."""
        return float(self._strides.min())

    @cached_property
    def spoke_gap(self) -> float:
        """The least distance between spokes, which is where they leave their inner ring; inf with none."""
        if not self.polar:
            return np.inf
        start, end = self.centres[self.links]
        radius = abs(start)
        beside = (self.turn(start, end) != 0) & (radius > 1 + abs(self.corners).min())  # not at the hub
        return float((self._strides[beside] * (1 - 1 / radius[beside])).min(initial=np.inf))

    @cached_property
    def stride(self) -> float:
        """The mean distance between neighbouring centres."""
        return float(self._strides.mean())

    @cached_property
    def opening(self) -> float:
        """The narrowest gap that a passage may pass through."""
        start, end = self.corners[self.borders[:, self.link_borders]]
        return float(abs(end - start).min())

    @cached_property
    def room(self) -> Floats:
        """The diameter of the largest circle about each cell's centre that no wall can enter."""
        start, end = self.corners[self.borders]
        room = np.full(self.size + 1, np.inf)  # the spare entry takes OUTSIDE
        for cells in self.sides:
            centre = self.centres[cells]
            share = ((centre - start) / (end - start)).real.clip(0, 1)
            np.minimum.at(room, cells, 2 * abs(self.between(start, end, share) - centre))
        return room[:-1]

    @cached_property
    def cell_width(self) -> float:
        """The width of the narrowest cell."""
        return float(self.room.min())

    @property
    def _strides(self) -> Floats:
        return np.asarray(abs(self.centres[self.links[0]] - self.centres[self.links[1]]))


def _snap(points: Points) -> tuple[Points, Ints]:
    """The distinct points from left to right, and the number of each given point among them."""
    x, y = (np.rint((axis - axis.min()) * 1024).astype(np.int64) for axis in (points.real, points.imag))
    _, first, number = np.unique(x << 31 | y, return_index=True, return_inverse=True)
    return points[first], number


def along_lines(start: Points, end: Points) -> Ints:
    """An order that brings the segments of each straight line together, one after another."""
    heading = (end - start) / abs(end - start)
    turned = np.rint(start / heading * 100)
    return np.lexsort((turned.real, turned.imag, np.rint(np.angle(heading) * 1000)))
