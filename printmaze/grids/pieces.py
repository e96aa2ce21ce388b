"""A tiling cut by a room's outline into pieces, of which the small ones join a neighbour."""

from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Flags, Floats, Ints, Pairs, Points
from printmaze.grids.graph import Groups
from printmaze.grids.grid import OUTSIDE, Grid
from printmaze.grids.room import parts_of

Regions = NDArray[Any]  # an array of Shapely's geometries
NARROWEST = 0.6  # a piece that cannot hold a circle this wide joins a neighbour
NARROWEST_JOINED = 0.54
PINCH = 0.2  # a gap that walls all but fill


class Pieces(NamedTuple):
    regions: Regions
    edges: Regions  # lines that meet only at their ends
    sides: Pairs  # the piece on each side of each edge; the second may be OUTSIDE


class Cells(NamedTuple):
    centres: Points
    of_piece: Ints
    dissolved: Flags  # the edges across which pieces have joined


def points_of(regions: Regions | BaseGeometry) -> Points:
    return np.ravel(shapely.get_coordinates(regions).view(complex))


def lines_through(points: Points, owners: Ints) -> Regions:
    return np.asarray(shapely.linestrings(points.real, points.imag, indices=owners))


def pieces_of(grid: Grid, room: BaseGeometry) -> Pieces:
    """`grid` must cover the room."""
    if not room.is_valid:  # rounding may pinch it where two parts of its outline nearly touch
        room = max(shapely.get_parts(room.buffer(0)), key=shapely.area)
    borders = _border_lines(grid, _near(grid, room))
    room = _tethered(room, borders, grid.corners)
    shapely.prepare(room)
    edges = _noded(borders[shapely.intersects(room, borders)], shapely.get_rings(room))
    pieces = _pieces(_enclosed(edges, room), edges)
    necks = _necks(pieces.regions[np.unique(pieces.sides[0, pieces.sides[1] == OUTSIDE])])
    return _severed(pieces, np.array(necks)) if necks else pieces


def _necks(regions: Regions) -> list[BaseGeometry]:
    """A line across each place where ink would pinch a piece shut, so that what lies behind joins another."""
    dents = shapely.area(shapely.convex_hull(regions)) - shapely.area(regions)
    regions = regions[dents > 1e-9]  # a convex piece has no neck
    cores, necks = shapely.buffer(regions, -PINCH / 2, quad_segs=2), []
    pinched = shapely.get_num_geometries(cores) > 1
    for region, core in zip(regions[pinched], cores[pinched], strict=True):
        main, *pockets = parts_of(core)
        for pocket in pockets:
            ends = points_of(shapely.shortest_line(main, pocket))
            across = 1j * (ends[1] - ends[0]) / abs(ends[1] - ends[0])
            points = (ends.mean() + across * PINCH * np.array([-1, 1])).round(5)
            chord = points_of(region.intersection(lines_through(points, np.zeros(2, int))[0]))
            if len(chord) == 2:  # a little longer, to be sure that it crosses both sides
                longer = (chord + (chord - chord[::-1]) * 0.01).round(7)
                necks.append(lines_through(longer, np.zeros(2, int))[0])
    return necks


def _severed(pieces: Pieces, necks: Regions) -> Pieces:
    """Only the pieces that a neck touches are made again."""
    touched = _touching(pieces.regions, necks)
    around = np.append(touched, False)[pieces.sides].any(axis=0)
    edges = _noded(pieces.edges[around], necks)
    regions = _enclosed(edges, shapely.coverage_union_all(pieces.regions[touched]))
    return _pieces(np.append(pieces.regions[~touched], regions), np.append(pieces.edges[~around], edges))


def _touching(regions: Regions, lines: Regions) -> Flags:
    shapely.prepare(whole := shapely.multilinestrings(lines))
    return np.asarray(shapely.intersects(whole, regions))


def _noded(edges: Regions, cuts: Regions) -> Regions:
    """Both, split wherever they cross. Noding is slow, so the edges that no cut touches are spared it."""
    touched = _touching(edges, cuts)
    split = shapely.node(shapely.multilinestrings(np.append(edges[touched], cuts)))
    return np.append(edges[~touched], shapely.get_parts(split))


def _enclosed(edges: Regions, room: BaseGeometry) -> Regions:
    regions = shapely.get_parts(shapely.polygonize(edges))
    within = points_of(shapely.point_on_surface(regions))
    return np.asarray(regions[shapely.contains_xy(room, within.real, within.imag)])


def _pieces(regions: Regions, edges: Regions) -> Pieces:
    sides = _sides(regions, edges)
    used = sides[0] != OUTSIDE
    return Pieces(regions, edges[used], sides[:, used])


def _near(grid: Grid, room: BaseGeometry) -> Ints:
    """The borders that may cross the room."""
    shapely.prepare(reach := room.simplify(0.2).buffer(1.2, quad_segs=1))
    middles = grid.corners[grid.borders].mean(axis=0)
    return np.flatnonzero(shapely.contains_xy(reach, middles.real, middles.imag))


def _border_lines(grid: Grid, borders: Ints) -> Regions:
    chains = grid.chains(borders)
    segments = chains.segments
    shares = np.linspace(0, 1, 2 if segments.turns is None else 6)[:, None]
    points = segments.at(shares)
    points[0], points[-1] = segments.start, segments.end
    return lines_through(points.T.ravel().round(7), chains.owners.repeat(len(shares)))


def _tethered(room: BaseGeometry, borders: Regions, corners: Points) -> BaseGeometry:
    """An island that no border touches would make a loop, so a hairline ties it to the nearest corner."""
    small = [hole for hole in shapely.get_rings(room)[1:] if hole.length < 8]
    touched = set(shapely.STRtree(borders).query(small, "intersects")[0].tolist()) if small else set()
    for hole in (hole for index, hole in enumerate(small) if index not in touched):
        corner = corners[abs(corners - points_of(hole.centroid)).round(5).argmin()]
        tether = shapely.shortest_line(hole, shapely.Point(corner.real, corner.imag))
        room = max(
            shapely.get_parts(room.difference(tether.buffer(0.004, cap_style="square"))), key=shapely.area
        )
    return room


def _sides(regions: Regions, edges: Regions) -> Pairs:
    """Pieces and edges share their points exactly, so the middle of a segment tells which it is."""
    rings, region_of_ring = shapely.get_rings(regions, return_index=True)
    coordinates, ring = shapely.get_coordinates(rings, return_index=True)
    points, within = np.ravel(coordinates.view(complex)), ring[1:] == ring[:-1]
    middles, owners = (points[1:] + points[:-1])[within], region_of_ring[ring[1:][within]]
    order = middles.argsort(kind="stable")
    middles, owners = middles[order], np.append(owners[order], [OUTSIDE, OUTSIDE])
    counts, along = shapely.get_num_coordinates(edges), points_of(edges)
    starts = counts.cumsum() - counts
    sought = along[starts] + along[starts + 1]
    first, stop = middles.searchsorted(sought, "left"), middles.searchsorted(sought, "right")
    return np.array([np.where(stop > first + side, owners[first + side], OUTSIDE) for side in (0, 1)])


def cells_of(pieces: Pieces) -> Cells:
    """Each small piece joins the neighbour that it shares most with, until every cell can hold a pencil."""
    regions, count = pieces.regions, len(pieces.regions)
    centres, inner = points_of(shapely.centroid(regions)).round(5), pieces.sides[1] != OUTSIDE
    cut, sound = np.unique(pieces.sides[0, ~inner]), np.ones(count, bool)
    sound[cut] = _widths(regions[cut]) >= NARROWEST
    order = np.flatnonzero(inner & ~sound[pieces.sides].all(axis=0))
    middles = shapely.centroid(pieces.edges[order])
    rim = shapely.STRtree(pieces.edges[~inner])
    _, depths = rim.query_nearest(middles, return_distance=True, all_matches=False)
    # An edge that hugs the rim is no way in: ink would fill the sliver behind it.
    shared = shapely.length(pieces.edges[order]) * np.minimum(1, depths / PINCH)
    places = points_of(middles).round(4)
    order = order[np.lexsort((places.real, places.imag, -shared.round(5)))]

    groups, members = Groups(count), {piece: [piece] for piece in range(count)}
    dissolved = np.zeros(len(pieces.edges), bool)
    for edge, *sides in zip(order.tolist(), *pieces.sides[:, order].tolist(), strict=True):
        one, other = sorted(map(groups.find, sides), key=lambda group: not sound[group])
        if one == other or sound[other]:
            continue
        groups.join(one, other)
        dissolved[edge], both, leader = True, members.pop(one) + members.pop(other), groups.find(one)
        centre, is_sound = centres[one], sound[one]
        if not is_sound:
            whole = np.array([shapely.coverage_union_all(regions[both])])
            [centre], [is_sound] = (
                points_of(shapely.centroid(whole)).round(5),
                _widths(whole) >= NARROWEST_JOINED,
            )
        members[leader], centres[leader], sound[leader] = both, centre, is_sound

    # A cell that has grown moves its centre to suit, or a line along the rim would zigzag.
    if grown := [leader for leader, own in members.items() if len(own) > 1]:
        wholes = np.array([shapely.coverage_union_all(regions[members[leader]]) for leader in grown])
        roomy = _widths(wholes) >= NARROWEST
        centres[np.array(grown)[roomy]] = points_of(shapely.centroid(wholes[roomy])).round(5)

    leaders = np.array(list(members))
    leaders = leaders[np.lexsort((centres[leaders].real.round(3), centres[leaders].imag.round(3)))]
    number = np.empty(count, int)
    number[leaders] = np.arange(len(leaders))
    return Cells(centres[leaders], number[list(map(groups.find, range(count)))], dissolved)


def _widths(regions: Regions) -> Floats:
    """Of the largest circle about each region's centre of area that the region holds."""
    centres = shapely.centroid(regions)
    widths = 2 * shapely.distance(centres, shapely.boundary(regions))
    return np.where(shapely.contains(regions, centres), widths, 0).round(5)
