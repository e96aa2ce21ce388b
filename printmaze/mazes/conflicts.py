"""The combinations that cannot work, each refused with one that can."""

from typing import TYPE_CHECKING

from printmaze.errors import JobError, either
from printmaze.mazes.algorithms import GRAPH_ALGORITHMS
from printmaze.mazes.row_algorithms import ROW_ALGORITHMS

if TYPE_CHECKING:
    from printmaze.mazes.recipe import Recipe

REVEAL_ENDS = ("top-bottom", "left-right", "corners")


def refuse_conflicts(recipe: "Recipe") -> None:
    features = {"shape": recipe.shape, "weave": recipe.weave, "reveal": recipe.reveal, "loops": recipe.loops}
    used = [name for name, value in features.items() if value]
    if recipe.scenery:
        used.append("scenery")
    if recipe.algorithm in ROW_ALGORITHMS and recipe.ends == "inside":
        used.insert(0, "ends: inside")
    if recipe.algorithm in ROW_ALGORITHMS and (recipe.grid != "square" or used not in ([], ["loops"])):
        clash = f"grid: {recipe.grid}" if recipe.grid != "square" else used[0]
        raise JobError(
            f"{recipe.algorithm} needs plain rows of square cells, so it cannot go with {clash}; "
            f"use {either(GRAPH_ALGORITHMS)}",
            "algorithm",
        )
    for name in ("weave", "reveal"):
        if name in used and recipe.grid != "square":
            raise JobError(f"{name} cannot go with grid: {recipe.grid}; use grid: square", name)
    others = [name for name in used if name != "reveal"]
    if recipe.reveal and others:
        raise JobError(f"reveal needs a plain rectangle with one route; leave out {others[0]}", "reveal")
    if recipe.reveal and recipe.ends not in REVEAL_ENDS:
        raise JobError(f"reveal cannot go with ends: {recipe.ends}; use {either(REVEAL_ENDS)}", "ends")
    for name in ("loops", "weave", "reveal"):
        if name in used and recipe.tracing:
            raise JobError(f"tracing is one plain way with no forks; leave out {name}", name, "difficulty")
    if recipe.tracing and recipe.ends == "none":
        raise JobError("tracing needs a start and a finish; use ends: top-bottom", "ends")
    if recipe.stops and recipe.loops:
        raise JobError("a trail needs a single route; leave out loops", "trail")
    if recipe.stops and recipe.ends == "none":
        raise JobError("a trail needs a start and a finish; use ends: top-bottom", "trail")
    if recipe.size and recipe.grid == "circular" and recipe.size[0] != recipe.size[1]:
        raise JobError(
            f"a circular grid's size is its rings; use one number, such as {min(recipe.size) // 2}", "size"
        )
