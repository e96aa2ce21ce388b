"""How large a grid a level needs."""

from math import pi, sqrt
from typing import TYPE_CHECKING

import numpy as np

from printmaze.grids.clearings import cells_taken
from printmaze.grids.tilings import TILINGS, Rings, Size
from printmaze.mazes.difficulty import effort_of
from printmaze.mazes.reveal import extent_to_hide
from printmaze.mazes.rounding import DIGITS
from printmaze.mazes.row_algorithms import ROW_ALGORITHMS
from printmaze.mazes.tracing import size_to_trace

if TYPE_CHECKING:
    from printmaze.mazes.recipe import Recipe

# An unsteered maze's median effort is about `at_400 * (cells / 400) ** growth`, times a factor for its
# grid and one for its ends. benchmarks/calibrate.py measures all three tables.
EFFORT = {
    "backtracker": (136, 0.85),
    "kruskal": (78, 0.77),
    "prim": (58, 0.67),
    "hunt-and-kill": (96, 0.66),
    "wilson": (82, 0.77),
    "aldous-broder": (80, 0.77),
    "eller": (58, 0.71),
    "sidewinder": (53, 0.64),
    "binary-tree": (61, 0.71),
    "division": (96, 0.82),
}
EFFORT_BY_BRANCHING = {0: (136, 0.85), 0.03: (132, 0.8), 0.1: (119, 0.75), 0.3: (93, 0.75), 1: (58, 0.68)}
GRID_FACTOR = {
    "square": 1.0,
    "hex": 1.03,
    "triangle": 1.01,
    "circular": 0.9,
    "octagon": 0.91,
    "brick": 1.05,
    "cairo": 0.94,
    "organic": 0.89,
}
ENDS_FACTOR = {
    "top-bottom": 1.0,
    "left-right": 0.89,
    "corners": 1.03,
    "farthest": 1.51,
    "center": 0.63,
    "none": 1.62,
    "inside": 0.92,
    "across": 1.03,
}

# Where paper is short, steering can make up for a grid with this share of the cells that a level would have.
SQUEEZE, SQUEEZE_WITHOUT_SWAPS = 0.25, 0.8
# But a route needs cells, and from level 6 so do the wrong turns that it must offer.
CELLS_PER_EFFORT, CELLS_PER_EFFORT_WITH_TURNS = 1.2, 1.3
FOR_TRAILS = 0.88  # of those cells; steering works harder, so that cells can grow to hold their items


def size_for_level(recipe: "Recipe", level: float, boost: float) -> Size:
    """`boost` multiplies the cells that the level is expected to need."""
    if recipe.tracing and not recipe.shape:
        return size_to_trace(recipe)
    extent = extent_to_hide(recipe, recipe.reveal, level) if recipe.reveal else _extent(recipe, level, boost)
    return TILINGS[recipe.grid].size_for(*extent, symmetric=bool(recipe.shape))


def _extent(recipe: "Recipe", level: float, boost: float) -> tuple[float, float]:
    """The width and height that suit the level, shrunk toward the paper's room as far as steering allows."""
    tiling, shape, cells = TILINGS[recipe.grid], recipe.shape, likeliest_cells(recipe, level)
    on_rings = isinstance(tiling, Rings)
    squeeze = SQUEEZE_WITHOUT_SWAPS if recipe.algorithm in ROW_ALGORITHMS or recipe.loops else SQUEEZE
    for_route = effort_of(level) * (CELLS_PER_EFFORT if level < 5.9 else CELLS_PER_EFFORT_WITH_TURNS)
    if recipe.stops:
        for_route *= FOR_TRAILS
    squeeze = min(1, max(squeeze, for_route / cells))
    if recipe.has_scene:
        scene = recipe.ends == "inside", recipe.has_islands
        least = squeeze * cells + cells_taken(squeeze * cells, *scene)
        cells += cells_taken(cells, *scene)
        squeeze = least / cells

    # Work in the shape's own units, then zoom them to cells.
    width, height, area = (1.0, 1.0, pi / 4) if on_rings else (recipe.aspect, 1.0, recipe.aspect)
    if shape:
        width, height, area = shape.width, shape.height, shape.area
    zoom = sqrt(cells * boost * tiling.cell_area / area)
    fits = recipe.room * tiling.pitch / max(width, height * recipe.aspect)
    zoom = max(min(zoom, fits), zoom * sqrt(squeeze))
    if shape:
        clear = shape.detail * sqrt(tiling.cell_area) / max(width, height)
        ideal = 1.3 * clear if on_rings else clear  # rings follow an outline less closely than rows do
        zoom = max(zoom, min(ideal, fits), clear * shape.blur)
        width, height = (shape.diameter, shape.diameter) if on_rings else (width, height)
    return width * zoom, height * zoom


def likeliest_cells(recipe: "Recipe", level: float) -> float:
    """How many cells make that level the likeliest."""
    if recipe.algorithm == "growing-tree":
        shares = list(EFFORT_BY_BRANCHING)
        efforts, growths = zip(*EFFORT_BY_BRANCHING.values(), strict=True)
        at_400 = float(np.interp(recipe.branching, shares, efforts))
        growth = float(np.interp(recipe.branching, shares, growths))
    else:
        at_400, growth = EFFORT[recipe.algorithm]
    at_400 *= GRID_FACTOR[recipe.grid] * ENDS_FACTOR[recipe.ends]
    if recipe.loops:
        at_400 *= 1 - 0.45 * recipe.loops.share**3  # only the last dead ends must be opened as short cuts
    return max(16, round(float(400 * (effort_of(level) / at_400) ** (1 / growth)), DIGITS))
