"""The one thread that draws for the app.

Neither pdfium nor the fonts may be used by two threads at once. Unlike a lock, a queue is fair: a long task
that comes page by page lets a preview in between.
"""

import io
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

import pypdfium2
from PIL.Image import Image

T = TypeVar("T")

_THREAD = ThreadPoolExecutor(1, "easel")


def in_turn(step: Callable[[], T]) -> T:
    return _THREAD.submit(copy_context().run, step).result()


def rendered(pdf: bytes, width: int, tallest: int) -> Image:
    """The first page. Only for a step that has its turn."""
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        scale = min(width / page.get_width(), tallest / page.get_height())
        image: Image = page.render(scale=scale, rev_byteorder=True).to_pil()
        return image


def png(image: Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()
