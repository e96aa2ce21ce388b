"""The blanks under a maze with a trail: empty on the puzzle, filled in on its key."""

import unicodedata
from math import ceil
from typing import NamedTuple

from printmaze.graphics.marks import Mark, Text
from printmaze.graphics.text import Line
from printmaze.layout.box import Box
from printmaze.layout.symbols import rule
from printmaze.layout.typesetting import CENTRE, QUIET, Paragraph, Typesetter, centred, no_room
from printmaze.puzzles.kinds.kind import Exercise


class Question(NamedTuple):
    number: Line
    text: Line


class Blanks(NamedTuple):
    exercise: Exercise
    setter: Typesetter
    solved: bool
    prompt: Paragraph
    questions: list[Question]
    rows: int
    size: float  # of the type; the widths below are in ems of it
    lead: float  # for the question before each blank
    blank: float
    gap: float

    @property
    def row_height(self) -> float:
        return self.size * (1.6 if self.solved else 2.2)

    @property
    def height(self) -> float:
        return self.prompt.height + self.rows * self.row_height + self.size / 2

    def marks(self, box: Box) -> list[Mark]:
        answers, size = self.exercise.answers, self.size
        lead, blank, gap = self.lead * size, self.blank * size, self.gap * size
        columns = ceil(len(answers) / self.rows)
        top, height = box.top + self.prompt.height, self.rows * self.row_height
        table = Box.around(
            complex(box.centre.real, top + height / 2), columns * (lead + blank + gap) - gap, height
        )
        cells = table.inset(0, -gap / 2).cells((columns, self.rows), gap, self._right_to_left)
        marks = self.prompt.marks(box, CENTRE)
        for index, (answer, cell) in enumerate(zip(answers, cells, strict=False)):
            y = top + (index // columns + 1) * self.row_height
            marks.append(rule(cell.right - blank, cell.right, y))
            if self.questions:
                (number, question), start = self.questions[index], complex(cell.left, y - size / 4)
                marks.append(Text(number, start, size, QUIET))
                marks.append(Text(question, start + lead - question.width * size, size))
            if self.solved:
                middle = complex(cell.right - blank / 2, y - 0.6 * size)
                marks.append(centred(self.setter.bold.line(answer), middle, size))
        return marks

    @property
    def _right_to_left(self) -> bool:
        """A word runs in its own direction, whatever the page's."""
        if not self.exercise.is_word:
            return self.setter.right_to_left
        return any(unicodedata.bidirectional(letter[0]) in ("R", "AL") for letter in self.exercise.answers)


def set_blanks(exercise: Exercise, prompt: str, slot: Box, setter: Typesetter, solved: bool) -> Blanks:
    """In the largest type that leaves most of the slot to the maze."""
    questions = [
        Question(setter.regular.line(f"{number})   ", False), setter.regular.line(f"{text} = ", False))
        for number, text in enumerate(exercise.questions, 1)
    ]
    # All blanks are alike, so that their lengths give nothing away.
    widest = max(setter.bold.line(answer).width for answer in exercise.answers)
    blank = widest + 0.4 if solved else max(2.2, widest + 1.2)
    lead = max((number.width + text.width for number, text in questions), default=0)
    gap = 1.6 if questions else 0.5
    sizes = [setter.body, setter.small] if solved else [1.2 * setter.body, setter.body, setter.small]
    blanks = None
    for size in sizes:
        if per_row := int((slot.width / size + gap) / (lead + blank + gap)):
            words = setter.paragraph("" if solved else prompt, min(size, setter.body), slot.width)
            rows = ceil(len(exercise.answers) / per_row)
            blanks = Blanks(exercise, setter, solved, words, questions, rows, size, lead, blank, gap)
            if blanks.height < slot.height * (0.1 if solved else 0.18):
                break
    if not blanks:
        raise no_room((exercise.questions or exercise.answers)[0])
    return blanks
