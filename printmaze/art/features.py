"""The parts of a picture that tell what it is, such as eyes, mouth, wheels and windows."""

from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.art.artwork import Patch, without_holes
from printmaze.art.blobs import PAPER, blobs_of
from printmaze.grids.polygons import simplified

SMALLEST, LARGEST = 0.0004, 0.09  # areas, where the picture is 1 long
LONGEST = 0.68
CLEAR, STRONG = 0.2, 0.3  # contrasts
MOST = 12


def find_features(patches: Sequence[Patch]) -> tuple[BaseGeometry, ...]:
    """Compact parts that stand out from what is round them, most telling first."""
    if not patches:
        return ()
    blobs = blobs_of(tuple(patches))
    hulls = shapely.convex_hull(blobs.shapes)
    plumpness = 4 * np.pi * shapely.area(hulls) / shapely.length(hulls) ** 2
    compact = (blobs.areas < LARGEST) & (blobs.lengths < LONGEST) & (plumpness > 0.4)
    fullness = blobs.areas / shapely.area(hulls)
    compact &= (fullness > 0.4) | (blobs.lengths < 0.4)  # a smile is hollow
    contrast = blobs.contrast(np.arange(len(hulls)), blobs.bases)
    dark = blobs.lightness[:-1] < 0.35
    round_and_dark = dark & (plumpness > 0.96)  # a wheel sticks out, as a leg does
    chosen = blobs.things & compact & (blobs.shown > 0.15 * blobs.areas)
    chosen &= blobs.areas > np.where(round_and_dark, SMALLEST / 3, SMALLEST)
    is_pane = (fullness > 0.98) & (blobs.areas > 0.002)
    chosen &= ((blobs.on_paper < 0.2) & (contrast > np.where(is_pane, CLEAR, STRONG))) | round_and_dark
    chosen &= dark | ((plumpness > 0.7) & (fullness > 0.9))
    # Eyes come first: dark, round, and high in the picture.
    height = shapely.get_y(shapely.centroid(hulls))
    scores = contrast * plumpness * np.minimum(blobs.areas / 0.002, 1) ** 0.5 + 0.5 * dark - 0.2 * height
    shapes = []
    for blob in sorted(np.flatnonzero(chosen), key=lambda blob: -round(scores[blob], 3)):
        base = blobs.bases[blob]
        is_white = base != PAPER and compact[base] and blobs.areas[base] < min(6 * blobs.areas[blob], 0.03)
        shapes.append(blobs.shapes[blob] | blobs.shapes[base] if is_white else blobs.shapes[blob])
    return tuple(feature for feature in joined(shapes) if feature.area < 2 * LARGEST)[:MOST]


def joined(regions: Iterable[BaseGeometry]) -> list[BaseGeometry]:
    """Polygons with no holes, where those that meet are one. Each keeps the place of its first part."""
    parts = shapely.get_parts(list(regions))
    if not len(parts):
        return []
    filled = without_holes(shapely.MultiPolygon(list(parts)))
    wholes = shapely.get_parts(without_holes(filled))  # again, as some close a ring
    firsts = shapely.intersects(wholes[:, None], shapely.point_on_surface(parts)).argmax(axis=1)
    return [tidied(wholes[whole]) for whole in np.argsort(firsts, kind="stable")]


def tidied(region: BaseGeometry) -> BaseGeometry:
    """Simplified, rounded and in a set order, so that every version of GEOS gives the same."""
    rounded = shapely.transform(region, lambda points: points.round(4))
    return simplified(rounded.normalize(), 1 / 1000).normalize()
