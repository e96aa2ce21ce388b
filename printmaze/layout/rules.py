"""Hold a book to its printer's rules. Lines, type and ink are measured on the finished pages."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from printmaze.drawing.marks import WHITE, Ink, Page, Photo, Text
from printmaze.errors import JobError
from printmaze.job.model import MOST_MAZES, Job
from printmaze.job.values import INCH
from printmaze.layout import printers
from printmaze.layout.frame import Margins
from printmaze.layout.printers import PRINTERS, Pages


class Rule(NamedTuple):
    name: str
    needs: str
    has: str
    fault: JobError | None = None


def _rule(name: str, needs: str, has: str, met: bool, remedy: str, *keys: str) -> Rule:
    return Rule(
        name,
        needs,
        has,
        None
        if met
        else JobError(f"{name}: the printer needs {needs}, and this book has {has}; {remedy}", *keys),
    )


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
    if book.booklet and job.paper[0] > 100 * INCH:
        raise JobError("a booklet's sheet is two pages wide, and may be at most 200in", "page.size")
    if book.cover and book.cover.spine is None and not PRINTERS[job.printer].page_thickness:
        raise JobError(
            f"{PRINTERS[job.printer].name} publishes no formula for the spine; take its width from "
            "their cover template and add it, such as cover: {spine: 0.27in}",
            "book.cover",
        )


def _most_pages(job: Job) -> Pages | None:
    """None for a trim that the printer does not offer."""
    printer, (width, height) = PRINTERS[job.printer], (side / INCH for side in job.paper)
    listed = (
        most for trim, most in printer.trims.items() if abs(trim[0] - width) + abs(trim[1] - height) < 0.02
    )
    low, high = printer.custom_trims
    custom = low[0] - 0.01 < width < high[0] + 0.01 and low[1] - 0.01 < height < high[1] + 0.01
    return next(listed, printer.most_pages if custom else None)


def plan_rules(job: Job, margins: Margins, mazes: int, pages_for: Callable[[int], int]) -> Iterator[Rule]:
    """The rules that the page plan decides. `pages_for` gives the page count for any number of mazes."""
    assert job.book
    printer, pages, most_pages = PRINTERS[job.printer], pages_for(mazes), _most_pages(job)
    (narrowest, shortest), (widest, tallest) = printer.custom_trims
    offered = (
        f"{narrowest:g} to {widest:g}in wide and {shortest:g} to {tallest:g}in high"
        if printer.trims
        else "a size that it offers"
    )
    trim = "x".join(f"{side / INCH:.4g}" for side in job.paper) + "in"
    yield _rule(
        "Trim",
        offered,
        trim,
        bool(most_pages),
        "use a page size such as 8.5x11in or 6x9in",
        "page.size",
        "page.orientation",
    )

    least, most = printer.least_pages, (most_pages or printer.most_pages)[job.book.stock == "cream"]
    remedy = ""
    if pages < least:
        enough = bisect_left(range(MOST_MAZES), least, lo=mazes, key=pages_for)
        more = enough - mazes
        remedy = f"add {more} more maze{'s' * (more > 1)} at the end, for {enough} in all"
    elif pages > most:
        few_enough = bisect_left(range(mazes), most + 1, lo=1, key=pages_for) - 1
        remedy = f"keep {few_enough} of the {mazes} mazes, or put more on a page"
    yield _rule(
        "Pages",
        f"an even number from {least} to {most}",
        str(pages),
        not remedy,
        remedy,
        "count",
        "sections",
        "book.printer",
    )

    for name, needed, margin in (
        ("Inner margin", printer.gutter(pages), margins.inner),
        ("Other margins", printer.margin, min(margins.top, margins.bottom, margins.outer)),
    ):
        yield _rule(
            name,
            f"at least {needed:g}in",
            f"{margin / INCH:.3g}in",
            margin > needed * INCH - 0.01,
            "widen it, or leave margins out",
            "page.margins",
        )


def ink_rules(job: Job, pages: Sequence[Page], cover: Page | None) -> Iterator[Rule]:
    assert job.book
    printer = PRINTERS[job.printer]
    marks = [mark for page in pages for mark in page.marks]
    strokes = [(mark.pen.width, mark.color) for mark in marks if isinstance(mark, Ink) and mark.pen]
    # What shows of a tube is the rim that the paper-coloured stroke after it leaves.
    rims = ((under - over) / 2 for (under, ink), (over, paper) in pairwise(strokes) if paper == WHITE != ink)
    line = min([*(width for width, _ in strokes), *rims])
    yield _rule(
        "Thinnest line",
        f"at least {printers.THINNEST_LINE}pt",
        f"{line:.2f}pt",
        line > printers.THINNEST_LINE - 0.001,
        "use a wider line, or leave its width out",
        "style.wall_width",
        "style.solution_width",
    )

    size = min((mark.size for mark in marks if isinstance(mark, Text)), default=printers.SMALLEST_TYPE)
    yield _rule(
        "Smallest type",
        f"at least {printers.SMALLEST_TYPE}pt",
        f"{size:.3g}pt",
        size >= printers.SMALLEST_TYPE,
        "use text_size: 7pt or more",
        "style.text_size",
    )

    tint = min(
        (
            1 - mark.color.lightness
            for mark in marks
            if not isinstance(mark, Photo)
            and mark.color != WHITE
            and (mark.color.is_grey or job.book.stock != "color")
        ),
        default=1,
    )
    yield _rule(
        "Lightest grey",
        f"at least {printer.lightest_grey:.0%} ink",
        f"{tint:.0%}",
        tint > printer.lightest_grey - 0.001,
        "use a darker colour",
        "style.solution_color",
        "style.wall_color",
    )

    photos = [mark for mark in marks + list(cover.marks if cover else ()) if isinstance(mark, Photo)]
    if photo := max(photos, key=lambda photo: photo.width / photo.bitmap.image.width, default=None):
        dpi, name = photo.bitmap.image.width / photo.width * INCH, photo.bitmap.path.name
        pixels = "x".join(
            str(int(side / INCH * printers.LEAST_DPI) + 1) for side in (photo.width, photo.height)
        )
        yield _rule(
            "Images",
            f"at least {printers.LEAST_DPI} dpi",
            f"{int(dpi + 0.5)} dpi in {name}",
            dpi > printers.LEAST_DPI - 0.5,
            f"use an image of at least {pixels} pixels",
            f"={name}",
        )
    else:
        yield Rule("Images", f"at least {printers.LEAST_DPI} dpi", "none")

    runs = [(blank, len(list(run))) for blank, run in groupby(not page.marks for page in pages)]
    inside, last = max((count for blank, count in runs[:-1] if blank), default=0), runs[-1][1] * runs[-1][0]
    at_end = f"{'1 to ' * printer.last_page_blank}{printers.MOST_BLANKS_AT_END}"
    needs = f"at most {printers.MOST_BLANKS} in a row, {at_end} at the end"
    yield _rule(
        "Blank pages",
        needs,
        f"{inside} in a row, {last} at the end",
        inside <= printers.MOST_BLANKS and last <= printers.MOST_BLANKS_AT_END,
        "remove the empty pages",
        "book.front",
        "book.back",
    )

    # The PDF writer can do nothing else.
    yield Rule("Fonts", "all embedded", "all embedded")
    yield Rule(
        "Ink",
        "grey black, no transparency",
        "colour, with grey black" if job.book.stock == "color" else "grey only",
    )
    yield Rule("Bookmarks and metadata", "none", "none")
