"""Back, spine and front on one page, or the front alone."""

from printmaze.graphics.marks import WHITE, Mark, Page, moved
from printmaze.job.model import Cover
from printmaze.layout.book.cover.art import art_of
from printmaze.layout.book.cover.back import back_marks
from printmaze.layout.book.cover.front import front_marks, plates
from printmaze.layout.book.cover.look import look_of
from printmaze.layout.book.cover.props import ground
from printmaze.layout.book.cover.spine import spine_marks
from printmaze.layout.book.plan import Plan
from printmaze.layout.box import Box
from printmaze.layout.isbn import ean_of
from printmaze.layout.symbols import panel
from printmaze.printers import PRINTERS
from printmaze.puzzles.puzzle import PuzzleSource


class CoverPage:
    def __init__(self, plan: Plan, cover: Cover, puzzle_of: PuzzleSource) -> None:
        self.plan, self.look, self.puzzle_of = plan, look_of(plan, cover), puzzle_of

    def page(self) -> Page:
        look, sheet = self.look, self.look.sheet
        marks = self._front(sheet.whole)
        if not (look.cover.wrap and look.cover.text is False):
            marks += back_marks(look, self.puzzle_of)
            marks += spine_marks(look, self.plan.copies.page_count)
        bleed = sheet.front.top
        return Page(sheet.whole.width, sheet.whole.height, marks + self._barcode(), bleed=(bleed,) * 4)

    def front_page(self) -> Page:
        """At the trim size, with no bleed."""
        front = self.look.sheet.front
        return Page(front.width, front.height, moved(self._front(front), -front.corner))

    def _front(self, window: Box) -> list[Mark]:
        """With the ground of the whole sheet. The user's art is cropped to `window`."""
        look = self.look
        art, marks = art_of(look.cover, look.sheet, window), [] if look.cover.wrap else ground(look)
        if not art:
            return marks + front_marks(look)
        return [*marks, art] if look.cover.text is False else [*marks, art, *plates(look)]

    def _barcode(self) -> list[Mark]:
        job, area = self.look.job, self.look.sheet.barcode
        if not (area and job.book):
            return []
        ean = ean_of(job.book.isbn)
        if not (ean and PRINTERS[job.printer].needs_barcode):
            return [panel(area, WHITE)]
        from printmaze.layout.book.cover.barcode import barcode

        return [panel(area, WHITE), *barcode(ean, area.centre)]
