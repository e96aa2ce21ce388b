"""The words on the spine."""

from printmaze.graphics.marks import WHITE, Mark, Text
from printmaze.layout.book.cover.look import Look
from printmaze.layout.box import Box
from printmaze.layout.symbols import panel
from printmaze.printers import PRINTERS, SMALLEST_TYPE
from printmaze.units import INCH


def spine_marks(look: Look, pages: int) -> list[Mark]:
    """Title, volume and author, or no author where the type would be too small."""
    job, spine, printer = look.job, look.sheet.spine, PRINTERS[look.job.printer]
    note = look.task.note
    if not (spine.width and (job.title or job.volume_line or job.author)):
        return []
    if pages < (least := printer.spine_text_from):
        note(f"the spine has no text: {printer.name} allows it from {least} pages, and this book has {pages}")
        return []
    for words in ((job.title, job.volume_line, job.author), (job.title, job.volume_line)):
        line = look.headings.bold.line("   ·   ".join(" ".join(text.split()) for text in words if text))
        heights = line.outline()[0].imag  # of the ink itself, as accents and scripts differ
        if not len(heights):
            continue
        across = (spine.width - 2 * printer.spine_margin * INCH) / float(heights.max() - heights.min())
        size = min(0.95 * across, (spine.height - 2 * look.sheet.margin) / line.width, 22)
        if size >= SMALLEST_TYPE:
            if job.author and len(words) == 2:
                note("the spine has the title alone: there is no room for the author")
            middle = complex(line.width, heights.max() + heights.min()) / 2
            colors = look.colors
            ground, ink = (colors.dark, WHITE) if look.playful else (colors.ground, colors.lettering)
            text = Text(line, spine.centre - 1j * middle * size, size, ink, turn=1j)
            plate = Box.around(spine.centre, spine.width, (line.width + 1.5) * size)
            return [panel(plate, ground, min(size, spine.width) / 2), text]
    note(
        f"the spine has no text: at {spine.width / INCH:.2f}in it is too narrow, or the title "
        f"too long, for {SMALLEST_TYPE}pt type"
    )
    return []
