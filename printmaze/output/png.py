"""A page as PNG, rendered from its PDF so that the two cannot differ."""

import io
import zlib

from printmaze.errors import JobError
from printmaze.graphics.marks import Page, Photo, flattened

DPI = 300
MOST_PIXELS = 250_000_000


def pixels_of(page: Page) -> float:
    pixels = page.width * page.height * (DPI / 72) ** 2
    if pixels > MOST_PIXELS:
        raise JobError(
            f"a PNG may have at most {MOST_PIXELS // 10**6} megapixels; use SVG for a page this large",
            "page.size",
        )
    return pixels


def is_grey(page: Page) -> bool:
    return not any(isinstance(mark, Photo) or not mark.color.is_grey for mark in flattened(page.marks))


def to_png(pdf: bytes, grey: bool, dpi: float = DPI) -> bytes:
    """From a PDF of one page, and whether it is all grey."""
    import pypdfium2

    file = io.BytesIO()
    with pypdfium2.PdfDocument(pdf) as document:
        image = document[0].render(scale=dpi / 72, grayscale=grey).to_pil()
        image.save(file, "PNG", dpi=(dpi, dpi), compress_type=zlib.Z_RLE)  # suits line art
    return file.getvalue()
