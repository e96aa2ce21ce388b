"""Paragraphs that wrap, and shrink, to fit."""

from math import inf
from pathlib import Path
from typing import NamedTuple

from printmaze.errors import JobError
from printmaze.graphics.fonts import Family
from printmaze.graphics.marks import BLACK, Color, Mark, Text, grey
from printmaze.graphics.text import CAP_HEIGHT, GAP_SIGN, GAP_WIDTH, Line, Typeface, typeface
from printmaze.layout.box import Box

LEADING = 1.36
QUIET = grey(0.33)  # for notes that should not compete with the maze
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Paragraph(NamedTuple):
    lines: list[Line]
    size: float
    width: float
    height: float
    leading: float = LEADING
    reach: float = 0  # how far pictures stand out above and below the words

    def marks(self, box: Box, align: float, color: Color = BLACK) -> list[Mark]:
        """The paragraph, hanging from the top of `box`."""
        size, room, top = self.size, box.right - box.left, box.top + self.reach
        marks: list[Mark] = []
        for row, line in enumerate(self.lines):
            if line.runs:
                left, baseline = (room - line.width * size) * align, size * (1 + row * self.leading)
                marks.append(Text(line, complex(box.left + left, top + baseline), size, color))
        return marks


NO_TEXT = Paragraph([], 0, 0, 0)


class Typesetter:
    """One family in three sizes, all in proportion to the smallest type allowed."""

    def __init__(
        self,
        font: Family | Path | None,
        least: float,
        right_to_left: bool,
        heading_font: Family | None = None,
        accent: Color | None = None,
    ) -> None:
        self.regular, self.bold = typeface(font), typeface(font, bold=True)
        self.heading = typeface(heading_font, bold=True, last=font) if heading_font else self.bold
        self.accent = accent or BLACK
        self.least = least
        self.small, self.body, self.large = (size * least / 7 for size in (8, 12, 20))
        self.right_to_left = right_to_left
        self.start, self.end = (RIGHT, LEFT) if right_to_left else (LEFT, RIGHT)

    def paragraph(
        self,
        text: str,
        size: float,
        width: float,
        height: float = inf,
        bold: bool = False,
        leading: float = LEADING,
        heading: bool = False,
        balanced: bool = False,
    ) -> Paragraph:
        """The text at `size`, or as much smaller as it takes to fit without breaking a word."""
        if not text:
            return NO_TEXT
        face = self.heading if heading else self.bold if bold else self.regular
        pictured = GAP_SIGN in text
        size, leading = max(size, self.least), GAP_WIDTH if pictured else leading
        lines = face.wrap(text, width / size)
        if len(lines) > 1:
            longest = face.widest_word(text)
            size = max(self.least, size / 2, min(size, 0.999 * width / max(longest, 0.1)))
            lines = face.wrap(text, width / size)
        while _height(lines, size, leading) > height and size > self.least:
            size = max(self.least, size * 0.93)
            lines = face.wrap(text, width / size)
        if balanced and len(lines) > 1:
            lines = _balanced(face, text, lines)
        wide = size * max([line.width for line in lines])
        if wide > width + 0.01:
            raise no_room(text)
        reach = size * (GAP_WIDTH - LEADING) / 2 if pictured else 0
        return Paragraph(lines, size, wide, _height(lines, size, leading) + 2 * reach, leading, reach)

    def within(self, text: str, size: float, box: Box) -> Paragraph:
        """As `paragraph`, where there is no more height to be had."""
        paragraph = self.paragraph(text, size, box.width, box.height)
        if paragraph.height > box.height + 0.01 and text:
            raise no_room(text)
        return paragraph


def _height(lines: list[Line], size: float, leading: float) -> float:
    return size * (LEADING + (len(lines) - 1) * leading)


def _balanced(face: Typeface, text: str, lines: list[Line]) -> list[Line]:
    """The same number of lines, of more even length, so that no word is left alone on the last."""
    width, least = 0.96 * max(line.width for line in lines), max(face.widest_word(text), 1)
    while width > least and len(face.wrap(text, width)) == len(lines):
        lines, width = face.wrap(text, width), 0.96 * width
    return lines


def quoted(text: str, most: int) -> str:
    return repr(text if len(text) < most else f"{text[: most - 3]}...")


def no_room(text: str) -> JobError:
    shown = quoted(text.strip("\u200e\u200f"), 30)  # without marks of direction, which the user did not type
    return JobError(
        f"there is no room for the text {shown}; shorten it, or use a larger page or a smaller text_size",
        f"={text[:20]}",
        "style.text_size",
        "per_page",
    )


def centred(line: Line, at: complex, size: float, color: Color = BLACK) -> Text:
    """A line with the middle of its capitals at a point."""
    return Text(line, at + complex(-line.width, CAP_HEIGHT) * size / 2, size, color)
