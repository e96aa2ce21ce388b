"""Straight edges that meet only at their ends, and the faces between them.

Shapely can do all this, but takes several times as long, as it makes an object of every edge and face.
"""

from typing import NamedTuple

import numpy as np

from printmaze.arrays import Flags, Floats, Ints, Pairs, Points
from printmaze.grids.curves import Segments, cross
from printmaze.grids.graph import components
from printmaze.grids.grid import OUTSIDE
from printmaze.grids.outlines import next_round


class Mesh(NamedTuple):
    points: Points
    ends: Pairs  # the point that each edge runs from, and the one that it runs to
    sides: Pairs  # the face that each runs clockwise round, and the other, which may be OUTSIDE

    def segments(self, edges: Ints | Flags) -> Segments:
        return Segments(*self.points[self.ends[:, edges]])

    def measured(self, chosen: Flags) -> tuple[Points, Floats]:
        """The centre of area of each chosen face, and the width of the largest circle about it that fits."""
        owners = self.sides.ravel()
        own = np.flatnonzero(np.append(chosen, False)[owners] & (owners != self.sides[::-1].ravel()))
        start, end = self.points[self.ends.ravel()[own]], self.points[self.ends[::-1].ravel()[own]]
        faces = (chosen.cumsum() - 1)[owners[own]]

        # Each edge makes a triangle with a point of its face.
        apexes = np.zeros(chosen.sum(), complex)
        apexes[faces] = start
        start, end = start - apexes[faces], end - apexes[faces]
        areas, moments = cross(start, end) / 2, np.zeros_like(apexes)
        np.add.at(moments, faces, (start + end) * (areas / 3))
        centres = moments / np.bincount(faces, areas).clip(1e-12)

        start, end = start - centres[faces], end - centres[faces]
        widths = np.full(len(centres), np.inf)
        np.minimum.at(widths, faces, 2 * Segments(start, end).distance(0))
        is_within = np.bincount(faces, np.angle(end * start.conj())) > np.pi  # its edges wind round it
        return (apexes + centres).round(5), np.where(is_within, widths, 0).round(5)


def mesh_of(points: Points, rim: Pairs, inner: Pairs) -> Mesh:
    """The edges of the `rim` run clockwise round all the faces, and come first in the mesh."""
    ends = np.hstack([rim, inner])
    count = ends.shape[1]
    # Each edge is walked both ways. A walker who takes the sharpest right at each point goes round one face.
    tails, heads = ends.ravel(), ends[::-1].ravel()
    around = (tails * 8 - np.angle(points[heads] - points[tails])).argsort()
    beside = np.empty_like(around)
    beside[around] = around[next_round(np.bincount(tails))]
    onward = np.roll(beside, count)
    walks = np.delete(np.arange(2 * count), slice(count, count + rim.shape[1]))
    faces = np.full(2 * count, OUTSIDE)
    faces[walks] = numbered(components(2 * count, np.array([walks, onward[walks]]))[walks])
    return Mesh(points, ends, faces.reshape(2, -1))


def split(ends: Pairs, edges: Ints, shares: Floats, points: Ints) -> tuple[Pairs, Ints]:
    """Each of `points` is put into one of `edges`, a share of the way along. Also gives each part's edge."""
    owners = np.append(np.arange(ends.shape[1]), edges)
    order = np.lexsort((np.append(np.full(ends.shape[1], -1), shares), owners))
    owners, starts = owners[order], np.append(ends[0], points)[order]
    stops = np.append(starts[1:], 0)
    stops[np.bincount(owners).cumsum() - 1] = ends[1]
    return np.array([starts, stops]), owners


def numbered(labels: Ints) -> Ints:
    """The same labels, counted from 0 with none left out."""
    return np.asarray((np.bincount(labels) > 0).cumsum()[labels] - 1)


def matches(faces: Ints, sides: Pairs) -> tuple[Ints, Ints]:
    """Each place in `faces`, again and again with each column of `sides` that holds the same face."""
    order = sides.argsort(axis=None, kind="stable")
    tally = np.bincount(sides.ravel() - OUTSIDE, minlength=faces.max(initial=0) - OUTSIDE + 1)
    counts, stops = tally[faces - OUTSIDE], tally.cumsum()[faces - OUTSIDE]
    found = order[np.arange(counts.sum()) + (stops - counts.cumsum()).repeat(counts)]
    return np.arange(len(faces)).repeat(counts), found % sides.shape[1]
