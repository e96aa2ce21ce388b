"""Clearings for a start and a finish to stand in, and islands for scenery."""

from functools import lru_cache
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np

from printmaze.arrays import Flags, Floats, Ints, Points
from printmaze.errors import JobError
from printmaze.grids.graph import components
from printmaze.grids.grid import OUTSIDE, Grid, Island
from printmaze.grids.waypoints import FromPorches

VARIANTS = 1000
CLEARINGS_ACROSS, ISLANDS_ACROSS = 5.2, 9.5  # at most so many would fit side by side, so none prints small
MOST_ISLANDS = 9
LEAST_CELLS = 4  # that a scene leaves to the maze
SNUG = 0.92  # a place may be this share of the width that was wanted
SPOTS_ACROSS = 40  # on a fine grid, only so many spots are considered each way
TRIES = 24  # spots, for each place
# The corners for a start and a finish. Most mazes run down the page, as reading does.
DIAGONALS = ((-1 - 1j, 1 + 1j), (1 - 1j, -1 + 1j), (-1 - 1j, 1 + 1j), (-1 + 1j, 1 - 1j), (1 - 1j, -1 + 1j))


class Scene(NamedTuple):
    clearings: bool
    scenery: bool
    variant: int = 0  # which of the ways to lay them out


class _Place(NamedTuple):
    """Cells that are taken out of the maze, round a circle."""

    centre: complex
    width: float
    cells: Ints


def cells_taken(cells: float, clearings: bool, scenery: bool) -> float:
    """About how many cells a scene needs, besides those that are left to the maze."""
    return (max(11, 0.11 * cells) if clearings else 0) + (max(3, 0.13 * cells) if scenery else 0)


def with_scene(grid: Grid, scene: Scene) -> Grid:
    """Each clearing is one cell with one way out. The start's comes first in `Grid.clearings`."""
    plot = _Plot(grid, scene.variant)
    clearings = plot.clearings() if scene.clearings else []
    ways = [plot.way_out(place) for place in clearings]
    islands = plot.islands(clearings) if scene.scenery else []
    return _rebuilt(grid, clearings, ways, islands)


@lru_cache(4)
def _spots(grid: Grid) -> tuple[Points, Floats]:
    """Points that a place may be centred on, and how far each is from the rim."""
    low, high = grid.bounds
    points = np.append(grid.centres, grid.corners[np.unique(grid.borders)])
    squares = ((points - low) * SPOTS_ACROSS / sqrt((high - low).real * (high - low).imag)).round(6).round()
    points = points[np.sort(np.unique(squares, return_index=True)[1])]
    rim = grid.chains(grid.rim).segments
    return points, np.array([rim.distance(point).min() for point in points[:, None]]).round(6)


class _Plot:
    """A grid from which places are being taken, always leaving the rest in one piece."""

    def __init__(self, grid: Grid, variant: int) -> None:
        self.grid, self.variant = grid, variant
        self.spots, self.depths = _spots(grid)
        self.free = np.ones(grid.size, bool)
        self.verge = np.zeros(grid.size + 1, bool)  # cells in or beside a place; the spare takes OUTSIDE
        self.chains = grid.curves.chains(grid.corners)
        low, high = grid.bounds
        self.middle, self.size = (low + high) / 2, high - low
        self.across = round(max(self.size.real, 0.78 * self.size.imag) / grid.stride, 6)  # on an upright page

    def clearings(self) -> list[_Place]:
        """As wide as the grid has room for, down to a single cell."""
        for cells in range(max(2, ceil(self.across / CLEARINGS_ACROSS)), -1, -1):
            self.free[:], self.verge[:] = True, False
            corners = DIAGONALS[self.variant % len(DIAGONALS)]
            places = [place for corner in corners if (place := self._clearing(corner, cells))]
            if len(places) == 2 and self._far_apart(places[0], places[1], cells):
                return places
        raise JobError("this maze is too small for ends: inside; use a larger size", "size", "ends")

    def _far_apart(self, one: _Place, other: _Place, cells: int) -> bool:
        """A thin shape may have room for wide clearings only side by side, in its body."""
        return cells < 2 or round(abs(one.centre - other.centre) / abs(self.size), 6) > 0.33

    def _clearing(self, corner: complex, cells: int) -> _Place | None:
        width = cells * self.grid.stride
        onward = ((self.spots - self.middle) * corner.conjugate()).real
        aside = abs(((self.spots - self.middle) * corner.conjugate()).imag)
        merit = np.where(self.depths >= SNUG * width / 2, onward - 0.05 * aside, -np.inf)
        return self._take(merit, width, may_grow=True)

    def way_out(self, place: _Place) -> int:
        """The border to leave by: near the clearing's circle, and on the side where the maze is."""
        grid = self.grid
        inside = np.isin(grid.links, place.cells)
        borders = grid.link_borders[(inside & self.free[grid.links[::-1]]).any(axis=0)]
        reach = grid.middles(borders) - place.centre
        astray = abs(np.angle(reach * (self.middle - place.centre).conjugate()))
        cost = abs(reach) + 0.2 * astray + 0.1 * self._luck(len(borders))
        return int(borders[cost.round(6).argmin()])

    def islands(self, clearings: list[_Place]) -> list[_Place]:
        """Each goes where the maze is emptiest."""
        grid, cells = self.grid, ceil(self.across / ISLANDS_ACROSS)
        width, count = cells * grid.stride, round(self.free.sum() / (7 * cells**2 + 3))
        if grid.backdrop:  # its outline is the picture, and must stay whole
            self.verge[grid.sides[0, grid.rim]] = True
        if grid.hub is not None:
            self.verge[abs(grid.centres - grid.hub).round(6).argmin()] = True
        # The rim counts as near, or every island would be pushed out to it.
        space = 1.5 * self.depths + 0.17 * self.across * grid.stride
        fits, luck = self.depths >= SNUG * width / 2, 1 + 0.3 * self._luck(len(self.spots))
        places = list(clearings)
        for _ in range(min(MOST_ISLANDS, max(1, count))):
            for place in places:
                space = np.minimum(space, abs(self.spots - place.centre) - place.width / 2)
            if not (island := self._take(np.where(fits, space * luck, -np.inf), width, may_grow=False)):
                break
            places.append(island)
        return places[len(clearings) :]

    def _luck(self, count: int) -> Floats:
        """Numbers from 0 to 1 that differ by variant."""
        return np.asarray(
            (np.arange(count) + self.variant + 7) ** 2 * (7919 + 2 * self.variant) % 1009 / 1009
        )

    def _take(self, merit: Floats, width: float, may_grow: bool) -> _Place | None:
        """The best place that can be had. One that `may_grow` takes in the few cells that it cuts off."""
        best = np.argsort(-merit.round(6), kind="stable")[:TRIES]
        best = best[merit[best] > -np.inf]
        covered = [self._covered(spot, width) for spot in self.spots[best]]
        waste = np.array([len(cells) for cells in covered]) * self.grid.stride**2 / max(width, 1)
        for choice in np.argsort((waste - merit[best]).round(6), kind="stable"):
            cells = covered[choice]
            if self.verge[cells].any():
                continue
            left = self._left_without(cells)
            taken = np.flatnonzero(self.free & ~left)
            most = 2 * len(cells) if may_grow else len(cells)
            if len(taken) <= most and left.sum() >= LEAST_CELLS and not self.verge[taken].any():
                self.free = left
                return self._marked(complex(self.spots[best[choice]]), taken)
        return None

    def _covered(self, centre: complex, width: float) -> Ints:
        """The cells that a circle reaches into."""
        near = self.chains.segments.distance(np.array([centre])).round(6) <= max(SNUG * width / 2, 1e-3)
        cells = np.unique(self.grid.sides[:, self.chains.owners[near]])
        cells = cells[cells != OUTSIDE]
        return cells if len(cells) else np.array([abs(self.grid.centres - centre).round(6).argmin()])

    def _left_without(self, cells: Ints) -> Flags:
        """The largest piece of the maze that would remain."""
        free, links = self.free.copy(), self.grid.links
        free[cells] = False
        piece = components(self.grid.size, links[:, free[links].all(axis=0)])
        return np.asarray(free & (piece == np.bincount(piece[free], minlength=1).argmax()))

    def _marked(self, centre: complex, cells: Ints) -> _Place:
        grid = self.grid
        inside = np.isin(grid.sides, cells)
        edge = np.flatnonzero(inside[0] != inside[1])
        self.verge[grid.sides[:, np.isin(grid.borders, grid.borders[:, edge]).any(axis=0)]] = True
        self.verge[cells] = True
        width = 2 * grid.chains(edge).segments.distance(np.array([centre])).min()
        return _Place(centre, round(float(width), 6), cells)


def _rebuilt(grid: Grid, clearings: list[_Place], ways: list[int], islands: list[_Place]) -> Grid:
    """The grid with each clearing's cells made one, and the islands' left out."""
    owner, centres = np.arange(grid.size), grid.centres.copy()
    passable = np.ones(grid.borders.shape[1], bool) if grid.passable is None else grid.passable.copy()
    for place in clearings + islands:
        passable[np.isin(grid.sides, place.cells).any(axis=0)] = False
    passable[ways] = True
    porches = [
        int(np.intersect1d(grid.sides[:, way], place.cells)[0])
        for place, way in zip(clearings, ways, strict=True)
    ]
    for place, porch in zip(clearings, porches, strict=True):
        owner[place.cells], centres[porch] = porch, place.centre
    for place in islands:
        owner[place.cells] = OUTSIDE

    scene = grid.merged(owner, centres, passable)
    if clearings:
        moved = {complex(centres[porch]): complex(grid.centres[porch]) for porch in porches}
        scene.drafting = grid.drafting._replace(
            between_walls=FromPorches(grid.drafting.between_walls, moved),
            in_tubes=FromPorches(grid.drafting.in_tubes, moved),
        )
    numbers = np.unique(owner[owner != OUTSIDE]).searchsorted(porches).tolist()
    scene.clearings = {number: place.width for number, place in zip(numbers, clearings, strict=True)}
    scene.islands = [Island(place.centre, place.width) for place in islands]
    return scene
