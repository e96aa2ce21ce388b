"""What surrounds a page's mazes: margins, header, lines to write on, footer and page number."""

from functools import lru_cache
from typing import NamedTuple

from printmaze.drawing.marks import Mark
from printmaze.errors import JobError
from printmaze.job.data import keyword
from printmaze.job.values import MM
from printmaze.layout.box import Box
from printmaze.layout.panels import Voice
from printmaze.layout.plan import Leaf
from printmaze.layout.symbols import picture, rule
from printmaze.layout.typesetting import LEADING, LEFT, QUIET, RIGHT, Typesetter
from printmaze.puzzles.briefs import Owner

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
    fields: tuple[tuple[str, str], ...] = ()  # each with what is already written on its line


class Frame:
    def __init__(self, voice: Voice, margins: Margins) -> None:
        self.voice, self.job = voice, voice.job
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

    def around(self, leaf: Leaf, owner: Owner, numbered: bool) -> tuple[list[Mark], Box]:
        """The frame's marks, and the room that they leave."""
        setter, box = self.voice.setter(leaf.puzzles[0].brief.look), self.box(leaf.number)
        head, box = (
            self._head(self._heading(leaf, owner), box, setter)
            if leaf.kind in ("puzzles", "keys")
            else ([], box)
        )
        text = self._fill(self.job.page.footer, leaf, owner)
        if not (text or numbered):
            return list(head), box
        outer = LEFT if self.bound_on_right(leaf.number) else RIGHT
        number = setter.block(
            str(leaf.number) if numbered else "",
            1.25 * setter.small if self.job.book else setter.small,
            box.width,
        )
        footer = setter.block(text, setter.small, box.width - number.width - 2 * number.size)
        height = max(number.height, footer.height)
        marks = head + number.marks(box.trimmed(box.height - number.height), outer)
        if text:
            marks += footer.marks(box.trimmed(box.height - footer.height), 1 - outer, QUIET)
        return marks, box.trimmed(bottom=height + setter.small / 2)

    def _fill(self, template: str, leaf: Leaf, owner: Owner) -> str:
        if self.job.roster and not owner.name and "{name}" in template:
            return ""  # the teacher's key is nobody's page
        return self.voice.fill(template, leaf.puzzles[0], page=str(leaf.number))

    def _heading(self, leaf: Leaf, owner: Owner) -> Heading:
        job, word, part = self.job, self.voice.word, leaf.puzzles[0].brief.part
        header = (
            self._fill(job.page.header, leaf, owner)
            if job.page.header is not None
            else ""
            if job.book
            else job.title
        )
        if leaf.kind == "keys":
            one_part = leaf.puzzles[-1].brief.part is part and not job.roster
            return Heading(header, section=" · ".join(filter(None, [word("answers"), part.title * one_part])))
        names = [keyword(field) if keyword(field) in FIELDS else field for field in job.page.fields]
        if owner.name and "name" not in names:
            names.insert(0, "name")
        fields = tuple(
            (word(name) if name in FIELDS else name, owner.shown * (name == "name")) for name in names if name
        )
        if job.book:
            return Heading(header, fields=fields)
        byline = " · ".join(filter(None, (job.subtitle, job.author)))
        return Heading(header, byline, part.title, part.intro * leaf.first, fields)

    def _set_head(self, heading: Heading, box: Box, setter: Typesetter) -> tuple[list[Mark], Box]:
        marks: list[Mark] = []
        whole, words, least = box, box, 0.0
        if logo := self.job.page.logo:
            least = min(2 * setter.large, box.width / 6)
            wide = least if isinstance(logo, str) else 2 * least
            left = box.left if setter.right_to_left else box.right - wide
            marks.append(picture(logo, Box(left, box.top, left + wide, box.top + least), align=setter.end))
            words = box.inset((wide + setter.small) / 2, 0).moved(
                (wide + setter.small) * (setter.start - 0.5)
            )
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
        box = box.trimmed(max(least, words.top - box.top))
        if heading.fields:
            box = _write_in_lines(marks, heading.fields, box, setter)
        return marks, box.trimmed(setter.body * bool(marks))


def _write_in_lines(
    marks: list[Mark], fields: tuple[tuple[str, str], ...], box: Box, setter: Typesetter
) -> Box:
    """Add the fields to `marks`, as many to a row as leave room to write. Gives the room below them."""
    size = setter.body
    most = max(1, int(box.width / (12 * size)))
    per_row = -(-len(fields) // -(-len(fields) // most))
    for start in range(0, len(fields), per_row):
        row = fields[start : start + per_row]
        # The first field is usually a name, which needs the longest line.
        shares = [1.7 if index == 0 and start == 0 and len(row) > 1 else 1 for index in range(len(row))]
        unit = min((box.width - size * (len(row) - 1)) / sum(shares), 24 * size)
        box, offset, height = box.trimmed(0.7 * size), 0.0, 0.0
        for (label, written), share in zip(row, shares, strict=True):
            name = setter.block(label, size, 0.6 * unit * share, 2 * size * LEADING)
            spans = (offset, offset + name.width), (offset + name.width + size / 2, offset + unit * share)
            label_box, line_box = (
                Box(box.right - far, box.top, box.right - near, box.bottom)
                if setter.right_to_left
                else Box(box.left + near, box.top, box.left + far, box.bottom)
                for near, far in spans
            )
            entry = setter.block(written, size, line_box.width - size / 2, size * LEADING, bold=True)
            depth = max(name.height, entry.height, size * LEADING)
            marks += name.marks(label_box.trimmed(depth - name.height), setter.start)
            marks += entry.marks(line_box.inset(size / 4, 0).trimmed(depth - entry.height), setter.start)
            marks.append(rule(line_box.left, line_box.right, box.top + depth - 0.06 * size))
            offset, height = offset + unit * share + size, max(height, depth)
        box = box.trimmed(height)
    return box.trimmed(size / 3)
