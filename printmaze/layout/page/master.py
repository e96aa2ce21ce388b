"""The master page, which surrounds the mazes: margins, header, lines to write on, footer and page number."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from printmaze.errors import JobError
from printmaze.graphics.marks import BLACK, Color, Mark
from printmaze.graphics.pictures import ArtStyle
from printmaze.job.data import keyword
from printmaze.layout.box import Box
from printmaze.layout.page.background import background_marks, bleed_of, ground_mark
from printmaze.layout.page.fields import WritingLine, set_fields
from printmaze.layout.page.planned import PagePlan
from printmaze.layout.picture_marks import picture
from printmaze.layout.typesetting import CENTRE, LEADING, LEFT, QUIET, RIGHT, Typesetter
from printmaze.layout.wording import Wording, joined
from printmaze.puzzles.nominal_page import Paper
from printmaze.puzzles.puzzle import PuzzleSource
from printmaze.units import MM

FIELDS = ("name", "date", "class", "time")
OVERHANG = 1.0  # points that a letter may reach beyond its line


class Margins(NamedTuple):
    top: float
    bottom: float
    inner: float
    outer: float


class PageHead(NamedTuple):
    """The words at the top of a page. Most pages of a job have the same, which is then set only once."""

    header: str = ""
    byline: str = ""
    section: str = ""
    intro: str = ""
    fields: tuple[WritingLine, ...] = ()


class MasterPage:
    def __init__(self, wording: Wording, margins: Margins) -> None:
        self.wording, self.job, self.margins = wording, wording.job, margins
        self.bleed = bleed_of(self.job)
        self._paper, self._key_paper = self.job.paper, self.job.key_paper
        # Most pages of a job share these.
        self._ground, self._head = lru_cache(8)(self._set_ground), lru_cache(8)(self._set_head)

    def bound_on_right(self, number: int) -> bool:
        return (self.job.two_sided and number % 2 == 0) != self.job.right_to_left

    def paper(self, page: PagePlan) -> Paper:
        return self._key_paper if page.holds == "keys" else self._paper

    def box(self, number: int, paper: Paper | None = None) -> Box:
        """Inside the margins."""
        width, height = paper or self.job.paper
        top, bottom, inner, outer = (margin + OVERHANG for margin in self.margins)
        left, right = (outer, inner) if self.bound_on_right(number) else (inner, outer)
        box = Box(left, top, width - right, height - bottom)
        if min(box.width, box.height) < 15 * MM:
            most = int((min(width, height) / MM - 15) / 4)
            message = f"the margins leave no room on the page; use margins of {most}mm or less"
            raise JobError(message, "page.margins", "page.size")
        return box

    def sheet(self, number: int) -> Box:
        """The whole page with its bleed, from the corner of the trimmed page."""
        (width, height), bleed = self.job.paper, self.bleed
        left, right = (bleed, 0) if self.bound_on_right(number) else (0, bleed)
        return Box(-left, -bleed, width + right, height + bleed)

    def reach(self, number: int) -> Box:
        """What a background may fill. A printer takes nothing at the edge of a page that has no bleed."""
        return self.box(number) if self.job.commercial and not self.bleed else self.sheet(number)

    def ground(self, page: PagePlan) -> tuple[list[Mark], Box]:
        """The page's background, and the room on it."""
        marks, box = self._ground(page.number % 2, self.paper(page), self._background(page))
        return marks.copy(), box

    def _set_ground(self, side: int, paper: Paper, background: Color | Path | None) -> tuple[list[Mark], Box]:
        box = self.box(side, paper)
        return background_marks(background, self.reach(side), box) if background else ([], box)

    def blank(self, number: int, facing: PagePlan) -> list[Mark]:
        """A background that runs off the edges goes on across the spread. A panel would look unfinished."""
        background = self._background(facing)
        return [ground_mark(background, self.sheet(number))] if background and self.bleed else []

    def _background(self, page: PagePlan) -> Color | Path | None:
        if page.holds == "keys" and not self.job.book:  # to spare a teacher's ink
            return None
        if page.holds in ("puzzles", "opener"):
            return page.specs[0].style.background
        return self.job.style.background[0]

    def around(self, page: PagePlan, numbered: bool, puzzle_of: PuzzleSource) -> tuple[list[Mark], Box]:
        """Its marks on a page, and the room that they leave."""
        style = page.specs[0].style
        setter, (marks, box) = self.wording.setter(style), self.ground(page)
        child = self.wording.child_size(page.specs[0])
        if page.has_mazes:
            # Large words would crowd small mazes, and a key is for a grown-up.
            alone = page.holds == "puzzles" and page.size == (1, 1)
            roomy = alone and min(box.width, box.height) > 13 * child
            head, box = self._head(
                self._heading(page, puzzle_of), box, setter, style.art, child if roomy else 0
            )
            marks += head
        text = self._fill(self.job.page.footer, page, puzzle_of)
        if not (text or numbered):
            return marks, box
        outer, inner = (LEFT, RIGHT) if self.bound_on_right(page.number) else (RIGHT, LEFT)
        size, digits = setter.small, str(page.number) if numbered else ""
        number_size = max(0.55 * child, 1.25 * size if self.job.book else size)
        number = setter.paragraph(digits, number_size, box.width, heading=bool(child))
        marks += number.marks(box.foot(number.height), outer, setter.accent)
        height = number.height
        if text:
            footer = setter.paragraph(text, size, box.width - number.width - 2 * number.size)
            marks += footer.marks(box.foot(footer.height), inner, QUIET)
            height = max(height, footer.height)
        return marks, box.trimmed(bottom=height + size / 2)

    def _fill(self, template: str, page: PagePlan, puzzle_of: PuzzleSource) -> str:
        if "{" not in template:
            return template
        if self.job.roster and not page.pupil.name and "{name}" in template:
            return ""  # the teacher's key is nobody's page
        return self.wording.fill(template, puzzle_of(page.specs[0]), page=str(page.number))

    def _heading(self, page: PagePlan, puzzle_of: PuzzleSource) -> PageHead:
        job, section = self.job, page.specs[0].section
        header = "" if job.book else job.title
        if job.page.header is not None:
            header = self._fill(job.page.header, page, puzzle_of)
        if page.holds == "keys":
            title = section.title if page.specs[-1].section is section and not job.roster else ""
            return PageHead(header, section=joined(self.wording.word("answers"), title))
        if job.book:
            return PageHead(header, fields=self._fields(page))
        byline, intro = joined(job.subtitle, job.author), section.intro if page.first else ""
        return PageHead(header, byline, section.title, intro, self._fields(page))

    def _fields(self, page: PagePlan) -> tuple[WritingLine, ...]:
        if not (self.job.page.fields or page.pupil.name):
            return ()
        names = [keyword(field) if keyword(field) in FIELDS else field for field in self.job.page.fields]
        if page.pupil.name and "name" not in names:
            names.insert(0, "name")
        word, written = self.wording.word, {"name": page.pupil.name}
        return tuple(
            (word(name) if name in FIELDS else name, written.get(name, "")) for name in names if name
        )

    def _set_head(
        self, heading: PageHead, box: Box, setter: Typesetter, art: ArtStyle, child: float
    ) -> tuple[list[Mark], Box]:
        """`child` is the size of a young child's type, or 0."""
        marks: list[Mark] = []
        words, logo_height, align = box, 0.0, CENTRE if child else setter.start
        if logo := self.job.page.logo:
            logo_height = min(2 * setter.large, box.width / 6)
            edge = box.width - logo_height * (1 if isinstance(logo, str) else 2)  # an image may be wide
            corner = box.along(edge, box.width, setter.right_to_left).head(logo_height)
            marks.append(picture(logo, corner, align=setter.end, art=art))
            words = box.along(0, edge - setter.small, setter.right_to_left)
        running = bool(self.job.book)  # a book's header is a quiet running head
        large = max(setter.large, min(1.35 * child, box.width / 16))
        for text, size, is_heading, share in (
            (heading.header, setter.small if running else large, not running, 0.11),
            (heading.byline, setter.body, False, 0.06),
            (heading.section, setter.body if heading.header or running else large, True, 0.08),
            (heading.intro, max(setter.body, 0.65 * child), False, 0.2),
        ):
            height = max(share * box.height, size * LEADING)
            paragraph = setter.paragraph(text, size, words.width, height, heading=is_heading)
            marks += paragraph.marks(words, align, setter.accent if is_heading else BLACK)
            words = words.trimmed(paragraph.height)
        box = box.trimmed(max(logo_height, words.top - box.top))
        if heading.fields:
            size = max(setter.body, 0.7 * child)  # a child's letters are tall
            lines, box = set_fields(heading.fields, box.trimmed(0.4 * child), setter, size)
            marks += lines
        return marks, box.trimmed(setter.body if marks else 0)
