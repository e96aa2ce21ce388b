"""What a colouring book would draw inside a picture's outline."""

from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Flags, Ints, Points
from printmaze.art.artwork import Artwork
from printmaze.art.blobs import PAPER, Blobs, blobs_of
from printmaze.grids.polygons import simplified

STEP = 0.006  # edges are judged at points this far apart, and this far to each side
RIM = 0.042  # an edge that keeps this near the outline only doubles it
DARK = 0.33  # a lightness
CREASE = 0.009  # a width
SAME = 0.04  # no line parts colours with less contrast


@lru_cache(8)
def line_art(artwork: Artwork, gap: float) -> tuple[BaseGeometry, BaseGeometry]:
    """Its lines, and its solids such as pupils and whiskers. Of lines closer than `gap`, one is drawn."""
    if not artwork.patches:
        return shapely.MultiLineString(), shapely.Polygon()
    blobs = blobs_of(artwork.patches)
    seen = blobs.things & (blobs.shown > 0)
    solid = seen & _is_solid(blobs, gap)
    outlined = seen & ~solid & (blobs.widths > 0.55 * gap) & (blobs.lengths > 2.2 * gap)
    return _edges(blobs, outlined, solid, gap), _solids(blobs, solid, seen)


def off_the_rim(lines: BaseGeometry, silhouette: BaseGeometry) -> BaseGeometry:
    """Less the stretches that run along the outline, where they would seem to shut a door."""
    inland = simplified(silhouette, STEP).buffer(-1.3 * RIM, quad_segs=2)
    strokes = shapely.get_parts(lines)
    near = shapely.get_parts(shapely.difference(strokes, inland))
    kept = np.append(
        shapely.get_parts(shapely.intersection(strokes, inland)), near[shapely.length(near) < 4 * RIM]
    )
    return shapely.MultiLineString(list(kept[shapely.length(kept) > 0]))


def _is_solid(blobs: Blobs, gap: float) -> Flags:
    """Dark spots, and strokes too thin to have a line on each side."""
    lightness, inside = blobs.lightness[:-1], blobs.on_paper < 0.5
    darker = blobs.lightness[blobs.bases] - lightness
    thin = blobs.widths < max(0.02, 0.7 * gap)
    is_long = blobs.lengths > np.maximum(4 * blobs.widths, 3 * gap)
    is_small = blobs.areas < np.where((darker > 0.45) | (lightness < 0.22), 0.09, 0.02)
    is_ink = (lightness == 0) & (inside | (blobs.widths < 0.08))  # of a picture that is line art already
    is_spot = (lightness < DARK) & (blobs.lengths > 0.6 * gap) & (thin | (is_small & inside))
    is_crease = (blobs.widths < max(0.028, 0.7 * gap)) & is_long & inside
    solid: Flags = is_ink | (is_spot & (darker > 0.1)) | (is_crease & (darker > 0.07))
    return solid


def _solids(blobs: Blobs, solid: Flags, seen: Flags) -> BaseGeometry:
    """What shows of them, so that an eye keeps its glint."""
    parts = []
    for blob in np.flatnonzero(solid):
        shape = blobs.shapes[blob]
        if blobs.lightness[blob] >= DARK:  # a soft crease would be a heavy bar in black
            shape = shape.buffer(min(0, CREASE - blobs.widths[blob]) / 2, quad_segs=2)
        above = blobs.shapes[blob + 1 :][(seen & ~solid)[blob + 1 :]]
        for cover in above[shapely.intersects(shape, above)]:
            shape -= cover
        parts.append(shape)
    return shapely.GeometryCollection(list(shapely.get_parts(np.array(parts, object))))


def _edges(blobs: Blobs, outlined: Flags, solid: Flags, gap: float) -> BaseGeometry:
    numbers = np.flatnonzero(outlined)
    rings, owners = shapely.get_rings(shapely.orient_polygons(blobs.shapes[numbers]), return_index=True)
    corners, ring = shapely.get_coordinates(shapely.segmentize(rings, STEP), return_index=True)
    points, own = corners.view(complex).ravel(), numbers[owners[ring]]
    sides = np.diff(points)
    middles, outward, own = points[:-1] + sides / 2, -1j * np.sign(sides), own[:-1]
    inside, deep, outside, far = (blobs.at(middles + outward * by) for by in (-STEP, -gap, STEP, gap))
    hides = np.append(outlined | solid, False)  # a blob too slight to draw hides nothing
    showing = (np.diff(ring) == 0) & ~(hides[inside] & (inside > own)) & ~(hides[outside] & (outside > own))
    showing &= (outside != PAPER) & ~np.append(solid, False)[outside] & (blobs.contrast(own, outside) > SAME)
    clear = showing & (far != PAPER) & ~(hides[deep] & (deep > own)) & ~(hides[far] & (far > own))
    inland = blobs.at(middles + outward * RIM) != PAPER
    for first, stop in _stretches(clear):
        clear[first:stop] = np.count_nonzero(inland[first:stop]) > (stop - first) / 5
    return _runs(points, showing, clear, gap)


def _runs(points: Points, showing: Flags, clear: Flags, gap: float) -> BaseGeometry:
    """The stretches of edge that are mostly clear of other lines, each run on until it meets one."""
    along = np.append(0, np.cumsum(abs(np.diff(points))))
    runs, free = _stretches(showing), _stretches(clear)
    run = np.searchsorted(runs[:, 1], free[:, 0])  # that each free stretch lies in
    enough = np.bincount(run, np.diff(along[free]).ravel())[run] >= 1.5 * gap
    reach = np.searchsorted(along, along[free] + (-3 * gap, 3 * gap)).clip(runs[run, :1], runs[run, 1:])
    drawn = np.zeros_like(showing)
    for start, end in reach[enough]:
        drawn[start:end] = True
    lines = [points[start : end + 1].view(float).reshape(-1, 2) for start, end in _stretches(drawn)]
    return simplified(shapely.MultiLineString(lines), 1 / 3000)


def _stretches(flags: Flags) -> Ints:
    """A row of first and stop for each run of true flags."""
    return np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2)
