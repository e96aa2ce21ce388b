"""The shapes that show in an SVG. A file past a limit is refused here, before any is drawn."""

from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import shapely
import svgelements as svg
from shapely.geometry.base import BaseGeometry

from printmaze.art.artwork import UnusableError
from printmaze.art.svg.document import AS_PLAIN, AS_PNG, MOST_ELEMENTS, SIMPLER, Style, SvgDocument
from printmaze.art.svg.paints import fraction
from printmaze.art.svg.shapes import NUMBER, SHAPES, Viewport

MOST_DEPTH = 60
MOST_SHAPES = 1000
MOST_POINTS = 30_000
INHERITED = ("fill", "stroke", "color", "visibility", "clip-rule", "marker", "paint-order")  # prefixes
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


def page_and_shapes(document: SvgDocument) -> tuple[BaseGeometry | None, list[Drawn]]:
    page, viewport = _page(document.root)
    return page, list(_Walk(document).shapes(document.root, Inherited({}, svg.Matrix(), viewport)))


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
    def __init__(self, document: SvgDocument) -> None:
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
            raise UnusableError(f"uses transform-origin; {AS_PLAIN}, {AS_PNG}")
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
