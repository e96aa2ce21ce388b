"""A grid whose outer wall is a shape's own curve. Lengths are in corridors."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Flags, Ints, Pairs, Points
from printmaze.errors import JobError
from printmaze.grids.borders import borders_of
from printmaze.grids.cells import cells_of
from printmaze.grids.curves import Chains, Segments
from printmaze.grids.doors import open_doors
from printmaze.grids.graph import components
from printmaze.grids.grid import CLEARANCE, OUTSIDE, Backdrop, Grid
from printmaze.grids.mesh import Mesh, matches
from printmaze.grids.pieces import pieces_of
from printmaze.grids.polygons import moved, points_of, scaled, simplified
from printmaze.grids.room import rooms_of
from printmaze.grids.shapes import Shape
from printmaze.grids.stepped import LEAST_CELLS, TOO_FEW
from printmaze.grids.stock import Stock, stock_for
from printmaze.grids.tilings import TILINGS, Size
from printmaze.grids.waypoints import FITTED

LEAST_OPENING, LEAST_DOOR = 0.52, 0.62
DOORSTEP = 0.07  # how much of the picture may lie before a door
FULL, FEW = 0.5, 22  # the least share of a picture that has cells, and the fewest cells, in a good fit
LEAST_SPAN = 0.58  # of the picture's diagonal, between its farthest doors
LEAST_CHOICES = 0.1  # links for each cell, beyond those that a tree needs
NUDGE = 0.0013 + 0.0007j  # so that no straight side of a shape lies exactly along a border


def fitted(tiling: str, size: Size, shape: Shape, zoom: float) -> Grid:
    """`zoom` is the corridors along the shape's longer side, which a grid of `size` about covers."""
    stock, middle = stock_for(tiling, size)
    centre, cell_area = middle + NUDGE, TILINGS[tiling].cell_area
    outline = points_of(shapely.segmentize(simplified(scaled(shape.body, zoom), 0.02), 0.25))
    backdrop = Backdrop(shape.source, centre, zoom, outline.round(7) + centre, [])
    wanted = max(FULL * shape.area * zoom**2 / cell_area, min(FEW, 0.3 * zoom**2 / cell_area))
    merits = {}
    for room in rooms_of(shape, zoom):
        if grid := _fill(stock, moved(room, centre), shape, backdrop):
            merits[grid] = _merit(grid, wanted)
            if merits[grid] >= 1:
                return grid
    if not merits:
        raise JobError(TOO_FEW, "size", "shape")
    return max(merits, key=merits.__getitem__)


def _fill(stock: Stock, room: BaseGeometry, shape: Shape, backdrop: Backdrop) -> Grid | None:
    if room.area < LEAST_CELLS / 2:
        return None
    centres, cells = cells_of(pieces_of(stock, room))
    if len(centres) < LEAST_CELLS:
        return None
    grid = _grid(centres, cells, stock.grid, shape, backdrop)
    part = components(grid.size, grid.links)
    keep = part == np.bincount(part).argmax()
    if keep.sum() < LEAST_CELLS:
        return None
    if not keep.all():
        grid = _with_alcoves(grid, keep)
    rings = [points_of(ring) for ring in shapely.get_rings(room)]
    grid.backdrop, grid.pitch = backdrop._replace(room=rings), stock.grid.pitch
    return grid


def _grid(centres: Points, cells: Mesh, plain: Grid, shape: Shape, backdrop: Backdrop) -> Grid:
    """A border may open if it is wide, nearly straight, and in plain view."""
    corners, curves, sides = borders_of(cells)
    chains, on_rim = curves.chains(corners), sides[1] == OUTSIDE
    gaps, middles = abs(np.subtract(*corners[curves.ends])).round(5), chains.at(0.5)
    passable = gaps >= np.where(on_rim, LEAST_DOOR, min(LEAST_OPENING, plain.opening - 0.001))
    passable &= (gaps >= (np.where(on_rim, 0.9, 0.7) * chains.lengths).round(5)) & (sides[0] != sides[1])
    doorsteps = (middles - 1j * DOORSTEP * chains.heading(0.5))[on_rim]
    passable[on_rim] &= ~shape.covers((doorsteps - backdrop.centre) / backdrop.width)  # art would hide a door
    passable[_obstructed(passable, centres, middles, sides, chains)] = False
    return Grid(
        centres, corners, curves, sides, passable, plain.drafting if plain.drafting.flowing else FITTED
    )


def _with_alcoves(grid: Grid, keep: Flags) -> Grid:
    """A cell that no route can enter becomes part of a neighbour, through the widest border that it has."""
    assert grid.passable is not None
    within = np.asarray(np.append(keep, True)[grid.sides].all(axis=0))
    ways = np.flatnonzero(~within & (grid.sides[1] != OUTSIDE))
    ways = ways[np.argsort(-grid.gaps(ways).round(5), kind="stable")]
    owners, left = np.where(keep, keep.cumsum() - 1, OUTSIDE), np.arange(len(within))
    for _ in range(grid.size - keep.sum()):
        way = ways[((owners[grid.sides[:, ways]] == OUTSIDE).sum(axis=0) == 1).argmax()]
        owners[grid.sides[:, way]], left = owners[grid.sides[:, way]].max(), left[left != way]
    sides = np.sort(np.append(owners, OUTSIDE)[grid.sides[:, left]], axis=0)[::-1]
    passable = (within & grid.passable)[left]
    return Grid(grid.centres[keep], grid.corners, grid.curves.take(left), sides, passable, grid.drafting)


def _merit(grid: Grid, wanted: float) -> float:
    """1 or more if it has cells enough, ways to choose among them, and doors at both ends of the picture."""
    mouths = np.array([grid.doorways[end.door][0] for end in open_doors(grid) if end.door is not None])
    span = abs(mouths - mouths[:, None]).max(initial=0) / abs(np.subtract(*grid.bounds))
    choices = grid.links.shape[1] / grid.size - 1
    return round(min(grid.size / wanted, float(span) / LEAST_SPAN, choices / LEAST_CHOICES), 3)


def _obstructed(passable: Flags, centres: Points, middles: Points, sides: Pairs, chains: Chains) -> Ints:
    """Borders near the rim whose middle cannot be reached from a centre beside it without grazing another."""
    on_rim = np.zeros(len(centres) + 1, bool)  # for each cell; the spare entry takes OUTSIDE
    on_rim[sides[0, sides[1] == OUTSIDE]] = True
    side, borders = np.nonzero(passable & on_rim[sides].any(axis=0) & (sides != OUTSIDE))
    cells = sides[side, borders]
    way, wall = matches(cells, sides[:, chains.owners])
    is_other = chains.owners[wall] != borders[way]
    way, walls = way[is_other], chains.segments.take(wall[is_other])
    ways = Segments(centres[cells], middles[borders]).take(way)
    return np.asarray(borders[way[ways.gap(walls).round(7) <= CLEARANCE]])
