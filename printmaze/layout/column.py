"""Things set one under another, as on a title page."""

from printmaze.graphics.marks import BLACK, Color, Mark, moved
from printmaze.layout.box import Box
from printmaze.layout.symbols import rule
from printmaze.layout.typesetting import CENTRE, LEADING, Typesetter, no_room

PROSE = 400  # characters; shorter text, such as a dedication, is centred


class Column:
    def __init__(self, box: Box, setter: Typesetter) -> None:
        self.box, self.setter = box, setter
        self.marks: list[Mark] = []

    def text(
        self,
        text: str,
        size: float,
        share: float = 1,
        bold: bool = False,
        color: Color = BLACK,
        align: float = CENTRE,
        leading: float = LEADING,
        heading: bool = False,
    ) -> None:
        """`share` of the height that is left is the most that it should take."""
        width, height = self.box.width, share * self.box.height
        paragraph = self.setter.paragraph(text, size, width, height, bold, leading, heading, align == CENTRE)
        if paragraph.height > self.box.height:
            raise no_room(text)
        self.marks += paragraph.marks(self.box, align, color)
        self.take(paragraph.height + min(paragraph.size / 2, self.setter.body))

    def writing_line(self, height: float, written: str = "") -> None:
        line = self.take(height)
        words = self.setter.within(written, self.setter.large, line)
        self.marks += words.marks(line.foot(words.height), CENTRE)
        self.marks.append(rule(line.left, line.right, line.bottom))

    def prose(self, text: str, size: float, share: float = 1, color: Color = BLACK) -> None:
        self.text(text, size, share, color=color, align=CENTRE if len(text) < PROSE else self.setter.start)

    def lowered(self, share: float) -> list[Mark]:
        """The marks, moved down by a share of the height that is left."""
        return moved(self.marks, 1j * share * self.box.height)

    def take(self, height: float) -> Box:
        height = min(height, self.box.height)
        taken, self.box = self.box.head(height), self.box.trimmed(height)
        return taken
