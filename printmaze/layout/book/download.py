"""The pages of a book that is sold as a file: its front cover, and links between the rest."""

from collections.abc import Iterator
from functools import partial

from printmaze.graphics.marks import Link, Page, Text, flattened
from printmaze.job.model.book import Cover
from printmaze.layout.book.cover import CoverPage
from printmaze.layout.book.order import Copy
from printmaze.layout.book.pages import LaidOut, PageMaker, Pages
from printmaze.layout.box import Box
from printmaze.layout.page.planned import PagePlan

OPPOSITE = {"puzzles": "keys", "keys": "puzzles"}


def front_cover(pages: Pages) -> Page:
    """Any job has one, though it may not ask for a cover."""
    job = pages.plan.task.job
    cover = job.book.cover if job.book and job.book.cover else Cover()
    return CoverPage(pages.plan, cover, pages.puzzle_of).front_page()._replace(bookmark=job.title)


def download_pages(pages: Pages) -> list[PageMaker]:
    [copy] = pages.plan.copies.main
    inside = [
        pages.maker(copy, page)._replace(lay_out=partial(_linked, pages, copy, page))
        for page in copy.pages[1:]
    ]
    return [PageMaker(lambda: LaidOut(front_cover(pages), [])), *inside]


def _linked(pages: Pages, copy: Copy, page: PagePlan) -> LaidOut:
    laid_out = pages.lay_out(copy, page)
    texts = [mark for mark in flattened(laid_out.page.marks) if isinstance(mark, Text)]
    if page.matter and page.matter.built_in == "contents":
        links = list(_from_contents(pages, copy, page, texts))
    elif page.has_mazes:
        links = list(dict.fromkeys(_from_notes(pages, page, texts)))
    else:
        return laid_out
    return laid_out._replace(page=laid_out.page._replace(links=links))


def _from_contents(pages: Pages, copy: Copy, page: PagePlan, texts: list[Text]) -> Iterator[Link]:
    """The whole of each row, which ends in its page's number."""
    plan = pages.plan
    body, forward = plan.master.box(page.number), -1 if plan.task.job.right_to_left else 1
    for _, target in copy.contents_on(page, plan.contents_rows):
        numbers = (text for text in texts if text.line.text == str(target))
        row = _around(max(numbers, key=lambda text: forward * text.at.real))
        yield Link((body.left, row.top, body.right, row.bottom), target)


def _from_notes(pages: Pages, page: PagePlan, texts: list[Text]) -> Iterator[Link]:
    """The small print that names the page of a puzzle's key, or of a key's puzzle."""
    note_of = pages.plan.key_note if page.holds == "keys" else pages.plan.puzzle_note
    for spec in page.specs:
        if target := pages.plan.page_numbers.get((spec, OPPOSITE[page.holds])):
            note = note_of(pages.puzzle_of(spec))
            yield from (Link(_around(text), target) for text in texts if text.line.text == note)


def _around(text: Text) -> Box:
    """With room for a finger."""
    left, baseline, size = text.at.real, text.at.imag, text.size
    return Box(left, baseline - size, left + text.line.width * size, baseline).inset(-size / 2, -size / 2)
