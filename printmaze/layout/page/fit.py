"""Whether a maze is large enough on its page."""

from collections.abc import Iterable
from math import floor

from printmaze.errors import JobError
from printmaze.layout.figure.placing import Placement
from printmaze.layout.typesetting import quoted
from printmaze.puzzles.designs import LEAST_ITEM, Design
from printmaze.puzzles.nominal_page import Paper, corridor_in, nominal_room
from printmaze.puzzles.specs import Spec
from printmaze.units import MM

LEAST_OPENING = 0.9  # points; ink spreads, and would close anything less
LEAST_FOR_ARROWS = 3.4  # points of opening, for an arrow to stay clear of the walls
QUICK_CELLS = 20_000  # a grid of more is not worth making if it cannot fit the bare paper


def check_paper(spec: Spec, paper: Paper) -> None:
    design, recipe = spec.design, spec.design.recipe
    is_large = spec.cells >= QUICK_CELLS and not recipe.shape
    if is_large and corridor_in(paper, recipe) * 1.05 < design.least_corridor:
        place = nominal_room(spec.section.mazes.per_page, paper, recipe.ends, trail=recipe.stops > 0)
        raise _too_narrow(design, corridor_in(place, recipe))


def misfit(design: Design, placement: Placement) -> JobError | None:
    """Only the cause. Changes that would mend it are found by trying them."""
    if placement.figure.board:
        return _board_misfit(placement.figure.board.questions.values(), placement)
    return _key_misfit(placement) if placement.solved else _puzzle_misfit(design, placement)


def no_room_for_maze(solved: bool) -> JobError:
    keys = ("per_page", "page.margins", "style.text_size")
    if solved:
        return JobError("the page leaves no room for a key", "answers.per_page", *keys)
    return JobError("the page leaves no room for a maze", *keys)


def _puzzle_misfit(design: Design, placement: Placement) -> JobError | None:
    if placement.corridor < design.least_corridor - 0.005:
        return _too_narrow(design, placement.corridor)
    least = max(LEAST_ITEM, placement.setter.least)
    if placement.figure.items and placement.item_size < least:
        size = _rounded_down(max(0, placement.item_size), 1)
        return JobError(f"the trail's items would be {size:.1f}pt, and need {least:g}pt", "trail")
    if placement.widths.opening < LEAST_OPENING:
        return JobError("the walls would close the corridors", "style.wall_width", "corridor")
    return None


def _board_misfit(questions: Iterable[str], placement: Placement) -> JobError | None:
    least = placement.setter.least
    if placement.item_size >= least:
        return None
    longest = quoted(max(questions, key=len), 40)
    return JobError(
        f"the quiz's questions, such as {longest}, and their answers are too long or too many for "
        f"{'its key' if placement.solved else 'the page'}: they would be "
        f"{_rounded_down(placement.item_size, 1):.1f}pt, and need {least:g}pt",
        "answers.per_page" if placement.solved else "trail",
    )


def _key_misfit(placement: Placement) -> JobError | None:
    opening = placement.widths.opening
    if opening < (LEAST_FOR_ARROWS if placement.figure.shows == "arrows" else LEAST_OPENING):
        return JobError("the key would be too small to read", "answers.per_page", "size", "difficulty")
    if placement.widths.solution > opening:
        return JobError("the solution would cover the walls", "style.solution_width")
    return None


def _too_narrow(design: Design, corridor: float) -> JobError:
    why = " for that age" if design.least_corridor < design.corridor == design.age_corridor else ""
    return JobError(
        f"this maze does not fit: its corridors would be {_rounded_down(corridor / MM, 2):.2f}mm, "
        f"under the least of {round(design.least_corridor / MM, 2):g}mm{why}",
        *("size", "difficulty", "age", "corridor", "shape", "per_page"),
    )


def _rounded_down(value: float, places: int) -> float:
    """So that a value just under a limit is never shown as the limit itself."""
    return float(floor(value * 10**places) / 10**places)
