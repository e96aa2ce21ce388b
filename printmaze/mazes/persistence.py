"""Near the limit of what a grid allows, steering often fails. Then the recipe decides, and not the seed."""

from contextlib import suppress
from functools import lru_cache

from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.reach import OutOfReach
from printmaze.mazes.recipe import Recipe
from printmaze.mazes.rng import Rng
from printmaze.mazes.steering import make_maze

NEAR = 0.2  # levels; where the best of a whole search misses by more, another seed fares no better
PROBES = 10
TRIES = 300  # so many more that any seed does what one of the probes did


def maze_for(recipe: Recipe, rng: Rng) -> CarvedMaze:
    """A maze that follows the recipe, or else OutOfReach."""
    try:
        return make_maze(recipe, rng)
    except OutOfReach as error:
        if recipe.hasty or error.miss > NEAR + recipe.slack or not _is_in_reach(recipe):
            raise
    for _ in range(TRIES):
        with suppress(OutOfReach):
            return make_maze(recipe, rng)
    return make_maze(recipe, rng)


@lru_cache(64)
def _is_in_reach(recipe: Recipe) -> bool:
    """By draws that are the same for every seed."""
    for probe in range(PROBES):
        with suppress(OutOfReach):
            make_maze(recipe, Rng(f"probe {probe}"))
            return True
    return False
