"""What the colour font paints for an emoji, as outlines in flat colours."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
import uharfbuzz as hb

from printmaze.arrays import Ints, Points
from printmaze.graphics.assets import ASSETS
from printmaze.graphics.fonts import EM, load_font
from printmaze.graphics.marks import Color

COLOR_FONT = ASSETS / "fonts" / "NotoColorEmoji-Cut.ttf"
FAINT = 0.25  # a layer that hides less of what is under it is left out


class PaintedGlyph(NamedTuple):
    outline: tuple[Points, Ints]  # in ems
    color: Color
    opacity: float
    fades: bool = False


def layers_of(emoji: str) -> list[PaintedGlyph]:
    """From the bottom up. There are none if the font lacks it."""
    font, canvas = load_font(COLOR_FONT).shaper, _Canvas()
    glyphs = glyphs_of(emoji, font)
    if len(glyphs) == 1 and glyphs[0]:
        font.paint_glyph(glyphs[0], _paint_functions(), canvas)
    return [layer for layer in canvas.layers if layer.opacity >= FAINT]


def glyphs_of(emoji: str, font: hb.Font) -> list[int]:
    buffer = hb.Buffer()
    buffer.add_str(emoji)
    buffer.guess_segment_properties()
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(font, buffer)
    return [info.codepoint for info in buffer.glyph_infos]


class _Canvas:
    """Takes down what HarfBuzz paints, as flat layers."""

    def __init__(self) -> None:
        self.layers: list[PaintedGlyph] = []
        self.frames = [(1 + 0j, 1j, 0j)]  # where x and y lead, and the origin, with y running up
        self.groups: list[int] = []  # the first layer of each that is open
        self.push_clip_glyph(0)  # a backdrop is painted with none

    def push_transform(self, xx: float, yx: float, xy: float, yy: float, dx: float, dy: float) -> None:
        x, y, origin = self.frames[-1]
        self.frames.append((x * xx + y * yx, x * xy + y * yy, x * dx + y * dy + origin))

    def pop_transform(self) -> None:
        self.frames.pop()

    def push_clip_glyph(self, glyph: int) -> None:
        points, verbs = load_font(COLOR_FONT).outline(glyph)
        x, y, origin = (point.conjugate() for point in self.frames[-1])
        self.clip = points.real * x - points.imag * y + origin / EM, verbs

    def fill_glyph(self, glyph: int, color: hb.Color, _foreground: bool) -> None:
        self.push_clip_glyph(glyph)
        self.color(color, False)

    def color(self, color: hb.Color, _foreground: bool) -> None:
        flat = Color(color.red / 255, color.green / 255, color.blue / 255)
        self.layers.append(PaintedGlyph(self.clip, flat, color.alpha / 255))

    def linear_gradient(self, line: hb.ColorLine, *_geometry: float) -> None:
        """Its mean colour."""
        stops = sorted(line.color_stops, key=lambda stop: stop.offset)
        offsets = [stop.offset for stop in stops]
        channels = np.array([(s.color.red, s.color.green, s.color.blue, s.color.alpha) for s in stops]) / 255
        samples = np.array([np.interp(np.linspace(0.1, 0.9, 9), offsets, own) for own in channels.T])
        opacity = samples[3].mean()
        mean = np.average(samples[:3], axis=1, weights=samples[3] + 0.001).round(3)
        fades = channels[:, 3].min() < FAINT
        self.layers.append(PaintedGlyph(self.clip, Color(*mean.tolist()), opacity, fades))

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
    """Each calls the method of the same name. HarfBuzz passes the canvas last."""
    functions = hb.PaintFuncs()
    for name in vars(_Canvas):
        if setter := getattr(functions, f"set_{name}_func", None):

            def call(*values: Any, name: str = name) -> None:
                getattr(values[-1], name)(*values[:-1])

            setter(call)
    return functions
