"""Headlines that take their room from the top or the foot of a box."""

from printmaze.graphics.marks import WHITE, Color, Mark
from printmaze.layout.book.cover.lettering import Headline, headline, ribbon
from printmaze.layout.book.cover.look import Look
from printmaze.layout.box import Box
from printmaze.printers import SMALLEST_TYPE


class Stack:
    """Sizes, heights and insets are in the sheet's units. `box` is the room that is left."""

    def __init__(self, look: Look, box: Box, from_foot: bool = False) -> None:
        self.look, self.box, self.from_foot = look, box, from_foot
        self.unit = look.sheet.unit
        self.marks: list[Mark] = []

    def add(
        self,
        text: str,
        size: float,
        height: float,
        *fills: Color,
        outline: Color | None = None,
        inset: float = 0,
        swell: float = 1,
    ) -> None:
        words = self._fitted(text, size, height, inset, swell)
        if words.lines:
            self.marks += words.marks(self._take(words.height + 0.6 * self.unit), fills, outline)

    def add_ribbon(self, text: str, size: float, color: Color, ink: Color) -> None:
        words = self._fitted(text, size, 2.3 * size, inset=0.9 * size, swell=1)
        if words.lines:
            centre = self._take(words.height + 0.7 * words.lines[0].size + 0.4 * self.unit)
            self.marks += ribbon(words, centre, color, ink, WHITE if self.look.playful else None)

    def _fitted(self, text: str, size: float, height: float, inset: float, swell: float) -> Headline:
        unit, face = self.unit, self.look.headings.bold
        width = self.box.width - 2 * inset * unit
        # Long text may take more height, rather than be refused.
        needed = 1.5 * SMALLEST_TYPE * len(face.wrap(text, 0.7 * width / SMALLEST_TYPE))
        room = max(height * unit, min(needed, self.box.height / 3))
        return headline(text, face, width, room, max(SMALLEST_TYPE, size * unit), swell)

    def _take(self, height: float) -> complex:
        """The middle of the room taken."""
        box = self.box
        self.box = box.trimmed(bottom=height) if self.from_foot else box.trimmed(height)
        return complex(box.centre.real, box.bottom - height / 2 if self.from_foot else box.top + height / 2)
