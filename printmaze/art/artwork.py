"""A picture, whatever it came from."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from printmaze.graphics.marks import Color


class UnusableError(Exception):
    """Why a file cannot become artwork, worded to follow its name."""


class Patch(NamedTuple):
    region: BaseGeometry
    color: Color


def redrawn(regions: Iterable[BaseGeometry], patches: Iterable[Patch]) -> tuple[Patch, ...]:
    """The patches' colours, on these regions."""
    return tuple(Patch(region, patch.color) for region, patch in zip(regions, patches, strict=True))


@dataclass(frozen=True, eq=False)
class Artwork:
    """Centred on 0, and 1 long on its longer side, with y running down."""

    patches: tuple[Patch, ...]  # from the bottom up; none for a bare outline
    silhouette: BaseGeometry  # all that they cover
    features: tuple[BaseGeometry, ...] = ()  # eyes, mouth, wheels: what a maze goes round, most telling first
    faces: int = 0  # -1 to the left, 1 to the right, 0 if neither
