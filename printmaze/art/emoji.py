"""An emoji's layers, from the colour font or else the black one."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
import shapely
import uharfbuzz as hb
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Ints, Points
from printmaze.art.artwork import Patch
from printmaze.graphics.assets import ASSETS
from printmaze.graphics.fonts import EM, Font, load_font
from printmaze.graphics.marks import BLACK, WHITE, Color
from printmaze.graphics.paths import CONTROL, CURVE, MOVE
from printmaze.graphics.pictures import emoji_line

COLOR_FONT = ASSETS / "fonts" / "NotoColorEmoji-Cut.ttf"
OPAQUE = 0.7  # a layer that hides this much of what is under it counts as solid
FAINT = 0.25  # one that hides less is left out
OPENING = 0.05  # half the widest gap, in ems, in a black drawing's outline
SAG = 0.0004  # how far, in ems, a curve's chords may stray from it

Matrix = tuple[float, float, float, float, float, float]


class _Painted(NamedTuple):
    glyph: int
    matrix: Matrix
    color: Color
    opacity: float
    fades: bool = False


def glyphs_of(emoji: str, font: hb.Font) -> list[int]:
    buffer = hb.Buffer()
    buffer.add_str(emoji)
    buffer.guess_segment_properties()
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(font, buffer)
    return [info.codepoint for info in buffer.glyph_infos]


def emoji_patches(emoji: str) -> list[Patch]:
    """From the bottom up, in ems."""
    font: Font = load_font(COLOR_FONT)
    glyphs = glyphs_of(emoji, font.shaper)
    layers = _Recorder.layers_of(font, glyphs[0]) if len(glyphs) == 1 and glyphs[0] else []
    if not layers:
        return _black_drawing(emoji)
    patches: list[Patch] = []
    for layer, region in zip(
        layers, filled_regions([_outline(font, layer) for layer in layers]), strict=True
    ):
        if region.is_empty:
            continue
        if layer.opacity >= OPAQUE:
            patches.append(Patch(region, layer.color))
        else:
            patches += _blended(region, layer, patches)
    return patches


def _black_drawing(emoji: str) -> list[Patch]:
    """Its ink, on all the paper that the ink encloses or nearly does."""
    ink = filled_regions([emoji_line(emoji).outline()])[0]
    rooms = [ring for part in shapely.get_parts(ink.buffer(OPENING)) for ring in part.interiors]
    paper = [shapely.Polygon(ring).buffer(1.2 * OPENING) for ring in rooms]
    paper += [shapely.Polygon(part.exterior) for part in shapely.get_parts(ink)]
    return [Patch(shapely.union_all(paper), WHITE), Patch(ink, BLACK)]


def _blended(region: BaseGeometry, layer: _Painted, below: list[Patch]) -> list[Patch]:
    """Printers refuse transparency.

    A veil over several colours would hide them, and one that fades would get an edge, so both are left out.
    """
    inside = region.point_on_surface()
    for patch in reversed(below):
        if patch.region.contains(inside):
            shared = region & patch.region
            over = [other.region for other in below[below.index(patch) + 1 :]]
            hides = shapely.area(shapely.intersection(over, shared)).sum() if over else 0
            if layer.fades or shared.area < 0.7 * region.area or hides > 0.05 * shared.area:
                return []
            return [Patch(shared.buffer(0), patch.color.mixed(layer.color, layer.opacity))]
    return [Patch(region, WHITE.mixed(layer.color, layer.opacity))]


def _outline(font: Font, layer: _Painted) -> tuple[Points, Ints]:
    points, verbs = font.outline(layer.glyph)
    xx, yx, xy, yy, dx, dy = layer.matrix  # with y running up
    return points.real * complex(xx, -yx) - points.imag * complex(xy, -yy) + complex(dx, -dy) / EM, verbs


def filled_regions(outlines: list[tuple[Points, Ints]]) -> list[BaseGeometry]:
    """What each outline fills."""
    points, verbs = (np.concatenate(column) for column in zip(*outlines, strict=True))
    corners, contour = _flattened(points, verbs)
    owner = np.repeat(np.arange(len(outlines)), [len(own) for own, _ in outlines])[verbs == MOVE]
    whole = np.bincount(contour) >= 4
    kept = whole[contour]
    rings = shapely.linearrings(
        corners[kept].real, corners[kept].imag, indices=(np.cumsum(whole) - 1)[contour[kept]]
    )
    shapes, turns = np.asarray(shapely.polygons(rings)), np.asarray(shapely.is_ccw(rings))
    crossed = ~shapely.is_valid(shapes)
    shapes[crossed] = shapely.make_valid(shapes[crossed], method="structure", keep_collapsed=False)
    regions: dict[int, BaseGeometry] = {}
    filling: dict[int, bool] = {}  # the way that the largest contour turns; the others are holes
    for ring in np.argsort(-shapely.area(shapes), kind="stable"):
        own = owner[whole][ring]
        if own not in regions:
            regions[own], filling[own] = shapes[ring], turns[ring]
        elif turns[ring] == filling[own] or regions[own].disjoint(shapes[ring]):
            regions[own] |= shapes[ring]
        else:
            regions[own] -= shapes[ring]
    return [regions.get(own, shapely.Polygon()) for own in range(len(outlines))]


def _flattened(points: Points, verbs: Ints) -> tuple[Points, Ints]:
    """Corners along the curves, and the contour that each belongs to."""
    ends = np.flatnonzero(verbs != CONTROL)
    curved = verbs[ends] == CURVE
    a, b, c, d = (points[np.where(curved, ends - back, ends)] for back in (3, 2, 1, 0))
    bend = np.maximum(abs(a - 2 * b + c), abs(b - 2 * c + d))
    steps = 1 + np.sqrt(0.75 * bend / SAG).round(6).astype(int)
    step = np.repeat(np.arange(len(ends)), steps)
    left = (np.cumsum(steps)[step] - 1 - np.arange(len(step))) / steps[step]
    gone = 1 - left
    corners = left**3 * a[step] + 3 * left * gone * (left * b[step] + gone * c[step]) + gone**3 * d[step]
    return corners.round(5), (np.cumsum(verbs[ends] == MOVE) - 1)[step]


class _Recorder:
    """Takes down what HarfBuzz paints, as flat layers."""

    def __init__(self) -> None:
        self.layers: list[_Painted] = []
        self.matrices: list[Matrix] = [(1, 0, 0, 1, 0, 0)]
        self.clip = 0, self.matrices[0]
        self.groups: list[int] = []  # the first layer of each that is open

    @classmethod
    def layers_of(cls, font: Font, glyph: int) -> list[_Painted]:
        recorder = cls()
        font.shaper.paint_glyph(glyph, _paint_functions(), recorder)
        return [layer for layer in recorder.layers if layer.opacity >= FAINT]

    def push_transform(self, xx: float, yx: float, xy: float, yy: float, dx: float, dy: float) -> None:
        a, b, c, d, e, f = self.matrices[-1]
        axes = a * xx + c * yx, b * xx + d * yx, a * xy + c * yy, b * xy + d * yy
        self.matrices.append((*axes, a * dx + c * dy + e, b * dx + d * dy + f))

    def pop_transform(self) -> None:
        self.matrices.pop()

    def push_clip_glyph(self, glyph: int) -> None:
        self.clip = glyph, self.matrices[-1]

    def fill_glyph(self, glyph: int, color: hb.Color, _foreground: bool) -> None:
        self.push_clip_glyph(glyph)
        self.color(color, False)

    def color(self, color: hb.Color, _foreground: bool) -> None:
        flat = Color(color.red / 255, color.green / 255, color.blue / 255)
        self.layers.append(_Painted(*self.clip, flat, color.alpha / 255))

    def linear_gradient(self, line: hb.ColorLine, *_geometry: float) -> None:
        """Its mean colour."""
        stops = sorted(line.color_stops, key=lambda stop: stop.offset)
        offsets = [stop.offset for stop in stops]
        channels = np.array([(s.color.red, s.color.green, s.color.blue, s.color.alpha) for s in stops]) / 255
        samples = np.array([np.interp(np.linspace(0.1, 0.9, 9), offsets, own) for own in channels.T])
        opacity = samples[3].mean()
        mean = np.average(samples[:3], axis=1, weights=samples[3] + 0.001).round(3)
        self.layers.append(_Painted(*self.clip, Color(*mean.tolist()), opacity, channels[:, 3].min() < FAINT))

    radial_gradient = linear_gradient

    def push_group(self) -> None:
        self.groups.append(len(self.layers))

    def pop_group(self, mode: hb.PaintCompositeMode) -> None:
        """The font fades a group by painting it into a translucent backdrop."""
        first = self.groups.pop()
        if mode == hb.PaintCompositeMode.SRC_IN:
            backdrop = self.layers.pop(first - 1)
            self.layers[first - 1 :] = [
                layer._replace(opacity=layer.opacity * backdrop.opacity) for layer in self.layers[first - 1 :]
            ]


@cache
def _paint_functions() -> hb.PaintFuncs:
    """Each calls the method of the same name. HarfBuzz passes the recorder last."""
    functions = hb.PaintFuncs()
    for name in vars(_Recorder):
        if setter := getattr(functions, f"set_{name}_func", None):

            def call(*values: Any, name: str = name) -> None:
                getattr(values[-1], name)(*values[:-1])

            setter(call)
    return functions
