"""A grid whose outer wall is a shape's own curve. Lengths are in corridors."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, pairwise
from math import ceil
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Ints, Pairs, Points
from printmaze.errors import JobError
from printmaze.grids.curves import Curves
from printmaze.grids.doors import open_doors
from printmaze.grids.graph import components
from printmaze.grids.grid import OUTSIDE, Backdrop, Grid
from printmaze.grids.pieces import Cells, Pieces, Regions, cells_of, lines_through, pieces_of, points_of
from printmaze.grids.room import largest, rooms_of, scaled
from printmaze.grids.shapes import Shape
from printmaze.grids.stepped import LEAST_CELLS, TOO_FEW
from printmaze.grids.tilings import Size, Tiling
from printmaze.grids.waypoints import FITTED

LEAST_OPENING, LEAST_DOOR, WIDEST_DOOR = 0.52, 0.62, 1.25
CLEARANCE = 0.24  # between the middle of a corridor and any wall
FULL, FEW = 0.5, 22  # the least share of a picture that has cells, and the fewest cells, in a good fit
LEAST_SPAN = 0.58  # of the picture's diagonal, between its farthest doors
LEAST_CHOICES = 0.1  # links for each cell, beyond those that a tree needs
NUDGE = 0.0013 + 0.0007j  # so that no straight side of a shape lies exactly along a border


class _Borders(NamedTuple):
    lines: Regions
    sides: Pairs  # the cell on each side of each; the second may be OUTSIDE


def fitted(tiling: Tiling, size: Size, shape: Shape, zoom: float) -> Grid:
    """`zoom` is the corridors along the shape's longer side, which a grid of `size` about covers."""
    base = tiling.grid((size[0] + 4, size[1] + 4))
    centre = complex(np.round(base.middle, 6)) + NUDGE

    def placed(region: BaseGeometry) -> BaseGeometry:
        return shapely.transform(
            region, lambda points: (points + np.array([centre.real, centre.imag])).round(7)
        )

    body, best, best_merit = placed(scaled(shape.body, zoom)), None, 0.0
    outline = points_of(shapely.segmentize(body.simplify(0.02), 0.25))
    wanted = max(FULL * body.area / tiling.cell_area, min(FEW, 0.3 * zoom**2 / tiling.cell_area))
    for room in rooms_of(shape, zoom):  # rounding may make an outline cross itself, which a buffer of 0 mends
        if grid := _fill(
            largest(placed(room).buffer(0)), base, body, Backdrop(shape.source, centre, zoom, outline, [])
        ):
            merit = _merit(grid, wanted)
            if merit >= 1:
                return grid
            if not best or merit > best_merit:
                best, best_merit = grid, merit
    if not best:
        raise JobError(TOO_FEW, "size", "shape")
    return best


def _fill(room: BaseGeometry, base: Grid, body: BaseGeometry, backdrop: Backdrop) -> Grid | None:
    if room.area < LEAST_CELLS / 2:
        return None
    pieces = pieces_of(base, room)
    cells = cells_of(pieces)
    grid = _grid(cells.centres, _borders(pieces, cells), body, base)
    part = components(grid.size, grid.links)
    keep = part == np.bincount(part).argmax()
    if keep.sum() < LEAST_CELLS:
        return None
    if not keep.all():  # what no corridor can reach is left to the picture
        grid = grid.only(keep, np.zeros_like(keep))
        room = shapely.coverage_union_all(pieces.regions[keep[cells.of_piece]])
    rings = [points_of(ring) for ring in shapely.get_rings(shapely.get_parts(room))]
    grid.backdrop, grid.pitch = backdrop._replace(room=rings), base.pitch
    return grid


def _merit(grid: Grid, wanted: float) -> float:
    """1 or more if it has cells enough, ways to choose among them, and doors at both ends of the picture."""
    mouths = np.array([grid.doorways[end.door][0] for end in open_doors(grid) if end.door is not None])
    span = abs(mouths - mouths[:, None]).max(initial=0) / abs(np.subtract(*grid.bounds))
    choices = grid.links.shape[1] / grid.size - 1
    return round(min(grid.size / wanted, float(span) / LEAST_SPAN, choices / LEAST_CHOICES), 3)


def _borders(pieces: Pieces, cells: Cells) -> _Borders:
    """Edges that carry on from each other between the same two cells are one border."""
    edges = pieces.edges[~cells.dissolved]
    sides = np.sort(np.append(cells.of_piece, OUTSIDE)[pieces.sides[:, ~cells.dissolved]], axis=0)[::-1]
    # Only where just two edges meet can one carry on from the other.
    tips = _tips(edges)
    _, corner, degree = np.unique(tips.ravel(), return_inverse=True, return_counts=True)
    carries_on = degree[corner].reshape(tips.shape) == 2
    whole = ~carries_on.any(axis=0) & (sides[1] != OUTSIDE)

    parts, owners, rest = [], [], np.flatnonzero(~whole)
    for index, line in _joined(edges[rest], set(tips[carries_on].tolist())):
        own = _door_wide(line) if sides[1, rest[index]] == OUTSIDE else [line]
        parts += own
        owners += [rest[index]] * len(own)
    numbers = np.arange(len(parts)).repeat(list(map(len, parts)))
    lines = np.append(edges[whole], lines_through(np.array(list(chain(*parts))), numbers))
    sides = np.hstack([sides[:, whole], sides[:, owners]])
    # In an order that owes nothing to the geometry library's.
    places = _tips(lines).sum(axis=0).round(4)
    order = np.lexsort((places.real, places.imag, sides[1], sides[0]))
    return _Borders(lines[order], sides[:, order])


def _tips(lines: Regions) -> Points:
    """A row of their first points, and a row of their last."""
    counts = shapely.get_num_coordinates(lines)
    return np.asarray(points_of(lines)[np.array([counts.cumsum() - counts, counts.cumsum() - 1])])


def _joined(edges: Regions, joints: set[complex]) -> Iterator[tuple[int, list[complex]]]:
    """Each run of edges that meet at `joints`: one of them, and the points of all."""
    points, stops = points_of(edges).tolist(), shapely.get_num_coordinates(edges).cumsum().tolist()
    lines = [points[start:stop] for start, stop in pairwise([0, *stops])]
    meeting = defaultdict(set)
    for index, line in enumerate(lines):
        for tip in joints & {line[0], line[-1]}:
            meeting[tip].add(index)
    taken = set[int]()
    for index, line in enumerate(lines):
        if index in taken:
            continue
        taken.add(index)
        for _ in range(2):  # on from its end, then on from its start
            while line[-1] in meeting and (onward := meeting[line[-1]] - taken):
                taken |= onward
                more = lines[onward.pop()]
                line = line + (more[1:] if more[0] == line[-1] else more[-2::-1])
            line = line[::-1]
        yield index, line


def _door_wide(line: list[complex]) -> list[list[complex]]:
    """A stretch of the rim in equal parts, any of which could be a door."""
    steps = [abs(end - start) for start, end in pairwise(line)]
    count = ceil(round(sum(steps) / WIDEST_DOOR, 4))
    if count <= 1:
        return [line]
    each = left = sum(steps) / count
    parts = [[line[0]]]
    for (start, end), step in zip(pairwise(line), steps, strict=True):
        done = 0.0
        while step - done > left and len(parts) < count:
            done, left = done + left, each
            parts[-1].append(start + (end - start) * done / step)
            parts.append([parts[-1][-1]])
        left -= step - done
        parts[-1].append(end)
    return parts


def _grid(centres: Points, borders: _Borders, body: BaseGeometry, base: Grid) -> Grid:
    least_opening = min(LEAST_OPENING, base.opening - 0.001)
    lines, sides = borders
    tips, counts = _tips(lines), shapely.get_num_coordinates(lines)
    corners, ends = np.unique(tips, return_inverse=True)
    bends = np.delete(points_of(lines), np.append(counts.cumsum() - counts, counts.cumsum() - 1))
    curves = Curves(ends.reshape(2, -1), None, bends, counts.astype(int) - 2)
    chains = curves.chains(corners)
    middles, gaps, on_rim = chains.at(0.5), abs(tips[1] - tips[0]).round(5), sides[1] == OUTSIDE

    passable = (gaps >= np.where(on_rim, LEAST_DOOR, least_opening)) & (sides[0] != sides[1])
    passable &= gaps >= (np.where(on_rim, 0.9, 0.7) * chains.lengths).round(5)
    shapely.prepare(core := body.simplify(0.02).buffer(-0.07, quad_segs=1))
    passable &= ~(on_rim & shapely.contains_xy(core, middles.real, middles.imag))  # art would hide a door
    near_rim = np.isin(sides, sides[0, on_rim]).any(axis=0)
    # These are the borders of the cells on the rim, and of their neighbours.
    nearby = np.where(np.isin(sides, sides[:, near_rim]).any(axis=0), lines, np.array(None))
    passable[_obstructed(np.flatnonzero(passable & near_rim), centres, middles, sides, nearby)] = False
    return Grid(centres, corners, curves, sides, passable, base.drafting if base.drafting.flowing else FITTED)


def _obstructed(borders: Ints, centres: Points, middles: Points, sides: Ints, lines: Regions) -> Ints:
    """Those whose middle cannot be reached from a centre beside it without grazing another border."""
    borders, cells = np.tile(borders, 2), sides[:, borders].ravel()
    borders, cells = borders[cells != OUTSIDE], cells[cells != OUTSIDE]
    ways = lines_through(
        np.stack([centres[cells], middles[borders]], axis=1).ravel(), np.arange(len(cells)).repeat(2)
    )
    way, grazed = shapely.STRtree(lines).query(ways, "dwithin", CLEARANCE)
    return np.asarray(borders[way[grazed != borders[way]]])
