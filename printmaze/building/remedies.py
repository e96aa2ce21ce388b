"""What to change when a maze cannot be made as asked. Each change is tried before it is named."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence

from printmaze.errors import either
from printmaze.grids.tilings import Size
from printmaze.mazes.difficulty import HIGHEST, LOWEST
from printmaze.mazes.recipe import Recipe

Change = Mapping[str, str]  # dotted keys, with values as a user would type them
Ladder = tuple[str, Sequence[str]]  # a key with values for it, from the least change to the greatest
Test = Callable[[Change], bool]
STRIDES = (0, 2, 5, 10, 18, 30)  # along a ladder of values, after each that fits but cannot be carved


def advice(ladders: Sequence[Ladder], fits: Test, carves: Test, room: Sequence[Change] = ()) -> str:
    """Every single change that works. Failing that, one made together with the first `room` that lets it.

    `fits` is quick: whether the job is sound, and its pages have room, with nothing carved.
    `carves` is slow: whether its mazes can then be made.
    """

    def changes_that_work(base: Change) -> Iterator[Change]:
        for key, values in ladders:
            steps = [{**base, key: value} for value in values]
            if steps and key not in base and (change := _first_that_works(steps, fits, carves)):
                yield change

    if singles := list(changes_that_work({})):
        return f"use {either(map(_worded, singles))}"
    for base in room:
        if fits(base) and carves(base):
            return f"use {_worded(base)}"
        if change := next(changes_that_work(base), None):
            return f"use {_worded(change)}"
    return "no change that was tried is enough, so ask for a simpler maze and give it more of the page"


def recipe_ladders(recipe: Recipe, wants_cells: bool, reached: float | None) -> Iterator[Ladder]:
    """`wants_cells` says that the maze has too few, not too many. Steering `reached` about that level."""
    if recipe.size:
        yield "mazes.size", _sizes(recipe.size, recipe.grid == "circular", wants_cells)
    if recipe.target:
        rising = reached > recipe.target if reached else wants_cells
        first = round(10 * (reached or recipe.target))
        tenths = range(first, 10 * HIGHEST + 1) if rising else range(first, 10 * LOWEST - 1, -1)
        levels = (tenth / 10 for tenth in tenths if tenth >= 10 * LOWEST)
        yield "mazes.difficulty", [f"{level:g}" for level in levels if level != recipe.target]
    if recipe.loops and wants_cells:
        counts = range(recipe.loops.passages - 1, 0, -1)
        yield "mazes.loops", [str(count) for count in counts[:: 1 + len(counts) // 30]] + ["0"]
    if recipe.ends != "top-bottom":
        yield "mazes.ends", ["top-bottom"]
    if recipe.algorithm != "growing-tree":
        yield "mazes.algorithm", ["growing-tree"]
    if recipe.shape:
        yield "mazes.shape", ["none"]


def _sizes(size: Size, rings: bool, growing: bool) -> list[str]:
    shares = [1 + step / 8 for step in range(1, 33)] if growing else [0.99**step for step in range(1, 600)]
    sizes = dict.fromkeys((int(size[0] * share), int(size[1] * share)) for share in shares)
    return [
        str(columns) if rings else f"{columns}x{rows}"
        for columns, rows in sizes
        if min(columns, rows) > 1 and (columns, rows) != size
    ]


def _first_that_works(steps: Sequence[Change], fits: Test, carves: Test) -> Change | None:
    first = 0 if fits(steps[0]) else bisect_left(steps, True, lo=1, key=fits)
    if first == len(steps):
        return None
    indexes = sorted({min(first + stride, len(steps) - 1) for stride in STRIDES})
    return next((steps[at] for at in indexes if fits(steps[at]) and carves(steps[at])), None)


def _worded(change: Change) -> str:
    return " and ".join(_as_typed(key, value) for key, value in change.items())


def _as_typed(key: str, value: str) -> str:
    if key == "page.size":
        return f"{value.capitalize()} paper"
    block, _, name = key.rpartition(".")
    if block.startswith("groups."):
        return f"{name}: {value} in group {block.removeprefix('groups.')}"
    return f"{name}: {value}" if block != "answers" else f"answers: {{{name}: {value}}}"
