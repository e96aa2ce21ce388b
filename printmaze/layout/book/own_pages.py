"""Pages of the user's own: words, a picture, or both."""

from printmaze.graphics.marks import Mark
from printmaze.job.model import OwnPage
from printmaze.layout.book.leaf import HIGH, Leaf
from printmaze.layout.column import PROSE
from printmaze.layout.symbols import picture


def own_page(leaf: Leaf, page: OwnPage) -> list[Mark]:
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
