"""How many stones a field has. It goes by fixed metrics, so that no font or seed decides what fits."""

import unicodedata
from dataclasses import replace
from math import inf, pi, sqrt
from typing import NamedTuple

import numpy as np

from printmaze.drawing.stones import Stone
from printmaze.errors import JobError
from printmaze.graphics.pictures import Picture
from printmaze.grids.tilings import TILINGS, Rings, Size
from printmaze.mazes.fields import FIELD_ENDS
from printmaze.mazes.recipe import Recipe

LEVELS, CELLS = (1, 2.5, 4, 6, 8, 12), (24, 35, 48, 72, 110, 220)
AGES, TYPE_SIZES = (4, 7, 9, 13), (24, 18, 14, 12)  # points, aimed at
LEAST_TYPE = 12.5  # points on the nominal page, which leaves the real one some to spare
ENOUGH = 36  # cells; type shrinks before a field has fewer
FEWEST, MOST = 12, 1000  # cells
BESIDE = 0.26  # the width of a picture beside a field, as a share of the field's
GROWS = 1.4  # times as many cells across as the level asks for, where that lets a shape show


class Sized(NamedTuple):
    recipe: Recipe
    beside: Picture | None
    notes: list[str]


def ems_of(text: str) -> float:
    def width(character: str) -> float:
        if unicodedata.category(character) in ("Mn", "Cf"):
            return 0
        if character in "mwMW" or unicodedata.east_asian_width(character) in "WF":
            return 0.95
        if character in "fijlrtI.,:;'/ ":
            return 0.38
        return 0.72 if character.isupper() else 0.62

    return round(max(0.62, sum(map(width, text))), 2)


def pitch_for(type_size: float, ems: float, grid: str) -> float:
    return type_size / Stone.on(grid, 1).type_size(ems)


def sized(recipe: Recipe, place: tuple[float, float] | None, ems: float, age: float | None) -> Sized:
    tiling, shape, notes = TILINGS[recipe.grid], recipe.shape, []
    wanted = float(np.interp(recipe.level or LEVELS[0], LEVELS, CELLS))
    if recipe.ends not in FIELD_ENDS:
        if recipe.ends != ("across" if shape else "center" if recipe.grid == "circular" else ""):
            notes.append(f"left out ends: {recipe.ends}, as a field is crossed from side to side")
        recipe = replace(recipe, ends="top-bottom")

    def zoom_for(width: float, height: float, area: float, type_size: float) -> tuple[float, float]:
        """How many units a figure's own unit takes: as the level asks, and at most."""
        room = min(place[0] / width, place[1] / height) if place else inf
        most = room * tiling.pitch / pitch_for(type_size, ems, recipe.grid)
        return sqrt(wanted * tiling.cell_area / area), most

    aim = float(np.interp(age or AGES[-1], AGES, TYPE_SIZES))
    if shape and not shape.letters and not shape.lettering and not isinstance(tiling, Rings):
        zoom, most = zoom_for(shape.width, shape.height, shape.area, aim)
        needed = shape.detail * shape.blur * sqrt(tiling.cell_area)
        zoom = min(max(zoom, needed), GROWS * zoom, most)
        size = recipe.size or tiling.size_for(shape.width * zoom, shape.height * zoom, symmetric=True)
        if shape.cells or (max(tiling.extent(size)) if recipe.size else zoom) >= needed:
            return Sized(_with_size(replace(recipe, shape=replace(shape, smooth=False)), size), None, notes)

    beside = shape.source if shape and isinstance(shape.source, Picture) else None
    if shape:
        fate = "stands beside it as a picture" if beside else "is left out"
        notes.append(f"a shape that is too fine for a field {fate}")
    if beside and recipe.ends == "left-right":
        notes.append("left out ends: left-right, to make room for the picture")
        recipe = replace(recipe, ends="top-bottom")
    recipe = replace(recipe, shape=None)
    if recipe.size:
        return Sized(_with_size(recipe, recipe.size), beside, notes)
    whole = 1 + BESIDE if beside else 1
    width = 1 if isinstance(tiling, Rings) else min(max(recipe.aspect / whole, 0.55), 1.8)
    area = pi / 4 if isinstance(tiling, Rings) else width
    zoom, most = zoom_for(width * whole, 1, area, aim)
    enough = min(sqrt(ENOUGH * tiling.cell_area / area), most * aim / LEAST_TYPE)
    fitted = max(min(zoom, max(most, enough)), sqrt(FEWEST * 1.3 * tiling.cell_area / area))
    recipe = _with_size(
        recipe, tiling.size_for(round(width * fitted, 6), round(fitted, 6)), fitted >= 0.9 * zoom
    )
    if fitted < 0.9 * zoom:
        notes.append("some fields have fewer items than their level suggests, to keep the type large")
    return Sized(recipe, beside, notes)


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
