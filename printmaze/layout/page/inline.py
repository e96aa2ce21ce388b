"""Sentences that show a maze's start and finish, or the items of its rule, as pictures among their words."""

from typing import NamedTuple

from printmaze.graphics.marks import BLACK, Color, Mark, Text
from printmaze.graphics.text import GAP_WIDTH, GAPS
from printmaze.layout.box import Box
from printmaze.layout.picture_marks import picture
from printmaze.layout.typesetting import LEADING, NO_TEXT, Paragraph, Typesetter
from printmaze.puzzles.style import MazeStyle

MIDDLE = 0.32  # of small letters, in ems above the baseline


class Sentence(NamedTuple):
    words: Paragraph = NO_TEXT
    style: MazeStyle | None = None  # which has the pictures; None if it shows none

    @property
    def reach(self) -> float:
        """How far pictures stand out above and below the words."""
        return self.words.size * (GAP_WIDTH - LEADING) / 2 if self.style else 0

    @property
    def width(self) -> float:
        return self.words.width

    @property
    def height(self) -> float:
        return self.words.height + 2 * self.reach

    def marks(self, box: Box, align: float, color: Color = BLACK) -> list[Mark]:
        if not self.style:
            return self.words.marks(box, align, color)
        lines = self.words.marks(box.trimmed(self.reach), align, color)
        return lines + [
            mark for line in lines if isinstance(line, Text) for mark in _pictures(line, self.style)
        ]


NO_SENTENCE = Sentence()


def set_sentence(
    setter: Typesetter,
    style: MazeStyle,
    text: str,
    size: float,
    width: float,
    height: float,
    heading: bool = False,
    balanced: bool = False,
) -> Sentence:
    if not text:
        return NO_SENTENCE
    pictured = not text.isascii() and any(gap in text for gap in GAPS)
    leading = GAP_WIDTH if pictured else LEADING
    words = setter.paragraph(text, size, width, height, leading=leading, heading=heading, balanced=balanced)
    return Sentence(words, style if pictured else None)


def _pictures(text: Text, style: MazeStyle) -> list[Mark]:
    marks, side = list[Mark](), 0.96 * GAP_WIDTH * text.size
    sources = dict(zip(GAPS, (style.start, style.finish, *style.in_rule), strict=False))
    middles = [middle for _, middle in text.line.gaps]
    between = sum(middles) / len(middles) if len(middles) > 1 else text.line.width / 2  # which they all face
    for gap, middle in text.line.gaps:
        if source := sources[gap]:
            box = Box.around(text.at + complex(middle, -MIDDLE) * text.size, side, side)
            ahead = 0 if gap in GAPS[2:] else 1 if middle < between else -1
            marks.append(picture(source, box, art=style.art, facing=ahead))
    return marks
