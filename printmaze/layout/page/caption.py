"""The words above a maze: its label, small print and stars on one line, and its instructions below."""

from typing import NamedTuple

from printmaze.graphics.marks import Mark
from printmaze.layout.box import Box
from printmaze.layout.page.inline import Sentence, set_sentence
from printmaze.layout.symbols import STARS_WIDTH, stars
from printmaze.layout.typesetting import LEADING, QUIET, Paragraph, Typesetter
from printmaze.puzzles.style import MazeStyle


class CaptionText(NamedTuple):
    label: str = ""
    note: str = ""  # the small print
    stars: int = 0
    instructions: str = ""


class Caption(NamedTuple):
    setter: Typesetter
    label: Sentence
    note: Paragraph
    note_fits: bool  # on the first line; otherwise it has a line of its own
    stars: int
    star_size: float
    for_stars: float  # the width of their row, with the gap beside it
    instructions: Sentence
    baseline: float  # which the parts of the first line share
    first_line: float  # its height
    width: float
    height: float

    def marks(self, box: Box, side_by_side: bool) -> list[Mark]:
        """Beside another maze the parts are `side_by_side` by the label, or they might be taken for its."""
        setter, note, backward = self.setter, self.note, self.setter.right_to_left
        marks = self.label.marks(box, setter.start, setter.accent)
        width, row = box.width, self.star_size * STARS_WIDTH
        if side_by_side:
            stars_at = self.label.width + 0.8 * self.label.words.size
            note_at = stars_at + self.for_stars
        else:
            stars_at, note_at = width - row, width - self.for_stars - note.width
        if self.note_fits:
            line, used = (
                box.along(note_at, width, backward).trimmed(self.baseline - note.size),
                self.first_line,
            )
        else:
            line, used = box.trimmed(self.first_line), self.first_line + note.height
        marks += note.marks(line, setter.start, QUIET)
        if self.stars:
            middle = box.top + 0.64 * self.baseline + 0.36 * self.label.reach
            left = complex(box.along(stars_at, stars_at + row, backward).left, middle)
            marks += stars(self.stars, left, self.star_size, backward, setter.accent)
        return marks + self.instructions.marks(box.trimmed(used), setter.start)


def set_caption(setter: Typesetter, style: MazeStyle, slot: Box, words: CaptionText) -> Caption:
    width, height = slot.width, slot.height
    size = setter.body if width > 16 * setter.body and height > 10 * setter.body else setter.small
    star_size = min(size, width / 3 / STARS_WIDTH) if words.stars else 0
    for_stars = star_size * STARS_WIDTH + size if words.stars else 0
    note = setter.paragraph(words.note, setter.small, width)
    note_fits = (setter.heading.line(words.label).width + 2) * size + note.width + for_stars < width
    beside = for_stars + (note.width + size if note_fits else 0)
    label = set_sentence(setter, style, words.label, size, width - beside, height / 6, heading=True)
    instructions = set_sentence(setter, style, words.instructions, size, width, height / 5)
    baseline = max(label.words.size + label.reach, star_size, note.size if note_fits else 0)
    first_line = max(label.height, LEADING * (baseline - label.reach))
    lines = first_line + (0 if note_fits else note.height) + instructions.height
    return Caption(
        setter,
        label,
        note,
        note_fits,
        words.stars,
        star_size,
        for_stars,
        instructions,
        baseline,
        first_line,
        width=max(label.width + beside, instructions.width, note.width),
        height=lines + size / 2 if lines else 0,
    )
