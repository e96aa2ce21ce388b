"""All the pages of a job, small, in one picture."""

from collections.abc import Sequence
from itertools import product
from math import ceil, sqrt

from PIL import Image, ImageDraw, ImageFilter

from printmaze.graphics.marks import BLACK, Color

SIDE = 2400  # pixels along the longer side of a sheet
GAP = 0.08  # of a page's width


def page_pixels(count: int) -> int:
    """Enough for each of so many pages on a sheet."""
    return round(1.5 * SIDE / sqrt(count + 4))


def contact_sheet(
    cover: Image.Image, pages: Sequence[Image.Image], ground: Color, backward: bool
) -> Image.Image:
    """The cover large in the first corner, and the pages in rows round it, which may run `backward`."""
    span = 1 if len(pages) < 5 else 2 if len(pages) < 60 else 3  # cells along each side of the cover
    height, cells = cover.height / cover.width + GAP, len(pages) + span**2

    def awkwardness(columns: int) -> float:
        rows = ceil(cells / columns)
        aspect = columns * (1 + GAP) / (rows * height)
        return max(aspect / 1.25, 1.25 / aspect) + 2 * (columns * rows - cells) / cells

    columns = min(range(span, cells + 1), key=awkwardness)
    rows, border = max(span, ceil(cells / columns)), 3 * GAP
    size = complex(columns * (1 + GAP), rows * height) + (2 * border - GAP) * (1 + 1j)
    unit = SIDE / max(size.real, size.imag)

    def box(row: int, column: int, cells: int) -> tuple[int, int, int, int]:
        left = border + (columns - column - cells if backward else column) * (1 + GAP)
        top = border + row * height
        right, bottom = left + cells * (1 + GAP) - GAP, top + cells * height - GAP
        return round(left * unit), round(top * unit), round(right * unit), round(bottom * unit)

    free = (cell for cell in product(range(rows), range(columns)) if max(cell) >= span)
    boxes = [box(0, 0, span), *(box(*cell, 1) for cell, _ in zip(free, pages, strict=False))]
    sheet = Image.new("RGB", (round(size.real * unit), round(size.imag * unit)), ground.levels)
    drop, shadow = GAP * unit / 4, ground.mixed(BLACK, 0.35).levels
    for left, top, right, bottom in boxes:  # each has a soft shadow
        ImageDraw.Draw(sheet).rectangle((left, top + drop, right + drop / 2, bottom + drop), shadow)
    sheet = sheet.filter(ImageFilter.BoxBlur(drop))
    for image, (left, top, right, bottom) in zip([cover, *pages], boxes, strict=True):
        sheet.paste(image.resize((right - left, bottom - top), Image.Resampling.LANCZOS), (left, top))
    return sheet
