"""The picture behind a maze that has its shape."""

from printmaze.graphics.marks import Mark
from printmaze.layout.figure.placing import Placement


def backdrop_marks(placed: Placement) -> list[Mark]:
    return []
