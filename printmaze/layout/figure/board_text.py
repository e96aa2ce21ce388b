"""A question or an answer in the middle of its box: wrapped, and with its fractions stacked."""

from functools import lru_cache

from printmaze.drawing.text_room import FRACTION, LINE, STACKED_LINE, has_fraction, is_pictograph, is_sum
from printmaze.graphics.marks import Color, Ink, Mark, Pen, Role
from printmaze.graphics.paths import UNIT_LINE
from printmaze.graphics.text import Line, Typeface
from printmaze.layout.typesetting import centred
from printmaze.printers import THINNEST_LINE

PICTURE_ZOOM = 2.2  # at most, where there are only pictures


@lru_cache(4096)
def box_text(text: str, face: Typeface, room: complex, size: float, least: float, color: Color) -> list[Mark]:
    """Centred on 0. It shrinks only in a font wider than the fixed metrics allow for."""
    stacked = has_fraction(text)
    leading = STACKED_LINE if stacked else LINE
    if is_pictograph(text[0]) and not any(map(str.isalnum, text)):
        size *= PICTURE_ZOOM
    if is_sum(text):
        line = face.line(text)
        width = sum(_columns(line, face)[1]) if stacked else line.width
        size = max(min(size, least), min(size, room.real / width))
        return _stacked(line, face, 0j, size, color) if stacked else [centred(line, 0j, size, color)]
    words = [word for word in text.split() if not is_pictograph(word[0]) and len(word) < 30]
    widest = max((face.line(word).width for word in words), default=1)
    size = max(min(size, least), min(size, 0.999 * room.real / max(widest, 0.1)))
    while len(lines := face.wrap(text, room.real / size)) * leading * size > room.imag and size > least:
        size = max(least, 0.95 * size)
    marks: list[Mark] = []
    for row, line in enumerate(lines):
        at = 1j * (row - (len(lines) - 1) / 2) * leading * size
        marks += _stacked(line, face, at, size, color) if stacked else [centred(line, at, size, color)]
    return marks


def _columns(line: Line, face: Typeface) -> tuple[list[list[Line]], list[float]]:
    """Words, or the top and bottom of a fraction, with their widths in ems."""
    parts = [face.line(part) for part in FRACTION.split(line.text)]  # words, a top, a bottom, words, ...
    columns = [parts[at : at + (2 if at % 3 else 1)] for at in range(len(parts)) if at % 3 < 2]
    return columns, [max(part.width for part in column) + 0.2 * (len(column) - 1) for column in columns]


def _stacked(line: Line, face: Typeface, middle: complex, size: float, color: Color) -> list[Mark]:
    columns, ems = _columns(line, face)
    widths = [size * width for width in ems]
    marks, left = list[Mark](), middle - sum(widths) / 2
    for column, width in zip(columns, widths, strict=True):
        at = left + width / 2
        if len(column) == 2:
            pen = Pen(max(THINNEST_LINE, size / 14), "butt")
            marks.append(centred(column[0], at - 0.56j * size, size, color))
            marks.append(Ink(UNIT_LINE, left, width, color, pen, Role.TEXT))
            marks.append(centred(column[1], at + 0.56j * size, size, color))
        elif column[0].text.strip():
            marks.append(centred(column[0], at, size, color))
        left += width
    return marks
