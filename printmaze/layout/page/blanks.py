"""The blanks under a maze with a trail: empty on the puzzle, filled in on its key."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from printmaze.graphics.marks import Mark
from printmaze.graphics.scripts import reads_from_right
from printmaze.layout.box import Box
from printmaze.layout.symbols import rule
from printmaze.layout.typesetting import CENTRE, Paragraph, Typesetter, centred, no_room
from printmaze.puzzles.kinds.kind import Exercise

GAP = 0.5  # ems between blanks
NARROW = 13  # in small type sizes; under a narrower key a word is written whole, as blanks would break it
BlankRow = list[int | None]  # the index of each blank's answer; None is the gap between two words


class Blanks(NamedTuple):
    exercise: Exercise
    setter: Typesetter
    solved: bool
    prompt: Paragraph  # or the word itself, with no rows
    rows: list[BlankRow]
    size: float  # of the type; the widths below are in ems of it
    blank: float

    @property
    def row_height(self) -> float:
        return self.size * (1.6 if self.solved else 2.2)

    @property
    def height(self) -> float:
        return self.prompt.height + len(self.rows) * self.row_height + self.size / 2

    def marks(self, box: Box) -> list[Mark]:
        marks, size = self.prompt.marks(box, CENTRE), self.size
        if not self.rows:
            return marks
        blank, gap = self.blank * size, GAP * size
        columns = max(map(len, self.rows))
        top, height = box.top + self.prompt.height, len(self.rows) * self.row_height
        table = Box.around(complex(box.centre.real, top + height / 2), columns * (blank + gap) - gap, height)
        cells = table.inset(0, -gap / 2).cells((columns, 1), gap, self._right_to_left)
        for number, row in enumerate(self.rows, 1):
            for index, cell in zip(row, cells, strict=False):
                if index is not None:
                    marks += self._blank(index, cell, top + number * self.row_height)
        return marks

    def _blank(self, index: int, cell: Box, y: float) -> list[Mark]:
        size, blank, right = self.size, self.blank * self.size, cell.right
        marks: list[Mark] = [rule(right - blank, right, y)]
        if self.solved:
            answer = self.setter.bold.line(self.exercise.answers[index])
            marks.append(centred(answer, complex(right - blank / 2, y - 0.6 * size), size))
        return marks

    @property
    def _right_to_left(self) -> bool:
        """A word runs in its own direction, whatever the page's."""
        if not self.exercise.is_word:
            return self.setter.right_to_left
        return any(map(reads_from_right, self.exercise.answers))


def _words(exercise: Exercise) -> Iterator[tuple[int, int]]:
    return pairwise([0, *exercise.breaks, len(exercise.answers)])


def _rows(exercise: Exercise, per_row: int) -> list[BlankRow]:
    """Words share a row while they fit. One that is longer than a row is broken evenly."""
    rows: list[BlankRow] = []
    for first, stop in _words(exercise):
        word: BlankRow = [*range(first, stop)]
        if rows and len(rows[-1]) + 1 + len(word) <= per_row:
            rows[-1] += [None, *word]
        else:
            columns = ceil(len(word) / ceil(len(word) / per_row))
            rows += [word[start : start + columns] for start in range(0, len(word), columns)]
    return rows


def set_blanks(
    exercise: Exercise, prompt: str, slot: Box, setter: Typesetter, solved: bool, child_size: float = 0
) -> Blanks:
    """In the largest type that leaves most of the slot to the maze."""
    if solved and exercise.is_word and slot.width < NARROW * setter.small:
        text = " ".join("".join(exercise.answers[first:stop]) for first, stop in _words(exercise))
        return Blanks(
            exercise,
            setter,
            solved,
            setter.paragraph(text, setter.small, slot.width, bold=True),
            [],
            setter.small,
            0,
        )
    # All blanks are alike, so that their lengths give nothing away.
    widest = max(setter.bold.line(answer).width for answer in exercise.answers)
    blank = widest + 0.4 if solved else max(2.2, widest + 1.2)
    sizes = [setter.body, setter.small] if solved else [1.2 * setter.body, setter.body, setter.small]
    snug = 0.99 * slot.width / setter.small / (len(exercise.answers) + len(exercise.breaks)) - GAP
    if exercise.is_word and max(1.1, widest + 0.2) <= snug < blank:  # a word reads best on one row
        blank = snug
    blanks = None
    for size in [child_size, 0.8 * child_size, *sizes] if child_size else sizes:
        if per_row := int((slot.width / size + GAP) / (blank + GAP)):
            words = setter.paragraph(
                "" if solved else prompt, min(size, max(setter.body, 0.75 * child_size)), slot.width
            )
            rows = _rows(exercise, per_row)
            blanks = Blanks(exercise, setter, solved, words, rows, size, blank)
            if blanks.height < slot.height * (0.1 if solved else 0.18):
                break
    if not blanks:
        raise no_room(exercise.answers[0])
    return blanks
