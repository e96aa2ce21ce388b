"""The pages that say whose book it is: title, copyright and "belongs to"."""

from printmaze.graphics.marks import WHITE, Mark, Pen
from printmaze.layout.book.matter.decor import EDGE, outline
from printmaze.layout.book.matter.page import MatterPage
from printmaze.layout.box import Box
from printmaze.layout.column import Column
from printmaze.layout.figure.inking import inked
from printmaze.layout.figure.ornaments import PLAIN, ornament
from printmaze.layout.figure.placing import place
from printmaze.layout.symbols import panel
from printmaze.mazes.recipe import Recipe

LEAST_EMBLEM = 50  # points across the round maze on a title page


def title_page(matter: MatterPage) -> list[Mark]:
    job, setter = matter.wording.job, matter.setter
    top = matter.column(0.05, 0.9) if matter.decor else matter.column(0.08, 0.8)
    matter.head(top, job.title or matter.wording.word("mazes"), 1.25, 0.36, leading=1.15)
    top.text(job.subtitle, 0.9 * setter.large, 0.25)
    top.text(job.volume_line, 0.9 * setter.large, 0.15, bold=True, color=matter.accent)
    notice = _usual_notice(matter, " · ") if job.book and job.book.has_notice_under_title else ""
    if matter.decor:
        top.text(job.author, 0.8 * setter.large, 0.2)
        top.text(notice, setter.small)
        return matter.in_landscape(matter.decor, top, turn=0)
    foot = matter.column(0.85)
    foot.text(job.author, 0.9 * setter.large)
    foot.text(notice, setter.small)
    side = min(top.box.height - setter.body, 0.38 * matter.box.height, top.box.width)
    if side >= LEAST_EMBLEM:
        figure = ornament(matter.seed, Recipe(size=(6, 6), grid="circular", ends="center"))
        style = PLAIN._replace(wall_color=matter.accent)
        foot.marks += inked(place(figure, style, Box.around(top.box.centre, side), setter))
    return top.marks + foot.marks


def copyright_page(matter: MatterPage) -> list[Mark]:
    job, book, box = matter.wording.job, matter.wording.job.book, matter.box
    assert book
    notice, isbn = book.copyright and matter.wording.fill_book(book.copyright), book.isbn
    if notice is None:
        notice = _usual_notice(matter, "\n")
    if isbn and not isbn.upper().startswith("ISBN"):
        isbn = f"ISBN {isbn}"
    text = "\n\n".join(filter(None, (job.title, notice, isbn)))
    paragraph = matter.setter.within(text, 1.15 * matter.setter.small, box)
    return paragraph.marks(box.foot(paragraph.height), matter.setter.start)


def _usual_notice(matter: MatterPage, gap: str) -> str:
    author = matter.wording.job.author
    return (f"© {author}{gap}" if author else "") + matter.wording.word("rights")


def belongs_to_page(matter: MatterPage) -> list[Mark]:
    if not (decor := matter.decor):
        column = matter.column(0.25, indent=0.12)
        matter.frieze(column)
        column.take(matter.display / 2)
        _name_plate(matter, column, 0.8)
        return column.marks
    column, edge = matter.column(0.1, 0.75, indent=0.14), 0.05 * min(matter.box.width, matter.box.height)
    start = column.box
    _name_plate(matter, column, 0.62)
    plate = start._replace(bottom=column.box.top + edge / 2).inset(-edge)
    column.marks[:0] = [panel(plate, WHITE, edge), outline(plate, edge, decor.accent, Pen(2 * EDGE))]
    column.take(2 * edge)
    return matter.in_landscape(decor, column, turn=1, portrait=decor.portrait(0))


def _name_plate(matter: MatterPage, column: Column, scale: float) -> None:
    matter.head(column, matter.wording.word("belongs_to"), scale, 0.4)
    column.writing_line(1.8 * matter.display, matter.copy.pupil.name)
