"""Whether a maze is large enough on its page, and what to change when it is not."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from printmaze.errors import JobError, either
from printmaze.grids.tilings import TILINGS
from printmaze.layout.figure.placing import Placement
from printmaze.mazes.difficulty import LOWEST
from printmaze.mazes.recipe import Recipe
from printmaze.puzzles.designs import Design
from printmaze.puzzles.puzzle import Sketch
from printmaze.puzzles.slots import Paper, capacity, nominal_place
from printmaze.puzzles.specs import Spec
from printmaze.units import MM

LEAST_ITEM = 9  # points of type, on a puzzle
LEAST_OPENING = 0.9  # points; ink spreads, and would close anything less
LEAST_FOR_ARROWS = 3.4  # points of opening, for an arrow to stay clear of the walls
QUICK_CELLS = 20_000  # carved in a moment, after which the real page gives an exact answer


def check_paper(spec: Spec, paper: Paper) -> None:
    """Refuse a large maze that would not fit even the bare paper, before time is spent on carving it."""
    recipe = spec.design.recipe
    if spec.cells < QUICK_CELLS or recipe.shape:
        return
    if _corridor(recipe, paper) * 1.05 < spec.design.corridor:
        place = nominal_place(spec.section.mazes.per_page, paper, recipe.ends, bool(recipe.stops))
        raise _too_narrow(spec, _corridor(recipe, place), place, [spec])


def check_placed(puzzle: Sketch, placement: Placement, specs: Sequence[Spec]) -> None:
    """Advice takes in the other `specs` too, so that following it does not just move the error on."""
    if placement.solved:
        _check_key(puzzle, placement)
    elif placement.corridor < puzzle.spec.design.corridor - 0.005:
        section = [other for other in specs if other.section.position == puzzle.spec.section.position]
        place = placement.box.width + placement.spare.real, placement.box.height + placement.spare.imag
        raise _too_narrow(puzzle.spec, placement.corridor, place, section)
    else:
        _check_puzzle(puzzle, placement)


def no_room(solved: bool) -> JobError:
    return JobError(
        f"the page leaves no room for a {'key' if solved else 'maze'}; use fewer a page, "
        "a larger page, smaller margins, less text or a smaller text_size",
        *(["answers.per_page"] if solved else []),
        "per_page",
        "page.margins",
        "style.text_size",
    )


def _check_puzzle(puzzle: Sketch, placement: Placement) -> None:
    least = max(LEAST_ITEM, placement.setter.least)
    if puzzle.figure.items and placement.item_size < least:
        raise JobError(
            f"the trail's items would be {max(0, placement.item_size):.1f}pt, and need {least:g}pt; "
            "use a lower difficulty, a smaller size, a simpler shape or fewer mazes a page",
            "trail",
        )
    if placement.widths.opening < LEAST_OPENING:
        message = "the walls would close the corridors; use a thinner wall_width or a wider corridor"
        raise JobError(message, "style.wall_width", "corridor")


def _check_key(puzzle: Sketch, placement: Placement) -> None:
    opening = placement.widths.opening
    if opening < (LEAST_FOR_ARROWS if puzzle.figure.shows == "arrows" else LEAST_OPENING):
        message = "the key would be too small to read; use fewer keys a page, a larger page or a smaller maze"
        raise JobError(message, "answers.per_page", "size", "difficulty")
    if placement.widths.solution > opening:
        message = f"the solution would cover the walls; make it thinner than {opening:.1f}pt"
        raise JobError(message, "style.solution_width")


def _corridor(recipe: Recipe, place: Paper) -> float:
    """About how wide the corridors would be in that place."""
    tiling = TILINGS[recipe.grid]
    width, height = tiling.extent(recipe.blueprint().size)
    return tiling.pitch * min(place[0] / width, place[1] / height)


def _too_narrow(spec: Spec, corridor: float, place: Paper, section: list[Spec]) -> JobError:
    """The error for a maze whose corridors come to only `corridor`, with changes that would make it fit."""
    design, recipe = spec.design, spec.design.recipe
    designs = list({other.design_key: other.design for other in section}.values())

    def fits(recipe: Recipe, least: float) -> bool:
        return 0.96 * _corridor(recipe, place) >= least

    def first(values: Iterable[float], works: Callable[[Design, float], bool]) -> float | None:
        return next((value for value in values if all(works(one, value) for one in designs)), None)

    def fits_at_level(one: Design, level: float) -> bool:
        own = one.recipe
        return bool(own.size) or fits(replace(own, level=min(level, own.level or level)), one.corridor)

    changes = []
    if recipe.size:
        sizes = (
            (recipe.size[0] * share // 1000, recipe.size[1] * share // 1000) for share in range(999, 0, -1)
        )
        if size := next(
            (size for size in sizes if min(size) > 1 and fits(replace(recipe, size=size), design.corridor)),
            None,
        ):
            changes.append(f"size: {size[0]}" if recipe.grid == "circular" else f"size: {size[0]}x{size[1]}")
    elif recipe.level:
        if level := first(_tenths(recipe.level - 0.05, LOWEST), fits_at_level):
            changes.append(f"difficulty: {level:g} (the highest level that fits)")
        elif recipe.shape or recipe.reveal:
            changes.append("a simpler shape")
    if capacity(spec.section.mazes.per_page) > 1:
        changes.append("fewer mazes a page")
    changes.append("a larger page")
    # A narrower corridor lets the grid grow, so the width that fits may be less than the one that failed.
    if width := first(
        _tenths(min(corridor / MM, 30), 1.5), lambda one, width: fits(one.aiming_at(width * MM), width * MM)
    ):
        changes.append(f"corridor: {width:g}mm")
    why = " for that age" if design.corridor == design.age_corridor else ""
    return JobError(
        f"this maze does not fit: its corridors would be {corridor / MM:.2f}mm, under the least of "
        f"{design.corridor / MM:.3g}mm{why}; use {either(changes)}",
        *("size", "difficulty", "age", "corridor", "shape", "per_page"),
    )


def _tenths(most: float, least: float) -> Iterable[float]:
    return (tenths / 10 for tenths in range(int(most * 10), int(least * 10) - 1, -1))
