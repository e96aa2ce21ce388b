"""The built-in outlines, as true curves in one colour."""

from collections.abc import Callable
from functools import cache
from math import pi

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.art.artwork import Artwork, Patch, centred
from printmaze.graphics.marks import Color
from printmaze.grids.curves import on_cubic

STEPS = 40  # to a quarter of a circle
# The right half of a heart, from its cleft to its tip: three cubic curves.
HEART = np.array(
    [
        [-0.52j, 0.1 - 0.74j, 0.28 - 0.88j, 0.5 - 0.88j],
        [0.5 - 0.88j, 0.8 - 0.88j, 1 - 0.64j, 1 - 0.32j],
        [1 - 0.32j, 1 + 0.2j, 0.48 + 0.56j, 0.94j],
    ]
)


def _disc(radius: float = 1) -> BaseGeometry:
    return shapely.Point(0, 0).buffer(radius, quad_segs=STEPS)


def _polygon(*radii: float) -> BaseGeometry:
    """Point up, with a corner at each of these distances, evenly round."""
    corners = -1j * np.array(radii) * np.exp(2j * pi * np.arange(len(radii)) / len(radii))
    return shapely.Polygon(np.column_stack([corners.real, corners.imag]))


def _star() -> BaseGeometry:
    """Plump, with soft tips, so that a wide corridor reaches into each arm."""
    return _polygon(*[1, 0.53] * 5).buffer(-0.06).buffer(0.06, quad_segs=10)


def _heart() -> BaseGeometry:
    left_to_go = np.linspace(1, 0, STEPS, endpoint=False)
    right = np.concatenate([on_cubic(a, b, c, d, left_to_go) for a, b, c, d in HEART])
    edge = np.concatenate([right, HEART[-1, -1:], -right[:0:-1].conj()])
    return shapely.Polygon(np.column_stack([edge.real, edge.imag]))


OUTLINES: dict[str, tuple[Callable[[], BaseGeometry], str]] = {
    "rectangle": (lambda: shapely.box(-0.8, -1, 0.8, 1), "64b5f6"),
    "circle": (_disc, "ffa040"),
    "ring": (lambda: _disc() - _disc(0.42), "f48fb1"),
    "triangle": (lambda: _polygon(1, 1, 1), "66bb6a"),
    "diamond": (lambda: _polygon(1, 1, 1, 1), "4dc6e0"),
    "hexagon": (lambda: _polygon(*[1] * 6), "ffb627"),
    "heart": (_heart, "ef4050"),
    "star": (_star, "ffca28"),
}


@cache
def artwork_of_outline(name: str) -> Artwork:
    draw, color = OUTLINES[name]
    [region] = centred([draw()])
    region = shapely.transform(region, lambda points: points.round(6)).normalize()
    return Artwork((Patch(region, Color(*(level / 255 for level in bytes.fromhex(color)))),), region)
