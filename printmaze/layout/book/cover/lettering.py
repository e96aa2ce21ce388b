"""Words as large as their box allows: plain, outlined, on a ribbon or on a seal."""

from cmath import exp, pi
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

import numpy as np

from printmaze.graphics.marks import WHITE, Color, Ink, Mark, Pen, Text
from printmaze.graphics.paths import CLOSE, polygon, trace
from printmaze.graphics.text import CAP_HEIGHT, Line, Typeface
from printmaze.layout.box import Box
from printmaze.layout.symbols import disc, panel
from printmaze.layout.typesetting import no_room
from printmaze.printers import SMALLEST_TYPE, THINNEST_LINE

GAP = 0.14  # ems between the ink of two lines
LONGEST_WORD = 16  # ems; more is text without spaces, which may break anywhere
OUTLINE, SHADOW = 0.085, 0.06  # ems
SEAL = polygon(*(exp(1j * pi * point / 18) * (0.455 if point % 2 else 0.5) for point in range(36)))


class SizedLine(NamedTuple):
    line: Line
    rise: float  # of its ink above the baseline, in ems
    drop: float
    size: float = 1

    @property
    def height(self) -> float:
        return (self.rise + self.drop + GAP) * self.size


class Headline(NamedTuple):
    lines: list[SizedLine]

    @property
    def width(self) -> float:
        return max((own.line.width * own.size for own in self.lines), default=0)

    @property
    def height(self) -> float:
        return sum(own.height for own in self.lines)

    def marks(self, centre: complex, fills: Sequence[Color], outline: Color | None = None) -> list[Mark]:
        """Its lines take `fills` in turn."""
        under, words, top = list[Mark](), list[Mark](), centre.imag - self.height / 2
        for own, fill in zip(self.lines, cycle(fills)):
            at = complex(centre.real - own.line.width * own.size / 2, top + (own.rise + GAP / 2) * own.size)
            words.append(Text(own.line, at, own.size, fill))
            top += own.height
            if outline:
                path = trace(*own.line.outline(), 1000)
                pen = Pen(max(THINNEST_LINE, 2 * OUTLINE * own.size))
                under += [
                    Ink(path, at + 1j * drop * own.size, own.size, outline, pen) for drop in (SHADOW, 0)
                ]
        return under + words


def headline(
    text: str, face: Typeface, width: float, height: float, most: float, swell: float = 1
) -> Headline:
    """Broken where that gives the largest type. A short line may be `swell` times as large as the rest."""
    if not text.strip():
        return Headline([])

    def smallest(lines: list[Line]) -> tuple[float, int]:
        size = min(width / max(line.width for line in lines), height / (1.05 * len(lines)), most)
        return size, -len(lines)

    # Narrower breaks come later, so of two that are as large the more even one wins.
    lines = max(reversed(list(_breaks(text, face))), key=smallest)
    widest = max(line.width for line in lines)
    sized = [
        SizedLine(line, *_reach(line), min(swell, widest / line.width) if _may_swell(line.text) else 1)
        for line in lines
        if line.width
    ]
    whole = Headline(sized)
    zoom = min(width / whole.width, height / whole.height, most)
    if zoom < SMALLEST_TYPE:
        raise no_room(text)
    return Headline([own._replace(size=own.size * zoom) for own in sized])


def _may_swell(text: str) -> bool:
    """Not "The" or "for Kids", which would outshout the words that matter."""
    return text[0].isdigit() or (len(text) > 3 and not text[0].islower())


def _breaks(text: str, face: Typeface) -> Iterator[list[Line]]:
    least = min(face.widest_word(text), LONGEST_WORD)
    most = min(max(line.width for line in face.wrap(text, np.inf)), 60)
    for width in np.geomspace(max(most, 0.1), max(least, 0.1), 14):
        yield face.wrap(text, width + 0.01)


def _reach(line: Line) -> tuple[float, float]:
    points, verbs = line.outline()
    heights = points.imag[verbs != CLOSE]
    return -float(heights.min(initial=-CAP_HEIGHT)), float(heights.max(initial=0.08))


def ribbon(words: Headline, centre: complex, color: Color, ink: Color, edge: Color | None) -> list[Mark]:
    """A rounded strip round the words."""
    size = words.lines[0].size
    box = Box.around(centre, words.width + 1.3 * size, words.height + 0.4 * size)
    radius, rim = 0.6 * size, 0.13 * size
    marks: list[Mark] = [panel(box.inset(-rim, -rim), edge, radius + rim)] if edge else []
    return [*marks, panel(box, color, radius), *words.marks(centre, [ink])]


def least_seal(text: str, face: Typeface) -> float:
    """The width of a seal that holds the text in the smallest type, with a word to a line."""
    return 1.7 * SMALLEST_TYPE * max(face.widest_word(text), 2.2 * len(text.split()))


def seal(text: str, face: Typeface, centre: complex, size: float, color: Color, ink: Color) -> list[Mark]:
    words = headline(text, face, 0.64 * size, 0.56 * size, max(SMALLEST_TYPE, 0.3 * size), swell=1.7)
    return [disc(centre, size, WHITE), Ink(SEAL, centre, 0.95 * size, color), *words.marks(centre, [ink])]
