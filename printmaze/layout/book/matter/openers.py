"""The pages that open a section, and the answers."""

from statistics import fmean

from printmaze.graphics.marks import Mark
from printmaze.layout.book.matter.page import HIGH, MatterPage
from printmaze.layout.column import Column
from printmaze.layout.symbols import STARS_WIDTH, stars
from printmaze.layout.typesetting import QUIET
from printmaze.mazes.difficulty import stars_of


def answers_opener(matter: MatterPage) -> list[Mark]:
    column = matter.column(0.04, indent=0.1)
    matter.head(column, matter.wording.word("answers"), 1, 0.3)
    if matter.decor:
        return matter.in_landscape(matter.decor, column, turn=0, solved=True)
    matter.frieze(column)
    return column.lowered(HIGH)


def section_opener(matter: MatterPage) -> list[Mark]:
    first, last = matter.page.specs[0], matter.page.specs[-1]
    section, column = first.section, matter.column(0.04, 0.97 if matter.decor else 1, indent=0.1)
    matter.head(column, section.title, 1, 0.3)
    if section.image and not matter.decor:
        matter.picture(column, section.image, 0.45 if section.intro else 0.7, matter.setter.body)
    elif not matter.decor:
        matter.frieze(column)
    if last is not first:
        size = matter.reading if matter.decor else matter.setter.body
        column.text(f"{matter.wording.word('mazes')} {first.number}–{last.number}", size, color=QUIET)
    if first.style.stars is not False:
        _mean_stars(matter, column)
    column.prose(matter.wording.fill_book(section.intro), matter.reading)
    if not matter.decor:
        return column.lowered(HIGH)
    turn = (section.position or 0) + 2
    portrait = section.image or (matter.decor.portrait(turn // 2) if turn % 2 else None)
    return matter.in_landscape(matter.decor, column, turn, portrait=portrait)


def _mean_stars(matter: MatterPage, column: Column) -> None:
    specs, setter = matter.page.specs, matter.setter
    levels = [target for spec in specs if (target := spec.design.recipe.target)]
    unsteered = [spec for spec in specs if not spec.design.recipe.target]
    if unsteered and not matter.decor:
        # One maze stands for all that are not steered, so that this page need not wait for the rest.
        levels += [matter.puzzle_of(unsteered[len(unsteered) // 2]).level] * len(unsteered)
    if not levels:
        return
    row = column.take(min(2 * setter.large, column.box.height / 6))
    size = min(0.5 * row.height, row.width / STARS_WIDTH)
    left = row.centre - size * STARS_WIDTH / 2
    column.marks += stars(stars_of(fmean(levels)), left, size, setter.right_to_left)
    column.take(setter.body)
