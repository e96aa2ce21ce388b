"""The built-in outlines, as true curves in one colour."""

from collections.abc import Callable
from functools import cache, partial
from math import pi

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from printmaze.art.artwork import Artwork, Patch
from printmaze.graphics.marks import Color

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
    t = np.linspace(0, 1, STEPS, endpoint=False)
    weights = np.array([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
    right = (HEART @ weights).ravel()
    edge = np.concatenate([right, HEART[-1, -1:], -right[:0:-1].conj()])
    return shapely.Polygon(np.column_stack([edge.real, edge.imag]))


@cache
def _outline(draw: Callable[[], BaseGeometry], color: str) -> Artwork:
    region = draw()
    left, top, right, bottom = region.bounds
    zoom = 1 / max(right - left, bottom - top)
    region = affinity.translate(region, -(left + right) / 2, -(top + bottom) / 2)
    region = shapely.transform(region, lambda points: (points * zoom).round(6)).normalize()
    return Artwork((Patch(region, Color(*(level / 255 for level in bytes.fromhex(color)))),), region)


OUTLINES: dict[str, Callable[[], Artwork]] = {
    "rectangle": partial(_outline, lambda: shapely.box(-0.8, -1, 0.8, 1), "64b5f6"),
    "circle": partial(_outline, _disc, "ffa040"),
    "ring": partial(_outline, lambda: _disc() - _disc(0.42), "f48fb1"),
    "triangle": partial(_outline, lambda: _polygon(1, 1, 1), "66bb6a"),
    "diamond": partial(_outline, lambda: _polygon(1, 1, 1, 1), "4dc6e0"),
    "hexagon": partial(_outline, lambda: _polygon(*[1] * 6), "ffb627"),
    "heart": partial(_outline, _heart, "ef4050"),
    "star": partial(_outline, _star, "ffca28"),
}
