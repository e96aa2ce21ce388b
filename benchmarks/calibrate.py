"""Measure the tables in printmaze/mazes/sizing.py that choose a grid's size from a level.

Steering meets the level whatever the tables say; good tables only make it quick and gentle.
"""

from dataclasses import replace
from math import log, sqrt
from statistics import median

from printmaze.grids.tilings import TILINGS
from printmaze.mazes.ends import ENDS
from printmaze.mazes.recipe import Recipe
from printmaze.mazes.rng import Rng
from printmaze.mazes.sizing import EFFORT, EFFORT_BY_BRANCHING
from printmaze.mazes.steering import make_maze

DRAWS = 150
SMALL, LARGE = 100, 2500


def typical(recipe: Recipe, cells: int) -> tuple[int, float]:
    """The cells and median effort of unsteered mazes of about that many cells."""
    tiling = TILINGS[recipe.grid]
    height = sqrt(cells * tiling.cell_area / recipe.aspect)
    recipe = replace(recipe, size=tiling.size_for(height * recipe.aspect, height))
    mazes = [make_maze(recipe, Rng(str(draw))) for draw in range(DRAWS)]
    return mazes[0].cell_count, median(maze.score.effort for maze in mazes)


def curve(recipe: Recipe) -> tuple[int, float]:
    """The effort at 400 cells, and the power of the cells by which it grows."""
    (few, easy), (many, hard) = typical(recipe, SMALL), typical(recipe, LARGE)
    growth = log(hard / easy) / log(many / few)
    return round(easy * (400 / few) ** growth), round(growth, 2)


if __name__ == "__main__":
    print("EFFORT =", {name: curve(Recipe(algorithm=name)) for name in EFFORT})
    print("EFFORT_BY_BRANCHING =", {share: curve(Recipe(branching=share)) for share in EFFORT_BY_BRANCHING})
    plain, _ = curve(Recipe())
    print("GRID_FACTOR =", {name: round(curve(Recipe(grid=name))[0] / plain, 2) for name in TILINGS})
    print("ENDS_FACTOR =", {name: round(curve(Recipe(ends=name))[0] / plain, 2) for name in ENDS})
