"""The rules that are measured on the finished pages: lines, type, tints, images, blanks and colour."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

import numpy as np

from printmaze.graphics.images import Bitmap
from printmaze.graphics.marks import WHITE, Ink, Page, Photo, Role, Text, flattened
from printmaze.job.model import Job
from printmaze.job.task import Task
from printmaze.printers import LEAST_DPI, PRINTERS, SMALLEST_TYPE, THINNEST_LINE, Rule, pixels_for
from printmaze.units import INCH

BLACK_INK = "colours inside the book are printed as greys, as its ink is black; book.stock: color keeps them"
MOST_BLANKS, MOST_BLANKS_AT_END = 2, 10
FAINTEST_COLOR = 16  # of 255; a scan of a grey drawing has some tint


def ink_rules(job: Job, pages: Sequence[Page], cover: Page | None) -> Iterator[Rule]:
    assert job.book
    printer, in_color = PRINTERS[job.printer], job.book.in_color
    marks = [mark for page in pages for mark in flattened(page.marks)]
    yield _thinnest_line(marks)
    yield _smallest_type(marks)
    yield _lightest_grey(marks, printer.lightest_grey, in_color)
    yield _images([*marks, *flattened(cover.marks if cover else ())])
    yield _blank_pages(pages, printer.last_page_blank)


def _thinnest_line(marks: list[Ink | Text | Photo]) -> Rule:
    pens = (mark.pen for mark in marks if isinstance(mark, Ink) and mark.pen and mark.role is not Role.GROUND)
    line = min((pen.width - pen.lining) / 2 if pen.lining else pen.width for pen in pens)
    rule = Rule("Thinnest line", f"at least {THINNEST_LINE}pt", f"{line:.2f}pt")
    remedy = "use a wider line, or leave its width out"
    return rule.met_if(line > THINNEST_LINE - 0.001, remedy, "style.wall_width", "style.solution_width")


def _smallest_type(marks: list[Ink | Text | Photo]) -> Rule:
    size = min((mark.size for mark in marks if isinstance(mark, Text)), default=SMALLEST_TYPE)
    rule = Rule("Smallest type", f"at least {SMALLEST_TYPE}pt", f"{size:.3g}pt")
    return rule.met_if(size >= SMALLEST_TYPE, f"use text_size: {SMALLEST_TYPE}pt or more", "style.text_size")


def _lightest_grey(marks: list[Ink | Text | Photo], least: float, in_color: bool) -> Rule:
    colors = {mark.color for mark in marks if not isinstance(mark, Photo)} - {WHITE}
    tint = min((1 - color.lightness for color in colors if color.is_grey or not in_color), default=1)
    rule = Rule("Lightest grey", f"at least {least:.0%} ink", f"{tint:.0%}")
    keys = ("style.solution_color", "style.wall_color", "style.background", "style.accent")
    return rule.met_if(tint > least - 0.001, "use a darker colour", *keys)


def _images(marks: list[Ink | Text | Photo]) -> Rule:
    def dpi(photo: Photo) -> int:
        return int(photo.bitmap.image.width / photo.width * INCH + 0.01)

    needs = f"at least {LEAST_DPI} dpi"
    coarsest = min((mark for mark in marks if isinstance(mark, Photo)), key=dpi, default=None)
    if not coarsest:
        return Rule("Images", needs, "none")
    name = coarsest.bitmap.path.name
    width, height = pixels_for(coarsest.width), pixels_for(coarsest.height)
    rule = Rule("Images", needs, f"{dpi(coarsest)} dpi in {name}")
    remedy = f"use an image of at least {width}x{height} pixels"
    return rule.met_if(dpi(coarsest) >= LEAST_DPI, remedy, f"={name}")


def _blank_pages(pages: Sequence[Page], last_page_blank: bool) -> Rule:
    *runs, last = (len(list(run)) if blank else 0 for blank, run in groupby(not page.marks for page in pages))
    inside = max(runs, default=0)
    at_end = f"1 to {MOST_BLANKS_AT_END}" if last_page_blank else MOST_BLANKS_AT_END
    needs = f"at most {MOST_BLANKS} in a row, {at_end} at the end"
    rule = Rule("Blank pages", needs, f"{inside} in a row, {last} at the end")
    is_met = inside <= MOST_BLANKS and last <= MOST_BLANKS_AT_END
    return rule.met_if(is_met, "remove the empty pages", "book.front", "book.back")


def note_colors(task: Task, page: Page) -> None:
    colored = (
        _is_colored(mark.bitmap) if isinstance(mark, Photo) else not mark.color.is_grey
        for mark in flattened(page.marks)
    )
    if BLACK_INK not in task.notes and any(colored):
        task.note(BLACK_INK)


@lru_cache(2)  # a logo is on every page
def _is_colored(bitmap: Bitmap) -> bool:
    red, green, blue = np.moveaxis(np.asarray(bitmap.image.reduce(4), np.int16), -1, 0)
    return bool(max(abs(red - green).max(), abs(green - blue).max()) > FAINTEST_COLOR)
