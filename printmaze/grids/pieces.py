"""A tiling cut into pieces by a room's outline."""

from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Floats, Ints, Points
from printmaze.grids.curves import Segments, cross
from printmaze.grids.mesh import Mesh, mesh_of, split
from printmaze.grids.outlines import next_round
from printmaze.grids.polygons import Geometries, boxes_round, largest, lines_of, points_of
from printmaze.grids.stock import Stock

PINCH = 0.2  # a gap that walls all but fill
BETWEEN = (3e-8, 2e-8)  # less than points are rounded to, so that no corner of a room lies on a border


class _Rim(NamedTuple):
    """A room's outline. Each of its edges runs from the corner of the same number."""

    segments: Segments
    after: Ints  # the edge that follows each
    rings: Ints  # the ring that each is part of; 0 is the outer one


class _Meetings(NamedTuple):
    """Edges of the rim, each with a place along an edge of the stock."""

    rim_edges: Ints
    edges: Ints
    shares: Floats


def pieces_of(stock: Stock, room: BaseGeometry) -> Mesh:
    """Its edges keep their order along each border."""
    room = shapely.transform(room, lambda points: points.round(7) + BETWEEN)
    if not room.is_valid:  # rounding may make an outline cross itself, which a buffer of 0 mends
        room = largest(room.buffer(0))
    room = shapely.orient_polygons(shapely.remove_repeated_points(room))
    shapely.prepare(room)
    rings = shapely.get_rings(room)
    rim = _rim(rings)
    rim_edges, edges = stock.tree.query(boxes_round(rim.segments, PINCH))  # pairs that may meet
    crossings = _crossings(stock, rim, rim_edges, edges)
    untouched = np.bincount(rim.rings[crossings.rim_edges], minlength=len(rings)) == 0
    if untouched[1:].any():
        return pieces_of(stock, _tethered(room, rings[1:][untouched[1:]], stock.grid.corners))
    return _cut(stock, room, rim, crossings, _necks(stock, room, rim, rim_edges, edges))


def _rim(rings: Geometries) -> _Rim:
    counts = shapely.get_num_coordinates(rings) - 1  # each ends with its first point again
    corners, after = np.delete(points_of(rings), (counts + 1).cumsum() - 1), next_round(counts)
    return _Rim(Segments(corners, corners[after]), after, np.arange(len(rings)).repeat(counts))


def _crossings(stock: Stock, rim: _Rim, rim_edges: Ints, edges: Ints) -> _Meetings:
    crossing = rim.segments.take(rim_edges).crosses(stock.segments(edges))
    rim_edges, edges = rim_edges[crossing], edges[crossing]
    return _Meetings(rim_edges, edges, stock.segments(edges).share_to(rim.segments.take(rim_edges)))


def _necks(stock: Stock, room: BaseGeometry, rim: _Rim, rim_edges: Ints, edges: Ints) -> _Meetings:
    """Where the end of an edge juts so near to a border that ink would pinch a piece shut.

    The piece is cut in two there, so that what lies behind joins another cell.
    """
    corners, borders = rim.segments.end[rim_edges], stock.segments(edges)
    shares = borders.nearest(corners)
    necks = Segments(corners, borders.at(shares))
    widths = abs(necks.end - necks.start).round(7)
    chosen = np.flatnonzero(widths < PINCH)
    chosen = chosen[np.lexsort((edges[chosen], widths[chosen]))]
    chosen = chosen[np.unique(rim_edges[chosen], return_index=True)[1]]  # the nearest for each corner

    steps, across = rim.segments.end - rim.segments.start, (necks.end - necks.start)[chosen]
    coming, going = steps[rim_edges[chosen]], steps[rim.after[rim_edges[chosen]]]
    turns_back = ((coming / across).real.round(6) >= 0) & ((going / across).real.round(6) <= 0)
    chosen = chosen[turns_back & (cross(coming, going) < 0) & (shares[chosen] > 0) & (shares[chosen] < 1)]
    clear_of_corner = Segments(necks.at(0.01), necks.end).take(chosen)
    chosen = chosen[shapely.contains_properly(room, lines_of(clear_of_corner))]
    chosen = chosen[np.unique(necks.end[chosen].round(7), return_index=True)[1]]  # two may face each other
    return _Meetings(rim_edges[chosen], edges[chosen], shares[chosen])


def _tethered(room: BaseGeometry, islands: Geometries, corners: Points) -> BaseGeometry:
    """An island that no border touches would make a loop, so a hairline ties it to the nearest corner."""
    middles = points_of(shapely.centroid(islands))
    posts = corners[[abs(corners - middle).round(5).argmin() for middle in middles]]
    tethers = shapely.shortest_line(islands, shapely.points(posts.real, posts.imag))
    return largest(room.difference(shapely.union_all(shapely.buffer(tethers, 0.004, cap_style="square"))))


def _cut(stock: Stock, room: BaseGeometry, rim: _Rim, crossings: _Meetings, necks: _Meetings) -> Mesh:
    """The mesh's points are the rim's corners, the crossings, the feet of the necks, and the stock's."""
    edges, shares = np.append(crossings.edges, necks.edges), np.append(crossings.shares, necks.shares)
    points = np.concatenate([rim.segments.start, stock.segments(edges).at(shares), stock.points])
    corners, cuts = np.split(np.arange(len(rim.after) + len(edges)), [len(rim.after)])
    at_crossings, at_feet = np.split(cuts, [len(crossings.edges)])

    rim_shares = rim.segments.take(crossings.rim_edges).share_to(stock.segments(crossings.edges))
    outline, _ = split(np.array([corners, rim.after]), crossings.rim_edges, rim_shares, at_crossings)
    about = np.sort(stock.tree.query(room))
    inner, _ = split(len(corners) + len(cuts) + stock.ends[:, about], about.searchsorted(edges), shares, cuts)
    middles = (points[inner[0]] + points[inner[1]]) / 2
    inner = inner[:, shapely.contains_xy(room, middles.real, middles.imag)]
    return mesh_of(points, outline, np.hstack([inner, [rim.after[necks.rim_edges], at_feet]]))
