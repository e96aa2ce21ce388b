"""Colours as the four inks of a press, by a small model of one and with no colour profile."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

import numpy as np

from printmaze.arrays import Floats
from printmaze.graphics.marks import Color

if TYPE_CHECKING:
    from PIL import Image, ImageFilter


MOST_INK = 2.38  # IngramSpark's 240%, less what rounding may add
# Roughly how solid inks look on white paper, in sRGB, by whether there is cyan, magenta and yellow.
SOLIDS = np.array(
    [
        [[(255, 255, 255), (255, 242, 0)], [(236, 0, 140), (237, 28, 36)]],
        [[(0, 174, 239), (0, 166, 81)], [(46, 49, 146), (54, 54, 57)]],
    ]
)
ROUNDS = 16
DAMPING = 0.1  # so that ink is not piled on where it would hardly show, as in shadows
STEPS = 17  # along each side of the table for images


@lru_cache(256)
def inks_of(color: Color) -> tuple[float, ...]:
    """Cyan, magenta, yellow and black, from 0 to 1."""
    return tuple(round(float(ink), 3) for ink in _separated(np.array([color], float).T)[:, 0])


def separated(image: "Image.Image") -> "Image.Image":
    """An RGB image in CMYK, or in grey if it has no colour."""
    red, green, blue = image.split()
    return red if red == green == blue else image.filter(_table())


@cache
def _table() -> "ImageFilter.Color3DLUT":
    """Between its entries inks are averaged, so no pixel has more ink than an entry."""
    from PIL import ImageFilter

    colors = np.indices((STEPS,) * 3).reshape(3, -1)[::-1] / (STEPS - 1)  # red changes fastest
    entries = _separated(colors).T.round(3).ravel().tolist()
    return ImageFilter.Color3DLUT(STEPS, entries, channels=4, target_mode="CMYK")


def _separated(colors: Floats) -> Floats:
    """Three rows of light become four of ink. Black does the darkening, then each ink is tuned in turn."""
    brightest = colors.max(axis=0)
    inks = np.vstack([brightest - colors, 1 - brightest])
    for index in [0, 1, 2, 3] * ROUNDS:
        without, solid = inks.copy(), inks.copy()
        without[index], solid[index] = 0, 1
        effect, error = _printed(solid) - _printed(without), colors - _printed(inks)
        step = (effect * error).sum(axis=0) / ((effect * effect).sum(axis=0) + DAMPING)
        inks[index] = (inks[index] + step).clip(0, 1)
    room = MOST_INK - inks[3]
    inks[:3] *= room / np.maximum(room, inks[:3].sum(axis=0))
    return inks


def _printed(inks: Floats) -> Floats:
    """How inks look: the solids, mixed by the share of the paper that each covers (Neugebauer's model)."""
    looks: Floats = SOLIDS[..., np.newaxis] / 255
    for ink in inks[:3]:
        looks = looks[0] + (looks[1] - looks[0]) * ink
    darkened: Floats = looks * (1 - inks[3])
    return darkened
