"""Trails that share a page with many others, as a spelling list does: each maze is sized to its items."""

from dataclasses import replace

from printmaze.grids.tilings import TILINGS, Size
from printmaze.mazes.recipe import Recipe
from printmaze.puzzles.bending import corridor_in
from printmaze.puzzles.kinds.kind import Kind
from printmaze.puzzles.slots import Paper, nominal_place
from printmaze.units import MM

MANY = 8  # mazes on a page
TYPE_SIZE = 11  # points, that cells are sized for
BLANKS = 12 * MM  # one row of them, with no words above
MOST_ACROSS = 12
CELLS_PER_ITEM = 2.5  # so that there is room for wrong turns
CELLS_PER_LEVEL = 3


def sized_to_trail(recipe: Recipe, kind: Kind, per_page: int | Size, paper: Paper, ends: bool) -> Recipe:
    """Unsteered, as the place leaves no choice of level. `ends` may give way: the sides have most room."""
    if ends:
        recipe = replace(recipe, ends="left-right")
    width, height = nominal_place(per_page, paper, recipe.ends, trail=False)
    place = width, max(height - BLANKS, height / 2)
    tiling = TILINGS[recipe.grid]
    wanted = CELLS_PER_ITEM * kind.stops + CELLS_PER_LEVEL * (recipe.level or 0)

    def merit(option: Recipe) -> tuple[bool, float, float, float]:
        cells, corridor = tiling.cell_count(option.blueprint().size), round(corridor_in(place, option), 3)
        legible = min(corridor, kind.cell_width(TYPE_SIZE))
        return cells >= 2 * kind.stops, legible, min(cells, wanted), corridor

    sides = range(3, MOST_ACROSS + 1)
    options = (
        replace(recipe, size=(across, down), level=None, slack=0) for across in sides for down in sides
    )
    return max(options, key=merit)
