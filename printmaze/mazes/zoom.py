"""How many corridors lie across a smooth shape. Its outline carries the likeness, so they can be few."""

from dataclasses import replace
from math import log, sqrt
from typing import TYPE_CHECKING

from printmaze.grids.shapes import Shape
from printmaze.grids.tilings import TILINGS, Rings, Size
from printmaze.mazes.difficulty import LOWEST, effort_of, level_of
from printmaze.mazes.sizing import likeliest_cells

if TYPE_CHECKING:
    from printmaze.mazes.recipe import Recipe

PLEASING = 11  # corridors across, from which any picture looks full of maze
USED = 0.82  # the share of a picture's area that becomes cells
EFFORT_ACROSS = 1.45  # the least effort of a route, for each corridor of a picture's length
CELLS_PER_EFFORT = 1.45  # the fewest with which steering reaches a level
FEWEST = 34  # cells, or a thin figure would hardly be a maze
# Of a plain maze's cells: a route across a picture winds more, and is steered the rest of the way.
LEAN = 0.75
LEEWAY = 1.06  # how far past its aim the zoom of an age may go for looks alone
STEP = 1.04  # zooms come in steps, so that the mazes of a ramp share grids


def zoom_for(recipe: "Recipe", shape: Shape, level: float, boost: float) -> float:
    """`boost` multiplies the cells that the level is expected to need."""
    from printmaze.grids.room import least_zoom

    legible, within_level = least_zoom(shape), _most_for(level + recipe.slack / 2 + 0.2, shape)
    zoom = max(
        _holding(LEAN * likeliest_cells(recipe, level) * boost, recipe, shape), min(PLEASING, within_level)
    )
    fits = recipe.room / max(shape.width, shape.height * recipe.aspect) * TILINGS[recipe.grid].pitch ** 0.5
    zoom = min(zoom, fits * min(LEEWAY, recipe.stretch))
    needed = max(min(legible, 1.25 * within_level), _holding(max(FEWEST, 3 * recipe.stops), recipe, shape))
    for_route = _holding(CELLS_PER_EFFORT * effort_of(level) * max(1, boost), recipe, shape)
    zoom = max(zoom, min(max(needed, for_route), fits * recipe.stretch), 0 if recipe.slack else for_route)
    zoom *= sqrt(min(1, boost))
    return round(float(STEP ** int(round(log(max(zoom, 4)) / log(STEP), 6))), 3)


def size_at(zoom: float, recipe: "Recipe", shape: Shape) -> Size:
    tiling = TILINGS[recipe.grid]
    width, height = (shape.diameter,) * 2 if isinstance(tiling, Rings) else (shape.width, shape.height)
    return tiling.size_for(width * zoom, height * zoom, symmetric=False)


def suited(recipe: "Recipe", shape: Shape) -> "Recipe":
    """An age's level moves to what the picture allows: up for a route right across, down for few cells."""
    if not (recipe.slack and recipe.level) or recipe.size:
        return recipe
    zoom = zoom_for(recipe, shape, recipe.level, 1)
    least = level_of(EFFORT_ACROSS * shape.length * zoom)
    most = level_of(zoom**2 * USED * shape.area / TILINGS[recipe.grid].cell_area / CELLS_PER_EFFORT)
    move = max(-recipe.slack, min(max(least, min(most, recipe.level)) - recipe.level, recipe.slack))
    level = max(LOWEST, round(recipe.level + move, 1))
    return replace(recipe, level=level, zoom=zoom, slack=recipe.slack - abs(move)) if move else recipe


def _holding(cells: float, recipe: "Recipe", shape: Shape) -> float:
    return sqrt(cells * TILINGS[recipe.grid].cell_area / (USED * shape.area))


def _most_for(level: float, shape: Shape) -> float:
    """With more, even the shortest route across would be too long for that level."""
    return effort_of(level) / EFFORT_ACROSS / shape.length
