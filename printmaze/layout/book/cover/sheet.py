"""Where the parts of a cover lie."""

from typing import NamedTuple

from printmaze.job.model import Cover, Job
from printmaze.layout.box import Box
from printmaze.printers import PRINTERS, Printer
from printmaze.units import INCH


class Sheet(NamedTuple):
    whole: Box  # with its bleed
    back: Box
    spine: Box
    front: Box
    margin: float  # that words keep from the trim and the folds
    barcode: Box | None

    @property
    def unit(self) -> float:
        """The measure of type and gaps, so that every trim has the same look."""
        return (min(self.front.width, self.front.height) - 2 * self.margin) / 30

    @property
    def is_wide(self) -> bool:
        """Whether the front's words go beside its maze, not above it."""
        return self.front.width > 1.2 * self.front.height

    @property
    def bled_front(self) -> Box:
        if self.front.left < self.back.left:
            return self.whole._replace(right=self.front.right)
        return self.whole._replace(left=self.front.left)

    def safe(self, side: Box) -> Box:
        return side.inset(self.margin, self.margin)


def sheet_for(job: Job, cover: Cover, pages: int) -> Sheet:
    printer, spine = PRINTERS[job.printer], cover.spine
    if spine is None:
        stock = job.book.stock if job.book else "white"
        spine = (pages * printer.page_thickness.get(stock, 0) + printer.spine_extra) * INCH
    (width, height), bleed = job.paper, printer.bleed * INCH
    left = Box(bleed, bleed, bleed + width, bleed + height)
    right = left.moved(width + spine)
    back, front = (right, left) if job.right_to_left else (left, right)
    return Sheet(
        whole=Box(0, 0, 2 * (width + bleed) + spine, height + 2 * bleed),
        back=back,
        spine=Box(left.right, left.top, right.left, left.bottom),
        front=front,
        margin=max(printer.cover_margin * INCH + 4, min(job.paper) / 20),
        barcode=_barcode_area(printer, back, job.right_to_left),
    )


def _barcode_area(printer: Printer, back: Box, right_to_left: bool) -> Box | None:
    """At the foot of the back, by the spine, with a little to spare."""
    if not printer.barcode:
        return None
    width, height, inset = (side * INCH for side in (*printer.barcode, printer.barcode_inset))
    width = min(width, back.width - inset)
    within = back.inset(inset, inset)
    left = within.left if right_to_left else within.right - width
    return Box(left, within.bottom - height, left + width, within.bottom).inset(-3, -3)
