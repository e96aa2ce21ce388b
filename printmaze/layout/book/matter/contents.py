"""The table of contents."""

from printmaze.graphics.marks import Mark
from printmaze.layout.book.matter.landscape import Landscape
from printmaze.layout.book.matter.page import MatterPage
from printmaze.layout.book.plan import CONTENTS_ROW
from printmaze.layout.box import Box
from printmaze.layout.column import Column
from printmaze.layout.symbols import rule
from printmaze.layout.typesetting import LEADING


def contents_page(matter: MatterPage) -> list[Mark]:
    column = matter.column(0.04, indent=0.1)
    matter.head(column, matter.wording.word("contents"))
    entries = matter.copy.contents_on(matter.page, matter.plan.contents_rows)
    height, size = CONTENTS_ROW * matter.setter.body, matter.reading
    if matter.decor:
        height = max(height, min(0.55 * column.box.height / len(entries), 2.2 * height))
        size = max(size, min(0.36 * height, matter.display / 2))
        column.take(min(height / 2, column.box.height / 20))
    else:
        matter.frieze(column)
    for index, (title, page) in enumerate(entries):
        # A long title may take what the rows after it can spare.
        _entry(column, title, page, size, height, column.box.height / (len(entries) - index))
    below = min(column.box.height, 0.52 * matter.box.width)
    if not matter.decor or below < matter.box.width / 8:
        return column.marks
    frame = matter.box.foot(below)
    return column.marks + Landscape(matter.decor, frame, frame.band(0.04, 1), turn=2).marks()


def _entry(column: Column, title: str, page: int, size: float, height: float, most: float) -> None:
    """A row, with dots from the title's last line to the page number."""
    setter, room = column.setter, column.box
    number = setter.paragraph(str(page), size, room.width)
    name = setter.within(title or " ", size, Box(0, 0, room.width - number.width - 2 * size, most))
    row = column.take(min(most, max(height, name.height + size)))
    baseline = row.top + name.height - (LEADING - 1) * name.size
    column.marks += name.marks(row, setter.start)
    column.marks += number.marks(row._replace(top=baseline - size), setter.end)
    dots = row.along(name.lines[-1].width * name.size, row.width - number.width, setter.right_to_left)
    column.marks.append(rule(dots.left + size / 2, dots.right - size / 2, baseline, dotted=True))
