"""A tiling cut into pieces by a room's outline."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Floats, Ints, Pairs, Points
from printmaze.grids.curves import Segments, cross
from printmaze.grids.grid import Grid
from printmaze.grids.mesh import Mesh, mesh_of, split
from printmaze.grids.outlines import next_round
from printmaze.grids.room import largest, points_of
from printmaze.grids.tilings import TILINGS, Rings, Size

PINCH = 0.2  # a gap that walls all but fill
ARC_SHARES = np.arange(1, 5) / 5  # where an arc is broken into straight edges
SPARE = 4  # columns and rows, round a shape
STEP, LARGEST_SHARED = 32, 128  # columns and rows; a sheet is made in these steps, so that rooms share it


class Sheet(NamedTuple):
    """A plain grid, ready to be cut."""

    grid: Grid
    points: Points
    ends: Pairs  # of straight edges, border after border
    tree: shapely.STRtree  # of those edges


class _Cuts(NamedTuple):
    """Places along the edges of a sheet."""

    edges: Ints
    shares: Floats


def sheet_for(name: str, size: Size) -> tuple[Sheet, complex]:
    """One that covers a shape of that size, and where on it the shape's middle belongs."""
    tiling, size = TILINGS[name], (size[0] + SPARE, size[1] + SPARE)
    if max(size) > LARGEST_SHARED:
        sheet = _sheet(name, size)
    else:
        side = size[0] if isinstance(tiling, Rings) else STEP * ceil(max(size) / STEP)
        sheet = _shared_sheet(name, (side, side))
    middle = sheet.grid.bounds[0] + complex(*tiling.extent(size)) / 2
    return sheet, complex(np.round(middle, 6)) if sheet.grid.hub is None else sheet.grid.hub


def _sheet(name: str, size: Size) -> Sheet:
    grid = TILINGS[name].grid(size)
    points, ends, turns = grid.corners, grid.borders, grid.curves.turns
    if turns is not None:
        arcs = np.flatnonzero(turns)
        bends = grid.chains(arcs).at(ARC_SHARES[:, None]).ravel()
        edges, shares = np.tile(arcs, len(ARC_SHARES)), ARC_SHARES.repeat(len(arcs))
        ends, _ = split(ends, edges, shares, len(points) + np.arange(len(bends)))
        points = np.append(points, bends)
    points = points.round(7)
    return Sheet(grid, points, ends, shapely.STRtree(_lines(Segments(*points[ends]))))


_shared_sheet = lru_cache(32)(_sheet)


def _lines(segments: Segments) -> np.ndarray:
    tips = np.stack([segments.start, segments.end], axis=1)
    return np.asarray(shapely.linestrings(tips.view(float).reshape(-1, 2, 2)))


def pieces_of(sheet: Sheet, room: BaseGeometry) -> Mesh:
    """No point of the room may lie exactly on a border. Edges keep their order along each border."""
    if not room.is_valid:  # rounding may make an outline cross itself, which a buffer of 0 mends
        room = largest(room.buffer(0))
    room = shapely.orient_polygons(shapely.remove_repeated_points(room))
    shapely.prepare(room)
    rings = shapely.get_rings(room)
    counts = shapely.get_num_coordinates(rings) - 1  # each ends with its first point again
    corners = np.delete(points_of(rings), (counts + 1).cumsum() - 1)
    after = next_round(counts)
    rim = Segments(corners, corners[after])

    # Each edge of the rim, with each of the sheet's that comes near it.
    low, high = (
        [bound(*np.real(rim[:2])) + margin, bound(*np.imag(rim[:2])) + margin]
        for bound, margin in ((np.minimum, -PINCH), (np.maximum, PINCH))
    )
    own, near = sheet.tree.query(shapely.box(*low, *high))
    ours, theirs = rim.take(own), Segments(*sheet.points[sheet.ends[:, near]])

    crossing = ours.crosses(theirs)
    crossed = np.bincount(np.arange(len(rings)).repeat(counts)[own[crossing]], minlength=len(rings))
    if not crossed[1:].all():
        return pieces_of(sheet, _tethered(room, rings[1:][crossed[1:] == 0], sheet.grid.corners))
    rim_shares = ours.take(crossing).share_to(theirs.take(crossing))
    crossings = _Cuts(near[crossing], theirs.take(crossing).share_to(ours.take(crossing)))
    pinched, feet = _necks(room, rim, after, own, near, theirs)

    cuts = _Cuts(*map(np.append, crossings, feet))
    points = np.concatenate([corners, Segments(*sheet.points[sheet.ends[:, cuts.edges]]).at(cuts.shares)])
    numbers = np.arange(len(corners), len(points))
    at_crossings, at_feet = np.split(numbers, [len(rim_shares)])
    outline, _ = split(np.array([np.arange(len(corners)), after]), own[crossing], rim_shares, at_crossings)
    about = np.sort(sheet.tree.query(room))
    inner, _ = split(len(points) + sheet.ends[:, about], about.searchsorted(cuts.edges), cuts.shares, numbers)
    points = np.append(points, sheet.points)
    middles = points[inner].sum(axis=0) / 2
    inner = inner[:, shapely.contains_xy(room, middles.real, middles.imag)]
    return mesh_of(points, outline, np.hstack([inner, [pinched, at_feet]]))


def _necks(
    room: BaseGeometry, rim: Segments, after: Ints, own: Ints, near: Ints, theirs: Segments
) -> tuple[Ints, _Cuts]:
    """Where ink would pinch a piece shut, it is cut in two, so that what lies behind joins another cell.

    Gives the corners of the rim that jut so near to a border, and the nearest place on that border.
    """
    corners = rim.end[own]
    shares = theirs.nearest(corners)
    gaps = theirs.at(shares) - corners
    close = np.flatnonzero(abs(gaps).round(7) < PINCH)
    close = close[np.lexsort((near[close], abs(gaps[close]).round(7)))]
    close = close[np.unique(own[close], return_index=True)[1]]
    steps = rim.end - rim.start
    coming, going, gap = steps[own[close]], steps[after[own[close]]], gaps[close]
    juts = (cross(coming, going) < 0) & ((coming / gap).real.round(6) >= 0) & ((going / gap).real.round(6) <= 0)
    close = close[juts & (shares[close] > 0) & (shares[close] < 1)]
    close = close[shapely.covers(room, _lines(Segments(corners[close], corners[close] + gaps[close])))]
    return after[own[close]], _Cuts(near[close], shares[close])


def _tethered(room: BaseGeometry, islands: np.ndarray, corners: Points) -> BaseGeometry:
    """An island that no border touches would make a loop, so a hairline ties it to the nearest corner."""
    posts = corners[[abs(corners - middle).round(5).argmin() for middle in points_of(shapely.centroid(islands))]]
    tethers = shapely.shortest_line(islands, shapely.points(posts.real, posts.imag))
    return largest(room.difference(shapely.union_all(shapely.buffer(tethers, 0.004, cap_style="square"))))
