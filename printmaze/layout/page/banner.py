"""A young child's caption: the number in a badge, one large line that says what to do, and large stars."""

from printmaze.graphics.marks import BLACK, WHITE, Mark
from printmaze.layout.box import Box
from printmaze.layout.page.caption import Caption, CaptionText
from printmaze.layout.symbols import STARS_WIDTH, disc, stars
from printmaze.layout.typesetting import CENTRE, NO_TEXT, QUIET, Paragraph, Typesetter, centred
from printmaze.layout.wording import Wording
from printmaze.puzzles.puzzle import Sketch

NARROWEST, LOWEST = 19, 20  # a slot with room for a banner, in body type sizes
BADGE, STAR = 2.1, 0.66  # in sizes of its type


def set_banner(
    wording: Wording, puzzle: Sketch, slot: Box, words: CaptionText, size: float
) -> Caption | None:
    """None where the slot is too small."""
    spec, job, backward = puzzle.spec, wording.job, wording.right_to_left
    setter, instructions = wording.setter(spec.style), wording.instructions(puzzle, child=True)
    if slot.width < NARROWEST * setter.body or slot.height < LOWEST * setter.body:
        return None
    size = max(setter.body, min(size, slot.width / 22, slot.height / 22))
    badge = BADGE * size if spec.label is None and instructions and not spec.alone else 0
    star = STAR * size if words.stars else 0
    note = setter.paragraph(words.note, setter.small, slot.width / 4)
    # The lead stands between the badge and a corner, which has the stars with the small print under them.
    corner = complex(max(star * STARS_WIDTH, note.width), 1.25 * star + note.height)
    near, far = (side + size / 2 if side else 0 for side in (badge, corner.real))
    width, is_heading = slot.width - near - far, True
    if words.label and not badge:
        lead = setter.paragraph(words.label, 1.2 * size, width, 3.3 * size, heading=True, balanced=True)
        below = setter.paragraph(instructions, size, slot.width, 4 * size, balanced=True)
    else:
        is_heading = bool(job.book) or not (job.page.header or job.title or spec.section.title)
        lead, below = _lead(setter, instructions, size, width, is_heading), NO_TEXT
    row = slot.head(max(badge, lead.height, corner.imag))
    height = row.height + below.height + size / 2 if row.height else 0
    if height >= slot.height / 3:
        return None

    if lead.width <= row.width - 2 * max(near, far):  # on the page's middle, if there is room
        near = far = 0
    between = row.along(near, row.width - far, backward).trimmed((row.height - lead.height) / 2)
    rest = row.inset(0, (row.height - corner.imag) / 2)
    left = rest.along(row.width - star * STARS_WIDTH, row.width, backward).corner + 0.55j * star
    marks = [
        *(_badge(setter, spec.number, row.along(0, badge, backward)) if badge else ()),
        *lead.marks(between, CENTRE, setter.accent if is_heading else BLACK),
        *stars(words.stars, left, star, backward, setter.accent),
        *note.marks(rest.foot(note.height), setter.end, QUIET),
        *below.marks(slot.trimmed(row.height), CENTRE),
    ]
    return Caption(slot.width, height, lambda *_: marks.copy(), size)


def _lead(setter: Typesetter, text: str, size: float, width: float, heading: bool) -> Paragraph:
    """A little smaller on one line is better than full size on two."""
    low = setter.paragraph(text, size, width, 1.4 * size, heading=heading, balanced=True)
    if low.size >= 0.75 * size and len(low.lines) == 1:
        return low
    return setter.paragraph(text, size, width, 4 * size, heading=heading, balanced=True)


def _badge(setter: Typesetter, number: int, box: Box) -> list[Mark]:
    digits = setter.heading.line(str(number))
    size = max(setter.least, box.width * min(0.6, 0.72 / digits.width))
    ink = WHITE if setter.accent.lightness < 0.62 else BLACK
    return [disc(box.centre, box.width, setter.accent), centred(digits, box.centre, size, ink)]
