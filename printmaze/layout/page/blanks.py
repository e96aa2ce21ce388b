"""The blanks under a maze with a trail: empty on the puzzle, filled in on its key."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from printmaze.graphics.marks import Mark
from printmaze.graphics.scripts import reads_from_right
from printmaze.layout.box import Box
from printmaze.layout.symbols import rule
from printmaze.layout.typesetting import CENTRE, Typesetter, centred, no_room
from printmaze.puzzles.kinds.kind import Exercise

GAP = 0.5  # ems between blanks
NARROW = 13  # in small type sizes; under a narrower key a word is written whole, as blanks would break it
BlankRow = list[int | None]  # the index of each blank's answer; None is the gap between two words


class Blanks(NamedTuple):
    height: float
    marks: Callable[[Box], list[Mark]]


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
    exercise: Exercise, prompt: str, slot: Box, setter: Typesetter, solved: bool, child_size: float
) -> Blanks:
    """In the largest type that leaves most of the slot to the maze."""
    answers = exercise.answers
    if solved and exercise.is_word and slot.width < NARROW * setter.small:
        text = " ".join("".join(answers[first:stop]) for first, stop in _words(exercise))
        word = setter.paragraph(text, setter.small, slot.width, bold=True)
        return Blanks(word.height + setter.small / 2, lambda box: word.marks(box, CENTRE))
    # All blanks are alike, so that their lengths give nothing away.
    widest = max(setter.bold.line(answer).width for answer in answers)
    blank = widest + 0.4 if solved else max(2.2, widest + 1.2)  # ems
    snug = 0.99 * slot.width / setter.small / (len(answers) + len(exercise.breaks)) - GAP
    if exercise.is_word and max(1.1, widest + 0.2) <= snug < blank:  # a word reads best on one row
        blank = snug
    larger = () if solved else (child_size, 0.8 * child_size, 1.2 * setter.body)
    sizes = [size for size in (*larger, setter.body, setter.small) if 0 < size * blank <= slot.width]
    if not sizes:
        raise no_room(answers[0])
    for size in sizes:
        prompt_size = min(size, max(setter.body, 0.75 * child_size))
        words = setter.paragraph("" if solved else prompt, prompt_size, slot.width)
        rows = _rows(exercise, max(1, int((slot.width / size + GAP) / (blank + GAP))))
        row_height = size * (1.6 if solved else 2.2)
        height = words.height + len(rows) * row_height + size / 2
        if height < slot.height * (0.1 if solved else 0.18):
            break

    def marks(box: Box) -> list[Mark]:
        # A word runs in its own direction, whatever the page's.
        backward = any(map(reads_from_right, answers)) if exercise.is_word else setter.right_to_left
        marks, columns = words.marks(box, CENTRE), max(map(len, rows))
        table = Box.around(box.centre, (columns * (blank + GAP) - GAP) * size)
        cells = table.cells((columns, 1), GAP * size, backward)
        for number, row in enumerate(rows, 1):
            y = box.top + words.height + number * row_height
            for index, cell in zip(row, cells, strict=False):
                if index is not None:
                    marks.append(rule(cell.left, cell.right, y))
                if index is not None and solved:
                    at = complex(cell.centre.real, y - 0.6 * size)
                    marks.append(centred(setter.bold.line(answers[index]), at, size))
        return marks

    return Blanks(height, marks)
