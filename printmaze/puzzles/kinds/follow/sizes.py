"""How many stones a field has. It goes by fixed metrics, so that no font or seed decides what fits."""

from dataclasses import replace
from math import inf, pi, sqrt

import numpy as np

from printmaze.drawing.stones import Stone
from printmaze.drawing.text_room import width_of
from printmaze.errors import JobError
from printmaze.graphics.pictures import Picture
from printmaze.grids.shapes import Shape
from printmaze.grids.tilings import TILINGS, Rings, Size
from printmaze.mazes.fields import FIELD_ENDS
from printmaze.mazes.recipe import Recipe
from printmaze.puzzles.nominal_page import Room

LEVELS, CELLS = (1, 2.5, 4, 6, 8, 12), (24, 35, 48, 72, 110, 220)
AGES, TYPE_SIZES = (4, 7, 9, 13), (24, 18, 14, 12)  # points, aimed at
LEAST_TYPE = 12.5  # points on the nominal page, which leaves the real one some to spare
ENOUGH = 36  # cells; type shrinks before a field has fewer
FEWEST, MOST = 12, 1000  # cells
BESIDE = 0.26  # the width of a picture beside a field, as a share of the field's
GROWS = 1.4  # times as many cells across as the level asks for, where that lets a shape show


def ems_of(text: str) -> float:
    """By fixed metrics. A picture has a stone to itself, so it needs less room than in a line."""
    return round(max(width_of("0"), sum(min(0.95, width_of(character)) for character in text)), 2)


def pitch_for(type_size: float, ems: float, grid: str) -> float:
    return type_size / Stone.on(grid, 1).type_size(ems)


def sized(
    recipe: Recipe, room: Room | None, ems: float, age: float | None
) -> tuple[Recipe, Picture | None, list[str]]:
    """With its size; the picture that stands beside it, if any; and notes of what gave way."""
    shape, notes, type_size = recipe.shape, [], float(np.interp(age or AGES[-1], AGES, TYPE_SIZES))
    if recipe.ends not in FIELD_ENDS:
        if recipe.ends != ("across" if shape else "center" if recipe.grid == "circular" else ""):
            notes.append(f"left out ends: {recipe.ends}, as a field is crossed from side to side")
        recipe = replace(recipe, ends="top-bottom")
    unit = pitch_for(type_size, ems, recipe.grid) / TILINGS[recipe.grid].pitch
    room = (room[0] / unit, room[1] / unit) if room else (inf, inf)  # in the grid's units

    beside = None
    if shape:
        if size := _size_in_shape(recipe, shape, room):
            return _with_size(replace(recipe, shape=replace(shape, smooth=False)), size), None, notes
        beside = shape.source if isinstance(shape.source, Picture) else None
        fate = "stands beside it as a picture" if beside else "is left out"
        notes.append(f"a shape that is too fine for a field {fate}")
        recipe = replace(recipe, shape=None)
    if beside and recipe.ends == "left-right":
        notes.append("left out ends: left-right, to make room for the picture")
        recipe = replace(recipe, ends="top-bottom")
    if recipe.size:
        return _with_size(recipe, recipe.size), beside, notes
    size, keeps_level = _plain_size(recipe, room, 1 + BESIDE if beside else 1, type_size)
    if not keeps_level:
        notes.append("some fields have fewer items than their level suggests, to keep the type large")
    return _with_size(recipe, size, keeps_level), beside, notes


def _size_in_shape(recipe: Recipe, shape: Shape, room: Room) -> Size | None:
    """None if the shape would not show in so few cells."""
    tiling = TILINGS[recipe.grid]
    if shape.letters or shape.lettering or isinstance(tiling, Rings):
        return None
    asked = sqrt(_cells_for(recipe) * tiling.cell_area / shape.area)
    needed = shape.detail * shape.blur * sqrt(tiling.cell_area)
    zoom = min(max(asked, needed), GROWS * asked, room[0] / shape.width, room[1] / shape.height)
    size = recipe.size or tiling.size_for(shape.width * zoom, shape.height * zoom, symmetric=True)
    return size if shape.cells or (max(tiling.extent(size)) if recipe.size else zoom) >= needed else None


def _plain_size(recipe: Recipe, room: Room, whole: float, type_size: float) -> tuple[Size, bool]:
    """And whether it suits the level. With a picture beside it, a field is `whole` times as wide."""
    tiling = TILINGS[recipe.grid]
    aspect = 1 if isinstance(tiling, Rings) else min(max(recipe.aspect / whole, 0.55), 1.8)

    def height_for(cells: float) -> float:
        return sqrt(cells * tiling.cell_area / (pi / 4 if isinstance(tiling, Rings) else aspect))

    asked, most = height_for(_cells_for(recipe)), min(room[0] / (aspect * whole), room[1])
    enough = min(height_for(ENOUGH), most * type_size / LEAST_TYPE)
    height = max(min(asked, max(most, enough)), height_for(FEWEST * 1.3))
    return tiling.size_for(round(aspect * height, 6), round(height, 6)), height >= 0.9 * asked


def _cells_for(recipe: Recipe) -> float:
    return float(np.interp(recipe.level or LEVELS[0], LEVELS, CELLS))


def _with_size(recipe: Recipe, size: Size, keeps_level: bool = False) -> Recipe:
    """A field's level is a matter of how many cells it has."""
    cells = TILINGS[recipe.grid].cell_count(size)
    if not FEWEST <= cells <= MOST:
        raise JobError(
            f"a field holds from {FEWEST} to {MOST:,} items, and this one has {cells:,}; use another size",
            "size",
        )
    recipe = replace(recipe, size=size)
    if keeps_level:
        return recipe
    return replace(recipe, level=round(float(np.interp(recipe.blueprint().grid.size, CELLS, LEVELS)), 1))
