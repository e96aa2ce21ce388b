"""Pages of the user's own: words, a picture, or both."""

from pathlib import Path

from printmaze.graphics.marks import WHITE, Mark
from printmaze.graphics.pictures import Picture
from printmaze.job.model import OwnPage
from printmaze.layout.book.matter.page import HIGH, MatterPage
from printmaze.layout.column import PROSE
from printmaze.layout.picture_marks import filling, picture
from printmaze.layout.symbols import panel


def own_page(matter: MatterPage, page: OwnPage) -> list[Mark]:
    if page.full and page.image:
        return _full(matter, page.image)
    text = matter.wording.fill_book(page.text)
    short, column = len(text) < PROSE, matter.column(0.04, indent=0.1)
    matter.head(column, matter.wording.fill_book(page.title), share=0.25)
    if page.image:
        share = 0.25 if isinstance(page.image, str) else 0.5 if text else 1
        matter.picture(column, page.image, share, matter.setter.large)
    column.prose(text, matter.reading if short else min(matter.reading, matter.setter.body))
    return column.lowered(HIGH if short else 0)


def _full(matter: MatterPage, image: Picture) -> list[Mark]:
    """A file is cropped to the page. A bundled picture has no ground to crop, so it is shown whole."""
    if not isinstance(image, Path):
        return [picture(image, matter.box, art=matter.cast.style.art)]
    area = matter.plan.master.reach(matter.page.number)
    return [panel(area, WHITE), filling(image, area)]
