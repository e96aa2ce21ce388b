"""Pages as pixels, rendered from their PDF so that the two cannot differ."""

import io
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from printmaze.errors import JobError
from printmaze.graphics.marks import Page, Photo, flattened
from printmaze.output.png_rows import png_file

if TYPE_CHECKING:
    from PIL.Image import Image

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
    [bitmap] = _bitmaps(pdf, lambda *_: dpi / 72, grey)
    return png_file(bitmap.to_numpy(), dpi)


def rendered(pdf: bytes, widest: int, tallest: int) -> list["Image"]:
    """Each page for a screen, as large as fits so many pixels."""
    bitmaps = _bitmaps(pdf, lambda width, height: min(widest / width, tallest / height))
    return [bitmap.to_pil() for bitmap in bitmaps]


def encoded(image: "Image") -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def _bitmaps(pdf: bytes, scale_for: Callable[[float, float], float], grey: bool = False) -> Iterator[Any]:
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            yield page.render(scale_for(*page.get_size()), grayscale=grey, rev_byteorder=True)  # RGB, not BGR
