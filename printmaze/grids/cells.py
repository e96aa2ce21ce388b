"""Pieces become cells: the small ones join a neighbour, until every cell can hold a pencil."""

import numpy as np

from printmaze.arrays import Floats, Ints, Points
from printmaze.grids.graph import components
from printmaze.grids.grid import OUTSIDE
from printmaze.grids.mesh import Mesh, matches, numbered
from printmaze.grids.pieces import PINCH

NARROWEST = 0.6  # a piece that cannot hold a circle this wide joins a neighbour
NARROWEST_JOINED = 0.54


def cells_of(pieces: Mesh) -> tuple[Points, Mesh]:
    """Their centres in reading order, and the edges that are left."""
    count, on_rim = pieces.sides.max() + 1, pieces.sides[1] == OUTSIDE
    centres, widths = pieces.measured(np.ones(count, bool))
    small = (widths < NARROWEST) & (np.bincount(pieces.sides[0, on_rim], minlength=count) > 0)

    # A seam is a run of edges between two pieces.
    seams = (np.bincount(pieces.ends.ravel())[pieces.ends[0]] != 2).cumsum()
    edges = _best_first(pieces, seams, np.flatnonzero(~on_rim & small[pieces.sides].any(axis=0)))
    cells, opened = pieces, np.zeros(seams[-1] + 1, bool)
    while True:
        sides = cells.sides[:, edges].T.ravel()
        ways = np.flatnonzero(small[sides] & (sides[::2] != sides[1::2]).repeat(2))
        if not len(ways):
            break
        chosen = edges[ways[np.unique(sides[ways], return_index=True)[1]] // 2]  # the best for each
        opened[seams[chosen]] = True
        owners = numbered(components(len(small), cells.sides[:, chosen]))
        cells = cells._replace(sides=np.append(owners, OUTSIDE)[cells.sides])

        # A cell that has grown moves its centre to suit, if it can, or a line along the rim would zigzag.
        grown, sound = np.bincount(owners) > 1, np.bincount(owners, ~small) > 0
        before, centres = centres, np.empty(len(grown), complex)
        centres[owners[~small]] = before[~small]
        middles, widths = cells.measured(grown)
        moves = (widths >= NARROWEST) | ~sound[grown]
        centres[np.flatnonzero(grown)[moves]] = middles[moves]
        small = ~sound
        small[grown] &= widths < NARROWEST_JOINED

    order, left = np.lexsort((centres.real.round(3), centres.imag.round(3))), on_rim | ~opened[seams]
    sides = np.append(order.argsort(), OUTSIDE)[cells.sides[:, left]]
    return centres[order], Mesh(cells.points, cells.ends[:, left], sides)


def _best_first(pieces: Mesh, seams: Ints, edges: Ints) -> Ints:
    """A piece joins the neighbour that it shares most with."""
    segments = pieces.segments(edges)
    middles = segments.at(0.5)
    # An edge that hugs the rim is no way in: ink would fill the sliver behind it.
    shared = abs(segments.end - segments.start) * _depths(pieces, edges, middles) / PINCH
    by_seam = np.bincount(seams[edges], shared)[seams[edges]]
    return edges[np.lexsort((middles.real.round(4), middles.imag.round(4), -by_seam.round(5)))]


def _depths(pieces: Mesh, edges: Ints, middles: Points) -> Floats:
    """From the middle of each edge to the rim of the pieces beside it, up to PINCH."""
    rim = np.flatnonzero(pieces.sides[1] == OUTSIDE)
    own, beside = matches(pieces.sides[:, edges].T.ravel(), pieces.sides[:, rim])
    depths = np.full(len(edges), PINCH)
    np.minimum.at(depths, own // 2, pieces.segments(rim[beside]).distance(middles[own // 2]))
    return depths
