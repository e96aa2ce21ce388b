"""The edges between cells become a grid's borders."""

import numpy as np

from printmaze.arrays import Flags, Ints, Pairs, Points
from printmaze.grids.curves import Curves
from printmaze.grids.grid import OUTSIDE
from printmaze.grids.mesh import Mesh, numbered, split

WIDEST_DOOR = 1.25


def borders_of(cells: Mesh) -> tuple[Points, Curves, Pairs]:
    """Edges that carry on from each other are one border. Gives the corners, and the cells on each side."""
    backward = cells.sides[0] < cells.sides[1]
    ends, sides = (np.where(backward, pairs[::-1], pairs) for pairs in (cells.ends, cells.sides))
    order, first = _runs(ends, len(cells.points))
    (points, ends, sides), first = _door_wide(Mesh(cells.points, ends[:, order], sides[:, order]), first)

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
    follows = ((np.bincount(tails, minlength=size) == 1) & (np.bincount(heads, minlength=size) == 1))[tails]
    earlier, steps = np.where(follows, arriving[tails], edges), follows.astype(int)
    for _ in range(len(edges).bit_length()):  # each round looks twice as far back
        earlier, steps = earlier[earlier], steps + steps[earlier]
    order = (earlier * len(edges) + steps).argsort()
    return order, ~follows[order]


def _door_wide(cells: Mesh, first: Flags) -> tuple[Mesh, Flags]:
    """Each run of the rim is cut into equal parts, any of which could be a door."""
    points, ends, sides = cells
    steps = np.where(sides[1] == OUTSIDE, abs(points[ends[1]] - points[ends[0]]), 0)
    before, lengths = steps.cumsum() - steps, np.add.reduceat(steps, np.flatnonzero(first))
    cuts = np.ceil((lengths / WIDEST_DOOR).round(4)).clip(1).astype(int) - 1
    runs = np.arange(len(cuts)).repeat(cuts)  # of each cut
    shares = (np.arange(len(runs)) - runs.searchsorted(runs) + 1) / (cuts[runs] + 1)
    places = before[first][runs] + lengths[runs] * shares
    edges = before.searchsorted(places) - 1
    shares = (places - before[edges]) / steps[edges]
    parts, owners = split(ends, edges, shares, len(points) + np.arange(len(edges)))
    first = first[owners] | (parts[0] >= len(points))
    return Mesh(np.append(points, cells.segments(edges).at(shares)), parts, sides[:, owners]), first
