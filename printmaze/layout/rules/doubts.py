"""What is worth telling about a book, but is no reason to refuse it."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from printmaze.graphics.images import Bitmap
from printmaze.graphics.marks import Page, Photo, flattened
from printmaze.job.model import Job
from printmaze.layout.isbn import ean_of
from printmaze.printers import PRINTERS
from printmaze.units import INCH

BLACK_INK = "colours inside the book are printed as greys, as its ink is black; book.stock: color keeps them"
FAINTEST_COLOR = 16  # of 255; a scan of a grey drawing has some tint


def doubts_about(job: Job) -> Iterator[str]:
    book, printer = job.book, PRINTERS[job.printer]
    if not book:
        return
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


def has_color(page: Page) -> bool:
    marks = flattened(page.marks)
    return any(
        _is_colored(mark.bitmap) if isinstance(mark, Photo) else not mark.color.is_grey for mark in marks
    )


@lru_cache(2)  # a logo is on every page
def _is_colored(bitmap: Bitmap) -> bool:
    red, green, blue = np.moveaxis(np.asarray(bitmap.image.reduce(4), np.int16), -1, 0)
    return bool(max(abs(red - green).max(), abs(green - blue).max()) > FAINTEST_COLOR)
