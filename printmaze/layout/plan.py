"""What goes on which page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from math import ceil
from typing import Literal, NamedTuple

from printmaze.grids.tilings import Size
from printmaze.job.model import Job, OwnPage
from printmaze.puzzles.making import Puzzle
from printmaze.puzzles.slots import arrangement, capacity
from printmaze.puzzles.specs import Pupil, Section


class Arrangement(NamedTuple):
    """How mazes share a page."""

    size: Size  # columns and rows
    most: int


@dataclass(eq=False)
class PagePlan:
    """A planned page."""

    kind: Literal["puzzles", "keys", "opener", "answers", "matter", "blank"]
    puzzles: Sequence[Puzzle] = ()  # on it, or in the section that it opens
    size: Size = (1, 1)
    first: bool = False  # of its section, its keys or its contents
    matter: OwnPage | None = None
    position: int = 0  # among the pages of a contents that needs several
    number: int = 0  # counted from the start of its copy


@dataclass
class Copy:
    """Pages that are numbered, and handed out, together: a book, one pupil's sheets, or the teacher's key."""

    job: Job
    pupil: Pupil = field(default_factory=Pupil)
    leaves: list[PagePlan] = field(default_factory=list)

    def add(self, leaf: PagePlan) -> None:
        leaf.number = len(self.leaves) + 1
        self.leaves.append(leaf)

    def contents(self) -> list[tuple[str, int]]:
        """The titled sections, or else the mazes as a whole, then the answers, each with its first page."""
        openers = (leaf for leaf in self.leaves if leaf.kind == "opener")
        entries = [(title, leaf.number) for leaf in openers if (title := leaf.puzzles[0].spec.section.title)]
        if not entries:
            first = next(leaf for leaf in self.leaves if leaf.kind in ("opener", "puzzles"))
            entries.append((self.job.word("mazes"), first.number))
        if self.job.answers_place == "end":
            entries += [
                (self.job.word("answers"), leaf.number) for leaf in self.leaves if leaf.kind == "answers"
            ]
        return entries

    def new_sheet(self) -> None:
        """Make the next page a front, which in a book is a right-hand page."""
        if self.job.two_sided and len(self.leaves) % 2:
            self.add(PagePlan("blank"))


class Plan(NamedTuple):
    main: list[Copy]
    answers: Copy | None  # in a file of their own

    @property
    def pages(self) -> int:
        return sum(len(copy.leaves) for copy in self.main)


@dataclass(frozen=True)
class Planner:
    job: Job
    key_spread: Callable[[Sequence[Puzzle]], Arrangement]
    contents_rows: int  # on one page
    last_page_blank: bool

    def plan(self, puzzles: Sequence[Puzzle]) -> Plan:
        job, place = self.job, self.job.answers_place
        copies = [
            self._copy(pupil, list(own)) for pupil, own in groupby(puzzles, lambda puzzle: puzzle.spec.pupil)
        ]
        if not (place == "separate" or (place == "end" and job.roster)):
            return Plan(copies, None)
        keys = Copy(job)
        # A class's keys run on from pupil to pupil, to save the teacher paper.
        self._add_keys(keys, [puzzles] if job.roster else _by_section(puzzles))
        if place == "separate":
            return Plan(copies, keys)
        self._close(keys)
        return Plan([*copies, keys], None)

    def _copy(self, pupil: Pupil, puzzles: list[Puzzle]) -> Copy:
        job, book, place = self.job, self.job.book, self.job.answers_place
        copy, runs = Copy(job, pupil), _by_section(puzzles)
        self._add_matter(copy, self._front(), puzzles)
        for run in runs:
            self._add_section(copy, run[0].spec.section, run)
            if place == "section":
                self._add_answers(copy, [run])
        if place == "end" and not job.roster:
            self._add_answers(copy, runs)
        self._add_matter(copy, book.back if book else (), puzzles)
        self._close(copy)
        return copy

    def _front(self) -> Sequence[OwnPage]:
        book = self.job.book
        if not book or "front" in book.model_fields_set:
            return book.front if book else ()
        usual = ["title", "copyright", "instructions"]
        if any(section.title for section in self.job.sections):
            usual.append("contents")
        return [OwnPage.model_construct(built_in=name) for name in usual]

    def _close(self, copy: Copy) -> None:
        book = self.job.book
        if self.last_page_blank and copy.leaves[-1].kind != "blank":
            copy.add(PagePlan("blank"))
        if book or self.job.roster:
            copy.new_sheet()
        while book and book.booklet and len(copy.leaves) % 4:
            copy.add(PagePlan("blank"))

    def _add_matter(self, copy: Copy, pages: Sequence[OwnPage], puzzles: list[Puzzle]) -> None:
        job = self.job
        entries = sum(bool(section.title) for section in job.sections) or 1
        entries += job.answers_place == "end" and not job.roster
        for page in pages:
            if not (page.built_in == "copyright" and copy.leaves and copy.leaves[-1].kind == "matter"):
                copy.new_sheet()  # only the copyright belongs on the back of another page
            for position in range(ceil(entries / self.contents_rows) if page.built_in == "contents" else 1):
                copy.add(PagePlan("matter", puzzles, first=position == 0, matter=page, position=position))

    def _add_section(self, copy: Copy, section: Section, puzzles: Sequence[Puzzle]) -> None:
        job, book = self.job, self.job.book
        if book or (copy.leaves and copy.leaves[-1].kind == "keys"):
            copy.new_sheet()
        if book and (section.title or section.intro):
            copy.add(PagePlan("opener", puzzles))
        size, most = arrangement(section.mazes.per_page, job.paper), capacity(section.mazes.per_page)
        for start in range(0, len(puzzles), most):
            if (book and book.blank_backs) or job.answers_place == "next":
                copy.new_sheet()
            copy.add(PagePlan("puzzles", puzzles[start : start + most], size, first=start == 0))
            if job.answers_place == "next":
                self._add_answers(copy, [puzzles[start : start + most]])

    def _add_answers(self, copy: Copy, runs: list[Sequence[Puzzle]]) -> None:
        """Keys among the puzzles: never on the back of one and, in a book, never facing their own."""
        copy.new_sheet()
        if self.job.book and (self.job.answers_place == "end" or copy.leaves[-1].kind == "puzzles"):
            copy.add(PagePlan("answers", runs[0]))
            copy.new_sheet()
        self._add_keys(copy, runs)

    def _add_keys(self, copy: Copy, runs: list[Sequence[Puzzle]]) -> None:
        for run in runs:
            size, most = self.key_spread(run)
            for start in range(0, len(run), most):
                copy.add(PagePlan("keys", run[start : start + most], size, first=start == 0))


def _by_section(puzzles: Sequence[Puzzle]) -> list[Sequence[Puzzle]]:
    return [list(run) for _, run in groupby(puzzles, lambda puzzle: puzzle.spec.section.position)]
