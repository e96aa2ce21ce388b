"""The words above a maze: its label, small print and stars on one line, and its instructions below."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from printmaze.graphics.marks import Mark, Text
from printmaze.graphics.text import GAP_WIDTH, GAPS
from printmaze.layout.box import Box
from printmaze.layout.picture_marks import picture
from printmaze.layout.symbols import STARS_WIDTH, stars
from printmaze.layout.typesetting import LEADING, QUIET, Typesetter
from printmaze.puzzles.style import MazeStyle

MIDDLE = 0.32  # of small letters, in ems above the baseline


class CaptionText(NamedTuple):
    label: str = ""
    note: str = ""  # the small print
    stars: int = 0
    instructions: str = ""


class Caption(NamedTuple):
    width: float
    height: float
    marks: Callable[[Box, bool], list[Mark]]  # for a box, and whether another maze stands beside it
    child_size: float = 0  # of its type, if it is a young child's banner


def set_caption(setter: Typesetter, slot: Box, words: CaptionText) -> Caption:
    width, height, backward = slot.width, slot.height, setter.right_to_left
    size = setter.body if width > 16 * setter.body and height > 10 * setter.body else setter.small
    star = min(size, width / 3 / STARS_WIDTH) if words.stars else 0
    row = star * STARS_WIDTH
    for_stars = row + size if words.stars else 0
    note = setter.paragraph(words.note, setter.small, width)
    note_fits = (setter.heading.line(words.label).width + 2) * size + note.width + for_stars < width
    beside = for_stars + (note.width + size if note_fits else 0)
    label = setter.paragraph(words.label, size, width - beside, height / 6, heading=True)
    instructions = setter.paragraph(words.instructions, size, width, height / 5)
    baseline = max(label.size + label.reach, star, note.size if note_fits else 0)  # of the whole first line
    first_line = max(label.height, LEADING * (baseline - label.reach))
    above = first_line + (0 if note_fits else note.height)

    def marks(box: Box, side_by_side: bool) -> list[Mark]:
        if side_by_side:  # the parts keep by the label, or they might be taken for the next maze's
            stars_at = label.width + 0.8 * label.size
            note_at = stars_at + for_stars
        else:
            stars_at, note_at = box.width - row, box.width - for_stars - note.width
        line = box.along(note_at, box.width, backward).trimmed(baseline - note.size)
        middle = box.top + 0.64 * baseline + 0.36 * label.reach
        left = complex(box.along(stars_at, stars_at + row, backward).left, middle)
        return [
            *label.marks(box, setter.start, setter.accent),
            *note.marks(line if note_fits else box.trimmed(first_line), setter.start, QUIET),
            *stars(words.stars, left, star, backward, setter.accent),
            *instructions.marks(box.trimmed(above), setter.start),
        ]

    lines, widest = above + instructions.height, max(label.width + beside, instructions.width, note.width)
    return Caption(widest, lines + size / 2 if lines else 0, marks)


def pictures_in(text: Text, style: MazeStyle) -> Iterator[Mark]:
    """A maze's start and finish, or the items of its rule, in the gaps that a line has kept for them."""
    sources = dict(zip(GAPS, (style.start, style.finish, *style.in_rule), strict=False))
    middles = [middle for _, middle in text.line.gaps]
    between = sum(middles) / len(middles) if len(middles) > 1 else text.line.width / 2  # which they all face
    for gap, middle in text.line.gaps:
        if source := sources[gap]:
            box = Box.around(text.at + complex(middle, -MIDDLE) * text.size, 0.96 * GAP_WIDTH * text.size)
            ahead = 0 if gap in GAPS[2:] else 1 if middle < between else -1
            yield picture(source, box, art=style.art, facing=ahead)
