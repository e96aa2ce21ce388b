"""From a picture as a job names it to its artwork."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.art.artwork import Artwork, Patch
from printmaze.art.emoji import emoji_patches
from printmaze.art.features import find_features, joined, tidied
from printmaze.art.hints import FACES, hint_for
from printmaze.art.outlines import OUTLINES
from printmaze.graphics.pictures import Picture

PINHOLE = 0.0004  # an area, where the picture is 1 long
CRACK = 0.003  # a width


def artwork_of(source: Picture) -> Artwork:
    if isinstance(source, Path):
        from printmaze.art.files import artwork_of_file

        return artwork_of_file(source)
    return OUTLINES[source]() if source in OUTLINES else _emoji_artwork(source)


@lru_cache(256)
def mirrored(artwork: Artwork) -> Artwork:
    def flipped(region: BaseGeometry) -> BaseGeometry:
        return shapely.transform(region, lambda points: points * (-1, 1))

    patches = tuple(Patch(flipped(region), color) for region, color in artwork.patches)
    return Artwork(
        patches, flipped(artwork.silhouette), tuple(map(flipped, artwork.features)), -artwork.faces
    )


@lru_cache(256)
def _emoji_artwork(emoji: str) -> Artwork:
    hint = hint_for(emoji)
    layers = {number: patch for number, patch in enumerate(emoji_patches(emoji)) if number not in hint.drop}
    regions = centred([patch.region for patch in layers.values()])
    placed = {
        number: Patch(region, layers[number].color) for number, region in zip(layers, regions, strict=True)
    }
    patches = tuple(placed.values())
    if hint.features is None:
        features = find_features(patches)
    else:
        features = tuple(joined(placed[number].region for number in hint.features))
    return Artwork(patches, _silhouette(regions), features, FACES[hint.faces])


def centred(regions: Sequence[BaseGeometry]) -> list[BaseGeometry]:
    low, high = shapely.total_bounds(regions).reshape(2, 2)
    moved = shapely.transform(np.array(regions), lambda points: (points - (low + high) / 2) / max(high - low))
    crossed = ~shapely.is_valid(moved)  # by the last digit, where outlines touch
    moved[crossed] = shapely.buffer(moved[crossed], 0)
    return list(moved)


def _silhouette(regions: Sequence[BaseGeometry]) -> BaseGeometry:
    """Layers that were drawn edge to edge leave cracks and pinholes, which are filled."""
    whole = max(regions, key=shapely.area)
    shapely.prepare(whole)
    whole = shapely.union_all([whole, *np.array(regions)[~shapely.contains_properly(whole, regions)]])
    whole = whole.simplify(1 / 2000).buffer(CRACK / 2, quad_segs=1).buffer(-CRACK / 2, join_style="mitre")
    parts = [
        shapely.Polygon(
            part.exterior, [hole for hole in part.interiors if shapely.Polygon(hole).area > PINHOLE]
        )
        for part in shapely.get_parts(whole)
        if part.area > PINHOLE / 4
    ]
    return tidied(shapely.union_all(parts))
