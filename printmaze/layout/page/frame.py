"""What surrounds a page's mazes: margins, header, lines to write on, footer and page number."""

from functools import lru_cache
from typing import NamedTuple

from printmaze.errors import JobError
from printmaze.graphics.marks import Mark
from printmaze.job.data import keyword
from printmaze.job.values import MM
from printmaze.layout.box import Box
from printmaze.layout.page.fields import Field, set_fields
from printmaze.layout.plan import PagePlan
from printmaze.layout.symbols import picture
from printmaze.layout.typesetting import LEADING, LEFT, QUIET, RIGHT, Typesetter
from printmaze.layout.wording import Wording
from printmaze.puzzles.specs import Pupil

FIELDS = ("name", "date", "class", "time")
OVERHANG = 1.0  # points that a letter may reach beyond its line


class Margins(NamedTuple):
    top: float
    bottom: float
    inner: float
    outer: float


class Heading(NamedTuple):
    """The words at the top of a page. Most pages of a job have the same, which is then set only once."""

    header: str = ""
    byline: str = ""
    section: str = ""
    intro: str = ""
    fields: tuple[Field, ...] = ()


class Frame:
    def __init__(self, wording: Wording, margins: Margins) -> None:
        self.wording, self.job = wording, wording.job
        width, height = self.job.paper
        top, bottom, inner, outer = (margin + OVERHANG for margin in margins)
        self._boxes = (
            Box(inner, top, width - outer, height - bottom),
            Box(outer, top, width - inner, height - bottom),
        )
        if min(self._boxes[0].width, self._boxes[0].height) < 15 * MM:
            most = int((min(width, height) / MM - 15) / 4)
            raise JobError(
                f"the margins leave no room on the page; use margins of {most}mm or less",
                "page.margins",
                "page.size",
            )
        self._head = lru_cache(8)(self._set_head)

    def bound_on_right(self, number: int) -> bool:
        return (self.job.two_sided and number % 2 == 0) != self.job.right_to_left

    def box(self, number: int) -> Box:
        """Inside the margins."""
        return self._boxes[self.bound_on_right(number)]

    def around(self, leaf: PagePlan, pupil: Pupil, numbered: bool) -> tuple[list[Mark], Box]:
        """The frame's marks, and the room that they leave."""
        setter, box = self.wording.setter(leaf.puzzles[0].spec.style), self.box(leaf.number)
        marks: list[Mark] = []
        if leaf.kind in ("puzzles", "keys"):
            head, box = self._head(self._heading(leaf, pupil), box, setter)
            marks += head
        text = self._fill(self.job.page.footer, leaf, pupil)
        if not (text or numbered):
            return marks, box
        outer, size = LEFT if self.bound_on_right(leaf.number) else RIGHT, setter.small
        number = setter.block(str(leaf.number) * numbered, 1.25 * size if self.job.book else size, box.width)
        footer = setter.block(text, size, box.width - number.width - 2 * number.size)
        marks += number.marks(box.trimmed(box.height - number.height), outer)
        marks += footer.marks(box.trimmed(box.height - footer.height), 1 - outer, QUIET)
        return marks, box.trimmed(bottom=max(number.height, footer.height) + size / 2)

    def _fill(self, template: str, leaf: PagePlan, pupil: Pupil) -> str:
        if self.job.roster and not pupil.name and "{name}" in template:
            return ""  # the teacher's key is nobody's page
        return self.wording.fill(template, leaf.puzzles[0], page=str(leaf.number))

    def _heading(self, leaf: PagePlan, pupil: Pupil) -> Heading:
        job, word, section = self.job, self.wording.word, leaf.puzzles[0].spec.section
        header = "" if job.book else job.title
        if job.page.header is not None:
            header = self._fill(job.page.header, leaf, pupil)
        if leaf.kind == "keys":
            one_section = leaf.puzzles[-1].spec.section is section and not job.roster
            return Heading(
                header, section=" · ".join(filter(None, [word("answers"), section.title * one_section]))
            )
        names = [keyword(field) if keyword(field) in FIELDS else field for field in job.page.fields]
        if pupil.name and "name" not in names:
            names.insert(0, "name")
        fields = tuple(
            Field(word(name) if name in FIELDS else name, pupil.shown * (name == "name"))
            for name in names
            if name
        )
        if job.book:
            return Heading(header, fields=fields)
        byline = " · ".join(filter(None, (job.subtitle, job.author)))
        return Heading(header, byline, section.title, section.intro * leaf.first, fields)

    def _set_head(self, heading: Heading, box: Box, setter: Typesetter) -> tuple[list[Mark], Box]:
        marks: list[Mark] = []
        whole, words, logo_height = box, box, 0.0
        if logo := self.job.page.logo:
            logo_height = min(2 * setter.large, box.width / 6)
            edge = box.width - logo_height * (1 if isinstance(logo, str) else 2)  # an image may be wide
            corner = box.along(edge, box.width, setter.right_to_left).trimmed(bottom=box.height - logo_height)
            marks.append(picture(logo, corner, align=setter.end))
            words = box.along(0, edge - setter.small, setter.right_to_left)
        running = bool(self.job.book)  # a book's header is a quiet running head
        for text, size, bold, share in (
            (heading.header, setter.small if running else setter.large, not running, 0.11),
            (heading.byline, setter.body, False, 0.06),
            (heading.section, setter.body if heading.header or running else setter.large, True, 0.08),
            (heading.intro, setter.body, False, 0.2),
        ):
            block = setter.block(text, size, words.width, max(share * whole.height, size * LEADING), bold)
            marks += block.marks(words, setter.start)
            words = words.trimmed(block.height)
        box = box.trimmed(max(logo_height, words.top - box.top))
        if heading.fields:
            lines, box = set_fields(heading.fields, box, setter)
            marks += lines
        return marks, box.trimmed(setter.body * bool(marks))
