"""What gives way when a maze would be cramped. A value that the user typed never does."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from printmaze.mazes.difficulty import LOWEST, effort_of
from printmaze.mazes.recipe import Recipe
from printmaze.puzzles.asked import Asked
from printmaze.puzzles.kinds.kind import Kind
from printmaze.puzzles.nominal_page import Paper, Room, cells_of, corridor_in, nominal_room
from printmaze.units import MM

STEP = 0.5  # levels

# For a trail that is sized to its items:
TYPE_SIZE = 11  # points, that cells are sized for
BLANKS = 12 * MM  # one row of them, with no words above
SIDES = range(3, 13)  # cells
CELLS_PER_ITEM = 2.5  # so that there is room for wrong turns
CELLS_PER_LEVEL = 3


def bent(recipe: Recipe, asked: Asked, room: Room, needed: float) -> tuple[Recipe, str]:
    """The nearest recipe with corridors that wide, or else the roomiest; and a note of what gave way."""
    fitted, widest = recipe, corridor_in(room, recipe)
    for option in _concessions(recipe, asked):
        if widest >= needed:
            break
        # Rings come whole, so a circular grid may have far fewer cells than its level asked for.
        has_cells = cells_of(option) >= effort_of(option.level or LOWEST)
        if has_cells and (corridor := corridor_in(room, option)) > widest:
            fitted, widest = option, corridor
    changes = ["run from top to bottom"] if fitted.ends != recipe.ends else []
    if fitted.level != recipe.level:
        changes.append("are easier than their age suggests")
        fitted = replace(fitted, slack=0)
    return fitted, f"some mazes {' and '.join(changes)}, to fit their place on the page" if changes else ""


def _concessions(recipe: Recipe, asked: Asked) -> Iterator[Recipe]:
    if recipe.size or not (level := recipe.level):
        return
    if recipe.ends == "center" and not asked.ends:  # a route right across needs far fewer cells
        recipe = replace(recipe, ends="top-bottom")
        yield recipe
    for step in range(1, round(recipe.slack / STEP) + 1):
        yield replace(recipe, level=max(float(LOWEST), round(level - step * STEP, 3)))


def sized_to_trail(recipe: Recipe, kind: Kind, asked: Asked, paper: Paper) -> Recipe:
    """For a page of many, as a spelling list is. Unsteered, as there is no room for a choice of level."""
    recipe = replace(recipe, ends=asked.ends or "left-right")  # the sides have most room
    width, height = nominal_room(asked.per_page, paper, recipe.ends, trail=False)
    room = width, max(height - BLANKS, height / 2)
    wanted = CELLS_PER_ITEM * kind.stops + CELLS_PER_LEVEL * (recipe.level or 0)
    legible = kind.cell_width(TYPE_SIZE)

    def merit(option: Recipe) -> tuple[bool, float, float, float]:
        cells, corridor = cells_of(option), round(corridor_in(room, option), 3)
        return cells >= 2 * kind.stops, min(corridor, legible), min(cells, wanted), corridor

    return max((replace(recipe, size=size, level=None, slack=0) for size in product(SIDES, SIDES)), key=merit)
