"""Back, spine and front on one page, or the front alone."""

from printmaze.graphics.marks import WHITE, Mark, Page, Photo, moved
from printmaze.job.model import Cover
from printmaze.layout.book.cover.art import art_of
from printmaze.layout.book.cover.back import Back
from printmaze.layout.book.cover.front import front_marks, plates
from printmaze.layout.book.cover.look import look_of
from printmaze.layout.book.cover.props import ground
from printmaze.layout.book.cover.spine import spine_marks
from printmaze.layout.book.plan import Plan
from printmaze.layout.isbn import ean_of
from printmaze.layout.symbols import panel
from printmaze.printers import PRINTERS
from printmaze.puzzles.puzzle import PuzzleSource


class CoverPage:
    def __init__(self, plan: Plan, cover: Cover, puzzle_of: PuzzleSource) -> None:
        self.plan, self.cover, self.puzzle_of = plan, cover, puzzle_of
        self.look = look_of(plan, cover)

    def page(self) -> Page:
        look, sheet, note = self.look, self.look.sheet, self.plan.task.note
        marks = self._front(art_of(self.cover, sheet, sheet.whole))
        if not (self.cover.wrap and self.cover.text is False):
            marks += Back(look, self.puzzle_of, note).marks()
            marks += spine_marks(look, self.plan.copies.page_count, note)
        bleed = sheet.front.top
        return Page(sheet.whole.width, sheet.whole.height, marks + self._barcode(), bleed=(bleed,) * 4)

    def front_page(self) -> Page:
        """At the trim size, with no bleed."""
        front = self.look.sheet.front
        marks = self._front(art_of(self.cover, self.look.sheet, front))
        return Page(front.width, front.height, moved(marks, -front.corner))

    def _front(self, art: Photo | None) -> list[Mark]:
        """With the ground of the whole sheet."""
        marks = [] if self.cover.wrap else ground(self.look)
        if not art:
            return marks + front_marks(self.look)
        return [*marks, art] if self.cover.text is False else [*marks, art, *plates(self.look)]

    def _barcode(self) -> list[Mark]:
        job, area = self.look.job, self.look.sheet.barcode
        if not (area and job.book):
            return []
        ean = ean_of(job.book.isbn)
        if not (ean and PRINTERS[job.printer].needs_barcode):
            return [panel(area, WHITE)]
        from printmaze.layout.book.cover.barcode import barcode

        return [panel(area, WHITE), *barcode(ean, area.centre)]
