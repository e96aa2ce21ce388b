"""The pages that open a section, and the answers."""

from statistics import fmean

from printmaze.graphics.marks import Mark
from printmaze.layout.book.leaf import HIGH, Leaf
from printmaze.layout.column import Column
from printmaze.layout.symbols import STARS_WIDTH, picture, stars
from printmaze.layout.typesetting import QUIET
from printmaze.mazes.difficulty import stars_of


def answers_opener(leaf: Leaf) -> list[Mark]:
    column = leaf.column(0.04, indent=0.1)
    leaf.head(column, leaf.wording.word("answers"), 1, 0.3)
    if leaf.decor:
        return leaf.in_landscape(leaf.decor, column, turn=0, solved=True)
    leaf.frieze(column)
    return column.lowered(HIGH)


def section_opener(leaf: Leaf) -> list[Mark]:
    first, last = leaf.page.specs[0], leaf.page.specs[-1]
    section, column = first.section, leaf.column(0.04, 0.97 if leaf.decor else 1, indent=0.1)
    leaf.head(column, section.title, 1, 0.3)
    if section.image and not leaf.decor:
        area = column.take((0.45 if section.intro else 0.7) * column.box.height)
        column.marks.append(picture(section.image, area, art=first.style.art))
        column.take(leaf.setter.body)
    elif not leaf.decor:
        leaf.frieze(column)
    if last is not first:
        size = leaf.reading if leaf.decor else leaf.setter.body
        column.text(f"{leaf.wording.word('mazes')} {first.number}–{last.number}", size, color=QUIET)
    if first.style.stars is not False:
        _mean_stars(leaf, column)
    column.prose(leaf.wording.fill_book(section.intro), leaf.reading)
    if not leaf.decor:
        return column.lowered(HIGH)
    turn = (section.position or 0) + 2
    portrait = section.image or (leaf.decor.portrait(turn // 2) if turn % 2 else None)
    return leaf.in_landscape(leaf.decor, column, turn, portrait=portrait)


def _mean_stars(leaf: Leaf, column: Column) -> None:
    specs, setter = leaf.page.specs, leaf.setter
    levels = [target for spec in specs if (target := spec.design.recipe.target)]
    unsteered = [spec for spec in specs if not spec.design.recipe.target]
    if unsteered and not leaf.decor:
        # One maze stands for all that are not steered, so that this page need not wait for the rest.
        levels += [leaf.puzzle_of(unsteered[len(unsteered) // 2]).level] * len(unsteered)
    if not levels:
        return
    row = column.take(min(2 * setter.large, column.box.height / 6))
    size = min(0.5 * row.height, row.width / STARS_WIDTH)
    left = row.centre - size * STARS_WIDTH / 2
    column.marks += stars(stars_of(fmean(levels)), left, size, setter.right_to_left)
    column.take(setter.body)
