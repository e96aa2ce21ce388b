"""A note for a book in black ink whose pages have colour."""

from functools import lru_cache

import numpy as np

from printmaze.graphics.images import Bitmap
from printmaze.graphics.marks import Page, Photo, flattened
from printmaze.job.task import Task

BLACK_INK = "colours inside the book are printed as greys, as its ink is black; book.stock: color keeps them"
FAINTEST_COLOR = 16  # of 255; a scan of a grey drawing has some tint


def note_colors(task: Task, page: Page) -> None:
    if BLACK_INK not in task.notes and _has_color(page):
        task.note(BLACK_INK)


def _has_color(page: Page) -> bool:
    marks = flattened(page.marks)
    return any(
        _is_colored(mark.bitmap) if isinstance(mark, Photo) else not mark.color.is_grey for mark in marks
    )


@lru_cache(2)  # a logo is on every page
def _is_colored(bitmap: Bitmap) -> bool:
    red, green, blue = np.moveaxis(np.asarray(bitmap.image.reduce(4), np.int16), -1, 0)
    return bool(max(abs(red - green).max(), abs(green - blue).max()) > FAINTEST_COLOR)
