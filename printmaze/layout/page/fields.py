"""Lines to write on, such as Name and Date."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from printmaze.graphics.marks import Mark
from printmaze.layout.box import Box
from printmaze.layout.symbols import rule
from printmaze.layout.typesetting import LEADING, Typesetter

NARROWEST, WIDEST = 12, 24  # a field's width, in type sizes
FIRST_SHARE = 1.7  # the first field is usually a name, which needs the longest line


class WritingLine(NamedTuple):
    label: str
    written: str  # on its line already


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
        box, offset, heights = box.trimmed(0.7 * size), 0.0, []
        for field, share in zip(row, shares, strict=True):
            own, height = _set_field(
                field, box.along(offset, offset + unit * share, setter.right_to_left), setter, size
            )
            marks += own
            heights.append(height)
            offset += unit * share + size
        box = box.trimmed(max(heights))
    return marks, box.trimmed(size / 3)


def _set_field(field: WritingLine, box: Box, setter: Typesetter, size: float) -> tuple[list[Mark], float]:
    one_line = size * LEADING
    label = setter.paragraph(field.label, size, 0.6 * box.width, 2 * one_line)
    line = box.along(label.width + size / 2, box.width, setter.right_to_left)
    written = setter.paragraph(field.written, size, line.width - size / 2, one_line, bold=True)
    height = max(label.height, written.height, one_line)
    return [
        *label.marks(box.trimmed(height - label.height), setter.start),
        *written.marks(line.inset(size / 4, 0).trimmed(height - written.height), setter.start),
        rule(line.left, line.right, box.top + height - 0.06 * size),
    ], height
