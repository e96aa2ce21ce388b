"""Fat letters, whose strokes can hold corridors. Lengths are in ems, and the baseline is at 0."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from printmaze.art.artwork import without_holes
from printmaze.art.curves import filled_regions
from printmaze.graphics.fonts import EM, Font
from printmaze.graphics.text import Line
from printmaze.grids.curves import Segments
from printmaze.grids.polygons import boxes_round, largest

TALLER = 1.25  # which thickens the bars of e, a and s, and fills more of a page
FATTER = 0.05  # on each side of a stroke
SLIT = 0.03  # half of what stays open between two strokes that face each other
STEP = 0.016  # between the points that stand for an outline
FINE = 0.0015
PUNCTUATION = "'\u2019\u2018\u02bb\u02bc\u05f3\".,"  # a hyphen joins two words, so the way runs through it


class Letter(NamedTuple):
    """One glyph, or several that are written as one, with its left side at 0."""

    whole: BaseGeometry
    stem: BaseGeometry | None  # without dots and accents; None for punctuation


def fat_letters(line: Line) -> list[Letter | None]:
    """From left to right, with None for a space."""
    groups: list[list[tuple[Font, int, complex]]] = []
    before: BaseGeometry = shapely.Polygon()
    x = 0
    for run in line.runs:
        for glyph in run.glyphs:
            at = complex(x + glyph.right, -glyph.up * TALLER) / EM
            x += glyph.advance
            region = translate(_region(run.font, glyph.number), at.real, at.imag)
            if region.is_empty:
                if glyph.advance:
                    groups.append([])
                    before = region
            elif _belong_together(before, region):
                groups[-1].append((run.font, glyph.number, at))
                before = before.union(region)
            else:
                groups.append([(run.font, glyph.number, at)])
                before = region
    return [
        _letter(tuple((font, number, complex(np.round(at - group[0][2], 4))) for font, number, at in group))
        if group
        else None
        for group in groups
    ]


def _belong_together(before: BaseGeometry, region: BaseGeometry) -> bool:
    """Whether they touch, as in Arabic, or one stands over the other, as an accent does."""
    if before.is_empty:
        return False
    (left, top, right, bottom), (its_left, its_top, its_right, its_bottom) = before.bounds, region.bounds
    shared = (min(right, its_right) - max(left, its_left)) / min(right - left, its_right - its_left)
    stacked = round(min(bottom, its_bottom) - max(top, its_top), 4) < 0
    return round(shared, 4) > (0.2 if stacked else 0.8) or round(before.distance(region), 4) < 0.002


@lru_cache(1024)
def _region(font: Font, glyph: int) -> BaseGeometry:
    points, verbs = font.outline(glyph)
    if not len(points):
        return shapely.Polygon()
    return filled_regions([(points.real + 1j * TALLER * points.imag, verbs)])[0]


@lru_cache(1024)
def _letter(glyphs: tuple[tuple[Font, int, complex], ...]) -> Letter:
    thin = shapely.union_all([translate(_region(font, n), at.real, at.imag) for font, n, at in glyphs])
    thin = thin.buffer(0.003, quad_segs=1).simplify(FINE)  # closes the seams of joined letters
    _, top, _, bottom = largest(thin).bounds
    parts = shapely.get_parts(thin)
    sides = shapely.bounds(parts).round(4)
    away = np.select([sides[:, 3] < top, sides[:, 1] > bottom], [-FATTER, FATTER])
    # Dots and accents hold no corridor, so they only step aside.
    marks = [translate(part.buffer(0.015), 0, step) for part, step in zip(parts, away, strict=True) if step]
    thin = shapely.multipolygons(parts[away == 0])
    fat = _without_pinholes(thin.buffer(FATTER, quad_segs=6).difference(_slits(thin)), thin)
    rounded = fat.buffer(-0.025, quad_segs=4).buffer(0.025, quad_segs=4)
    fat = shapely.union_all([rounded, *marks]).simplify(FINE)
    fat = shapely.set_precision(translate(fat, -fat.bounds[0]), 1e-5)
    fat = shapely.set_precision(fat, 0)  # or all that is made from it would snap to that grid too
    font, first, _ = glyphs[0]
    if len(glyphs) == 1 and first in [font.shaper.get_nominal_glyph(ord(mark)) for mark in PUNCTUATION]:
        return Letter(fat, None)
    return Letter(fat, largest(fat))


def _slits(thin: BaseGeometry) -> BaseGeometry:
    """The middle of each counter and narrow gap: circles that touch the outline on opposite sides."""
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shapely.segmentize(thin, STEP))))
    coordinates, ring = shapely.get_coordinates(rings, return_index=True)
    corners, within = np.ravel(coordinates.view(complex)), ring[1:] == ring[:-1]
    steps = np.diff(corners)[within]
    starts, outward = corners[:-1][within] + steps / 2, -1j * steps / abs(steps)
    # Only the corners within the widest circle that matters can make a narrower one.
    widest = starts + outward * (FATTER + SLIT)
    tree = shapely.STRtree(np.asarray(shapely.points(coordinates)))
    own, other = tree.query(boxes_round(Segments(widest, widest), FATTER + SLIT))
    seen = (corners[other] - starts[own]) * outward[own].conj()  # ahead is the real axis
    opposite = (seen.real - 0.88 * abs(seen)).round(6) > 0  # and so not round a corner
    radii = np.ones(len(starts))
    np.minimum.at(radii, own[opposite], (abs(seen[opposite]) ** 2 / (2 * seen[opposite].real)).round(5))
    near = radii < FATTER + SLIT
    middles, radii = (starts + outward * radii)[near].round(5), radii[near]
    points = shapely.points(middles.real, middles.imag)
    clear = shapely.distance(thin, points).round(5) > 0.94 * radii
    discs = shapely.buffer(points[clear], radii[clear].clip(0.015, SLIT), quad_segs=3)
    return shapely.union_all(discs).buffer(0.02, quad_segs=2).buffer(-0.02, quad_segs=2)


def _without_pinholes(fat: BaseGeometry, thin: BaseGeometry) -> BaseGeometry:
    """A short slit in an outer corner is left as a hole that the letter never had."""
    holes = shapely.get_parts(without_holes(fat).difference(fat))
    stray = ~shapely.contains(without_holes(thin), shapely.point_on_surface(holes)) & (
        shapely.area(holes).round(5) < 0.008
    )
    return shapely.union_all([fat, *holes[stray]])
