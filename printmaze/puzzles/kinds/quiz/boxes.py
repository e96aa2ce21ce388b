"""How many boxes a quiz has and how they lie: as many as suit the level, in type that suits the solver."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from printmaze.drawing.board import BoardPlan, Sizes, Way, best_sizes, board_plan
from printmaze.grids.blueprint import Blueprint
from printmaze.grids.tilings import TILINGS, Size
from printmaze.units import MM

# Other tilings have too few ways, or cells too uneven, so the likest of these stands in.
LIKEST = {"octagon": "square", "triangle": "brick", "cairo": "brick", "organic": "hex"}
SMALLEST: Size = (2, 3)  # that has ten routes
USUAL_LEAST, MOST_BOXES = 9, 48
ROOM_PER_BOX = (25 * MM) ** 2  # with its ways; a board with less looks crowded, however small its type
LEAST_TYPE = 8  # points on the nominal page, which leaves a little for a real one's captions


class Wants(NamedTuple):
    boxes: float  # that suit the level
    least: int
    most: int
    type_size: float  # that suits the solver
    questions: tuple[str, ...]  # the longest
    answers: tuple[str, ...]
    pictured: bool


class Boxes(NamedTuple):
    blueprint: Blueprint
    plan: BoardPlan
    sizes: Sizes
    type_size: float


@lru_cache(256)
def boxes_for(tiling: str, typed: Size | None, wants: Wants, area: complex) -> Boxes:
    """A `typed` size holds if it can. The type may still be too small: the real page judges that."""
    if typed and max(wants.least, USUAL_LEAST) <= TILINGS[tiling].cell_count(typed) <= wants.most:
        boxes = _tried(Blueprint(tiling, typed), wants, area)
        if min(typed) > 1 and boxes.type_size >= LEAST_TYPE:
            return boxes
    wants = wants._replace(boxes=min(wants.boxes, _holds(area)))
    options = _options(tiling, wants, area)
    for least in (wants.type_size, 0.85 * wants.type_size, 0.7 * wants.type_size, LEAST_TYPE):
        if fitting := [boxes for boxes in options if boxes.type_size >= max(least, LEAST_TYPE)]:
            return min(fitting, key=lambda boxes: _miss(boxes, wants, area))
    if tiling != "square":
        return boxes_for("square", None, wants, area)
    if wants.least <= SMALLEST[0] * SMALLEST[1]:
        options += [_tried(Blueprint(tiling, size), wants, area) for size in (SMALLEST, SMALLEST[::-1])]
    return max(options, key=lambda boxes: boxes.type_size)


def squares_of(blueprint: Blueprint) -> list[tuple[Way, Way]]:
    """The two diagonals of each four boxes on a square grid. One of them becomes a way."""
    columns, rows = blueprint.size
    if blueprint.tiling != "square":
        return []
    corners = (row * columns + column for row in range(rows - 1) for column in range(columns - 1))
    return [((at, at + columns + 1), (at + 1, at + columns)) for at in corners]


def links_of(blueprint: Blueprint) -> list[Way]:
    return [(min(pair), max(pair)) for pair in blueprint.grid.links.T.tolist()]


@lru_cache(64)
def plan_for(blueprint: Blueprint, pictured: bool) -> BoardPlan:
    ways = links_of(blueprint) + [falling for falling, _ in squares_of(blueprint)]
    return board_plan(blueprint.grid.centres.tolist(), ways, pictured)


def _options(tiling: str, wants: Wants, area: complex) -> list[Boxes]:
    sizes = [(2, 2)] if tiling == "circular" else list(product(range(2, 9), range(2, 9)))
    # Long sums need a board two wide, and on a quarter sheet five rows of them are too many.
    least = max(wants.least, USUAL_LEAST if _holds(area) >= 2 * 5 else 2 * 4)
    most = min(wants.most, max(1.25 * wants.boxes, least + 6, 25 if tiling == "circular" else 0))
    counted = (size for size in sizes if least <= TILINGS[tiling].cell_count(size) <= most)
    return [_tried(Blueprint(tiling, size), wants, area) for size in counted]


def _holds(area: complex) -> float:
    """How many boxes."""
    return area.real * area.imag / ROOM_PER_BOX


def _tried(blueprint: Blueprint, wants: Wants, area: complex) -> Boxes:
    plan = plan_for(blueprint, wants.pictured)
    type_size, sizes = best_sizes(plan, wants.questions, wants.answers, area)
    return Boxes(blueprint, plan, sizes, type_size)


def _miss(boxes: Boxes, wants: Wants, area: complex) -> float:
    """Counted in boxes. A board two wide offers little choice, and one unlike its area looks stretched."""
    columns, rows = boxes.blueprint.size
    stretch = (area.real / columns) / (area.imag / rows)
    narrow = wants.boxes / 2 if min(columns, rows) < 3 else 0
    return round(
        abs(len(boxes.plan.boxes) - min(wants.boxes, wants.most)) + narrow + 5 * max(stretch, 1.1 / stretch),
        4,
    )
