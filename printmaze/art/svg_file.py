"""An SVG becomes flat patches, or is refused if they would not look like it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import shapely
import svgelements as svg
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Floats
from printmaze.art.artwork import Patch
from printmaze.art.reading import Layers, UnusableError
from printmaze.art.regions import polygons_of
from printmaze.art.svg_document import MOST_DEPTH, MOST_ELEMENTS, SIMPLER, Document, Style
from printmaze.art.svg_paints import fraction, paint_of
from printmaze.art.svg_shapes import NUMBER, SHAPES, Viewport, filled, lines_of, stroked, tangle
from printmaze.graphics.marks import WHITE, Color

MOST_SHAPES = 1000
MOST_POINTS = 30_000
MOST_CROSSINGS = 3000
INHERITED = ("fill", "stroke", "color", "visibility", "clip-rule", "marker", "paint-order")  # prefixes
AS_PNG = "or export the picture as a PNG"
TEXT = "has text; convert the text to paths (Object to Path, or Create Outlines)"
UNDRAWN_TAGS = {
    "text": TEXT,
    "flowRoot": TEXT,
    "image": "has an image inside it; trace that to paths, or use the PNG or JPEG itself",
    "foreignObject": f"has a piece of a web page inside it; convert that to paths, {AS_PNG}",
}
ARROWS = f"has arrowheads or other markers; convert its strokes to paths, {AS_PNG}"
UNDRAWN_STYLES = {
    "mask": f"has a mask; flatten it, {AS_PNG}",
    "filter": f"has a filter, such as a blur or a shadow; remove it, {AS_PNG}",
    **dict.fromkeys(["marker", "marker-start", "marker-mid", "marker-end"], ARROWS),
}


class Inherited(NamedTuple):
    """What an element takes from those round it."""

    style: Style
    matrix: Any
    viewport: Viewport
    opacity: float = 1
    clips: tuple[tuple["Drawn", ...], ...] = ()
    depth: int = 0


class Drawn(NamedTuple):
    element: Element
    setting: Inherited


def read_svg(path: Path, whole: bool = False) -> Layers:
    """Unless `whole`, a ground that fills the page is left out."""
    document = Document(path)
    try:
        page, viewport = _page(document.root)
        shapes = list(_Walk(document).shapes(document.root, Inherited({}, svg.Matrix(), viewport)))
        return _Painter(document, page).painted(shapes, whole)
    except (
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        ArithmeticError,
        shapely.errors.GEOSException,
    ):
        # svgelements has no error of its own for bad data.
        raise UnusableError(
            "has a shape or a value that cannot be read; save it again as plain SVG"
        ) from None


def _page(root: Element) -> tuple[BaseGeometry | None, Viewport]:
    """The part of the drawing that shows, if the file says."""
    unsized = Viewport(300, 150)  # as in a browser
    if root.get("viewBox"):
        x, y, width, height = map(float, NUMBER.findall(root.attrib["viewBox"]))
        return shapely.box(x, y, x + width, y + height), Viewport(width, height)
    if any("%" in root.get(key, "%") for key in ("width", "height")):
        return None, unsized
    viewport = Viewport(unsized.length(root.attrib, "width"), unsized.length(root.attrib, "height"))
    return shapely.box(0, 0, *viewport), viewport


class _Walk:
    """Finds the shapes that show. It is quick, so that a file past a limit is refused before any is drawn."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.elements = self.drawn = self.points = 0

    def shapes(self, element: Element, outer: Inherited) -> Iterator[Drawn]:
        self._count(element, outer)
        tag, own = element.tag, element.attrib
        if own.get("display") == "none" or not fraction(own.get("opacity", "1")):
            return
        if tag in UNDRAWN_TAGS and (tag == "image" or "".join(element.itertext()).strip()):
            raise UnusableError(UNDRAWN_TAGS[tag])
        if tag not in (*SHAPES, "svg", "g", "a", "switch", "use"):
            return
        setting = self._setting(element, outer)
        if tag in SHAPES:
            if setting.style.get("visibility") not in ("hidden", "collapse"):
                yield Drawn(element, setting)
            return
        children = list(element)
        if tag == "switch":
            children = [child for child in children if "requiredExtensions" not in child.attrib][:1]
        elif tag == "use":
            target = self.document.target(own.get("href", ""))
            setting, children = _moved(setting, own), [target]
            if target.tag in ("symbol", "svg"):
                setting, children = _framed(self._setting(target, setting), target.attrib | own), list(target)
        elif tag == "svg" and outer.depth:
            setting = _framed(_moved(setting, own), own)
        for child in children:
            yield from self.shapes(child, setting)

    def _count(self, element: Element, outer: Inherited) -> None:
        self.elements += 1
        if element.tag in SHAPES:
            self.drawn += 1
            self.points += len(NUMBER.findall(element.get("d") or element.get("points", ""))) // 2
        for count, most, what in (
            (outer.depth, MOST_DEPTH, "levels of groups and copies"),
            (self.elements, MOST_ELEMENTS, "elements, counting copies"),
            (self.drawn, MOST_SHAPES, "shapes"),
            (self.points, MOST_POINTS, "points"),
        ):
            if count > most:
                raise UnusableError(f"has more than {most:,} {what}; {SIMPLER}")

    def _setting(self, element: Element, outer: Inherited) -> Inherited:
        own = {key: value for key, value in element.attrib.items() if value not in ("", "inherit")}
        for key, reason in UNDRAWN_STYLES.items():
            if own.get(key, "none") != "none":
                raise UnusableError(reason)
        matrix = svg.Matrix(own.get("transform", ""))
        if "transform" in own and "transform-origin" in own:
            raise UnusableError(f"uses transform-origin; save it again as plain SVG, {AS_PNG}")
        setting = outer._replace(
            style=outer.style | {key: value for key, value in own.items() if key.startswith(INHERITED)},
            matrix=matrix * outer.matrix,
            opacity=outer.opacity * fraction(own.get("opacity", "1")),
            depth=outer.depth + 1,
        )
        if own.get("clip-path", "none") == "none":
            return setting
        clip = self.document.target(own["clip-path"])
        if clip.get("clipPathUnits") == "objectBoundingBox":
            raise UnusableError(f"has a clip that is sized by its object; flatten it, {AS_PNG}")
        self._count(clip, setting)
        within = self._setting(clip, setting._replace(style={}, clips=()))
        window = tuple(shape for child in clip for shape in self.shapes(child, within))
        return setting._replace(clips=(*setting.clips, window))


def _moved(setting: Inherited, own: Style) -> Inherited:
    shift = svg.Matrix.translate(setting.viewport.length(own, "x"), setting.viewport.length(own, "y"))
    return setting._replace(matrix=shift * setting.matrix)


def _framed(setting: Inherited, own: Style) -> Inherited:
    """Inside a symbol or an inner `svg`, which has units and edges of its own."""
    size = Viewport(*(setting.viewport.length(own, key, "100%") for key in ("width", "height")))
    if own.get("overflow") not in ("visible", "auto"):
        frame = Element("rect", width=str(size.width), height=str(size.height))
        setting = setting._replace(clips=(*setting.clips, (Drawn(frame, setting._replace(clips=())),)))
    if "viewBox" not in own:
        return setting._replace(viewport=size)
    x, y, width, height = map(float, NUMBER.findall(own["viewBox"]))
    fit = svg.Viewbox.viewbox_transform(0, 0, *size, x, y, width, height, own.get("preserveAspectRatio"))
    return setting._replace(matrix=svg.Matrix(fit) * setting.matrix, viewport=Viewport(width, height))


class _Painter:
    def __init__(self, document: Document, page: BaseGeometry | None) -> None:
        self.document = document
        self.page = page
        self.patches: list[Patch] = []
        self.fills = 0
        self.crossings = 0.0
        self.windows: dict[int, BaseGeometry] = {}

    def painted(self, shapes: list[Drawn], whole: bool) -> Layers:
        for shape in shapes:
            self._paint(shape)
        while not whole and len(self.patches) > 1 and self._is_background(self.patches[0].region):
            del self.patches[0]
            self.fills -= 1
        return Layers(self.patches, only_lines=self.fills <= 0, page=self.page)

    def _is_background(self, region: BaseGeometry) -> bool:
        return self.page is not None and region.area > 0.98 * self.page.area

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
                self.fills += kind == "fill"
                self.patches.append(Patch(region, self._blended(color, opacity, region)))

    def _lines(self, shape: Drawn) -> list[Floats]:
        lines = lines_of(shape.element.tag, shape.element.attrib, shape.setting.viewport)
        self.crossings += max(0, tangle(lines) - 25)  # any shape may have a few
        if self.crossings > MOST_CROSSINGS:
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
        if id(clip) not in self.windows:
            regions = [
                self._placed(
                    filled(self._lines(shape), shape.setting.style.get("clip-rule", "")), shape.setting
                )
                for shape in clip
            ]
            self.windows[id(clip)] = shapely.union_all(regions)
        return self.windows[id(clip)]

    def _blended(self, color: Color, opacity: float, region: BaseGeometry) -> Color:
        """A see-through colour is mixed with what lies under its middle, or else with the paper."""
        if opacity >= 1:
            return color
        under = shapely.contains([patch.region for patch in self.patches], region.point_on_surface())
        ground = self.patches[np.flatnonzero(under)[-1]].color if under.any() else WHITE
        return ground.mixed(color, opacity)
