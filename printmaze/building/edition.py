"""The files of one job, page by page. A page is laid out, and its mazes carved, only when asked for."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from printmaze.building.misfits import misfits_of, refuse, too_large_for_paper
from printmaze.building.names import crop_path, sibling
from printmaze.errors import JobError
from printmaze.graphics.marks import ColorSpace, Document, Page
from printmaze.job.task import Task
from printmaze.layout.book.order import Copy
from printmaze.layout.book.pages import LaidOut, PageMaker, Pages
from printmaze.layout.book.plan import Plan, plan_of
from printmaze.layout.book.survey import Survey
from printmaze.output.pdf import to_pdf
from printmaze.printers import PRINTERS, runs_backward
from printmaze.puzzles.making import Puzzles
from printmaze.puzzles.specs import Spec


class Spot(NamedTuple):
    """Where a maze is printed. Its box is left, bottom, right, top, with y running up as in PDF."""

    file: Path
    page: int
    box: tuple[float, float, float, float]
    scale: float  # points to a unit of its grid


class Edition:
    def __init__(self, plan: Plan, puzzles: Puzzles, files: dict[Path, list[PageMaker]]) -> None:
        self.task, self.plan, self.puzzles, self.files = plan.task, plan, puzzles, files
        # Filled in as pages are laid out.
        self.puzzle_spots: dict[Spec, Spot] = {}
        self.key_spots: dict[Spec, Spot] = {}

    def page(self, path: Path, number: int) -> Page:
        """Pages count from 1."""
        with self.task.blame():
            if not 1 <= number <= len(self.files[path]):
                raise JobError(f"there is no page {number}; {path.name} has {len(self.files[path])}")
            try:
                page, mazes = self.files[path][number - 1].lay_out()
            except JobError:
                refuse(self.task, misfits_of(self.task) or self.puzzles.unmade[-1:])
                raise
        if self._ink(path) == "grey":
            from printmaze.layout.rules.ink import note_colors

            note_colors(self.task, page)
        for spec, solved, (left, top, right, bottom), scale in mazes:
            spots = self.key_spots if solved else self.puzzle_spots
            spots[spec] = Spot(path, number, (left, page.height - bottom, right, page.height - top), scale)
        return page

    def pages(self, path: Path) -> Iterator[Page]:
        return (self.page(path, number) for number in range(1, len(self.files[path]) + 1))

    def whole(self, path: Path) -> bytes:
        """Each page comes as soon as its mazes are made, so a key does not wait for the other puzzles."""
        makers = dict(enumerate(self.files[path], 1))
        numbers = sorted(makers, key=lambda number: makers[number].waits_for)
        document = self._document(path, (self.page(path, number) for number in numbers))
        return to_pdf(document._replace(numbers=numbers), self.puzzles.encoded)

    def excerpt(self, path: Path, pages: Iterable[Page]) -> bytes:
        """Some of a file's pages as a PDF, without their links to the others."""
        return to_pdf(self._document(path, (page._replace(links=()) for page in pages)), self.puzzles.encoded)

    def _document(self, path: Path, pages: Iterable[Page]) -> Document:
        """With what the file says of itself."""
        job = self.task.job
        credits = (job.title, job.author) if not job.commercial else ("", "")  # KDP asks for no metadata
        right_to_left = job.right_to_left and not (runs_backward(job) and path == self.task.output)
        return Document(
            pages, *credits, job.language, right_to_left, ink=self._ink(path), duplex=self._duplex(path)
        )

    def _ink(self, path: Path) -> ColorSpace:
        job = self.task.job
        if not job.commercial or path.suffix.lower() != ".pdf":
            return "rgb"
        if job.black_ink and path != sibling(self.task, "cover"):
            return "grey"
        return "cmyk" if PRINTERS[job.printer].cmyk else "rgb"

    def _duplex(self, path: Path) -> str:
        """Sheets turn about their upright edge, as a book's pages do."""
        job = self.task.job
        if job.commercial or path == sibling(self.task, "cover"):
            return ""
        folded = job.book and job.book.booklet and path == self.task.output
        if not (job.two_sided or folded):
            return "Simplex"
        (width, height), (columns, rows) = job.paper, (2, 1) if folded else job.pieces
        if path == sibling(self.task, "answers"):
            (width, height), (columns, rows) = job.key_paper, (1, 1)
        return "DuplexFlipShortEdge" if columns * width > rows * height else "DuplexFlipLongEdge"


def edition_of(task: Task, format: str = "pdf") -> Edition:
    with task.blame():
        if task.job.book:
            from printmaze.layout.rules.book_keys import check_book

            check_book(task, task.job.book)
        plan = plan_of(task)
    refuse(task, too_large_for_paper(task, plan.specs))
    puzzles = Puzzles(task, plan.specs, Survey(plan).carved_misfit)
    pages = Pages(plan, puzzles.__getitem__)
    return Edition(plan, puzzles, _paged(pages) if format == "pdf" else _cropped(pages, format))


def _paged(pages: Pages) -> dict[Path, list[PageMaker]]:
    plan, task, book = pages.plan, pages.plan.task, pages.plan.task.job.book

    def makers(copies: list[Copy], folded: bool = False) -> list[PageMaker]:
        if task.job.page.per_sheet > 1:
            from printmaze.layout.book.imposition import sheets

            return sheets(task.job, copies, pages.maker)
        each = ([pages.maker(copy, page) for page in copy.pages] for copy in copies)
        if folded:
            from printmaze.layout.book.imposition import booklet

            each = (booklet(task.job, own) for own in each)
        return [maker for own in each for maker in own]

    files = {task.output: makers(plan.copies.main, folded=bool(book and book.booklet))}
    if runs_backward(task.job):
        files[task.output].reverse()
    if plan.copies.answers:
        files[sibling(task, "answers")] = makers([plan.copies.answers])
    if book and book.is_download:
        from printmaze.layout.book.download import download_pages

        files[task.output] = download_pages(pages)
    if book and book.cover_file:
        from printmaze.layout.book.cover import CoverPage

        cover = CoverPage(plan, book.cover_file, pages.puzzle_of)
        files[sibling(task, "cover")] = [PageMaker(lambda: LaidOut(cover.page(), []))]
    if not task.job.commercial:
        return files
    # A printer's rules read each page before it is written.
    return {
        path: [maker._replace(lay_out=cache(maker.lay_out)) for maker in own] for path, own in files.items()
    }


def _cropped(pages: Pages, format: str) -> dict[Path, list[PageMaker]]:
    """A file for each maze, and one for each key."""
    task, files = pages.plan.task, dict[Path, list[PageMaker]]()
    for page in (page for copy in pages.plan.copies.main for page in copy.pages if page.holds == "puzzles"):
        for spec in page.specs:
            for solved in (False, True) if spec.shows else (False,):
                path = crop_path(task, spec.pupil, spec.number, solved, format)
                files[path] = [PageMaker(partial(pages.cropped, page, spec, solved))]
    return files
