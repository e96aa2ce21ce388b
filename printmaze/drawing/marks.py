"""What a page is made of. Positions and sizes are in points from the page's top left corner."""

from collections.abc import Sequence
from typing import NamedTuple

from printmaze.drawing.images import Bitmap
from printmaze.drawing.paths import Path
from printmaze.drawing.text import Line


class Color(NamedTuple):
    red: float
    green: float
    blue: float

    @property
    def lightness(self) -> float:
        return 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue

    @property
    def is_grey(self) -> bool:
        return self.red == self.green == self.blue

    def mixed(self, other: "Color", share: float) -> "Color":
        return Color(*(own + (its - own) * share for own, its in zip(self, other, strict=True)))


def grey(lightness: float) -> Color:
    return Color(lightness, lightness, lightness)


BLACK, WHITE = grey(0), grey(1)


class Pen(NamedTuple):
    width: float
    cap: str = "round"  # or "butt" or "square", which also make corners sharp
    dash: tuple[float, ...] = ()


class Ink(NamedTuple):
    """A path, filled or drawn with a pen."""

    path: Path
    at: complex  # where the path's 0 goes
    scale: complex  # points to a unit of the path; its angle turns the path
    color: Color = BLACK
    pen: Pen | None = None


class Text(NamedTuple):
    line: Line
    at: complex  # the left end of the baseline
    size: float
    color: Color = BLACK
    turn: complex = 1


class Photo(NamedTuple):
    bitmap: Bitmap
    at: complex  # the top left corner
    width: float
    height: float


Mark = Ink | Text | Photo


class Page(NamedTuple):
    width: float
    height: float
    marks: Sequence[Mark]  # from the bottom up
    bookmark: str = ""


class Document(NamedTuple):
    pages: Sequence[Page]
    title: str = ""
    author: str = ""
    language: str = ""
    right_to_left: bool = False
    grey: bool = False  # whether it is printed with black ink alone
