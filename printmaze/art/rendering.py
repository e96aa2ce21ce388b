"""Artwork as marks: in colour, in greys or in lines, and at full strength or pale."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Array, Ints, Points
from printmaze.art.artwork import Artwork, Regions
from printmaze.art.lines import line_art, off_the_rim
from printmaze.graphics.marks import BLACK, WHITE, Color, Ink, Pen, grey
from printmaze.graphics.paths import LINE, MOVE, VectorPath, trace
from printmaze.graphics.pictures import ArtStyle

THINNEST = 0.75  # points
RESOLUTION = 4000
NEAR_BLACK = 0.2
# Lightnesses, and the ink for each. Mid tones print darker than a screen shows them, and would hide the eyes.
GREYS = (NEAR_BLACK, 0.27, 0.36, 0.5, 0.75, 1), (1, 0.72, 0.5, 0.34, 0.16, 0)
# Lightnesses, and the share of each colour under a corridor. Darker stays darker, so that stripes show.
PALE_COLORS = (0, 0.4, 0.7), (0.32, 0.37, 0.48)
PALE_LINE, PALE_SOLID = 0.3, 0.2  # shares of black ink
# The least distance between lines, for pictures up to each size in points.
GAPS = ((30, 0.045), (60, 0.032), (130, 0.022), (np.inf, 0.015))


def art_marks(
    artwork: Artwork, style: ArtStyle, size: float, pale: bool = False, ink: Color = BLACK
) -> Sequence[Ink]:
    """In the artwork's units, for a group that is scaled to `size` points.

    The pale version lies under a maze's corridors. `ink` is the colour of line art.
    """
    if style.mode == "line":
        marks = _pale_lines(artwork, style, size) if pale else _lines(artwork, style, size, ink)
    else:
        marks = _painted(artwork, style, size, pale)
    return [mark for mark in marks if len(mark.path.verbs)]


def _painted(artwork: Artwork, style: ArtStyle, size: float, pale: bool) -> list[Ink]:
    marks = [
        Ink(path, 0j, 1, _printed(patch.color, style, pale))
        for path, patch in zip(_patch_paths(artwork), artwork.patches, strict=True)
    ]
    if pale:
        return marks
    outline, inside = _silhouette_paths(artwork)
    pen = Pen(outline_width(style, size) / size)
    marks = marks or [Ink(inside, 0j, 1, WHITE)]
    if style.mode == "grey":  # colours that differ may be the same grey
        lines, _ = _line_paths(artwork, _gap(size / 2))
        marks.append(Ink(lines, 0j, 1, BLACK, Pen(max(THINNEST / size, 0.6 * pen.width))))
    return [*marks, Ink(outline, 0j, 1, BLACK, pen)]


def outline_width(style: ArtStyle, size: float) -> float:
    """In points. Half of it lies outside the silhouette."""
    return max(THINNEST, size**0.5 * (0.18 if style.mode == "line" else 0.09))


def _lines(artwork: Artwork, style: ArtStyle, size: float, ink: Color) -> list[Ink]:
    outline, inside = _silhouette_paths(artwork)
    lines, solids = _line_paths(artwork, _gap(size))
    bold = outline_width(style, size)
    return [
        Ink(inside, 0j, 1, WHITE),
        Ink(solids, 0j, 1, ink),
        Ink(lines, 0j, 1, ink, Pen(max(THINNEST, 0.6 * bold) / size)),
        Ink(outline, 0j, 1, ink, Pen(bold / size)),
    ]


def _pale_lines(artwork: Artwork, style: ArtStyle, size: float) -> list[Ink]:
    """Broad and light, so that they show from arm's length and are not taken for walls."""
    lines, solids = _line_paths(artwork, _gap(size / 4), pale=True)
    pen = Pen(outline_width(style, size) / size)
    return [
        Ink(solids, 0j, 1, grey(1 - max(PALE_SOLID, style.lightest))),
        Ink(lines, 0j, 1, grey(1 - max(PALE_LINE, style.lightest)), pen),
    ]


def _gap(size: float) -> float:
    return next(gap for largest, gap in GAPS if size <= largest)


@lru_cache(4096)
def _printed(color: Color, style: ArtStyle, pale: bool) -> Color:
    if style.mode == "grey":
        # A strong red looks light.
        darkness = float(np.interp(max(color.lightness, 0.55 * max(color)), *GREYS))
        if darkness < style.lightest / 2:
            return WHITE
        return grey(1 - (style.lightest + 0.16 * darkness if pale else max(darkness, style.lightest)))
    if pale:
        color = WHITE.mixed(color, float(np.interp(color.lightness, *PALE_COLORS)))
    chroma, darkness = max(color) - min(color), 1 - color.lightness
    if max(color) < NEAR_BLACK and chroma < 0.08:
        return BLACK
    if chroma > 0.02:
        return color
    return WHITE if darkness < style.lightest / 2 else grey(1 - max(darkness, style.lightest))


@lru_cache(256)
def _patch_paths(artwork: Artwork) -> list[VectorPath]:
    return filled_paths([patch.region for patch in artwork.patches])


@lru_cache(256)
def _silhouette_paths(artwork: Artwork) -> tuple[VectorPath, VectorPath]:
    return _paths(artwork.silhouette.boundary, artwork.silhouette)


@lru_cache(512)
def _line_paths(artwork: Artwork, gap: float, pale: bool = False) -> tuple[VectorPath, VectorPath]:
    lines, solids = line_art(artwork, gap)
    return _paths(off_the_rim(lines, artwork.silhouette) if pale and lines else lines, solids)


def _paths(lines: BaseGeometry, solids: BaseGeometry) -> tuple[VectorPath, VectorPath]:
    points, verbs, _ = _corners(shapely.get_parts(lines))
    return trace(points, verbs, RESOLUTION), filled_paths([solids])[0]


def filled_paths(regions: Regions) -> list[VectorPath]:
    """All at once, as each call to Shapely costs more than its work."""
    parts, region_of = shapely.get_parts(shapely.orient_polygons(regions), return_index=True)
    rings, part_of = shapely.get_rings(parts, return_index=True)
    points, verbs, ring_of = _corners(rings)
    starts = np.searchsorted(region_of[part_of[ring_of]], np.arange(len(regions) + 1))
    return [trace(points[at:to], verbs[at:to], RESOLUTION, filled=True) for at, to in pairwise(starts)]


def _corners(lines: Array[np.object_]) -> tuple[Points, Ints, Ints]:
    """Each with its verb, and the number of its line."""
    corners, line_of = shapely.get_coordinates(lines, return_index=True)
    return corners.view(complex).ravel(), np.where(np.diff(line_of, prepend=-1), MOVE, LINE), line_of
