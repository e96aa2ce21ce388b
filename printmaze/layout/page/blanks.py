"""The blanks under a maze with a trail: empty on the puzzle, filled in on its key."""

import unicodedata
from math import ceil

from printmaze.graphics.marks import Mark, Text
from printmaze.layout.box import Box
from printmaze.layout.symbols import rule
from printmaze.layout.typesetting import CENTRE, QUIET, Typesetter, centred, no_room
from printmaze.mazes.trails import Trail


class Blanks:
    def __init__(self, trail: Trail, prompt: str, slot: Box, setter: Typesetter, solved: bool) -> None:
        self.trail, self.setter, self.solved = trail, setter, solved
        self.questions = [setter.regular.line(f"{question} = ", False) for question in trail.questions]
        self.numbers = [
            setter.regular.line(f"{number})   ", False) for number in range(1, len(self.questions) + 1)
        ]
        # All blanks are alike, so that their lengths give nothing away.
        widest = max(setter.bold.line(item).width for item in trail.items)
        leads = (
            number.width + question.width
            for number, question in zip(self.numbers, self.questions, strict=True)
        )
        blank, lead = widest + 0.4 if solved else max(2.2, widest + 1.2), max(leads, default=0)
        gap = 1.6 if self.questions else 0.5
        # The largest type that leaves most of the slot to the maze.
        for size in (1.2 * setter.body, setter.body, setter.small)[solved:]:
            most = int((slot.width / size + gap) / (lead + blank + gap))
            self.prompt = setter.block("" if solved else prompt, min(size, setter.body), slot.width)
            self.rows, self.row_height = (
                ceil(len(trail.items) / max(1, most)),
                size * (1.6 if solved else 2.2),
            )
            self.height = self.prompt.height + self.rows * self.row_height + size / 2
            if most and self.height < slot.height * (0.1 if solved else 0.18):
                break
        if not most:
            raise no_room(trail.questions[0] if trail.questions else trail.items[0])
        self.size, self.blank, self.lead, self.gap = size, blank * size, lead * size, gap * size

    def marks(self, box: Box) -> list[Mark]:
        setter, trail, size = self.setter, self.trail, self.size
        marks = self.prompt.marks(box, CENTRE)
        columns = ceil(len(trail.items) / self.rows)
        width = columns * (self.lead + self.blank + self.gap) - self.gap
        top = box.top + self.prompt.height
        height = self.rows * self.row_height
        table = Box.around(complex(box.centre.real, top + height / 2), width, height)
        # A word runs in its own direction, whatever the page's.
        scripts = {unicodedata.bidirectional(item[0]) for item in trail.items}
        backward = bool(scripts & {"R", "AL"}) if trail.kind == "spell" else setter.right_to_left
        cells = table.inset(0, -self.gap / 2).cells((columns, self.rows), self.gap, backward)
        for index, (item, cell) in enumerate(zip(trail.items, cells, strict=False)):
            y = top + (index // columns + 1) * self.row_height
            marks.append(rule(cell.right - self.blank, cell.right, y))
            if self.questions:
                question, start = self.questions[index], complex(cell.left, y - size / 4)
                marks.append(Text(self.numbers[index], start, size, QUIET))
                marks.append(Text(question, start + self.lead - question.width * size, size))
            if self.solved:
                middle = complex(cell.right - self.blank / 2, y - 0.6 * size)
                marks.append(centred(setter.bold.line(item), middle, size))
        return marks
