"""Pictures become shapes for mazes."""

from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

import numpy as np

from printmaze.art.artwork import Artwork
from printmaze.art.sources import artwork_of
from printmaze.graphics.pictures import IMAGE_SUFFIXES, Picture
from printmaze.grids.shapes import Shape
from printmaze.grids.tilings import Size

# The whole cells across that show each built-in outline. They have none to spare.
DETAIL = {
    "rectangle": 7,
    "circle": 9,
    "ring": 13,
    "triangle": 11,
    "diamond": 9,
    "hexagon": 12,
    "heart": 17,
    "star": 23,
}


def shape_of(source: Picture, outline: str | None, size: Size | None = None) -> Shape:
    """With a `size`, an image that has a pixel for each of its cells gives exactly those cells."""
    shape = _shape(source, artwork_of(source), outline != "cells")
    if size and outline != "smooth" and isinstance(source, Path) and source.suffix.lower() in IMAGE_SUFFIXES:
        from printmaze.art.image_file import pixel_mask

        mask = pixel_mask(source)
        if mask is not None and mask.any() and mask.shape != size[::-1]:  # perhaps it has a margin
            rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
            mask = mask[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        if mask is not None and mask.shape == size[::-1]:
            return replace(shape, smooth=False, cells=np.packbits(mask).tobytes())
    return shape


@lru_cache(256)
def _shape(source: Picture, artwork: Artwork, smooth: bool) -> Shape:
    name = source if isinstance(source, str) else f"file {sha256(source.read_bytes()).hexdigest()}"
    shape = Shape(name, artwork.silhouette, artwork.features, source, smooth)
    return replace(shape, detail=DETAIL[name], blur=0.9) if name in DETAIL else shape
