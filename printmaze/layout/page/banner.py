"""A young child's caption: the number in a badge, one large line that says what to do, and large stars."""

from typing import NamedTuple

from printmaze.graphics.marks import BLACK, WHITE, Mark
from printmaze.layout.box import Box
from printmaze.layout.page.caption import CaptionText
from printmaze.layout.page.inline import NO_SENTENCE, Sentence, set_sentence
from printmaze.layout.symbols import STARS_WIDTH, disc, stars
from printmaze.layout.typesetting import CENTRE, QUIET, Paragraph, Typesetter, centred
from printmaze.layout.wording import Wording
from printmaze.puzzles.puzzle import Sketch

NARROWEST, LOWEST = 19, 20  # a slot with room for a banner, in body type sizes
BADGE, STAR = 2.1, 0.66  # in sizes of its type


class Banner(NamedTuple):
    setter: Typesetter
    width: float
    size: float  # of its type
    number: str  # in the badge
    stars: int
    note: Paragraph
    lead: Sentence  # between the badge and the stars
    lead_is_heading: bool
    below: Sentence

    @property
    def height(self) -> float:
        height = self._first_row + self.below.height
        return height + self.size / 2 if height else 0

    @property
    def _corner(self) -> float:
        """The height of the stars with the small print under them."""
        return (1.25 * STAR * self.size if self.stars else 0) + self.note.height

    @property
    def _first_row(self) -> float:
        return max(BADGE * self.size if self.number else 0, self.lead.height, self._corner)

    def marks(self, box: Box, side_by_side: bool) -> list[Mark]:
        setter, backward, star = self.setter, self.setter.right_to_left, STAR * self.size
        row = box.trimmed(bottom=box.height - self._first_row)
        near, far = _sides(self.size, self.number, self.stars, self.note)
        if self.lead.width <= row.width - 2 * max(near, far):  # on the page's middle, if there is room
            near = far = 0
        between = row.along(near, row.width - far, backward).trimmed((row.height - self.lead.height) / 2)
        marks = self._badge(row.along(0, BADGE * self.size, backward).centre) if self.number else []
        marks += self.lead.marks(between, CENTRE, setter.accent if self.lead_is_heading else BLACK)
        corner = row.trimmed((row.height - self._corner) / 2)
        if self.stars:
            left = corner.along(row.width - star * STARS_WIDTH, row.width, backward).left
            marks += stars(self.stars, complex(left, corner.top + 0.55 * star), star, backward, setter.accent)
        marks += self.note.marks(corner.trimmed(self._corner - self.note.height), setter.end, QUIET)
        return marks + self.below.marks(box.trimmed(row.height), CENTRE)

    def _badge(self, centre: complex) -> list[Mark]:
        accent, across = self.setter.accent, BADGE * self.size
        digits = self.setter.heading.line(self.number)
        size = max(self.setter.least, across * min(0.6, 0.72 / digits.width))
        ink = WHITE if accent.lightness < 0.62 else BLACK
        return [disc(centre, across, accent), centred(digits, centre, size, ink)]


def set_banner(wording: Wording, puzzle: Sketch, slot: Box, words: CaptionText, size: float) -> Banner | None:
    """None where the slot is too small."""
    spec, job, style = puzzle.spec, wording.job, puzzle.spec.style
    setter, instructions = wording.setter(style), wording.instructions(puzzle, child=True)
    if slot.width < NARROWEST * setter.body or slot.height < LOWEST * setter.body:
        return None
    number = str(spec.number) if spec.label is None and instructions and not spec.alone else ""
    titled = not job.book and bool(job.page.header or job.title or spec.section.title)
    size = max(setter.body, min(size, slot.width / 22, slot.height / 22))
    note = setter.paragraph(words.note, setter.small, slot.width / 4)
    between = slot.width - sum(_sides(size, number, words.stars, note))
    label = "" if number else words.label
    if label:
        lead = set_sentence(setter, style, label, 1.2 * size, between, 3.3 * size, True, balanced=True)
        below = set_sentence(setter, style, instructions, size, slot.width, 4 * size, balanced=True)
    else:
        # A little smaller on one line is better than full size on two.
        for height in (1.4 * size, 4 * size):
            lead = set_sentence(setter, style, instructions, size, between, height, not titled, True)
            if lead.words.size >= 0.75 * size and len(lead.words.lines) == 1:
                break
        below = NO_SENTENCE
    banner = Banner(
        setter, slot.width, size, number, words.stars, note, lead, bool(label) or not titled, below
    )
    return banner if banner.height < slot.height / 3 else None


def _sides(size: float, number: str, stars: int, note: Paragraph) -> tuple[float, float]:
    """The widths that are kept for the badge, and for the stars and the small print."""
    far = max(STAR * size * STARS_WIDTH if stars else 0, note.width)
    return (BADGE + 0.5) * size if number else 0, far + size / 2 if far else 0
