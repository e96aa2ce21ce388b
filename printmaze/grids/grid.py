"""Cells as a graph that also knows where its borders lie."""

from functools import cached_property
from math import ceil
from pathlib import Path
from typing import NamedTuple

import numpy as np

from printmaze.arrays import Flags, Floats, Ints, Pairs, Points, bounds_of
from printmaze.grids.curves import Chains, Curves
from printmaze.grids.graph import Graph, pair_numbers
from printmaze.grids.shapes import Letters
from printmaze.grids.waypoints import FITTED, Drafting

OUTSIDE = -1
CLEARANCE = 0.24  # within a true outline, between the middle of a corridor and any wall
LONG_RIM = 150  # borders


class Island(NamedTuple):
    """A round place for a picture."""

    centre: complex
    width: float


class Backdrop(NamedTuple):
    """Where the picture lies that a grid is fitted to."""

    source: str | Path | Letters | None
    centre: complex
    width: float  # along its longer side
    outline: Points  # round its silhouette, close enough together to stand for it
    room: list[Points]  # the rings that bound the part that the cells cover


class Grid(Graph):
    """Cells, and the borders between them on which walls may stand.

    `sides` gives the cell on each side of each border; the second may be OUTSIDE. Only a `passable` border
    becomes a link or a door, and its middle must be in plain view of the centres beside it. Of several
    between the same two cells, the widest is their link. With no `passable`, every border may open, and no
    two cells may share more than one.

    Borders that are numbered in a row and lie end to end on one line are drawn as one wall.
    """

    def __init__(
        self,
        centres: Points,
        corners: Points,
        curves: Curves,
        sides: Pairs,
        passable: Flags | None = None,
        drafting: Drafting = FITTED,
        hub: complex | None = None,
    ) -> None:
        self.centres = centres
        self.corners = corners
        self.curves = curves
        self.borders = curves.ends  # the two corners of each border
        self.sides = sides
        self.passable = passable
        self.drafting = drafting
        self.hub = hub  # the point that the cells are arranged round, if there is one
        self.joins = np.zeros(len(centres), bool)  # cells that are there only to join a shape's parts
        self.clearings: dict[int, float] = {}  # cells that a start or a finish stands in, with their widths
        self.islands: list[Island] = []
        self.backdrop: Backdrop | None = None
        self.rim = np.flatnonzero(sides[1] == OUTSIDE)
        self.door_borders: Ints = self.rim
        self.link_borders: Ints = np.flatnonzero(sides[1] != OUTSIDE)
        if passable is not None:
            self.door_borders = self.rim[passable[self.rim]]
            self.link_borders = self._widest_of_each_pair(self.link_borders[passable[self.link_borders]])
        super().__init__(len(centres), sides.take(self.link_borders, axis=1))

    def only(self, keep: Flags) -> "Grid":
        """This grid without the cells that `keep` leaves out."""
        return self.merged(np.where(keep, np.arange(self.size), OUTSIDE), self.centres, self.passable)

    def merged(self, owners: Ints, centres: Points, passable: Flags | None) -> "Grid":
        """This grid with each cell made part of its owner, which may be itself or OUTSIDE."""
        keep = owners == np.arange(self.size)
        number = np.append(keep.cumsum() - 1, OUTSIDE)[np.append(owners, OUTSIDE)]
        sides = np.sort(number[self.sides], axis=0)[::-1]
        within_a_cell = (self.sides[0] == self.sides[1]) & (sides[0] != OUTSIDE)
        used = np.flatnonzero((sides[0] != sides[1]) | within_a_cell)
        curves, passable = self.curves.take(used), None if passable is None else passable[used]
        grid = Grid(centres[keep], self.corners, curves, sides[:, used], passable, self.drafting, self.hub)
        grid.joins, grid.islands, grid.backdrop = self.joins[keep], self.islands, self.backdrop
        grid.clearings = {int(number[cell]): width for cell, width in self.clearings.items() if keep[cell]}
        return grid

    def chains(self, borders: Ints) -> Chains:
        """The curves of some borders."""
        return self.curves.take(borders).chains(self.corners)

    def middles(self, borders: Ints) -> Points:
        return self.chains(borders).at(0.5)

    def borders_crossed(self, passages: Pairs) -> Ints:
        """The border that each passage runs through. For a tunnel, which has none, it is any border."""
        links = pair_numbers(self.links, self.size)
        order = links.argsort()
        found = links.searchsorted(pair_numbers(passages, self.size), sorter=order)
        return self.link_borders[order.take(found, mode="clip")]

    @cached_property
    def mouths(self) -> tuple[Points, Points]:
        """The middle of each of `door_borders`, and the way out through it."""
        chains = self.chains(self.door_borders)
        middles, normals = chains.at(0.5), 1j * chains.heading(0.5)
        from_centre = middles - self.centres[self.sides[0, self.door_borders]]
        return middles, np.where((from_centre / normals).real > 0, normals, -normals)

    @cached_property
    def doorways(self) -> dict[int, tuple[complex, complex]]:
        """The same, by border."""
        ways = zip(*(points.tolist() for points in self.mouths), strict=True)
        return dict(zip(self.door_borders.tolist(), ways, strict=True))

    @cached_property
    def skyline(self) -> Points:
        """Points along the rim, close enough together to stand for it."""
        return self._rim_points(steps=8)

    @cached_property
    def landmarks(self) -> Points:
        """Enough of the skyline to keep a marker off the rim. Where cells are many, they print small."""
        return self.skyline if len(self.rim) < LONG_RIM else self._rim_points(steps=2)

    @cached_property
    def bounds(self) -> tuple[complex, complex]:
        return bounds_of(self.skyline)

    @cached_property
    def middle(self) -> complex:
        """Where a goal in the centre belongs."""
        return sum(self.bounds) / 2 if self.hub is None else self.hub

    @cached_property
    def pitch(self) -> float:
        """The least distance between neighbouring centres."""
        return float(self._strides.min())

    @cached_property
    def stride(self) -> float:
        """The mean distance between neighbouring centres."""
        return float(self._strides.mean())

    @cached_property
    def opening(self) -> float:
        """The narrowest gap that a passage may pass through."""
        return float(self.gaps(self.link_borders).min())

    @cached_property
    def room(self) -> Floats:
        """The diameter of the largest circle about each cell's centre that no wall can enter."""
        chains = self.curves.chains(self.corners)
        room = np.full(self.size + 1, np.inf)  # the spare entry takes OUTSIDE
        for side in self.sides:
            cells = side[chains.owners]
            np.minimum.at(room, cells, 2 * chains.segments.distance(self.centres[cells]))
        return room[:-1].round(9)  # so that cells that are alike tie, on any processor

    @cached_property
    def cell_width(self) -> float:
        """The width of the narrowest cell."""
        return float(self.room.min())

    @property
    def _strides(self) -> Floats:
        return np.asarray(abs(self.centres[self.links[0]] - self.centres[self.links[1]]))

    def gaps(self, borders: Ints) -> Floats:
        """The distance between each border's corners."""
        start, end = self.corners[self.borders[:, borders]]
        return np.asarray(abs(end - start))

    def _widest_of_each_pair(self, borders: Ints) -> Ints:
        widest_first = borders[np.argsort(-self.gaps(borders).round(6), kind="stable")]
        _, first = np.unique(pair_numbers(self.sides[:, widest_first], len(self.centres)), return_index=True)
        return np.sort(widest_first[first])

    def _rim_points(self, steps: int) -> Points:
        """The rim's bends, and points that divide its borders into `steps` for every two units or less."""
        curves = self.curves.take(self.rim)
        chains = curves.chains(self.corners)
        shares = np.linspace(0, 1, steps * ceil(chains.lengths.max().round(6) / 2) + 1)
        points = np.append(chains.at(shares[:, None]), curves.bends)
        for island in self.islands:  # one may stand in a notch of the rim
            points = np.append(points, island.centre + island.width / 2 * np.array([1, 1j, -1, -1j]))
        return np.append(points, self.backdrop.outline) if self.backdrop else points
