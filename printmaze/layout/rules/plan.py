"""The rules that the page plan decides: trim, page count and margins."""

from bisect import bisect_left
from collections.abc import Callable, Iterator

from printmaze.job.model import MOST_MAZES
from printmaze.layout.book.plan import Plan
from printmaze.layout.page.background import least_margin
from printmaze.printers import PRINTERS, Printer, Rule
from printmaze.units import INCH


def plan_rules(plan: Plan) -> Iterator[Rule]:
    job, margins, mazes, pages_for = plan.task.job, plan.master.margins, len(plan.specs), plan.pages_for
    assert job.book
    printer, trim = PRINTERS[job.printer], (job.paper[0] / INCH, job.paper[1] / INCH)
    yield _trim(printer, trim)
    stock = job.book.stock
    yield _pages(printer.least_pages_for(stock), printer.most_pages_for(trim, stock), mazes, pages_for)
    yield _margin("Inner margin", printer.gutter(pages_for(mazes)), margins.inner)
    yield _margin("Other margins", least_margin(job), min(margins.top, margins.bottom, margins.outer))


def _trim(printer: Printer, trim: tuple[float, float]) -> Rule:
    needs = "a size that it offers (not checked)"
    if printer.listed(trim):
        needs = "a size that it offers"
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
