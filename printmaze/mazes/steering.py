"""Make a maze that meets its level.

The knobs, from the one that disturbs an algorithm's look least: other doors, another draw, a few swaps
of a wall for a passage, and a grid of another size. The search is bounded by a count of measurements.
"""

from dataclasses import replace
from math import inf

from printmaze.mazes.difficulty import LOWEST, Score, effort_of
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.reach import OutOfReach, out_of_reach
from printmaze.mazes.recipe import Recipe
from printmaze.mazes.rng import Rng
from printmaze.mazes.search import LARGE, Search
from printmaze.mazes.tracing import make_tracing

ATTEMPTS, NEAR_MISS = 3, 0.35  # a level that was missed by so little is tried for again
ROUNDS = 5  # each on a grid resized by what the last one showed, unless the size is given
HASTY_ROUNDS = 2


def make_maze(recipe: Recipe, rng: Rng) -> CarvedMaze:
    """A maze that follows the recipe, or else OutOfReach."""
    if recipe.target and recipe.is_lettered:
        return _nearest(recipe, rng)
    if recipe.tracing:
        return make_tracing(recipe, rng)
    scores: list[Score] = []
    for _ in range(ATTEMPTS):
        if maze := _attempt(recipe, rng, scores):
            return maze
        error = out_of_reach(recipe, scores)
        shortfall = error.reached - recipe.target if error.reached and recipe.target else inf
        if recipe.hasty or abs(shortfall) > NEAR_MISS:
            break
    if recipe.slack and recipe.target:
        return _within_slack(recipe, recipe.target, error, rng)
    raise error


def _nearest(recipe: Recipe, rng: Rng) -> CarvedMaze:
    """No name is refused for its level: it gets one that its grid allows."""
    blueprint = recipe.any_blueprint(rng)
    search = Search(recipe, blueprint, rng)
    if maze := search.run():
        return maze
    error = out_of_reach(recipe, search.scores)
    for level in (error.reached, None):
        if maze := Search(replace(recipe, level=level), blueprint, rng).run():
            return maze
    raise error


def _within_slack(recipe: Recipe, target: float, error: OutOfReach, rng: Rng) -> CarvedMaze:
    """A maze of a level nearby. One whose route is too short for its trail needs a higher one."""
    heading = -1 if error.reached and error.wants_cells else 1
    for share in (1 / 3, 2 / 3, 1):
        level = max(LOWEST, target + heading * share * recipe.slack)
        if maze := _attempt(replace(recipe, level=level), rng, []):
            return maze
    raise error


def _attempt(recipe: Recipe, rng: Rng, scores: list[Score]) -> CarvedMaze | None:
    """`scores` gains those of the draws that fell short."""
    boost = 1.0
    for _ in range(HASTY_ROUNDS if recipe.hasty else ROUNDS):
        search = Search(recipe, recipe.any_blueprint(rng, boost), rng)
        if maze := search.run():
            return maze
        scores += search.scores
        if recipe.size and search.grid.size > LARGE:
            break  # one round is long, and says enough
        if recipe.target and search.scores:
            from statistics import median

            typical = median(score.effort for score in search.scores)
            boost *= min(1.5, max(0.5, effort_of(recipe.target) / typical))
        if not recipe.may_grow:
            boost = min(boost, 1)
    return None
