"""The regions that one SVG shape fills and strokes, in its own units."""

import re
from typing import Any, Literal, NamedTuple

import numpy as np
import shapely
import svgelements as svg
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Floats
from printmaze.art.artwork import UnusableError
from printmaze.art.svg.document import SIMPLER, Style

SHAPES = {
    "path": (svg.Path, ["d"]),
    "rect": (svg.Rect, ["x", "y", "width", "height", "rx", "ry"]),
    "circle": (svg.Circle, ["cx", "cy", "r"]),
    "ellipse": (svg.Ellipse, ["cx", "cy", "rx", "ry"]),
    "line": (svg.SimpleLine, ["x1", "y1", "x2", "y2"]),
    "polyline": (svg.Polyline, ["points"]),
    "polygon": (svg.Polygon, ["points"]),
}
NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
MOST_DASHES = 500  # in one shape
CURVE_STEPS = 20  # to a Bézier curve, or to a radian of an arc
SHARES = np.linspace(0, 1, 1 + CURVE_STEPS)[1:]
CAPS: dict[str, Literal["round", "square"]] = {"round": "round", "square": "square"}
JOINS: dict[str, Literal["round", "bevel"]] = {"round": "round", "bevel": "bevel"}


class Viewport(NamedTuple):
    """What percentages are shares of."""

    width: float
    height: float

    def length(self, style: Style, key: str, default: str = "0") -> float:
        if key in ("x", "cx", "rx", "x1", "x2", "width"):
            whole = self.width
        elif key in ("y", "cy", "ry", "y1", "y2", "height"):
            whole = self.height
        else:
            whole = ((self.width**2 + self.height**2) / 2) ** 0.5
        text = style.get(key, "auto")
        length = svg.Length(default if text == "auto" else text)
        return float(length.value(ppi=96, relative_length=whole, font_size=16, font_height=8))


def lines_of(tag: str, own: Style, viewport: Viewport) -> list[Floats]:
    """Each subpath, with its curves as short straight steps."""
    kind, keys = SHAPES[tag]
    values = {key: own[key] if len(keys) == 1 else viewport.length(own, key) for key in keys if own.get(key)}
    if not values or (tag == "rect" and not (values.get("width") and values.get("height"))):
        return []
    lines = []
    for subpath in svg.Path(kind(values).segments(transformed=False)).as_subpaths():
        if drawn := [segment for segment in subpath if not isinstance(segment, svg.Move)]:
            lines.append(np.vstack([tuple(drawn[0].start), *map(_steps, drawn)], dtype=float))
    if not all((abs(line) < 1e12).all() for line in lines):
        raise ValueError("a number is out of range")
    return [_thinned(line) for line in lines]


def _steps(segment: Any) -> Any:
    if isinstance(segment, svg.Arc) and segment.sweep:
        return segment.npoint(np.linspace(0, 1, 3 + int(abs(segment.sweep) * CURVE_STEPS))[1:])
    if isinstance(segment, svg.CubicBezier | svg.QuadraticBezier):
        return segment.npoint(SHARES)  # unlike a product of matrices, the same on every processor
    return tuple(segment.end)


def _thinned(line: Floats) -> Floats:
    size = np.ptp(line, axis=0).max()
    if abs(line[0] - line[-1]).max() < size * 1e-9:
        line[-1] = line[0]
    return shapely.get_coordinates(shapely.LineString(line).simplify(size / 4000, preserve_topology=False))


def tangle(lines: list[Floats]) -> float:
    """Roughly how often the lines cross, found without the work of crossing them."""
    drawn = shapely.MultiLineString(lines)
    left, top, right, bottom = drawn.bounds
    if not drawn.length or drawn.is_simple:
        return 0
    return float((drawn.length / max(right - left, bottom - top)) ** 2 / 4)


def filled(lines: list[Floats], rule: str) -> BaseGeometry:
    rings = [np.vstack([line, line[:1]]) for line in lines if len(line) > 2]
    if not rings:
        return shapely.Polygon()
    if len(rings) == 1 and (polygon := shapely.Polygon(rings[0])).is_valid:
        return polygon
    noded = shapely.union_all([shapely.LineString(ring) for ring in rings])
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(noded)))
    turns = _windings(shapely.get_coordinates(shapely.point_on_surface(faces)), rings)
    return shapely.union_all(faces[turns % 2 == 1 if rule == "evenodd" else turns != 0])


def _windings(points: Floats, rings: list[Floats]) -> Floats:
    """How often the rings go round each point."""
    starts, ends = np.vstack([ring[:-1] for ring in rings]), np.vstack([ring[1:] for ring in rings])
    turns = np.zeros(len(points))
    for number, (x, y) in enumerate(points):
        level = (starts[:, 1] <= y) != (ends[:, 1] <= y)
        start, step = starts[level], ends[level] - starts[level]
        beyond = start[:, 0] + (y - start[:, 1]) / step[:, 1] * step[:, 0] > x
        turns[number] = np.sign(step[beyond, 1]).sum()
    return turns


def stroked(lines: list[Floats], style: Style, viewport: Viewport) -> BaseGeometry:
    dashes = [abs(float(number)) for number in NUMBER.findall(style.get("stroke-dasharray", ""))]
    if sum(dashes):
        lines = _dashed(lines, dashes * 2, viewport.length(style, "stroke-dashoffset"))
    strokes = shapely.buffer(
        [shapely.LineString(line) for line in lines],
        viewport.length(style, "stroke-width", "1") / 2,
        cap_style=CAPS.get(style.get("stroke-linecap", ""), "flat"),
        join_style=JOINS.get(style.get("stroke-linejoin", ""), "mitre"),
        mitre_limit=float(style.get("stroke-miterlimit", 4)),
    )
    return shapely.union_all(strokes)


def _dashed(lines: list[Floats], pattern: list[float], offset: float) -> list[Floats]:
    dashes: list[Floats] = []
    for line in lines:
        along = np.concatenate([[0], np.hypot(*np.diff(line, axis=0).T).cumsum()])
        repeats = int(along[-1] / sum(pattern)) + 2
        if len(dashes) + repeats * len(pattern) / 2 > MOST_DASHES:
            raise UnusableError(f"has a line of more than {MOST_DASHES} dashes; {SIMPLER}")
        marks = np.cumsum([0, *pattern * repeats])[:-1] - offset % sum(pattern)
        for start, end in marks.reshape(-1, 2):
            if end >= 0 and start < along[-1]:
                stops = [start, *along[(along > start) & (along < end)], end]
                dashes.append(np.column_stack([np.interp(stops, along, axis) for axis in line.T]))
    return dashes
