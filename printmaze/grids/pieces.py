"""A tiling cut by a room's outline into pieces, of which the small ones join a neighbour."""

from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Flags, Floats, Ints, Pairs, Points
from printmaze.grids.graph import Groups
from printmaze.grids.grid import OUTSIDE, Grid

Regions = NDArray[Any]  # an array of Shapely's geometries
NARROWEST = 0.6  # a piece that cannot hold a circle this wide joins a neighbour
NARROWEST_JOINED = 0.54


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
    room = _tethered(room, grid)
    shapely.prepare(room)
    borders = _border_lines(grid)
    lines = np.append(borders[shapely.intersects(room, borders)], shapely.get_rings(room))
    edges = shapely.get_parts(shapely.node(shapely.multilinestrings(lines)))
    regions = shapely.get_parts(shapely.polygonize(edges))
    regions = regions[shapely.contains(room, shapely.point_on_surface(regions))]
    sides = _sides(regions, edges)
    used = sides[0] != OUTSIDE
    return Pieces(regions, edges[used], sides[:, used])


def _border_lines(grid: Grid) -> Regions:
    chains = grid.curves.chains(grid.corners)
    segments = chains.segments
    shares = np.linspace(0, 1, 2 if segments.turns is None else 6)[:, None]
    points = segments.at(shares)
    points[0], points[-1] = segments.start, segments.end
    return lines_through(points.T.ravel().round(7), chains.owners.repeat(len(shares)))


def _tethered(room: BaseGeometry, grid: Grid) -> BaseGeometry:
    """An island that no border touches would make a loop, so a hairline ties it to the nearest corner."""
    holes = shapely.get_rings(room)[1:]
    if not len(holes):
        return room
    loose = holes[~shapely.intersects(holes, shapely.multilinestrings(_border_lines(grid)))]
    corners = shapely.multipoints(np.stack([grid.corners.real, grid.corners.imag], axis=1))
    tethers = shapely.buffer(shapely.shortest_line(loose, corners), 0.004, cap_style="square")
    return (
        max(shapely.get_parts(room.difference(shapely.union_all(tethers))), key=shapely.area)
        if len(loose)
        else room
    )


def _sides(regions: Regions, edges: Regions) -> Pairs:
    """Pieces and edges share their points exactly, so the middle of a segment tells which it is."""
    rings, region_of_ring = shapely.get_rings(regions, return_index=True)
    coordinates, ring = shapely.get_coordinates(rings, return_index=True)
    points, within = np.ravel(coordinates.view(complex)), ring[1:] == ring[:-1]
    middles, owners = (points[1:] + points[:-1])[within], region_of_ring[ring[1:][within]]
    order = middles.argsort(kind="stable")
    middles, owners = middles[order], np.append(owners[order], [OUTSIDE, OUTSIDE])
    sought = points_of(shapely.get_point(edges, 0)) + points_of(shapely.get_point(edges, 1))
    first, stop = middles.searchsorted(sought, "left"), middles.searchsorted(sought, "right")
    return np.array([np.where(stop > first + side, owners[first + side], OUTSIDE) for side in (0, 1)])


def cells_of(pieces: Pieces) -> Cells:
    """Each small piece joins the neighbour that it shares most with, until every cell can hold a pencil."""
    regions, count = pieces.regions, len(pieces.regions)
    centres, widths = _middles(regions)
    is_cut = np.isin(np.arange(count), pieces.sides[0, pieces.sides[1] == OUTSIDE])
    sound = (~is_cut | (widths >= NARROWEST)).tolist()
    lengths, inner = shapely.length(pieces.edges).round(5), pieces.sides[1] != OUTSIDE
    places = points_of(shapely.centroid(pieces.edges)).round(4)
    order = np.lexsort((places.real, places.imag, -lengths))
    order = order[inner[order] & ~np.array(sound)[pieces.sides[:, order]].all(axis=0)]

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
            [centre], [width] = _middles(np.array([shapely.coverage_union_all(regions[both])]))
            is_sound = width >= NARROWEST_JOINED
        members[leader], centres[leader], sound[leader] = both, centre, is_sound

    leaders = np.array(list(members))
    leaders = leaders[np.lexsort((centres[leaders].real.round(3), centres[leaders].imag.round(3)))]
    of_piece = np.empty(count, int)
    for cell, leader in enumerate(leaders.tolist()):
        of_piece[members[leader]] = cell
    return Cells(centres[leaders], of_piece, dissolved)


def _middles(regions: Regions) -> tuple[Points, Floats]:
    """Each region's centre of area, and the width of the largest circle about it that the region holds."""
    centres = shapely.centroid(regions)
    widths = np.where(
        shapely.contains(regions, centres), 2 * shapely.distance(centres, shapely.boundary(regions)), 0
    )
    return points_of(centres).round(5), widths.round(5)
