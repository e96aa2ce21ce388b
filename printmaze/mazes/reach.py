"""Why steering could not make the maze that was asked for."""

from math import ceil, floor, inf

from printmaze.errors import JobError
from printmaze.mazes.difficulty import HIGHEST, LOWEST, Score, effort_of
from printmaze.mazes.recipe import Recipe


class OutOfReach(JobError):
    """Its message gives only the cause. Whoever knows the job finds changes that work."""

    wants_cells = True  # or else it has too many
    reached: float | None = None  # the nearest level that steering made
    miss = inf  # by how many levels the best of its draws missed


def out_of_reach(recipe: Recipe, scores: list[Score]) -> OutOfReach:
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
