"""A book's pages without puzzles: front and back matter, and the pages that open its parts."""

from printmaze.graphics.marks import Mark
from printmaze.layout.book.matter.certificate import certificate_page
from printmaze.layout.book.matter.contents import contents_page
from printmaze.layout.book.matter.instructions import instructions_page
from printmaze.layout.book.matter.openers import answers_opener, section_opener
from printmaze.layout.book.matter.own_pages import own_page
from printmaze.layout.book.matter.page import MatterPage
from printmaze.layout.book.matter.title_pages import belongs_to_page, copyright_page, title_page

BUILT_IN = {
    "title": title_page,
    "copyright": copyright_page,
    "belongs-to": belongs_to_page,
    "instructions": instructions_page,
    "contents": contents_page,
    "certificate": certificate_page,
}


class Matter(MatterPage):
    def marks(self) -> list[Mark]:
        if own := self.page.matter:
            return BUILT_IN[own.built_in](self) if own.built_in else own_page(self, own)
        return answers_opener(self) if self.page.holds == "answers" else section_opener(self)
