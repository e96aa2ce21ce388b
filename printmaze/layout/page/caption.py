"""The words above a maze: its label, small print and stars on one line, and its instructions below."""

from printmaze.graphics.marks import Mark
from printmaze.layout.box import Box
from printmaze.layout.symbols import STARS_WIDTH, stars
from printmaze.layout.typesetting import LEADING, QUIET, Typesetter


class Caption:
    def __init__(
        self,
        setter: Typesetter,
        slot: Box,
        label: str = "",
        note: str = "",
        stars: int = 0,
        instructions: str = "",
    ) -> None:
        roomy = slot.width > 16 * setter.body and slot.height > 10 * setter.body
        size = setter.body if roomy else setter.small
        self._setter, self._stars = setter, stars
        self._star = min(size, slot.width / 3 / STARS_WIDTH) if stars else 0
        self._stars_width = self._star * STARS_WIDTH + size if stars else 0  # with the gap beside them

        self._note = setter.block(note, setter.small, slot.width)
        one_line = (setter.bold.line(label).width + 2) * size + self._note.width + self._stars_width
        self._note_fits = one_line < slot.width
        beside = self._stars_width + (self._note.width + size if self._note_fits else 0)
        self._label = setter.block(label, size, slot.width - beside, slot.height / 6, bold=True)
        self._instructions = setter.block(instructions, size, slot.width, slot.height / 5)

        # The first line's parts share a baseline. A note that does not fit there gets a line of its own.
        self._baseline = max(self._label.size, self._star, self._note.size if self._note_fits else 0)
        self._first_line = max(self._label.height, LEADING * self._baseline)
        self._above_instructions = self._first_line + (0 if self._note_fits else self._note.height)
        self.width = max(self._label.width + beside, self._instructions.width, self._note.width)
        self.height = self._above_instructions + self._instructions.height
        self.height += size / 2 if self.height else 0

    def marks(self, box: Box, huddled: bool) -> list[Mark]:
        """Beside another maze the parts are `huddled` by the label, or they might be taken for its."""
        setter, backward, note = self._setter, self._setter.right_to_left, self._note
        marks = self._label.marks(box, setter.start)
        row = self._star * STARS_WIDTH
        if huddled:
            stars_at = self._label.width + 0.8 * self._label.size
            note_at = stars_at + self._stars_width
        else:
            stars_at, note_at = box.width - row, box.width - self._stars_width - note.width
        if self._note_fits:
            line = box.along(note_at, box.width, backward).trimmed(self._baseline - note.size)
        else:
            line = box.trimmed(self._first_line)
        marks += note.marks(line, setter.start, QUIET)
        if self._stars:
            left = box.along(stars_at, stars_at + row, backward).left
            marks += stars(self._stars, complex(left, box.top + 0.64 * self._baseline), self._star, backward)
        return marks + self._instructions.marks(box.trimmed(self._above_instructions), setter.start)
