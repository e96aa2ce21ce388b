"""What stands at a maze's start and finish."""

from collections.abc import Iterator
from itertools import product
from math import inf
from typing import NamedTuple

from printmaze.drawing.figure import Figure, Gate
from printmaze.graphics.marks import Color, Ink, Mark, Role
from printmaze.graphics.pictures import Picture
from printmaze.graphics.text import Line
from printmaze.layout.box import Box
from printmaze.layout.symbols import ARROW, STAR, disc, picture
from printmaze.layout.typesetting import Typesetter, centred
from printmaze.puzzles.style import MazeStyle

LEAST_PICTURE = 14  # points
CLEARANCE = 2.5  # points between a marker and anything else


class Marker(NamedTuple):
    """An arrow or a dot at the door, and perhaps a word or a picture beside it."""

    gate: Gate
    is_start: bool
    kind: Picture
    pointer: float  # the most that the arrow or dot may measure
    size: float  # of the picture or the type
    word: Line | None

    @property
    def badge(self) -> complex:
        """The width and height of the word or picture."""
        if self.word:
            return complex(self.word.width, 1.2) * self.size
        return 0j if self.kind in ("arrow", "dot") else self.size * (1 + 1j)

    def shrunk(self) -> "Marker":
        """As small as it can be and still be told."""
        return self._replace(pointer=min(self.pointer, 8), size=min(self.size, LEAST_PICTURE))

    @property
    def depth(self) -> float:
        """How far it stands out from the maze."""
        return max(self.pointer * 1.1, _extent(self.badge, self.gate.side)) + CLEARANCE


def markers_for(
    figure: Figure,
    style: MazeStyle,
    area: Box,
    setter: Typesetter,
    words: tuple[str, str],
    age_corridor: float,
    illustrated: bool,
) -> list[Marker]:
    """Sized to the maze's area, and larger for young solvers. Unless `illustrated`, only arrows and dots."""
    if not figure.start:
        return []
    shorter, markers = min(area.width, area.height), []
    pointer = max(6, min(24, 0.052 * shorter), shorter / 40)
    for gate, kind, word in zip(
        (figure.start, figure.finish), (style.start, style.finish), words, strict=True
    ):
        if kind is None and gate.side:  # only a door can go unmarked
            continue
        if kind is None or not (illustrated or kind == "dot") or (kind == "word" and not word):
            kind = "arrow"
        line, size = None, max(20, 0.1 * shorter, min(1.5 * age_corridor, 0.16 * shorter))
        if kind == "word":
            line = setter.bold.line(word)
            size = max(setter.least, min(setter.body, 0.25 * shorter / max(line.width, 1)))
        markers.append(Marker(gate, gate is figure.start, kind, pointer, size, line))
    return markers


def _extent(size: complex, axis: complex) -> float:
    return size.real if axis.real else size.imag


class Site(NamedTuple):
    """Where a maze lies on its page."""

    origin: complex
    scale: float
    area: Box  # that the markers must stay in
    wall: float
    tail: float  # how far a solution reaches beyond a door
    corridor: float
    color: Color
    ground: Color


def marker_marks(markers: list[Marker], site: Site) -> list[Mark]:
    marks: list[Mark] = []
    taken: list[Box] = []
    at_doors = [marker for marker in markers if marker.gate.side]
    for marker in at_doors:
        gate, (box, size) = marker.gate, _pointer(marker, site)
        taken.append(box)
        if marker.kind == "dot":
            marks += _dot(box.centre, size, marker.is_start, site)
        else:
            marks.append(
                Ink(ARROW, box.centre, gate.outward * (-size if marker.is_start else size), site.color)
            )
    for marker, pointer in zip(at_doors, taken[:], strict=True):
        if marker.badge:
            taken.append(_beside(pointer, marker, site, taken))
            marks.append(_badge(marker, taken[-1], site.color))
    for marker in markers:
        if not marker.gate.side:
            marks += _goal(marker, site)
    return marks


def _pointer(marker: Marker, site: Site) -> tuple[Box, float]:
    """The place and size of an arrow or dot. Beside a wall it steps aside or shrinks, to stay at its door."""
    gate = marker.gate
    across, down = abs(gate.outward.real), abs(gate.outward.imag)
    # No wider than a corridor or so, to leave no doubt about which gap it means.
    full = min(marker.pointer, max(8, 1.7 * site.corridor)) * (0.75 if marker.kind == "dot" else 1)
    breadth = 1 if marker.kind == "dot" else 0.75
    for share, nudge in product((1, 0.75, 0.55), (0, 0.3, -0.3)):
        size = max(5, share * full)
        centre = (
            site.origin
            + gate.at * site.scale
            + gate.outward * (site.tail + size / 2 + 1j * nudge * site.corridor)
        )
        width, height = size * (across + breadth * down), size * (down + breadth * across)
        box = _cleared(_kept_in(Box.around(centre, width, height), site.area), gate, site)
        if abs(box.centre - centre) < 0.6 * full:
            break
    return _kept_in(box, site.area), size


def _dot(centre: complex, size: float, is_start: bool, site: Site) -> list[Mark]:
    color = site.color
    if is_start or size < 7:
        return [disc(centre, size, color)]
    return [
        disc(centre, size, color),
        disc(centre, size * 0.72, site.ground, Role.GROUND),
        disc(centre, size * 0.42, color),
    ]


def _badge(marker: Marker, box: Box, color: Color) -> Mark:
    return (
        centred(marker.word, box.centre, marker.size, color)
        if marker.word
        else picture(marker.kind, box, color)
    )


def _goal(marker: Marker, site: Site) -> list[Mark]:
    """A finish inside the maze has only its cell to stand in."""
    centre, room = site.origin + marker.gate.at * site.scale, marker.gate.room * site.scale - 2 * site.wall
    if marker.kind == "dot":
        return _dot(centre, min(0.7 * room, 2 * marker.pointer), False, site)
    if marker.kind == "arrow" or (marker.word and abs(marker.badge) > room):
        return [Ink(STAR, centre, min(0.82 * room, 3 * marker.pointer), site.color)]
    size = min(0.65 * room, 1.5 * marker.size)  # so that its corners, too, stay inside
    # The paper disc hides the end of a solution.
    return [
        disc(centre, min(room, abs(marker.badge) if marker.word else 1.35 * size), site.ground, Role.GROUND),
        _badge(marker, Box.around(centre, size, size), site.color),
    ]


def _beside(pointer: Box, marker: Marker, site: Site, taken: list[Box]) -> Box:
    """The free place nearest the pointer. A picture would rather shrink than stray from its door."""
    gate, along = marker.gate, 1j * marker.gate.side
    # Most of the bundled creatures face left, so at the start they do best on the right of the arrow.
    toward = 1 if marker.is_start and along.real and not marker.word else site.area.centre - pointer.centre
    along *= 1 if (toward / along).real >= 0 else -1
    door = site.origin + gate.at * site.scale
    sill = door + along * ((pointer.centre - door) / along).real + gate.side * (site.wall + CLEARANCE)

    def places(badge: complex) -> Iterator[Box]:
        depth, first = _extent(badge, gate.side), (pointer.width + _extent(badge, along)) / 2 + CLEARANCE
        level = sill + gate.side * max(depth, pointer.width + site.tail) / 2
        centres = [
            level + along * sign * (first + further * pointer.width)
            for further in range(8)
            for sign in (1, -1)
        ]
        if gate.obstacles:  # in a hollow of a shape there may be room in line with the arrow
            ahead = pointer.centre + gate.side * ((pointer.width + depth) / 2 + CLEARANCE)
            centres[:0] = [ahead + along * first * share for share in (0, 0.3, -0.3, 0.6, -0.6)]
        for centre in centres:
            yield _cleared(_kept_in(Box.around(centre, badge.real, badge.imag), site.area), gate, site)

    best, least = None, inf
    shares = (
        [1]
        if marker.word
        else [share for share in (1, 0.75, 0.55, 0.35) if share * marker.size >= LEAST_PICTURE]
    )
    for share in shares:
        for box in places(marker.badge * share):
            cost = _gap(box, pointer) + (1 - share) * marker.size / 2
            if cost < least - 1 and site.area.holds(box) and not any(map(box.meets, taken)):
                best, least = box, cost
                if cost < 2 * CLEARANCE:
                    return box
    return best or _kept_in(next(places(marker.badge)), site.area)


def _gap(one: Box, other: Box) -> float:
    return max(one.left - other.right, other.left - one.right, one.top - other.bottom, other.top - one.bottom)


def _cleared(box: Box, gate: Gate, site: Site) -> Box:
    """The box, slid outward until it is clear of the rim."""
    if not gate.obstacles:
        return box
    size, margin = complex(box.width, box.height), site.wall / 2 + min(CLEARANCE / 2, site.corridor / 12)
    reach, behind = _extent(size, 1j * gate.side) / 2 + margin, _extent(size, gate.side) / 2 + margin
    points = ((site.origin + point * site.scale - box.centre) / gate.side for point in gate.obstacles)
    return box.moved(
        gate.side * max([0, *(point.real + behind for point in points if abs(point.imag) < reach)])
    )


def _kept_in(box: Box, area: Box) -> Box:
    across = max(0, area.left - box.left) - max(0, box.right - area.right)
    down = max(0, area.top - box.top) - max(0, box.bottom - area.bottom)
    return box.moved(complex(across, down))
