"""What a page is made of. Positions and sizes are in points from the page's top left corner."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import Literal, NamedTuple

from printmaze.graphics.images import Bitmap
from printmaze.graphics.paths import VectorPath
from printmaze.graphics.text import Line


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

    @property
    def levels(self) -> tuple[int, ...]:
        """Of each channel, from 0 to 255."""
        return tuple(round(255 * channel) for channel in self)

    def mixed(self, other: "Color", share: float) -> "Color":
        return Color(*(own + (its - own) * share for own, its in zip(self, other, strict=True)))

    def paled_to(self, lightness: float) -> "Color":
        """Mixed with white until it is at least that light."""
        if self.lightness >= lightness:
            return self
        return self.mixed(WHITE, (lightness - self.lightness) / (1 - self.lightness))


def grey(lightness: float) -> Color:
    return Color(lightness, lightness, lightness)


BLACK, WHITE = grey(0), grey(1)


class Role(Enum):
    """What a mark is for. A style colours marks by their role, and printers' rules go by it."""

    WALL = auto()
    ROUTE = auto()  # a key's answer
    GROUND = auto()  # what lies under walls and words, such as the inside of a tube
    ART = auto()
    TEXT = auto()


class Pen(NamedTuple):
    width: float
    cap: str = "round"  # or "butt" or "square", which also make corners sharp
    dash: tuple[float, ...] = ()
    lining: float = 0  # of a tube's wall: how much of its middle a stroke of ground covers again

    def scaled(self, zoom: float) -> "Pen":
        dash = tuple(length * zoom for length in self.dash)
        return Pen(self.width * zoom, self.cap, dash, self.lining * zoom)


class Ink(NamedTuple):
    """A path, filled or drawn with a pen."""

    path: VectorPath
    at: complex  # where the path's 0 goes
    scale: complex  # points to a unit of the path; its angle turns the path
    color: Color = BLACK
    pen: Pen | None = None
    role: Role = Role.ART


class Text(NamedTuple):
    line: Line
    at: complex  # the left end of the baseline
    size: float
    color: Color = BLACK
    turn: complex = 1
    role: Role = Role.TEXT


class Photo(NamedTuple):
    bitmap: Bitmap
    at: complex  # the top left corner
    width: float
    height: float
    role: Role = Role.ART


class Group(NamedTuple):
    """Marks that are moved, scaled and clipped as one. Their own lengths are in the group's units."""

    marks: Sequence["Mark"]
    at: complex = 0j  # where their 0 goes
    scale: complex = 1  # its angle turns them
    clip: VectorPath | None = None  # in the group's units too


Mark = Ink | Text | Photo | Group


def moved(marks: Iterable[Mark], by: complex) -> list[Mark]:
    return [mark._replace(at=mark.at + by) for mark in marks]


def flattened(marks: Iterable[Mark], at: complex = 0j, scale: complex = 1) -> Iterator[Ink | Text | Photo]:
    """Every mark, out of its groups, with its lengths in the page's points. Clips are ignored."""
    for mark in marks:
        if isinstance(mark, Group):
            yield from flattened(mark.marks, at + scale * mark.at, scale * mark.scale)
        elif at == 0 and scale == 1:
            yield mark
        else:
            yield _transformed(mark, at + scale * mark.at, scale)


def _transformed(mark: Ink | Text | Photo, at: complex, scale: complex) -> Ink | Text | Photo:
    zoom = abs(scale)
    if isinstance(mark, Text):
        return mark._replace(at=at, size=mark.size * zoom, turn=mark.turn * scale / zoom)
    if isinstance(mark, Photo):
        return mark._replace(at=at, width=mark.width * zoom, height=mark.height * zoom)
    pen = mark.pen.scaled(zoom) if mark.pen else None
    return mark._replace(at=at, scale=mark.scale * scale, pen=pen)


class Link(NamedTuple):
    """A part of a page that leads to another page of the same file."""

    box: tuple[float, float, float, float]  # left, top, right and bottom
    page: int  # from 1


class Page(NamedTuple):
    width: float
    height: float
    marks: Sequence[Mark]  # from the bottom up
    bookmark: str = ""
    bleed: tuple[float, float, float, float] = (0, 0, 0, 0)  # trimmed off its left, top, right and bottom
    links: Sequence[Link] = ()


ColorSpace = Literal["rgb", "grey", "cmyk"]


class Document(NamedTuple):
    pages: Iterable[Page]  # read once
    title: str = ""
    author: str = ""
    language: str = ""
    right_to_left: bool = False
    ink: ColorSpace = "rgb"  # of all that is not grey already
    duplex: str = ""  # how a print dialog should start out, in PDF's words, such as "Simplex"
    numbers: Sequence[int] = ()  # of its pages, from 1, where they do not come in order
