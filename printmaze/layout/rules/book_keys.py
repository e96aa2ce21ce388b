"""What a book's keys alone can show: contradictions, which are refused, and doubts, which are told."""

from collections.abc import Iterator

from printmaze.errors import JobError
from printmaze.job.model import Job
from printmaze.job.model.book import Book
from printmaze.job.task import Task
from printmaze.layout.isbn import ean_of
from printmaze.printers import PRINTERS
from printmaze.units import INCH


def check_book(task: Task, book: Book) -> None:
    _refuse_conflicts(task.job, book)
    for doubt in _doubts(task.job, book):
        task.note(doubt)


def _refuse_conflicts(job: Job, book: Book) -> None:
    if job.page.per_sheet > 1:
        raise JobError(
            "per_sheet is for loose sheets to cut apart, not for books; "
            "remove it, or use book.booklet for two pages to a side",
            "page.per_sheet",
        )
    for name, pages in (("front", book.front), ("back", book.back)):
        if any(page.full and (page.title or page.text or not page.image) for page in pages):
            raise JobError(
                "a full page is an image alone, as in {image: map.png, full: on}; "
                "put a title or text on a page of its own",
                f"book.{name}",
            )
    if book.is_download:
        _check_download(job, book)
    if job.page.sides == 1 and (job.commercial or book.booklet):
        raise JobError(
            "a bound book is printed on both sides; use book.blank_backs instead of sides: 1",
            "page.sides",
        )
    if job.commercial and (book.booklet or job.roster):
        clash = "book.booklet" if book.booklet else "roster"
        raise JobError(f"{clash} is for printing at home; remove it, or use printer: home", clash)
    shown = "front" not in book.model_fields_set or any(
        page.built_in == "copyright" for page in book.front + book.back
    )
    in_barcode = book.cover and PRINTERS[job.printer].needs_barcode and ean_of(book.isbn)
    if ((book.isbn and not in_barcode) or book.copyright) and not shown:
        raise JobError(
            "the ISBN and copyright have no page to go on; add copyright to book.front",
            "book.isbn",
            "book.copyright",
        )
    if book.booklet and job.paper[0] > 100 * INCH:
        raise JobError("a booklet's sheet is two pages wide, and may be at most 200in", "page.size")
    if book.cover and book.cover.spine is None and not PRINTERS[job.printer].page_thickness:
        raise JobError(
            f"{PRINTERS[job.printer].name} publishes no formula for the spine; take its width from "
            "their cover template and add it, such as cover: {spine: 0.27in}",
            "book.cover",
        )


def _check_download(job: Job, book: Book) -> None:
    clashes = {
        "book.booklet": book.booklet,
        "book.blank_backs": book.blank_backs,
        "page.sides": job.page.sides == 2,
        "roster": job.roster,
    }
    for key, is_given in clashes.items():
        if is_given:
            raise JobError(
                f"a download is one copy of single pages, none blank; remove {key}, or use printer: home", key
            )


def _doubts(job: Job, book: Book) -> Iterator[str]:
    printer = PRINTERS[job.printer]
    if book.isbn and not ean_of(book.isbn):
        barcode = ", and the cover has no barcode" if book.cover and printer.needs_barcode else ""
        yield (
            f"book.isbn: {' '.join(book.isbn.split())} is no ISBN, which has 13 digits (or 10) and ends in "
            f"a check digit; it is printed as written{barcode}"
        )
    width, height = (side / INCH for side in job.paper)
    if printer.trims and not printer.custom_trims and not printer.listed((width, height)):
        yield (
            f"{width:.4g}x{height:.4g}in is not among the trims known for {printer.name}, such as 6x9in or "
            "8.5x11in; make sure that they offer it"
        )
