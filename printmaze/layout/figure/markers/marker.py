"""Which markers a maze has, and how large they are."""

from typing import NamedTuple

from printmaze.drawing.figure import Figure, Gate
from printmaze.graphics.pictures import Picture
from printmaze.graphics.text import Line
from printmaze.layout.box import Box
from printmaze.layout.typesetting import Typesetter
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
    # Round a shape, places are settled along with the scale. Beside a plain maze they follow from it.
    pointer_box: Box | None = None
    badge_box: Box | None = None

    @property
    def badge(self) -> complex:
        """The width and height of the word or picture."""
        if self.word:
            return complex(self.word.width, 1.2) * self.size
        return 0j if self.kind in ("arrow", "dot") else self.size * (1 + 1j)

    def pointer_for(self, corridor: float) -> float:
        """No wider than a corridor or so, to leave no doubt about which gap it means."""
        return min(self.pointer, max(8, 1.7 * corridor)) * (0.75 if self.kind == "dot" else 1)

    def may_shrink_to(self, share: float) -> bool:
        return share == 1 or (not self.word and share * self.size >= LEAST_PICTURE)

    def shrunk(self) -> "Marker":
        """As small as it can be and still be told."""
        return self._replace(pointer=min(self.pointer, 8), size=min(self.size, LEAST_PICTURE))

    @property
    def depth(self) -> float:
        """How far it stands out from the maze."""
        return max(self.pointer * 1.1, extent(self.badge, self.gate.side)) + CLEARANCE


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
    # The paper round a shape is there for the taking, and so are the corners round a circle.
    share = 0.16 if is_shaped(figure) else 0.14 if figure.is_round else 0.1
    picture_size = max(20, share * shorter, min(1.5 * age_corridor, 0.16 * shorter))
    for gate, kind, word in (figure.start, style.start, words[0]), (figure.finish, style.finish, words[1]):
        if kind is None and gate.side:  # only a door can go unmarked
            continue
        if kind is None or not (illustrated or kind == "dot") or (kind == "word" and not word):
            kind = "arrow"
        line, size = None, picture_size
        if kind == "word":
            line = setter.bold.line(word)
            size = max(setter.least, min(setter.body, 0.25 * shorter / max(line.width, 1)))
        markers.append(Marker(gate, gate is figure.start, kind, pointer, size, line))
    return markers


def extent(size: complex, axis: complex) -> float:
    return size.real if axis.real else size.imag


def is_shaped(figure: Figure) -> bool:
    return figure.outlined or figure.backdrop is not None
