"""Users' SVG, PNG and JPEG files become artwork."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.art.artwork import Artwork, Patch, UnusableError, centred, polygons_of, redrawn, without_holes
from printmaze.art.features import find_features
from printmaze.art.rendering import filled_paths
from printmaze.errors import JobError
from printmaze.graphics.assets import cached_until_changed
from printmaze.graphics.images import is_svg
from printmaze.graphics.marks import WHITE, Ink

MOST_PARTS = 200
MOST_PIECES = 1000
# These are shares of the picture's longer side.
THINNEST = 1 / 200  # its shorter side
PEN = 1 / 25  # ink that is mostly narrower than this is a line drawing
GAPS = (0.02, 0.06, 0.12, 0.2)  # that a pen may leave in a line
FINEST = 0.0002  # no printer shows a smaller bend
SPECK = 0.003


@cached_until_changed
def artwork_of_file(path: Path) -> Artwork:
    with _blamed_on(path):
        if is_svg(path):
            from printmaze.art.svg.painting import Painting

            painting = Painting(path)
            painting.drop_ground()
            return _finished(_fitted(painting.patches), only_lines=painting.fills <= 0)
        from printmaze.art.image_file import read_image

        return _finished(_fitted(read_image(path)), only_lines=False)


@cached_until_changed
def whole_svg(path: Path) -> tuple[list[Ink], complex]:
    """With its ground: its marks, centred on 0 and 1 long, and its width and height in those units."""
    from printmaze.art.svg.painting import Painting

    with _blamed_on(path):
        painting = Painting(path)
        if not (patches := painting.patches):
            raise UnusableError("is blank; use a picture that has shapes in it")
    regions = centred([painting.page or shapely.Polygon(), *(patch.region for patch in patches)])
    paths = filled_paths(regions[1:])
    marks = [Ink(path, 0j, 1, patch.color) for path, patch in zip(paths, patches, strict=True)]
    return marks, 2 * complex(*shapely.total_bounds(regions)[2:])


@contextmanager
def _blamed_on(path: Path) -> Iterator[None]:
    try:
        yield
    except UnusableError as reason:
        raise JobError(f"{path} {reason}", f"={path.name}") from None


def _finished(patches: list[Patch], only_lines: bool) -> Artwork:
    if shapely.get_num_geometries([patch.region for patch in patches]).sum() > MOST_PIECES:
        raise UnusableError(f"has more than {MOST_PIECES:,} pieces of colour; use a simpler picture")
    silhouette = _tidy(shapely.union_all([patch.region for patch in patches]))
    if (parts := shapely.get_num_geometries(silhouette)) > MOST_PARTS:
        raise UnusableError(f"has {parts:,} separate parts; use a simpler picture, of at most {MOST_PARTS}")
    if only_lines or _is_thin(silhouette):
        inside = _enclosed(silhouette)
        if inside.area > 1.1 * silhouette.area:
            silhouette = inside
            patches = [Patch(inside, WHITE), *patches]
    return Artwork(tuple(patches), silhouette, find_features(patches))


def _fitted(patches: list[Patch]) -> list[Patch]:
    """Centred on 0, and 1 long."""
    if not patches:
        raise UnusableError("is blank, or nothing in it stands out; use a bold shape on a plain background")
    regions = centred([patch.region for patch in patches])
    if 2 * shapely.total_bounds(regions)[2:].min() < THINNEST:
        raise UnusableError("is too thin to hold a maze; use a squarer picture")
    tidied = redrawn(map(_tidy, shapely.simplify(regions, FINEST)), patches)
    return [patch for patch in tidied if patch.region.area]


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
