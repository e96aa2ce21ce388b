"""What gives way when a maze would be cramped. A value that the user typed never does.

It is all judged on the nominal page, so that text and margins have no say in it.
"""

from collections.abc import Iterator
from dataclasses import replace

from printmaze.grids.tilings import TILINGS
from printmaze.mazes.difficulty import LOWEST, effort_of
from printmaze.mazes.recipe import Recipe

AGE_GIVES = 1.5  # levels
STEP = 0.5


def corridor_in(place: tuple[float, float], recipe: Recipe) -> float:
    """About how wide the corridors would be in a place of that width and height."""
    tiling = TILINGS[recipe.grid]
    width, height = tiling.extent(recipe.blueprint().size)
    return tiling.pitch * min(place[0] / width, place[1] / height)


def bent(recipe: Recipe, place: tuple[float, float], needed: float, ends: bool, level: bool) -> Recipe:
    """The nearest recipe with corridors that wide, or else the roomiest. `ends` and `level` may give way."""
    roomiest, widest = recipe, 0.0
    for option in _options(recipe, ends, level):
        if option is not recipe and _too_few_cells(option):
            continue
        corridor = corridor_in(place, option)
        if corridor >= needed:
            return option
        if corridor > widest:
            roomiest, widest = option, corridor
    return roomiest


def _too_few_cells(recipe: Recipe) -> bool:
    """Rings come whole, so a circular grid may have far fewer cells than its level asked for."""
    return TILINGS[recipe.grid].cell_count(recipe.blueprint().size) < effort_of(recipe.level or LOWEST)


def _options(recipe: Recipe, ends: bool, level: bool) -> Iterator[Recipe]:
    yield recipe
    if recipe.size or not recipe.level:
        return
    if ends and recipe.ends == "center":  # a route right across needs far fewer cells than one to the middle
        recipe = replace(recipe, ends="top-bottom")
        yield recipe
    first = recipe.level or LOWEST
    for step in range(1, round(AGE_GIVES / STEP) + 1) if level else ():
        yield replace(recipe, level=max(float(LOWEST), round(first - step * STEP, 3)))
