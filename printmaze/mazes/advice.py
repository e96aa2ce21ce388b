"""What to change when steering cannot make the maze that was asked for."""

from math import ceil, floor

from printmaze.errors import JobError, either
from printmaze.mazes.difficulty import HIGHEST, LOWEST, Score, effort_of
from printmaze.mazes.recipe import Recipe


def out_of_reach(recipe: Recipe, scores: list[Score]) -> JobError:
    """The error for a search in which every draw, with these scores, fell short."""
    target = recipe.target
    if target is None or recipe.stops > 0.7 * effort_of(target):
        return JobError(
            f"this trail needs a route of {recipe.stops + 1} cells, more than this maze gives; "
            f"use a shorter trail, or a {'larger size' if target is None else 'higher difficulty'}",
            "trail",
        )
    # Not the luckiest draw, so that the level named is one that will work.
    sound = [score.level for score in scores if not score.flatness(score.level)]
    levels = sorted(sound or [score.level for score in scores], key=lambda level: abs(level - target))
    reached = levels[len(levels) // 8]
    too_high = reached < target
    level = min(floor(reached * 10) / 10, HIGHEST) if too_high else ceil(reached * 10) / 10
    changes = [f"difficulty: {level:g}"] if sound and LOWEST <= level <= HIGHEST else []
    changes += _other_changes(recipe, too_high)
    if recipe.algorithm != "growing-tree" or not changes:
        changes.append("another algorithm")
    limit = f"about {level:g}" if level >= LOWEST else f"under {LOWEST}"
    return JobError(
        f"this maze cannot reach level {target:g}: the {'highest' if too_high else 'lowest'} it reaches is "
        f"{limit}; use {either(changes)}",
        "difficulty",
        "age",
        "size",
        "shape",
    )


def _other_changes(recipe: Recipe, too_high: bool) -> list[str]:
    """The changes that would bring the level asked for nearer."""
    changes = []
    if recipe.size:
        changes.append(f"a {'larger' if too_high else 'smaller'} size (or none)")
    if recipe.shape and not too_high:
        changes.append("a simpler shape")
    if recipe.loops:
        changes.append("fewer loops")
    if recipe.ends not in ("top-bottom", "farthest" if too_high else "center"):
        changes.append("ends: top-bottom")
    return changes
