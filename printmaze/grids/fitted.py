"""A grid whose outer wall is a shape's own curve. Lengths are in corridors."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Flags, Ints, Pairs, Points
from printmaze.errors import JobError
from printmaze.grids.cells import cells_of
from printmaze.grids.curves import Chains, Curves, Segments
from printmaze.grids.doors import open_doors
from printmaze.grids.graph import components
from printmaze.grids.grid import OUTSIDE, Backdrop, Grid
from printmaze.grids.mesh import Mesh, matches, numbered, split
from printmaze.grids.pieces import Sheet, pieces_of, sheet_for
from printmaze.grids.room import points_of, rooms_of
from printmaze.grids.shapes import Shape
from printmaze.grids.stepped import LEAST_CELLS, TOO_FEW
from printmaze.grids.tilings import TILINGS, Size
from printmaze.grids.waypoints import FITTED

LEAST_OPENING, LEAST_DOOR, WIDEST_DOOR = 0.52, 0.62, 1.25
CLEARANCE = 0.24  # between the middle of a corridor and any wall
THRESHOLD = 0.07  # how much of the picture may lie before a door
FULL, FEW = 0.5, 22  # the least share of a picture that has cells, and the fewest cells, in a good fit
LEAST_SPAN = 0.58  # of the picture's diagonal, between its farthest doors
LEAST_CHOICES = 0.1  # links for each cell, beyond those that a tree needs
# So that no side of a shape lies exactly along a border. Its digits outrun those to which both are rounded.
NUDGE = 0.00130003 + 0.00070002j


def fitted(tiling: str, size: Size, shape: Shape, zoom: float) -> Grid:
    """`zoom` is the corridors along the shape's longer side, which a grid of `size` about covers."""
    sheet, middle = sheet_for(tiling, size)
    centre, cell_area = middle + NUDGE, TILINGS[tiling].cell_area
    outline = points_of(shapely.segmentize(shape.body.simplify(0.02 / zoom), 0.25 / zoom))
    backdrop = Backdrop(shape.source, centre, zoom, (outline * zoom).round(7) + centre, [])
    wanted = max(FULL * shape.area, min(FEW * cell_area / zoom**2, 0.3)) * zoom**2 / cell_area
    tried = []
    for room in rooms_of(shape, zoom):
        placed = shapely.transform(room, lambda points: points.round(7) + (centre.real, centre.imag))
        if grid := _fill(sheet, placed, shape, backdrop):
            if (merit := _merit(grid, wanted)) >= 1:
                return grid
            tried.append((merit, grid))
    if not tried:
        raise JobError(TOO_FEW, "size", "shape")
    return max(tried, key=lambda trial: trial[0])[1]


def _fill(sheet: Sheet, room: BaseGeometry, shape: Shape, backdrop: Backdrop) -> Grid | None:
    if room.area < LEAST_CELLS / 2:
        return None
    centres, cells = cells_of(pieces_of(sheet, room))
    if len(centres) < LEAST_CELLS:
        return None
    corners, curves, sides = _borders(cells)
    chains, base = curves.chains(corners), sheet.grid
    gaps, on_rim = abs(np.subtract(*corners[curves.ends])).round(5), sides[1] == OUTSIDE
    passable = gaps >= np.where(on_rim, LEAST_DOOR, min(LEAST_OPENING, base.opening - 0.001))
    passable &= (gaps >= (np.where(on_rim, 0.9, 0.7) * chains.lengths).round(5)) & (sides[0] != sides[1])
    middles = chains.at(0.5)
    before = (middles - 1j * THRESHOLD * chains.heading(0.5))[on_rim]
    passable[on_rim] &= ~shape.covers((before - backdrop.centre) / backdrop.width)  # art would hide a door
    passable[_obstructed(passable, centres, middles, sides, chains)] = False

    grid = Grid(centres, corners, curves, sides, passable, base.drafting if base.drafting.flowing else FITTED)
    part = components(grid.size, grid.links)
    keep = part == np.bincount(part).argmax()
    if keep.sum() < LEAST_CELLS:
        return None
    if not keep.all():  # what no corridor can reach is left to the picture
        grid = grid.only(keep, np.zeros_like(keep))
        start, end, _ = grid.chains(grid.rim).segments
        room = shapely.build_area(
            shapely.multilinestrings(np.stack([start, end], axis=1).view(float).reshape(-1, 2, 2))
        )
    rings = [points_of(ring) for ring in shapely.get_rings(shapely.get_parts(room))]
    grid.backdrop, grid.pitch = backdrop._replace(room=rings), base.pitch
    return grid


def _merit(grid: Grid, wanted: float) -> float:
    """1 or more if it has cells enough, ways to choose among them, and doors at both ends of the picture."""
    mouths = np.array([grid.doorways[end.door][0] for end in open_doors(grid) if end.door is not None])
    span = abs(mouths - mouths[:, None]).max(initial=0) / abs(np.subtract(*grid.bounds))
    choices = grid.links.shape[1] / grid.size - 1
    return round(min(grid.size / wanted, float(span) / LEAST_SPAN, choices / LEAST_CHOICES), 3)


def _borders(cells: Mesh) -> tuple[Points, Curves, Pairs]:
    """Edges that carry on from each other are one border. Gives the corners, and the cells on each side."""
    points, ends, sides = cells
    backward = sides[0] < sides[1]
    ends, sides = np.where(backward, ends[::-1], ends), np.where(backward, sides[::-1], sides)
    order, first = _runs(ends, len(points))
    points, ends, sides, first = _door_wide(points, ends[:, order], sides[:, order], first)

    starts = np.flatnonzero(first)
    counts = np.diff(starts, append=len(first))
    tips, sides = np.array([ends[0, starts], ends[1, starts + counts - 1]]), sides[:, starts]
    curves = Curves(numbered(tips.ravel()).reshape(2, -1), None, points[ends[0, ~first]], counts - 1)
    # In an order that owes nothing to the geometry library's.
    places = points[tips].sum(axis=0).round(4)
    order = np.lexsort((places.real, places.imag, sides[1], sides[0]))
    return points[np.flatnonzero(np.bincount(tips.ravel()))], curves.take(order), sides[:, order]


def _runs(ends: Pairs, size: int) -> tuple[Ints, Flags]:
    """An order in which each edge follows the one that it carries on from, and which then begin a run."""
    tails, heads = ends
    edges, arriving = np.arange(len(tails)), np.empty(size, int)
    arriving[heads] = edges
    follows = (np.bincount(tails, minlength=size) == 1)[tails] & (np.bincount(heads, minlength=size) == 1)[tails]
    earlier, steps = np.where(follows, arriving[tails], edges), follows.astype(int)
    for _ in range(len(edges).bit_length()):  # each round looks twice as far back
        earlier, steps = earlier[earlier], steps + steps[earlier]
    order = (earlier * len(edges) + steps).argsort()
    return order, ~follows[order]


def _door_wide(points: Points, ends: Pairs, sides: Pairs, first: Flags) -> tuple[Points, Pairs, Pairs, Flags]:
    """Each run of the rim is cut into equal parts, any of which could be a door."""
    segments = Segments(*points[ends])
    steps = abs(segments.end - segments.start) * (sides[1] == OUTSIDE)
    before, lengths = steps.cumsum() - steps, np.add.reduceat(steps, np.flatnonzero(first))
    cuts = np.ceil((lengths / WIDEST_DOOR).round(4)).clip(1).astype(int) - 1
    runs = np.arange(len(cuts)).repeat(cuts)
    shares = (np.arange(len(runs)) - runs.searchsorted(runs) + 1) / (cuts[runs] + 1)
    places = before[first][runs] + lengths[runs] * shares
    edges = before.searchsorted(places) - 1
    shares = (places - before[edges]) / steps[edges]
    parts, owners = split(ends, edges, shares, len(points) + np.arange(len(edges)))
    first = first[owners] | (parts[0] >= len(points))
    return np.append(points, segments.take(edges).at(shares)), parts, sides[:, owners], first


def _obstructed(passable: Flags, centres: Points, middles: Points, sides: Pairs, chains: Chains) -> Ints:
    """Borders near the rim whose middle cannot be reached from a centre beside it without grazing another."""
    on_rim = np.zeros(len(centres) + 1, bool)  # the spare entry takes OUTSIDE
    on_rim[sides[0, sides[1] == OUTSIDE]] = True
    side, borders = np.nonzero(passable & on_rim[sides].any(axis=0) & (sides != OUTSIDE))
    cells = sides[side, borders]
    way, wall = matches(cells + 1, sides[:, chains.owners].T.ravel() + 1)
    is_other = chains.owners[wall // 2] != borders[way]
    way, walls = way[is_other], chains.segments.take(wall[is_other] // 2)
    ways = Segments(centres[cells], middles[borders]).take(way)
    return np.asarray(borders[way[ways.gap(walls).round(7) <= CLEARANCE]])
