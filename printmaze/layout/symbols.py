"""Arrows, stars, discs, panels and rules."""

from cmath import exp, pi
from functools import lru_cache

import numpy as np

from printmaze.graphics.marks import BLACK, WHITE, Color, Ink, Mark, Pen, Role, grey
from printmaze.graphics.paths import UNIT_LINE, VectorPath, polygon, polylines, rounded_box
from printmaze.layout.box import Box
from printmaze.printers import THINNEST_LINE

PALE_STAR = 0.78  # its lightness
STAR_STEP = 1.12
STARS_WIDTH = 1 + 4 * STAR_STEP  # in stars

ARROW = polygon(
    *(point - 0.5 for point in (-0.13j, 0.48 - 0.13j, 0.48 - 0.36j, 1, 0.48 + 0.36j, 0.48 + 0.13j, 0.13j))
)
_STAR = [-1j * exp(1j * pi * point / 5) * (0.23 if point % 2 else 0.52) + 0.04j for point in range(10)]
STAR = polygon(*_STAR)
_DISC = rounded_box(1, 1, 0.5)


def disc(centre: complex, diameter: float, color: Color = BLACK, role: Role = Role.ART) -> Ink:
    return Ink(_DISC, centre - diameter * (0.5 + 0.5j), diameter, color, role=role)


def paper_disc(centre: complex, diameter: float) -> Ink:
    """It hides what lies under it."""
    return disc(centre, diameter, WHITE, Role.GROUND)


def rings(centre: complex, size: float, color: Color, *shares: float) -> list[Mark]:
    """Discs of those shares of `size`, from the outside in: of ink and of paper by turns."""
    return [
        paper_disc(centre, share * size) if index % 2 else disc(centre, share * size, color)
        for index, share in enumerate(shares)
    ]


def panel(box: Box, color: Color, radius: float = 0) -> Ink:
    return Ink(rounded_box(box.width, box.height, radius), box.corner, 1, color, role=Role.GROUND)


def rule(left: float, right: float, y: float, dotted: bool = False) -> Ink:
    pen = Pen(1.1, "round", (0.01, 4)) if dotted else Pen(THINNEST_LINE, "butt")
    return Ink(UNIT_LINE, complex(left, y), right - left, grey(0.25), pen)


def stars(count: int, left: complex, size: float, right_to_left: bool, color: Color = BLACK) -> list[Mark]:
    """Five stars, `count` of them dark; or for 0, none. `left` is the middle of the row's left end."""
    return [Ink(row, left + size / 2, size, ink) for row, ink in _star_rows(count, right_to_left, color)]


@lru_cache(64)
def _star_rows(count: int, right_to_left: bool, color: Color) -> list[tuple[VectorPath, Color]]:
    places = STAR_STEP * np.arange(5 if count else 0)[:: -1 if right_to_left else 1]
    tint = color.paled_to(PALE_STAR) if color.lightness < 0.6 else grey(PALE_STAR)
    rows = (places[:count], color), (places[count:], tint)
    return [(polylines(np.add.outer(row, _STAR), 1000, filled=True), ink) for row, ink in rows if len(row)]
