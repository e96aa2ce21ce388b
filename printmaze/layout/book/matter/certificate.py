"""A certificate to fill in, for whoever finishes the book."""

from cmath import exp, pi

from printmaze.graphics.marks import WHITE, Color, Ink, Mark, Pen, Role, moved
from printmaze.graphics.paths import polygon
from printmaze.layout.book.matter.decor import EDGE, outline
from printmaze.layout.book.matter.landscape import Landscape
from printmaze.layout.book.matter.page import MatterPage
from printmaze.layout.column import Column
from printmaze.layout.symbols import STAR, disc, paper_disc

ROSETTE = [exp(1j * pi * point / 20) * (0.44 if point % 2 else 0.5) for point in range(40)]
RIBBON = [0.02, 0.28, 0.44 + 0.64j, 0.28 + 0.58j, 0.19 + 0.72j]
MEDAL_HEIGHT = 1.25  # in widths of its rosette


def certificate_page(matter: MatterPage) -> list[Mark]:
    job, word, decor = matter.wording.job, matter.wording.word, matter.decor
    band = min(matter.box.width, matter.box.height) / 28
    inside = matter.box.inset(2 * band)
    marks = _border(matter, band)
    if decor:
        strip = inside.foot(min(0.21 * inside.height, inside.width / 3))
        marks += Landscape(decor, strip, strip).marks()
        inside = inside.trimmed(bottom=strip.height + band / 2)
    words = inside.inset(band, 0)
    foot = words.band(0.85, 1)
    for name, half in zip(("date", "signed"), foot.cells((2, 1), 2 * band, job.right_to_left), strict=True):
        blank = Column(half, matter.setter)
        blank.writing_line(min(0.55 * half.height, half.height - 2 * matter.setter.least))
        blank.take(min(band / 4, blank.box.height / 10))
        blank.text(word(name), 0.85 * matter.reading)
        marks += blank.marks
    # The words are set first, so that the medal can have all the room that they leave.
    top = Column(words.band(0.02, 0.85), matter.setter)
    matter.head(top, word("certificate"), 1.1, 0.2)
    below = Column(top.box, matter.setter)
    matter.head(below, word("well_done"), 0.6, 0.14)
    below.writing_line(0.16 * below.box.height, matter.copy.pupil.name)
    below.take(band / 2)
    below.text(word("has_solved"), matter.reading, 0.2)
    matter.head(below, job.title or word("mazes"), 0.55, 0.35)
    side = min(0.92 * below.box.height / MEDAL_HEIGHT, 0.42 * words.width)
    room = min(below.box.height, MEDAL_HEIGHT * side + band)
    spare = (below.box.height - room) / 3
    if side > 2 * matter.setter.large:
        marks += _medal(matter, complex(words.centre.real, top.box.top + spare + side / 2), side)
    return marks + top.marks + moved(below.marks, 1j * (room + 1.5 * spare))


def _border(matter: MatterPage, band: float) -> list[Mark]:
    """A road all round an illustrated page, and two rules round a plain one."""
    middle = matter.box.inset(band / 2)
    if not matter.decor:
        inner = outline(matter.box.inset(band), 0, matter.accent, Pen(EDGE / 2))
        return [outline(middle, 0, matter.accent, Pen(2 * EDGE, "butt")), inner]
    road, dash = outline(middle, 1.5 * band, matter.accent, Pen(band)), max(EDGE / 2, band / 7)
    dashes = road._replace(pen=Pen(dash, dash=(3 * dash, 4 * dash)))
    if matter.decor.art.mode != "line":
        return [road, dashes._replace(color=WHITE)]
    return [road, road._replace(color=WHITE, pen=Pen(max(0.1, band - 2 * EDGE)), role=Role.GROUND), dashes]


def _medal(matter: MatterPage, centre: complex, side: float) -> list[Mark]:
    decor, accent = matter.decor, matter.accent
    ribbon = WHITE if not decor or decor.art.mode == "line" else accent
    edge = decor.edge if decor else accent

    def cut_out(corners: list[complex], color: Color) -> list[Mark]:
        rim = Ink(polygon(*corners, filled=False), centre, side, edge, Pen(EDGE))
        return [Ink(polygon(*corners), centre, side, color), rim]

    marks = cut_out(RIBBON, ribbon) + cut_out([-corner.conjugate() for corner in RIBBON], ribbon)
    marks += cut_out(ROSETTE, decor.gold if decor else WHITE)
    marks += [disc(centre, 0.74 * side + 2 * EDGE, edge), paper_disc(centre, 0.74 * side)]
    if decor:
        return marks + decor.figure(decor.portrait(0), centre, 0.53 * side)
    return [*marks, Ink(STAR, centre, 0.55 * side, accent)]
