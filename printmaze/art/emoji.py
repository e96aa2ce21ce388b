"""An emoji's artwork, from the colour font or else the black one."""

from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Array
from printmaze.art.artwork import Artwork, Patch, centred, redrawn
from printmaze.art.color_font import PaintedGlyph, layers_of
from printmaze.art.curves import filled_regions
from printmaze.art.features import find_features, joined, tidied
from printmaze.art.hints import FACES, hint_for
from printmaze.graphics.marks import BLACK, WHITE
from printmaze.graphics.pictures import emoji_line
from printmaze.grids.polygons import simplified

OPAQUE = 0.7  # a layer that hides this much of what is under it counts as solid
OPENING = 0.05  # half the widest gap, in ems, in a black drawing's outline
PINHOLE = 0.0004  # an area, where the picture is 1 long
CRACK = 0.003  # a width


@lru_cache(256)
def artwork_of_emoji(emoji: str) -> Artwork:
    hint = hint_for(emoji)
    numbered = {number: patch for number, patch in enumerate(emoji_patches(emoji)) if number not in hint.drop}
    regions = centred([patch.region for patch in numbered.values()])
    crossed = ~shapely.is_valid(regions)  # by the last digit, where outlines touch
    regions[crossed] = shapely.buffer(regions[crossed], 0)
    patches = redrawn(regions, numbered.values())
    if hint.features is None:
        features = find_features(patches)
    else:
        features = tuple(joined(regions[list(numbered).index(number)] for number in hint.features))
    return Artwork(patches, _silhouette(regions), features, FACES[hint.faces])


def emoji_patches(emoji: str) -> list[Patch]:
    """From the bottom up, in ems."""
    layers = layers_of(emoji)
    if not layers:
        return _black_drawing(emoji)
    patches: list[Patch] = []
    for layer, region in zip(layers, filled_regions([layer.outline for layer in layers]), strict=True):
        if region.is_empty:
            continue
        if layer.opacity >= OPAQUE:
            patches.append(Patch(region, layer.color))
        else:
            patches += _blended(region, layer, patches)
    return patches


def _black_drawing(emoji: str) -> list[Patch]:
    """Its ink, on all the paper that the ink encloses or nearly does."""
    ink = filled_regions([emoji_line(emoji).outline()])[0]
    rooms = [ring for part in shapely.get_parts(ink.buffer(OPENING)) for ring in part.interiors]
    paper = [shapely.Polygon(ring).buffer(1.2 * OPENING) for ring in rooms]
    paper += [shapely.Polygon(part.exterior) for part in shapely.get_parts(ink)]
    return [Patch(shapely.union_all(paper), WHITE), Patch(ink, BLACK)]


def _blended(region: BaseGeometry, layer: PaintedGlyph, below: list[Patch]) -> list[Patch]:
    """Printers refuse transparency.

    A veil over several colours would hide them, and one that fades would get an edge, so both are left out.
    """
    inside = region.point_on_surface()
    for patch in reversed(below):
        if patch.region.contains(inside):
            shared = region & patch.region
            over = [other.region for other in below[below.index(patch) + 1 :]]
            hides = shapely.area(shapely.intersection(over, shared)).sum() if over else 0
            if layer.fades or shared.area < 0.7 * region.area or hides > 0.05 * shared.area:
                return []
            return [Patch(shared.buffer(0), patch.color.mixed(layer.color, layer.opacity))]
    return [Patch(region, WHITE.mixed(layer.color, layer.opacity))]


def _silhouette(regions: Array[np.object_]) -> BaseGeometry:
    """Layers that were drawn edge to edge leave cracks and pinholes, which are filled."""
    whole = max(regions, key=shapely.area)
    shapely.prepare(whole)
    whole = shapely.union_all([whole, *regions[~shapely.contains_properly(whole, regions)]])
    whole = simplified(whole, 1 / 2000).buffer(CRACK / 2, quad_segs=1).buffer(-CRACK / 2, join_style="mitre")
    parts = []
    for part in shapely.get_parts(whole):
        if part.area > PINHOLE / 4:
            holes = [hole for hole in part.interiors if shapely.Polygon(hole).area > PINHOLE]
            parts.append(shapely.Polygon(part.exterior, holes))
    return tidied(shapely.union_all(parts))
