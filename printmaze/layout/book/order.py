"""The order of a job's pages."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import groupby
from math import ceil
from typing import NamedTuple

from printmaze.job.model import Job, OwnPage
from printmaze.layout.page.planned import Arrangement, PagePlan
from printmaze.printers import PRINTERS, runs_backward
from printmaze.puzzles.nominal_page import MANY, Paper
from printmaze.puzzles.pupils import Pupil
from printmaze.puzzles.sections import Section
from printmaze.puzzles.specs import Spec

GROWN_UP = 8  # the level from which a book is not taken to be for children
CERTIFICATE = OwnPage.model_construct(built_in="certificate")
FRONT_COVER = OwnPage.model_construct(built_in="cover")


class Copy:
    """Pages that are numbered, and handed out, together: a book, one pupil's sheets, or the teacher's key."""

    def __init__(self, job: Job, pupil: Pupil | None = None) -> None:
        self.job, self.pupil = job, pupil or Pupil()
        self.pages: list[PagePlan] = []

    def add(self, *pages: PagePlan) -> None:
        for page in pages:
            page.number, page.pupil = len(self.pages) + 1, self.pupil
            self.pages.append(page)

    @cached_property
    def has_several_pages(self) -> bool:
        return sum(page.holds != "blank" for page in self.pages) > 1

    def contents_on(self, page: PagePlan, rows: int) -> list[tuple[str, int]]:
        """The titled sections, or else the mazes as a whole, then the answers, each with its first page."""
        openers = (own for own in self.pages if own.holds == "opener")
        entries = [(title, own.number) for own in openers if (title := own.specs[0].section.title)]
        if not entries:
            first = next(own for own in self.pages if own.holds in ("opener", "puzzles"))
            entries.append((self.job.word("mazes"), first.number))
        answers = (own for own in self.pages if own.holds == "answers" and self.job.answers_place == "end")
        entries += [(self.job.word("answers"), own.number) for own in answers]
        return entries[page.position * rows :][:rows]

    def facing(self, page: PagePlan) -> PagePlan:
        """The other page of its spread. The last page has none, and goes with the one before it."""
        is_left = page.number % 2 == 0 and page.number < len(self.pages)
        return self.pages[page.number if is_left else max(0, page.number - 2)]

    def is_for_printer(self, page: PagePlan) -> bool:
        """Whether it ends the PDF, for a printer who puts a barcode there."""
        last = self.pages[0 if runs_backward(self.job) else -1]
        return PRINTERS[self.job.printer].last_page_blank and page is last

    def new_sheet(self) -> None:
        """Make the next page a front, which in a book is a right-hand page."""
        if self.job.two_sided and len(self.pages) % 2:
            self.add(PagePlan("blank"))


class Copies(NamedTuple):
    main: list[Copy]
    answers: Copy | None  # in a file of their own

    @property
    def page_count(self) -> int:
        return sum(len(copy.pages) for copy in self.main)


class PageOrder(NamedTuple):
    job: Job
    key_pages: Callable[[Sequence[Sequence[Spec]]], list[PagePlan]]
    contents_rows: int  # on one page

    def copies(self, specs: Sequence[Spec]) -> Copies:
        job, place = self.job, self.job.answers_place
        copies = [self._copy(pupil, list(own)) for pupil, own in groupby(specs, lambda spec: spec.pupil)]
        if not (place == "separate" or (place == "end" and job.roster)):
            return Copies(copies, None)
        keys = Copy(job)
        # A class's keys run on from pupil to pupil, to save the teacher paper.
        keys.add(*self.key_pages([specs] if job.roster else _by_section(specs)))
        if place == "separate":
            return Copies(copies, keys)
        self._close(keys)
        return Copies([*copies, keys], None)

    def _copy(self, pupil: Pupil, specs: list[Spec]) -> Copy:
        job, book, place = self.job, self.job.book, self.job.answers_place
        copy, runs = Copy(job, pupil), _by_section(specs)
        if PRINTERS[job.printer].last_page_blank and runs_backward(job):
            copy.add(PagePlan("blank"))  # the last page of the PDF is the first that the reader meets
            copy.new_sheet()
        if book and book.is_download:  # it is counted, so that a viewer's page numbers are the printed ones
            self._add_matter(copy, [FRONT_COVER], specs)
        self._add_matter(copy, self._front(), specs)
        for run in runs:
            self._add_section(copy, run)
            if place == "section":
                self._add_answers(copy, [run])
        if place == "end" and not job.roster:
            self._add_answers(copy, runs)
        self._add_matter(copy, self._back(specs), specs)
        self._close(copy)
        return copy

    def _front(self) -> Sequence[OwnPage]:
        book = self.job.book
        if not book:
            return ()
        usual = ["title", "copyright", "instructions"]
        if any(section.title for section in self.job.sections):
            usual.append("contents")
        given = "front" in book.model_fields_set
        pages = book.front if given else [OwnPage.model_construct(built_in=name) for name in usual]
        return [page for page in pages if not (page.built_in == "copyright" and book.has_notice_under_title)]

    def _back(self, specs: list[Spec]) -> Sequence[OwnPage]:
        job, book = self.job, self.job.book
        if not book or book.back or "back" in book.model_fields_set:
            return book.back if book else ()
        if not (job.theme or any(section.theme for section in job.sections)):
            return ()
        from printmaze.layout.book.cast import cast_of

        cast = cast_of(specs)
        return [CERTIFICATE] if cast.has_pictures and cast.level < GROWN_UP else ()

    def _close(self, copy: Copy) -> None:
        job, book = self.job, self.job.book
        if PRINTERS[job.printer].last_page_blank and not runs_backward(job):
            copy.add(PagePlan("blank"))
        if book or job.roster:
            copy.new_sheet()
        while book and book.booklet and len(copy.pages) % 4:
            copy.add(PagePlan("blank"))

    def _add_matter(self, copy: Copy, pages: Sequence[OwnPage], specs: list[Spec]) -> None:
        job = self.job
        entries = sum(bool(section.title) for section in job.sections) or 1
        if job.answers_place == "end" and not job.roster:
            entries += 1
        for page in pages:
            if not (page.built_in == "copyright" and copy.pages and copy.pages[-1].holds == "matter"):
                copy.new_sheet()  # only the copyright belongs on the back of another page
            for position in range(ceil(entries / self.contents_rows) if page.built_in == "contents" else 1):
                copy.add(PagePlan("matter", specs, first=position == 0, matter=page, position=position))

    def _add_section(self, copy: Copy, specs: Sequence[Spec]) -> None:
        job, book, section = self.job, self.job.book, specs[0].section
        if book or (copy.pages and copy.pages[-1].holds == "keys"):
            copy.new_sheet()
        if book and (section.title or section.intro or section.image):
            copy.add(PagePlan("opener", specs))
        size, most = _arrangement(section, job.paper)
        for start in range(0, len(specs), most):
            if (book and book.blank_backs) or job.answers_place == "next":
                copy.new_sheet()
            copy.add(PagePlan("puzzles", specs[start : start + most], size, first=start == 0))
            if job.answers_place == "next":
                self._add_answers(copy, [specs[start : start + most]])

    def _add_answers(self, copy: Copy, runs: list[Sequence[Spec]]) -> None:
        """Keys among the puzzles: never on the back of one and, in a book, never facing their own."""
        copy.new_sheet()
        book, place = self.job.book, self.job.answers_place
        may_face = book and copy.pages[-1].holds == "puzzles" and not (book.is_download and place == "next")
        if may_face or (book and place == "end"):
            copy.add(PagePlan("answers", runs[0]))
            copy.new_sheet()
        copy.add(*self.key_pages(runs))


def _arrangement(section: Section, paper: Paper) -> Arrangement:
    """A spelling list that would leave much of a sheet empty is spread over it, in larger slots."""
    per_page = section.mazes.per_page
    asked = Arrangement.of(per_page, paper)
    if section.mazes.count or not isinstance(per_page, int) or per_page < MANY:
        return asked
    spread = Arrangement.of(ceil(section.total / ceil(section.total / per_page)), paper)
    (columns, rows), (most_columns, most_rows) = spread.size, asked.size
    return spread if spread.size != asked.size and columns <= most_columns and rows <= most_rows else asked


def _by_section(specs: Sequence[Spec]) -> list[Sequence[Spec]]:
    return [list(run) for _, run in groupby(specs, lambda spec: spec.section.position)]
