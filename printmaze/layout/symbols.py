"""Arrows, stars, rules and pictures."""

from cmath import exp, pi
from functools import cache
from math import ceil
from pathlib import Path

import numpy as np

from printmaze.graphics.assets import cached_until_changed
from printmaze.graphics.images import Bitmap, bitmap, is_svg
from printmaze.graphics.marks import BLACK, Color, Group, Ink, Mark, Pen, Photo, Role, grey
from printmaze.graphics.paths import UNIT_LINE, VectorPath, polygon, polylines, rounded_box
from printmaze.graphics.pictures import ArtStyle, Picture
from printmaze.layout.box import Box
from printmaze.printers import THINNEST_LINE

LINE_ART = ArtStyle()
PALE_STAR = 0.78  # its lightness
STAR_STEP = 1.12
STARS_WIDTH = 1 + 4 * STAR_STEP  # in stars

ARROW = polygon(
    *(point - 0.5 for point in (-0.13j, 0.48 - 0.13j, 0.48 - 0.36j, 1, 0.48 + 0.36j, 0.48 + 0.13j, 0.13j))
)
_STAR = [-1j * exp(1j * pi * point / 5) * (0.23 if point % 2 else 0.52) + 0.04j for point in range(10)]
STAR = polygon(*_STAR)
_DISC = rounded_box(1, 1, 0.5)


def disc(centre: complex, diameter: float, color: Color = BLACK, role: Role = Role.ART) -> Ink:
    return Ink(_DISC, centre - diameter * (0.5 + 0.5j), diameter, color, role=role)


def panel(box: Box, color: Color, radius: float = 0) -> Ink:
    return Ink(rounded_box(box.width, box.height, radius), box.corner, 1, color, role=Role.GROUND)


def rule(left: float, right: float, y: float, dotted: bool = False) -> Ink:
    pen = Pen(1.1, "round", (0.01, 4)) if dotted else Pen(THINNEST_LINE, "butt")
    return Ink(UNIT_LINE, complex(left, y), right - left, grey(0.25), pen)


@cache
def _star_row(first: int, stop: int) -> VectorPath:
    return polylines(np.add.outer(np.arange(first, stop) * STAR_STEP, _STAR), 1000, filled=True)


def stars(count: int, left: complex, size: float, right_to_left: bool, color: Color = BLACK) -> list[Mark]:
    """Five stars, `count` of them dark. `left` is the middle of the row's left end."""
    dark, pale = ((5 - count, 5), (0, 5 - count)) if right_to_left else ((0, count), (count, 5))
    tint = color.paled_to(PALE_STAR) if color.lightness < 0.6 else grey(PALE_STAR)
    rows = ((dark, color), (pale, tint))
    return [Ink(_star_row(*span), left + size / 2, size, ink) for span, ink in rows if span[0] < span[1]]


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
    room = box.inset(*[outline_width(art, max(box.width, box.height)) / 2] * 2)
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
    from printmaze.art.whole_svg import whole_svg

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
