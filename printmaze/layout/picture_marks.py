"""A picture or an image in a box, as a mark."""

from math import ceil
from pathlib import Path

from printmaze.graphics.assets import cached_until_changed
from printmaze.graphics.images import Bitmap, bitmap, is_svg
from printmaze.graphics.marks import BLACK, Color, Group, Mark, Photo, Role
from printmaze.graphics.paths import rounded_box
from printmaze.graphics.pictures import ArtStyle, Picture
from printmaze.layout.box import Box
from printmaze.printers import THINNEST_LINE

LINE_ART = ArtStyle()


def picture(
    source: Picture,
    box: Box,
    color: Color = BLACK,
    align: float = 0.5,
    art: ArtStyle = LINE_ART,
    facing: int = 0,
) -> Mark:
    """As large as fits the box. `align` runs from 0 at the left to 1 at the right.

    `color` is that of line art. A picture that looks to one side is turned to look left (-1) or right (1).
    """
    if isinstance(source, Path) and not is_svg(source):
        return _photo(source, box, align)
    from printmaze.art.rendering import art_marks, outline_width
    from printmaze.art.sources import artwork_of, mirrored

    artwork = artwork_of(source)
    if artwork.faces * facing < 0:
        artwork = mirrored(artwork)
    if art.mode == "none":
        art = art._replace(mode="line")
    left, top, right, bottom = artwork.silhouette.bounds
    room = box.inset(outline_width(art, max(box.width, box.height)) / 2)
    size = max(min(room.width / (right - left), room.height / (bottom - top)), THINNEST_LINE)
    spare = room.width - size * (right - left)
    return Group(art_marks(artwork, art, size, ink=color), box.centre + (align - 0.5) * spare, size)


def _photo(source: Path, box: Box, align: float) -> Photo:
    image = bitmap(source, 1200 if max(box.width, box.height) < 200 else 5000)
    width, height = image.image.size
    zoom = min(box.width / width, box.height / height)
    spare = complex((box.width - width * zoom) * align, (box.height - height * zoom) / 2)
    return Photo(image, box.corner + spare, width * zoom, height * zoom)


def filling(source: Path, box: Box) -> Mark:
    """The middle of an image or an SVG file, cropped to fill the box."""
    if not is_svg(source):
        cropped = _cropped(source, round(box.width / box.height, 6))
        return Photo(cropped, box.corner, box.width, box.height, Role.GROUND)
    from printmaze.art.files import whole_svg

    marks, size = whole_svg(source)
    zoom = max(box.width / size.real, box.height / size.imag)
    drawing = Group(marks, box.centre - box.corner, zoom)
    return Group([drawing], box.corner, clip=rounded_box(box.width, box.height, 0))


@cached_until_changed
def _cropped(source: Path, aspect: float) -> Bitmap:
    """Remembered, so that every page shows one image, which is stored once."""
    whole = bitmap(source, 6000).image
    width = min(whole.width, ceil(whole.height * aspect))
    height = min(whole.height, ceil(whole.width / aspect))
    left, top = (whole.width - width) // 2, (whole.height - height) // 2
    return Bitmap(whole.crop((left, top, left + width, top + height)), source)
