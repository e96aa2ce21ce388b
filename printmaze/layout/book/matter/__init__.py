"""A book's pages without puzzles: front and back matter, and the pages that open its parts."""

from printmaze.graphics.marks import Mark
from printmaze.layout.book.matter.certificate import certificate_page
from printmaze.layout.book.matter.contents import contents_page
from printmaze.layout.book.matter.instructions import instructions_page
from printmaze.layout.book.matter.openers import answers_opener, section_opener
from printmaze.layout.book.matter.own_pages import own_page
from printmaze.layout.book.matter.page import MatterPage
from printmaze.layout.book.matter.title_pages import belongs_to_page, copyright_page, title_page
from printmaze.layout.book.order import Copy
from printmaze.layout.book.plan import Plan
from printmaze.layout.page.planned import PagePlan
from printmaze.puzzles.puzzle import PuzzleSource

BUILT_IN = {
    "title": title_page,
    "copyright": copyright_page,
    "belongs-to": belongs_to_page,
    "instructions": instructions_page,
    "contents": contents_page,
    "certificate": certificate_page,
}
UNNUMBERED = ("title", "copyright", "belongs-to", "certificate")


def matter_marks(plan: Plan, copy: Copy, page: PagePlan, puzzle_of: PuzzleSource) -> list[Mark]:
    own, master = page.matter, plan.master
    if own and own.full and own.image:
        marks, body = list[Mark](), master.box(page.number)
    elif own and own.built_in in UNNUMBERED:
        marks, body = master.ground(page)
    else:
        marks, body = master.around(page, plan.is_numbered(copy), puzzle_of)
    matter = MatterPage(plan, copy, page, body, puzzle_of)
    if own:
        return marks + (BUILT_IN[own.built_in](matter) if own.built_in else own_page(matter, own))
    return marks + (answers_opener(matter) if page.holds == "answers" else section_opener(matter))
