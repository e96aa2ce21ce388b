"""The back: the title, the blurb, samples and the cast."""

from printmaze.graphics.marks import WHITE, Mark, moved
from printmaze.layout.book.cover.look import Audience, Look
from printmaze.layout.book.cover.palette import YELLOW
from printmaze.layout.book.cover.props import sticker
from printmaze.layout.book.cover.samples import sample_marks
from printmaze.layout.book.cover.stack import Stack
from printmaze.layout.box import Box
from printmaze.layout.column import Column
from printmaze.layout.symbols import panel
from printmaze.puzzles.puzzle import PuzzleSource

LEAST_BLURB = 10.5  # points; the samples give way before the blurb gets smaller


def back_marks(look: Look, puzzle_of: PuzzleSource) -> list[Mark]:
    """On a wrap, which is the user's art, only the blurb and the samples that are asked for."""
    sheet, colors = look.sheet, look.colors
    safe = sheet.safe(sheet.back).inset(sheet.unit / 2, 0)
    title = Stack(look, safe._replace(bottom=sheet.barcode.top - sheet.unit) if sheet.barcode else safe)
    if not look.cover.wrap:
        fill, outline = (YELLOW, colors.dark) if look.playful else (colors.accent, None)
        title.add(look.job.title, 2.8, 0.18 * title.box.height / sheet.unit, fill, outline=outline, inset=0.3)
    blurb, room = _blurb(look, title.box)
    words, samples = title.marks + blurb, sample_marks(look, room.inset(0, sheet.unit / 2), puzzle_of)
    if not samples:
        words = moved(words, 0.4j * room.height)
    return words + samples + _cast(look, safe)


def _blurb(look: Look, room: Box) -> tuple[list[Mark], Box]:
    """Its marks, and the room under it."""
    blurb = look.wording.fill_book(look.cover.blurb) or ("" if look.cover.wrap else look.job.subtitle)
    if not blurb:
        return [], room
    unit, on_plate = look.sheet.unit, look.playful or look.cover.wrap
    pad = 0.7 * unit if on_plate else 0
    box = room.trimmed(unit / 3).inset(pad, pad)
    column, least = Column(box, look.body), look.body.paragraph(blurb, LEAST_BLURB, box.width).height
    size = max(LEAST_BLURB, (1.4 if look.audience is Audience.LARGE_PRINT else 1.1) * unit)
    share = min(1, max(0.5, 1.15 * least / box.height))
    column.prose(blurb, size, share, look.colors.dark if on_plate else look.colors.lettering)
    plate = box._replace(bottom=column.box.top).inset(-pad, -pad).trimmed(bottom=pad / 2)
    marks = [panel(plate, WHITE, pad), *column.marks] if on_plate else column.marks
    return marks, room._replace(top=plate.bottom + unit / 2)


def _cast(look: Look, safe: Box) -> list[Mark]:
    """In a row beside the barcode."""
    barcode, right_to_left = look.sheet.barcode, look.job.right_to_left
    if not (barcode and look.playful) or look.cover.wrap:
        return []
    size = 0.9 * barcode.height
    count = int((safe.width - barcode.width - look.sheet.unit) / (1.1 * size))
    row, marks = safe._replace(top=safe.bottom - size), list[Mark]()
    for index, source in enumerate(look.pictures[: max(0, count)]):
        box = row.along(1.1 * size * index, 1.1 * size * index + size, right_to_left)
        marks += sticker(source, box.inset(size / 40, size / 40), look.forward)
    return marks
