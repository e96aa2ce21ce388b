"""A page as PNG, rendered from its PDF so that the two cannot differ."""

from printmaze.errors import JobError
from printmaze.graphics.marks import Page, Photo, flattened
from printmaze.output.png_rows import png_file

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

    with pypdfium2.PdfDocument(pdf) as document:
        bitmap = document[0].render(scale=dpi / 72, grayscale=grey, rev_byteorder=True)  # as RGB, not BGR
        return png_file(bitmap.to_numpy(), dpi)
