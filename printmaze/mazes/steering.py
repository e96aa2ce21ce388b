"""Make a maze that meets its level.

The knobs, from the one that disturbs an algorithm's look least: other doors, another draw, a few swaps
of a wall for a passage, and a grid of another size. The search is bounded by a count of measurements.
"""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from math import ceil, floor, inf

from printmaze.errors import JobError
from printmaze.mazes.difficulty import HIGHEST, LOWEST, Score, effort_of
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.recipe import Recipe
from printmaze.mazes.rng import Rng
from printmaze.mazes.search import LARGE, Search
from printmaze.mazes.tracing import make_tracing

ATTEMPTS, NEAR_MISS = 3, 0.35  # a level that was missed by so little is tried for again
ROUNDS = 5  # each on a grid resized by what the last one showed, unless the size is given
HASTY_ROUNDS = 2
NEAR = 0.2  # levels; where the best of a whole search misses by more, another seed fares no better
PROBES = 10
TRIES = 300  # so many more that any seed does what one of the probes did


class OutOfReach(JobError):
    """Its message gives only the cause. Whoever knows the job finds changes that work."""

    wants_cells = True  # or else it has too many
    reached: float | None = None  # the nearest level that steering made
    miss = inf  # by how many levels the best of its draws missed


def maze_for(recipe: Recipe, rng: Rng) -> CarvedMaze:
    """Near the limit of what a grid allows, steering often fails. Then the recipe decides, not the seed."""
    try:
        return make_maze(recipe, rng)
    except OutOfReach as error:
        if not recipe.hasty and error.miss <= NEAR + recipe.slack and _is_in_reach(recipe):
            for _ in range(TRIES):
                with suppress(OutOfReach):
                    return make_maze(recipe, rng)
        raise


@lru_cache(64)
def _is_in_reach(recipe: Recipe) -> bool:
    """By draws that are the same for every seed."""
    for probe in range(PROBES):
        with suppress(OutOfReach):
            make_maze(recipe, Rng(f"probe {probe}"))
            return True
    return False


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
        error = _out_of_reach(recipe, scores)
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
    error = _out_of_reach(recipe, search.scores)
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


def _out_of_reach(recipe: Recipe, scores: list[Score]) -> OutOfReach:
    """The error for a search in which every draw, with these scores, fell short."""
    target = recipe.target
    if recipe.loops and not scores:
        return OutOfReach("this maze has no room for that many loops", "loops")
    if target is None or recipe.stops > 0.7 * effort_of(target):
        return OutOfReach(
            f"this trail needs a route of {recipe.stops + 1} cells, more than this maze gives", "trail"
        )
    # Not the luckiest draw, so that the level named is likely to work.
    sound = [score.level for score in scores if not score.flatness(score.level)]
    levels = sorted(sound or [score.level for score in scores], key=lambda level: abs(level - target))
    reached = levels[len(levels) // 8]
    too_high = reached < target
    level = min(floor(reached * 10) / 10, HIGHEST) if too_high else ceil(reached * 10) / 10
    limit = f"about {level:g}" if level >= LOWEST else f"under {LOWEST}"
    cause = f"this maze cannot reach level {target:g}"
    if abs(level - target) > 0.1:  # otherwise it is the wrong turns that it lacks
        cause += f": the {'highest' if too_high else 'lowest'} it reaches is {limit}"
    error = OutOfReach(cause, "difficulty", "age", "size", "shape")
    error.wants_cells, error.reached = too_high, level
    error.miss = min(score.miss(target) for score in scores)
    return error
