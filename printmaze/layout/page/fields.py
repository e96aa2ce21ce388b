"""Lines to write on, such as Name and Date."""

from collections.abc import Sequence
from math import ceil

from printmaze.graphics.marks import Mark
from printmaze.layout.box import Box
from printmaze.layout.symbols import rule
from printmaze.layout.typesetting import LEADING, Typesetter

NARROWEST, WIDEST = 12, 24  # a field's width, in type sizes
FIRST_SHARE = 1.7  # the first field is usually a name, which needs the longest line
WritingLine = tuple[str, str]  # a label, and what is on its line already


def set_fields(
    fields: Sequence[WritingLine], box: Box, setter: Typesetter, size: float
) -> tuple[list[Mark], Box]:
    """The fields, in rows of even length, and the room below them."""
    marks: list[Mark] = []
    rows = ceil(len(fields) / max(1, int(box.width / (NARROWEST * size))))
    per_row = ceil(len(fields) / rows)
    for start in range(0, len(fields), per_row):
        row = fields[start : start + per_row]
        shares = [FIRST_SHARE if start == 0 and len(row) > 1 else 1] + [1] * (len(row) - 1)
        unit = min((box.width - size * (len(row) - 1)) / sum(shares), WIDEST * size)
        box, offset, tallest = box.trimmed(0.7 * size), 0.0, 0.0
        for (name, entry), share in zip(row, shares, strict=True):
            field = box.along(offset, offset + unit * share, setter.right_to_left)
            label = setter.paragraph(name, size, 0.6 * field.width, 2 * size * LEADING)
            line = field.along(label.width + size / 2, field.width, setter.right_to_left)
            written = setter.paragraph(entry, size, line.width - size / 2, size * LEADING, bold=True)
            height = max(label.height, written.height, size * LEADING)
            marks += label.marks(field.trimmed(height - label.height), setter.start)
            marks += written.marks(line.inset(size / 4, 0).trimmed(height - written.height), setter.start)
            marks.append(rule(line.left, line.right, box.top + height - 0.06 * size))
            offset, tallest = offset + unit * share + size, max(tallest, height)
        box = box.trimmed(tallest)
    return marks, box.trimmed(size / 3)
