"""Whether a maze is large enough on its page, and what to change when it is not."""

from dataclasses import replace

from printmaze.errors import JobError, either
from printmaze.grids.tilings import TILINGS, Size
from printmaze.job.values import MM
from printmaze.layout.placing import Placement
from printmaze.mazes.difficulty import LOWEST
from printmaze.mazes.recipe import Recipe
from printmaze.puzzles.briefs import Brief
from printmaze.puzzles.making import Puzzle
from printmaze.puzzles.slots import Paper, capacity, nominal_place

LEAST_ITEM = 9  # points of type, on a puzzle
LEAST_OPENING = 0.9  # points; ink spreads, and would close anything less
LEAST_FOR_ARROWS = 3.4  # points of opening, for an arrow to stay clear of the walls
QUICK_CELLS = 20_000  # carved in a moment, after which the real page gives an exact answer


def check_paper(brief: Brief, paper: Paper) -> None:
    """Refuse a large maze that would not fit even the bare paper, before time is spent on carving it."""
    recipe = brief.order.recipe
    if brief.cells < QUICK_CELLS or recipe.shape:
        return
    tiling, size = TILINGS[recipe.grid], recipe.blueprint().size
    width, height = tiling.extent(size)

    def corridor(place: Paper) -> float:
        return tiling.pitch * min(place[0] / width, place[1] / height)

    if corridor(paper) * 1.05 < brief.order.corridor:
        place = nominal_place(brief.part.mazes.per_page, paper, recipe.ends, bool(recipe.stops))
        raise _too_narrow(brief, corridor(place), size)


def check_placed(puzzle: Puzzle, placement: Placement) -> None:
    (_check_key if placement.solved else _check_puzzle)(puzzle, placement)


def no_room(solved: bool) -> JobError:
    return JobError(
        f"the page leaves no room for a {'key' if solved else 'maze'}; use fewer a page, "
        "a larger page, smaller margins, less text or a smaller text_size",
        *["answers.per_page"] * solved,
        "per_page",
        "page.margins",
        "style.text_size",
    )


def _check_puzzle(puzzle: Puzzle, placement: Placement) -> None:
    if placement.corridor < puzzle.brief.order.corridor - 0.005:
        raise _too_narrow(puzzle.brief, placement.corridor, puzzle.maze.blueprint.size)
    least = max(LEAST_ITEM, placement.setter.least)
    if puzzle.trail and placement.item_size < least:
        raise JobError(
            f"the trail's items would be {max(0, placement.item_size):.1f}pt, and need {least:g}pt; "
            "use a lower difficulty, a smaller size, a simpler shape or fewer mazes a page",
            "trail",
        )
    if placement.widths.opening < LEAST_OPENING:
        message = "the walls would close the corridors; use a thinner wall_width or a wider corridor"
        raise JobError(message, "style.wall_width", "corridor")


def _check_key(puzzle: Puzzle, placement: Placement) -> None:
    opening = placement.widths.opening
    if opening < (LEAST_FOR_ARROWS if puzzle.figure.shows == "arrows" else LEAST_OPENING):
        message = "the keys would be too small to read; use answers.per_page: auto, or a lower difficulty"
        raise JobError(message, "answers.per_page", "size", "difficulty")
    if placement.widths.solution > opening:
        message = f"the solution would cover the walls; make it thinner than {opening:.1f}pt"
        raise JobError(message, "style.solution_width")


def _too_narrow(brief: Brief, corridor: float, size: Size) -> JobError:
    """The error for a maze of `size` whose corridors come to only `corridor`, with what would fit."""
    recipe, needed = brief.order.recipe, brief.order.corridor
    tiling = TILINGS[recipe.grid]
    width, height = (0.97 * side * corridor / needed for side in tiling.extent(size))

    def fits(recipe: Recipe) -> bool:
        its_width, its_height = tiling.extent(recipe.blueprint().size)
        return its_width <= width and its_height <= height

    changes = []
    if recipe.size:
        shares = (percent / 1000 for percent in range(999, 0, -1))
        sizes = ((int(size[0] * share), int(size[1] * share)) for share in shares)
        if smaller := next(
            (size for size in sizes if min(size) > 1 and fits(replace(recipe, size=size))), None
        ):
            changes.append(f"size: {smaller[0]}" + f"x{smaller[1]}" * (recipe.grid != "circular"))
    elif recipe.level:
        levels = (tenths / 10 for tenths in range(int(recipe.level * 10) - 1, LOWEST * 10 - 1, -1))
        if level := next((level for level in levels if fits(replace(recipe, level=level))), None):
            changes.append(f"difficulty: {level:g} (the highest level that fits)")
        elif recipe.shape or recipe.reveal:
            changes.append("a simpler shape")
    changes += ["fewer mazes a page"] * (capacity(brief.part.mazes.per_page) > 1) + ["a larger page"]
    if corridor > 1.5 * MM:
        changes.append(f"corridor: {int(corridor / MM * 10) / 10:g}mm")
    return JobError(
        f"this maze does not fit: its corridors would be {corridor / MM:.2f}mm, under the least of "
        f"{needed / MM:.3g}mm; use {either(changes)}",
        "size",
        "difficulty",
        "age",
        "corridor",
        "shape",
        "per_page",
    )
