"""Hold a book to its printer's rules. Lines, type and ink are measured on the finished pages."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil
from typing import NamedTuple

from printmaze.errors import JobError
from printmaze.graphics.marks import WHITE, Ink, Mark, Page, Photo, Text
from printmaze.job.model import MOST_MAZES, Job
from printmaze.job.values import INCH
from printmaze.layout.page.frame import Margins
from printmaze.layout.printers import (
    LEAST_DPI,
    MOST_BLANKS,
    MOST_BLANKS_AT_END,
    PRINTERS,
    SMALLEST_TYPE,
    THINNEST_LINE,
    Printer,
)


class Rule(NamedTuple):
    name: str
    needs: str
    has: str
    fault: JobError | None = None

    def met_if(self, met: bool, remedy: str, *keys: str) -> "Rule":
        message = f"{self.name}: the printer needs {self.needs}, and this book has {self.has}; {remedy}"
        return self if met else self._replace(fault=JobError(message, *keys))


def check_book(job: Job) -> None:
    """Refuse keys that contradict each other."""
    book = job.book
    if not book:
        return
    if job.page.sides == 1 and (job.printer != "home" or book.booklet):
        raise JobError(
            "a bound book is printed on both sides; use book.blank_backs instead of sides: 1",
            "page.sides",
        )
    if job.printer != "home" and (book.booklet or job.roster):
        clash = "book.booklet" if book.booklet else "roster"
        raise JobError(f"{clash} is for printing at home; remove it, or use printer: home", clash)
    shown = "front" not in book.model_fields_set or any(
        page.built_in == "copyright" for page in book.front + book.back
    )
    if (book.isbn or book.copyright) and not shown:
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


def plan_rules(job: Job, margins: Margins, mazes: int, pages_for: Callable[[int], int]) -> Iterator[Rule]:
    """The rules that the page plan decides. `pages_for` gives the page count for any number of mazes."""
    assert job.book
    printer, trim = PRINTERS[job.printer], (job.paper[0] / INCH, job.paper[1] / INCH)
    yield _trim(printer, trim)
    yield _pages(printer.least_pages, printer.most_pages_for(trim, job.book.stock), mazes, pages_for)
    yield _margin("Inner margin", printer.gutter(pages_for(mazes)), margins.inner)
    yield _margin("Other margins", printer.margin, min(margins.top, margins.bottom, margins.outer))


def ink_rules(job: Job, pages: Sequence[Page], cover: Page | None) -> Iterator[Rule]:
    assert job.book
    printer, in_color = PRINTERS[job.printer], job.book.stock == "color"
    marks = [mark for page in pages for mark in page.marks]
    yield _thinnest_line(marks)
    yield _smallest_type(marks)
    yield _lightest_grey(marks, printer.lightest_grey, in_color)
    yield _images([*marks, *(cover.marks if cover else ())])
    yield _blank_pages(pages, printer.last_page_blank)
    # The PDF writer can do nothing else.
    yield Rule("Fonts", "all embedded", "all embedded")
    yield Rule("Ink", "grey black, no transparency", "colour, with grey black" if in_color else "grey only")
    yield Rule("Bookmarks and metadata", "none", "none")


def _trim(printer: Printer, trim: tuple[float, float]) -> Rule:
    needs = "a size that it offers (not checked)"
    if printer.custom_trims:
        (narrowest, shortest), (widest, tallest) = printer.custom_trims
        needs = f"{narrowest:g} to {widest:g}in wide and {shortest:g} to {tallest:g}in high"
    return Rule("Trim", needs, f"{trim[0]:.4g}x{trim[1]:.4g}in").met_if(
        printer.offers(trim), "use a page size such as 8.5x11in or 6x9in", "page.size", "page.orientation"
    )


def _pages(least: int, most: int, mazes: int, pages_for: Callable[[int], int]) -> Rule:
    pages, remedy = pages_for(mazes), ""
    if pages < least:
        plenty = mazes  # found by doubling, as planning the largest book allowed takes a while
        while plenty < MOST_MAZES and pages_for(plenty) < least:
            plenty *= 2
        enough = bisect_left(range(plenty), least, lo=mazes, key=pages_for)
        more = "1 more maze" if enough == mazes + 1 else f"{enough - mazes} more mazes"
        remedy = f"add {more} at the end, for {enough} in all"
    elif pages > most:
        few_enough = bisect_left(range(mazes), most + 1, lo=1, key=pages_for) - 1
        remedy = f"keep the first {few_enough} of the {mazes} mazes, or put more on a page"
    rule = Rule("Pages", f"an even number from {least} to {most}", str(pages))
    return rule.met_if(not remedy, remedy, "count", "sections", "book.printer")


def _margin(name: str, inches: float, margin: float) -> Rule:
    rule = Rule(name, f"at least {inches:g}in", f"{margin / INCH:.4g}in")
    return rule.met_if(margin > inches * INCH - 0.01, "widen it, or leave margins out", "page.margins")


def _thinnest_line(marks: list[Mark]) -> Rule:
    strokes = [(mark.pen.width, mark.color) for mark in marks if isinstance(mark, Ink) and mark.pen]
    # What shows of a tube is the rim that the paper-coloured stroke after it leaves.
    rims = ((under - over) / 2 for (under, ink), (over, paper) in pairwise(strokes) if paper == WHITE != ink)
    line = min([*(width for width, _ in strokes), *rims])
    rule = Rule("Thinnest line", f"at least {THINNEST_LINE}pt", f"{line:.2f}pt")
    remedy = "use a wider line, or leave its width out"
    return rule.met_if(line > THINNEST_LINE - 0.001, remedy, "style.wall_width", "style.solution_width")


def _smallest_type(marks: list[Mark]) -> Rule:
    size = min((mark.size for mark in marks if isinstance(mark, Text)), default=SMALLEST_TYPE)
    rule = Rule("Smallest type", f"at least {SMALLEST_TYPE}pt", f"{size:.3g}pt")
    return rule.met_if(size >= SMALLEST_TYPE, f"use text_size: {SMALLEST_TYPE}pt or more", "style.text_size")


def _lightest_grey(marks: list[Mark], least: float, in_color: bool) -> Rule:
    colors = {mark.color for mark in marks if not isinstance(mark, Photo)} - {WHITE}
    tint = min((1 - color.lightness for color in colors if color.is_grey or not in_color), default=1)
    rule = Rule("Lightest grey", f"at least {least:.0%} ink", f"{tint:.0%}")
    return rule.met_if(
        tint > least - 0.001, "use a darker colour", "style.solution_color", "style.wall_color"
    )


def _images(marks: list[Mark]) -> Rule:
    def dpi(photo: Photo) -> int:
        return int(photo.bitmap.image.width / photo.width * INCH + 0.01)

    needs = f"at least {LEAST_DPI} dpi"
    coarsest = min((mark for mark in marks if isinstance(mark, Photo)), key=dpi, default=None)
    if not coarsest:
        return Rule("Images", needs, "none")
    name = coarsest.bitmap.path.name
    width, height = (ceil(side / INCH * LEAST_DPI - 0.001) for side in (coarsest.width, coarsest.height))
    rule = Rule("Images", needs, f"{dpi(coarsest)} dpi in {name}")
    remedy = f"use an image of at least {width}x{height} pixels"
    return rule.met_if(dpi(coarsest) >= LEAST_DPI, remedy, f"={name}")


def _blank_pages(pages: Sequence[Page], last_page_blank: bool) -> Rule:
    *runs, last = (len(list(run)) if blank else 0 for blank, run in groupby(not page.marks for page in pages))
    inside = max(runs, default=0)
    at_end = f"1 to {MOST_BLANKS_AT_END}" if last_page_blank else MOST_BLANKS_AT_END
    needs = f"at most {MOST_BLANKS} in a row, {at_end} at the end"
    return Rule("Blank pages", needs, f"{inside} in a row, {last} at the end").met_if(
        inside <= MOST_BLANKS and last <= MOST_BLANKS_AT_END,
        "remove the empty pages",
        "book.front",
        "book.back",
    )
