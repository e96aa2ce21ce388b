"""Pages of the user's own: words, a picture, or both."""

from pathlib import Path

from printmaze.graphics.marks import WHITE, Mark
from printmaze.graphics.pictures import Picture
from printmaze.job.model import OwnPage
from printmaze.layout.book.leaf import HIGH, Leaf
from printmaze.layout.column import PROSE
from printmaze.layout.page.frame import Margins, PageFrame
from printmaze.layout.symbols import filling, panel, picture


def own_page(leaf: Leaf, page: OwnPage) -> list[Mark]:
    if page.full and page.image:
        return _full(leaf, page.image)
    text = leaf.wording.fill_book(page.text)
    short, column = len(text) < PROSE, leaf.column(0.04, indent=0.1)
    leaf.head(column, leaf.wording.fill_book(page.title), share=0.25)
    if page.image:
        share = 0.25 if isinstance(page.image, str) else 0.5 if text else 1
        column.marks.append(
            picture(page.image, column.take(share * column.box.height), art=leaf.cast.style.art)
        )
        column.take(leaf.setter.large)
    column.prose(text, leaf.reading if short else min(leaf.reading, leaf.setter.body))
    return column.lowered(HIGH if short else 0)


def _full(leaf: Leaf, image: Picture) -> list[Mark]:
    """A file is cropped to the page. A bundled picture has no ground to crop, so it is shown whole."""
    if not isinstance(image, Path):
        return [picture(image, leaf.box, art=leaf.cast.style.art)]
    frame = PageFrame(leaf.wording, Margins(0, 0, 0, 0))
    area = leaf.box if frame.job.commercial and not frame.bleed else frame.sheet(leaf.page.number)
    return [panel(area, WHITE), filling(image, area)]
