"""An SVG's shapes, painted one over another."""

from pathlib import Path

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Floats
from printmaze.art.artwork import Patch, UnusableError, polygons_of
from printmaze.art.svg.document import AS_PLAIN, SIMPLER, SvgDocument
from printmaze.art.svg.paints import paint_of
from printmaze.art.svg.shapes import filled, lines_of, stroked, tangle
from printmaze.art.svg.walk import Drawn, Inherited, page_and_shapes
from printmaze.graphics.marks import WHITE, Color

MOST_CROSSINGS = 3000
# svgelements has no error of its own for bad data.
BAD_DATA = ValueError, TypeError, LookupError, AttributeError, ArithmeticError, shapely.errors.GEOSException


class Painting:
    """In the file's own units."""

    def __init__(self, path: Path) -> None:
        self.document = SvgDocument(path)
        self.patches: list[Patch] = []
        self.fills = 0  # how many of the patches; the others are strokes
        self._crossings = 0.0
        self._windows: dict[int, BaseGeometry] = {}
        try:
            self.page, shapes = page_and_shapes(self.document)
            for shape in shapes:
                self._paint(shape)
        except BAD_DATA:
            raise UnusableError(f"has a shape or a value that cannot be read; {AS_PLAIN}") from None

    def drop_ground(self) -> None:
        while self.page and len(self.patches) > 1 and self.patches[0].region.area > 0.98 * self.page.area:
            self.patches, self.fills = self.patches[1:], self.fills - 1

    def _paint(self, shape: Drawn) -> None:
        setting, lines = shape.setting, self._lines(shape)
        stroke_first = setting.style.get("paint-order", "").replace("markers", "").split()[:1] == ["stroke"]
        for kind in ("stroke", "fill") if stroke_first else ("fill", "stroke"):
            color, opacity = paint_of(kind, setting.style, self.document)
            opacity *= setting.opacity
            if opacity < 0.01 or not lines:
                continue
            if kind == "fill":
                region = filled(lines, setting.style.get("fill-rule", ""))
            else:
                region = stroked(lines, setting.style, setting.viewport)
            region = self._placed(region, setting)
            if region.area:
                if kind == "fill":
                    self.fills += 1
                self.patches.append(Patch(region, self._blended(color, opacity, region)))

    def _lines(self, shape: Drawn) -> list[Floats]:
        lines = lines_of(shape.element.tag, shape.element.attrib, shape.setting.viewport)
        self._crossings += max(0, tangle(lines) - 25)  # any shape may have a few
        if self._crossings > MOST_CROSSINGS:
            raise UnusableError(f"has lines that cross too often; {SIMPLER}")
        return lines

    def _placed(self, region: BaseGeometry, setting: Inherited) -> BaseGeometry:
        """On the page, and cut to its clips."""
        matrix = setting.matrix
        region = affinity.affine_transform(
            region, [matrix.a, matrix.c, matrix.b, matrix.d, matrix.e, matrix.f]
        )
        if not region.is_empty and not np.isfinite(region.bounds).all():
            raise ValueError("a number is out of range")
        region = polygons_of(shapely.make_valid(region))
        for window in self.page, *map(self._window, setting.clips):
            if window is not None and not window.covers(region):
                region = polygons_of(region & window)
        return region

    def _window(self, clip: tuple[Drawn, ...]) -> BaseGeometry:
        if id(clip) not in self._windows:
            regions = []
            for shape in clip:
                region = filled(self._lines(shape), shape.setting.style.get("clip-rule", ""))
                regions.append(self._placed(region, shape.setting))
            self._windows[id(clip)] = shapely.union_all(regions)
        return self._windows[id(clip)]

    def _blended(self, color: Color, opacity: float, region: BaseGeometry) -> Color:
        """A see-through colour is mixed with what lies under its middle, or else with the paper."""
        if opacity >= 1:
            return color
        under = shapely.contains([patch.region for patch in self.patches], region.point_on_surface())
        ground = self.patches[np.flatnonzero(under)[-1]].color if under.any() else WHITE
        return ground.mixed(color, opacity)
