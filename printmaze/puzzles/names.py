"""How a name is set in its place: on one line, on two, or as an island in a plain maze."""

from dataclasses import replace
from math import sqrt

from printmaze.art.lettering import chained, cuts_a_word, in_cells, island, layouts
from printmaze.errors import JobError
from printmaze.graphics.fonts import BUNDLED, Family
from printmaze.graphics.text import Typeface, typeface
from printmaze.grids.doors import BOTTOM, TOP, doors
from printmaze.grids.grid import Grid
from printmaze.grids.shapes import Shape
from printmaze.grids.tilings import TILINGS
from printmaze.mazes.difficulty import effort_of
from printmaze.mazes.recipe import Recipe
from printmaze.mazes.sizing import likeliest_cells
from printmaze.mazes.through import THROUGH, chain_of

# Corridors to the em: with the first a stroke holds one, and with the second the way up it and back down.
FEWEST, TWO_LANES = 6.2, 8.6
# Times the best zoom, until no stroke is pinched off.
TRIES = (1, 0.97, 1.03, 0.94, 1.07, 0.9, 1.12, 1.2, 1.3)
ONE_LINE = 1.9  # how many times as large two lines of whole cells must be, to be worth it
TWO_LINES = 1.35  # the same for smooth letters, where one line would be cramped
TWO_WORDS = 0.85  # and for a break at a space or hyphen, which costs nothing
ISLAND = 0.2  # the usual share of a maze that its island takes
LEAST_SIDE, GOOD_SIDE = 7, 9  # corridors; with the second, three pass on each side of an island
CHOICES = 8  # walls that could as well be passages, without which it is no maze
LEAN = 0.58  # of a plain maze's cells, as a route that climbs every letter is that much longer
USED = 0.9  # the share of the letters' area that becomes cells


def name_shape(text: str, font: Family | None, aspect: float, smooth: bool) -> Shape:
    """Before its place is known, but for its aspect."""
    if smooth:
        return chained(layouts(text)[0], _face(text, font))
    face = typeface(bold=True, last=font)  # square letters suit whole cells
    shapes = [in_cells(lines, face) for lines in layouts(text)]
    widths = [shape.detail * max(shape.width, shape.height * aspect) for shape in shapes]
    return shapes[-1] if widths[0] > ONE_LINE * widths[-1] else shapes[0]


def set_name(recipe: Recipe, text: str, font: Family | None, aim: float, most: float) -> Recipe:
    """The place is `aim` corridors wide at the width that they should have, and `most` at the narrowest."""
    pitch = TILINGS[recipe.grid].pitch
    aim, most = min(aim, most) * pitch, most * pitch
    shapes = [chained(lines, _face(text, font)) for lines in layouts(text)]
    widths = [_ems_across(shape, recipe.aspect) for shape in shapes]
    worth = TWO_LINES if cuts_a_word(layouts(text)[-1], text) else TWO_WORDS
    if TWO_LANES * widths[0] > min(aim, most / 2) and widths[0] > worth * widths[-1]:
        shapes.reverse()
    for shape in shapes:
        if fitted := _as_chain(recipe, shape, aim, most):
            return fitted
    return _as_island(recipe, text, _face(text, font), aim, most)


def _ems_across(shape: Shape, aspect: float) -> float:
    """The width of the place that it needs."""
    assert shape.letters
    return round(shape.letters.ems * max(shape.width, shape.height * aspect), 4)


def _face(text: str, font: Family | None) -> Typeface:
    """Fredoka's B has one open counter, and reads as a D once it is fattened."""
    return typeface(BUNDLED["Rubik" if "B" in text else "Fredoka"][0], bold=True, last=font)


def _as_chain(recipe: Recipe, shape: Shape, aim: float, most: float) -> Recipe | None:
    assert shape.letters
    recipe = replace(recipe, shape=shape)
    if recipe.size:
        return recipe if _runs_through(recipe) else None
    cell_area = TILINGS[recipe.grid].cell_area
    across, ems = max(shape.width, shape.height * recipe.aspect), shape.letters.ems * sqrt(cell_area)
    lean = LEAN if recipe.ends in THROUGH else 1
    cells = max(lean * likeliest_cells(recipe, recipe.level or 1), 4 * recipe.stops)
    for_level = sqrt(cells * cell_area / (USED * shape.area))
    best = min(max(TWO_LANES * ems, min(for_level, aim / across)), most / across)
    for share in TRIES:
        zoom = round(best * share, 2)
        trial = replace(recipe, zoom=zoom)
        if FEWEST * ems <= zoom <= most / across + 0.01 and _runs_through(trial):
            return trial
    return None


def _runs_through(recipe: Recipe) -> bool:
    if not (grid := _bare_grid(recipe)):
        return False
    chain, choices = chain_of(grid), grid.links.shape[1] - grid.size
    return bool(chain and chain.pairs) and grid.size >= 3 * recipe.stops and choices >= CHOICES


def _as_island(recipe: Recipe, text: str, face: Typeface, aim: float, most: float) -> Recipe:
    tiling, ends = TILINGS[recipe.grid], "top-bottom" if recipe.ends == "across" else recipe.ends
    recipe = replace(recipe, ends=ends)
    if recipe.size:
        width, height = tiling.extent(recipe.size)
    else:
        level, area = recipe.level or 1, tiling.cell_area / (1 - ISLAND) * recipe.aspect
        wanted = max(sqrt(likeliest_cells(recipe, level) * area), GOOD_SIDE * max(1, recipe.aspect))
        needed = sqrt(max(1.5 * effort_of(level), 4 * recipe.stops) * area)
        width = min(max(min(wanted, aim), needed, GOOD_SIDE, LEAST_SIDE * recipe.aspect), most)
        height = width / recipe.aspect
    columns, rows = max(LEAST_SIDE, int(round(width, 4))), max(LEAST_SIDE, round(round(height, 4)))
    for more in range(4):
        shape = island(text, face, columns + more, rows + more)
        recipe = replace(recipe, shape=shape, zoom=max(columns, rows) + more)
        if _has_doors(recipe):
            break
    return recipe


def _has_doors(recipe: Recipe) -> bool:
    """On some grids, a narrow margin pinches the way round the island."""
    if not (grid := _bare_grid(recipe)):
        return False
    heights = grid.centres.imag.round(4)
    low, high = grid.bounds
    fills = heights.max() - heights.min() > round(0.65 * (high - low).imag, 4)
    return bool(fills and doors(grid, TOP) and doors(grid, BOTTOM))


def _bare_grid(recipe: Recipe) -> Grid | None:
    """Without its scene. None if it has too few cells."""
    try:
        return recipe.blueprint()._replace(scene=None).grid
    except JobError:
        return None
