"""The words above a maze: its label, small print and stars on one line, and its instructions below."""

from typing import NamedTuple

from printmaze.graphics.marks import Mark
from printmaze.layout.box import Box
from printmaze.layout.page.inline import Sentence, set_sentence
from printmaze.layout.symbols import STARS_WIDTH, stars
from printmaze.layout.typesetting import LEADING, QUIET, Paragraph, Typesetter
from printmaze.puzzles.style import MazeStyle


class Words(NamedTuple):
    """What a caption says."""

    label: str = ""
    note: str = ""  # the small print
    stars: int = 0
    instructions: str = ""


class Caption(NamedTuple):
    setter: Typesetter
    size: float  # of its type
    label: Sentence
    note: Paragraph
    note_fits: bool  # on the first line; otherwise it has a line of its own
    stars: int
    star_size: float
    instructions: Sentence

    @property
    def width(self) -> float:
        beside = self._stars_width + (self.note.width + self.size if self.note_fits else 0)
        return max(self.label.width + beside, self.instructions.width, self.note.width)

    @property
    def height(self) -> float:
        height = self._above_instructions + self.instructions.height
        return height + self.size / 2 if height else 0

    @property
    def _stars_width(self) -> float:
        return _with_gap(self.star_size, self.size)

    @property
    def _baseline(self) -> float:
        """The parts of the first line share it."""
        return max(
            self.label.words.size + self.label.reach, self.star_size, self.note.size if self.note_fits else 0
        )

    @property
    def _first_line(self) -> float:
        return max(self.label.height, LEADING * (self._baseline - self.label.reach))

    @property
    def _above_instructions(self) -> float:
        return self._first_line + (0 if self.note_fits else self.note.height)

    def marks(self, box: Box, side_by_side: bool) -> list[Mark]:
        """Beside another maze the parts are `side_by_side` by the label, or they might be taken for its."""
        setter, note, backward = self.setter, self.note, self.setter.right_to_left
        marks = self.label.marks(box, setter.start, setter.accent)
        row = self.star_size * STARS_WIDTH
        if side_by_side:
            stars_at = self.label.width + 0.8 * self.label.words.size
            note_at = stars_at + self._stars_width
        else:
            stars_at, note_at = box.width - row, box.width - self._stars_width - note.width
        if self.note_fits:
            line = box.along(note_at, box.width, backward).trimmed(self._baseline - note.size)
        else:
            line = box.trimmed(self._first_line)
        marks += note.marks(line, setter.start, QUIET)
        if self.stars:
            middle = box.top + 0.64 * self._baseline + 0.36 * self.label.reach
            left = complex(box.along(stars_at, stars_at + row, backward).left, middle)
            marks += stars(self.stars, left, self.star_size, backward, setter.accent)
        return marks + self.instructions.marks(box.trimmed(self._above_instructions), setter.start)


def set_caption(setter: Typesetter, style: MazeStyle, slot: Box, words: Words) -> Caption:
    label, note, stars, instructions = words
    roomy = slot.width > 16 * setter.body and slot.height > 10 * setter.body
    size = setter.body if roomy else setter.small
    star_size = min(size, slot.width / 3 / STARS_WIDTH) if stars else 0
    small_print = setter.paragraph(note, setter.small, slot.width)
    beside = _with_gap(star_size, size)
    note_fits = (setter.heading.line(label).width + 2) * size + small_print.width + beside < slot.width
    if note_fits:
        beside += small_print.width + size
    return Caption(
        setter=setter,
        size=size,
        label=set_sentence(setter, style, label, size, slot.width - beside, slot.height / 6, heading=True),
        note=small_print,
        note_fits=note_fits,
        stars=stars,
        star_size=star_size,
        instructions=set_sentence(setter, style, instructions, size, slot.width, slot.height / 5),
    )


def _with_gap(star_size: float, gap: float) -> float:
    """The width of a row of stars, and of the gap beside it."""
    return star_size * STARS_WIDTH + gap if star_size else 0
