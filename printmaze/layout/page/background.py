"""What lies under a whole page, and the bleed that lets it run off the edge."""

from pathlib import Path

from printmaze.graphics.marks import WHITE, Color, Mark
from printmaze.job.model import Job
from printmaze.layout.box import Box
from printmaze.layout.picture_marks import filling
from printmaze.layout.symbols import panel
from printmaze.printers import PRINTERS
from printmaze.puzzles.sections import sections_of
from printmaze.units import INCH

PALE = 0.85  # the lightness from which a colour can be written on, and small print read
PADDING = 0.026  # between a plate's edge and what is on it, as a share of its shorter side


def bleed_of(job: Job) -> float:
    """In points, on each of the three edges that are cut."""
    if not job.book or not job.commercial:
        return 0
    wanted = job.page.bleed
    if wanted is None:
        styles = [job.style, *(section.style for section in sections_of(job))]
        wanted = any(any(style.background) for style in styles) or any(
            page.full and page.image for page in job.book.front + job.book.back
        )
    return PRINTERS[job.printer].bleed * INCH if wanted else 0


def least_margin(job: Job) -> float:
    """In inches, on the edges that are cut."""
    printer = PRINTERS[job.printer]
    return max(printer.margin, printer.margin_with_bleed if bleed_of(job) else 0)


def ground_mark(background: Color | Path, sheet: Box) -> Mark:
    return panel(sheet, background) if isinstance(background, Color) else filling(background, sheet)


def background_marks(background: Color | Path, sheet: Box, box: Box) -> tuple[list[Mark], Box]:
    """The background over all of `sheet`, and the room in `box` where words and mazes can be read."""
    padding = PADDING * min(box.width, box.height)
    ground = ground_mark(background, sheet)
    if sheet == box:
        box = box.inset(1.5 * padding)
    if isinstance(background, Color) and background.lightness >= PALE:
        return [ground], box
    return [ground, panel(box, WHITE, 1.6 * padding)], box.inset(padding)
