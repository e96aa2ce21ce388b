"""Users' SVG, PNG and JPEG files become artwork."""

from pathlib import Path

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Flags
from printmaze.art.artwork import Artwork, Patch
from printmaze.art.features import find_features
from printmaze.art.reading import Layers, UnusableError, blamed_on
from printmaze.art.regions import polygons_of, without_holes
from printmaze.graphics.assets import cached_until_changed
from printmaze.graphics.images import is_svg, open_image
from printmaze.graphics.marks import WHITE

MOST_PARTS = 200
MOST_PIECES = 1000
MOST_MASK_PIXELS = 1000  # a side
# These are shares of the picture's longer side.
THINNEST = 1 / 200  # its shorter side
PEN = 1 / 25  # ink that is mostly narrower than this is a line drawing
GAPS = (0.02, 0.06, 0.12, 0.2)  # that a pen may leave in a line
FINEST = 0.0002  # no printer shows a smaller bend
SPECK = 0.003


@cached_until_changed
def artwork_of_file(path: Path) -> Artwork:
    with blamed_on(path):
        return _finished(_read(path))


@cached_until_changed
def pixel_mask(path: Path) -> Flags | None:
    """Whether each pixel of a small image belongs to its shape, in rows. None for any other file."""
    from printmaze.art.image_file import foreground

    if is_svg(path):
        return None
    image = open_image(path)
    if max(image.size) > MOST_MASK_PIXELS:
        return None
    greys = np.asarray(image.convert("L"))
    if np.asarray(image.getchannel("A")).min() == 255 and greys.max() > 230:
        return np.asarray(greys <= 230)  # cells may fill the whole edge, so here white is always the paper
    return foreground(image)


def _read(path: Path) -> Layers:
    if is_svg(path):
        from printmaze.art.svg_file import read_svg

        return read_svg(path)
    from printmaze.art.image_file import read_image

    return read_image(path)


def _finished(layers: Layers) -> Artwork:
    patches = _fitted(layers.patches)
    if shapely.get_num_geometries([patch.region for patch in patches]).sum() > MOST_PIECES:
        raise UnusableError(f"has more than {MOST_PIECES:,} pieces of colour; use a simpler picture")
    silhouette = _tidy(shapely.union_all([patch.region for patch in patches]))
    if (parts := shapely.get_num_geometries(silhouette)) > MOST_PARTS:
        raise UnusableError(f"has {parts:,} separate parts; use a simpler picture, of at most {MOST_PARTS}")
    if layers.only_lines or _is_thin(silhouette):
        inside = _enclosed(silhouette)
        if inside.area > 1.1 * silhouette.area:
            silhouette = inside
            patches = [Patch(inside, WHITE), *patches]
    return Artwork(tuple(patches), silhouette, find_features(patches))


def _fitted(patches: list[Patch]) -> list[Patch]:
    """Centred on 0, and 1 long."""
    if not patches:
        raise UnusableError("is blank, or nothing in it stands out; use a bold shape on a plain background")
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
    rounded = shapely.set_precision(polygons_of(shapely.make_valid(region)), 1e-5)
    return shapely.set_precision(rounded, 0).normalize()


def _is_thin(ink: BaseGeometry) -> bool:
    return ink.simplify(SPECK).buffer(-PEN / 2, quad_segs=2).area < ink.area / 8


def _enclosed(lines: BaseGeometry) -> BaseGeometry:
    """All that the lines enclose, closing no wider gaps than it takes to get most of it."""
    closed = without_holes(lines)
    tries = [_with_gaps_closed(closed, gap) for gap in GAPS]
    most = max(region.area for region in tries)
    return _tidy(next(region for region in tries if region.area > 0.8 * most))


def _with_gaps_closed(lines: BaseGeometry, gap: float) -> BaseGeometry:
    thick = lines.simplify(SPECK / 4).buffer(gap / 2, quad_segs=8)
    solid = without_holes(thick)
    # Only what lay behind a gap is added, so that the notches of the outline stay sharp.
    added = shapely.get_parts(solid.buffer(-gap / 2 - SPECK / 2, quad_segs=8) - lines)
    rooms = added[shapely.intersects(added, solid - thick)]
    return without_holes(shapely.union_all([lines, *rooms]))
