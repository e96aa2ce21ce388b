"""A document as PDF: vector paths, embedded fonts, no transparency, and the same bytes every time."""

from collections.abc import Mapping
from itertools import count

from printmaze.graphics.marks import Document
from printmaze.graphics.paths import VectorPath
from printmaze.output.pdf_canvas import PrintCanvas
from printmaze.output.pdf_painter import Painter


def to_pdf(document: Document, ready: Mapping[VectorPath, bytes] = {}) -> bytes:
    """Pages are taken one at a time, and not kept. `ready` holds what `deflated` made, and may grow."""
    canvas = PrintCanvas(document.language)
    canvas.setTitle(document.title)
    canvas.setAuthor(document.author)
    if document.right_to_left:
        canvas.setViewerPreference("Direction", "R2L")
    if document.duplex:
        canvas.setViewerPreference("Duplex", document.duplex)
    painter = Painter(canvas, document.ink, ready)
    bookmarks = {}
    for number, page in zip(document.numbers or count(1), document.pages, strict=False):
        left, top, right, bottom = page.bleed
        canvas.setPageSize((page.width, page.height))
        canvas.setTrimBox((left, bottom, page.width - right, page.height - top))
        canvas.setBleedBox((0, 0, page.width, page.height) if any(page.bleed) else None)
        canvas.bookmarkPage(str(number))  # only names it, for bookmarks and links to lead to
        if page.bookmark:
            bookmarks[number] = page.bookmark
        for (left, top, right, bottom), target in page.links:
            canvas.linkAbsolute("", str(target), (left, page.height - bottom, right, page.height - top))
        painter.paint(page.marks, page.height)
        canvas.finish_page(number)
    for number, title in sorted(bookmarks.items()):
        canvas.addOutlineEntry(title, str(number))
    painter.fonts.embed(canvas)
    return canvas.finish()
