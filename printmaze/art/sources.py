"""From a picture as a job names it to its artwork."""

from functools import lru_cache
from pathlib import Path

import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.art.artwork import Artwork, Patch
from printmaze.art.emoji import artwork_of_emoji
from printmaze.art.outlines import OUTLINES, artwork_of_outline
from printmaze.graphics.pictures import Picture


def artwork_of(source: Picture) -> Artwork:
    if isinstance(source, Path):
        from printmaze.art.files import artwork_of_file

        return artwork_of_file(source)
    return artwork_of_outline(source) if source in OUTLINES else artwork_of_emoji(source)


@lru_cache(256)
def mirrored(artwork: Artwork) -> Artwork:
    def flipped(region: BaseGeometry) -> BaseGeometry:
        return shapely.transform(region, lambda points: points * (-1, 1))

    patches = tuple(Patch(flipped(region), color) for region, color in artwork.patches)
    features = tuple(map(flipped, artwork.features))
    return Artwork(patches, flipped(artwork.silhouette), features, -artwork.faces)
