"""Users' SVG, PNG and JPEG files become artwork."""

from pathlib import Path

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Flags
from printmaze.art.artwork import Artwork, Patch
from printmaze.art.reading import Layers, UnusableError, area_of, without_holes
from printmaze.errors import JobError
from printmaze.graphics.assets import cached_until_changed
from printmaze.graphics.images import is_svg, open_image
from printmaze.graphics.marks import Color

MOST_PARTS = 200
MOST_MASK_PIXELS = 1000  # a side
# These are shares of the picture's longer side.
THINNEST = 1 / 200  # its shorter side
PEN = 1 / 25  # ink that is mostly narrower than this is a line drawing
GAP = 1 / 50  # that a pen may leave in a line
FINEST = 0.0002  # no printer shows a smaller bend
SPECK = 0.003


@cached_until_changed
def artwork_of_file(path: Path) -> Artwork:
    try:
        return _finished(_read(path))
    except UnusableError as reason:
        raise JobError(f"{path} {reason}", f"={path.name}") from None


@cached_until_changed
def pixel_mask(path: Path) -> Flags | None:
    """Whether each pixel of a small image belongs to its shape, in rows. None for any other file."""
    from printmaze.art.image_file import coverage

    if is_svg(path):
        return None
    image = open_image(path)
    return coverage(image) > 0.5 if max(image.size) <= MOST_MASK_PIXELS else None


def _read(path: Path) -> Layers:
    if is_svg(path):
        from printmaze.art.svg_file import read_svg

        return read_svg(path)
    from printmaze.art.image_file import read_image

    return read_image(path)


def _finished(layers: Layers) -> Artwork:
    patches = _fitted(layers.patches)
    silhouette = _tidy(shapely.union_all([patch.region for patch in patches]))
    if (parts := shapely.get_num_geometries(silhouette)) > MOST_PARTS:
        raise UnusableError(f"has {parts:,} separate parts; use a simpler picture, of at most {MOST_PARTS}")
    if layers.only_lines or _is_thin(silhouette):
        inside = _enclosed(silhouette)
        if inside.area > 1.1 * silhouette.area:
            silhouette = inside
            patches = [Patch(inside, Color(1, 1, 1)), *patches]
    return Artwork(tuple(patches), silhouette)


def _fitted(patches: list[Patch]) -> list[Patch]:
    """Centred on 0, and 1 long."""
    if not patches:
        raise UnusableError("is blank; use a bold shape on a plain or transparent background")
    regions = [patch.region for patch in patches]
    low, high = shapely.total_bounds(regions).reshape(2, 2)
    span = high - low
    if span.min() < THINNEST * span.max():
        raise UnusableError("is too thin to hold a maze; use a squarer picture")
    fitted = shapely.transform(regions, lambda points: (points - (low + high) / 2) / span.max())
    tidied = map(_tidy, shapely.simplify(fitted, FINEST))
    return [Patch(region, patch.color) for region, patch in zip(tidied, patches, strict=True) if region.area]


def _tidy(region: BaseGeometry) -> BaseGeometry:
    """Rounded and sorted, so that it is the same on any computer."""
    rounded = shapely.set_precision(area_of(shapely.make_valid(region)), 1e-5)
    return shapely.set_precision(rounded, 0).normalize()


def _is_thin(ink: BaseGeometry) -> bool:
    return ink.simplify(SPECK).buffer(-PEN / 2, quad_segs=2).area < ink.area / 8


def _enclosed(lines: BaseGeometry) -> BaseGeometry:
    """All that the lines enclose. They are thickened meanwhile, to close the gaps that a pen leaves."""
    closed = without_holes(lines)
    thick = without_holes(closed.simplify(SPECK / 4).buffer(GAP / 2, quad_segs=4))
    # Only what lay behind a gap is added, so that the notches of the outline stay sharp.
    added = shapely.get_parts(thick.buffer(-GAP / 2 - SPECK / 2, quad_segs=4) - closed)
    rooms = added[np.asarray(shapely.area(added)) > (2 * GAP) ** 2]
    return _tidy(without_holes(shapely.union_all([closed, *rooms])))
