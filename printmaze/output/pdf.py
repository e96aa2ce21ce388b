"""A document as PDF: vector paths, embedded fonts, no transparency, and the same bytes every time."""

from collections.abc import Mapping

from printmaze.graphics.marks import Document
from printmaze.graphics.paths import VectorPath
from printmaze.output.pdf_content import Painter
from printmaze.output.pdf_objects import Objects
from printmaze.output.pdf_paths import deflated

__all__ = ["deflated", "to_pdf"]


def to_pdf(document: Document, ready: Mapping[VectorPath, bytes] = {}) -> bytes:
    objects = Objects()
    painter = Painter(objects, document.grey, ready)
    (tree, page_tree), (fonts, font_list) = objects.reserve(), objects.reserve()
    pages, bookmarks = [], []
    for page in document.pages:
        operators, shown = painter.paint(page)
        entries = b"/Type/Page/Parent %s/MediaBox[0 0 %.7g %.7g]" % (tree, page.width, page.height)
        entries += b"/Contents %s/Resources<</Font %s/XObject<<%s>>>>" % (
            objects.stream(operators),
            fonts,
            shown,
        )
        pages.append(objects.add(b"<<%s>>" % entries))
        if page.bookmark:
            bookmarks.append((page.bookmark, pages[-1]))
    page_tree.content = b"<</Type/Pages/Count %d/Kids[%s]>>" % (len(pages), b"\n".join(pages))
    font_list.content = b"<<%s>>" % painter.embed_fonts()

    catalog = b"/Type/Catalog/Pages %s/Lang%s" % (tree, objects.text(document.language))
    if document.right_to_left:
        catalog += b"/ViewerPreferences<</Direction/R2L>>"
    if bookmarks:
        catalog += b"/Outlines " + _outline(objects, bookmarks)
    credits = {b"/Title": document.title, b"/Author": document.author}
    info = b"".join(key + objects.text(text) for key, text in credits.items() if text)
    return objects.finish(b"<<%s>>" % catalog, b"<<%s>>" % info)


def _outline(objects: Objects, bookmarks: list[tuple[str, bytes]]) -> bytes:
    """Bookmarks are a list that is linked both ways."""
    root, outline = objects.reserve()
    links, items = zip(*(objects.reserve() for _ in bookmarks), strict=True)
    for item, (title, page), before, after in zip(
        items, bookmarks, [b"", *links], [*links[1:], b""], strict=False
    ):
        neighbours = (before and b"/Prev " + before) + (after and b"/Next " + after)
        item.content = b"<</Title%s/Parent %s/Dest[%s/Fit]%s>>" % (
            objects.text(title),
            root,
            page,
            neighbours,
        )
    outline.content = b"<</Type/Outlines/First %s/Last %s/Count %d>>" % (links[0], links[-1], len(links))
    return root
