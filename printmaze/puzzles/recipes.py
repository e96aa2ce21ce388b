"""From the keys of `mazes` to the recipe for one maze."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import inf
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from printmaze.drawing import silhouettes
from printmaze.errors import JobError
from printmaze.graphics.pictures import Picture
from printmaze.graphics.text import letters, typeface
from printmaze.grids.shapes import OUTLINES, Shape, outline
from printmaze.job.model import MazeKeys, TrailKeys
from printmaze.job.values import MM, Lettering
from printmaze.job.words import substitute
from printmaze.mazes.difficulty import LEVELS
from printmaze.mazes.recipe import UPRIGHT, Recipe
from printmaze.mazes.trails import Arithmetic, Count, Source, Spelling
from printmaze.puzzles.slots import Paper, nominal_place

T = TypeVar("T")

CORRIDOR = 2.5 * MM
TRAIL_CORRIDOR = 7 * MM  # aimed at, to leave room for three digits
# From each age up: a level and a corridor. A rule of thumb from published worksheets; no standard exists.
AGES = {
    0: (1, 20 * MM),
    5: (2.5, 13 * MM),
    7: (4, 10 * MM),
    9: (5.5, 7 * MM),
    13: (7, 5 * MM),
    18: (8, 3.5 * MM),
}
MOST_STOPS = 40
SPARE = 0.8  # of the nominal place; the rest may go to pictures, lines to write on and wider margins


class Turn(NamedTuple):
    """A maze's place in its section, which picks its value from each list and ramp."""

    position: int = 0
    total: int = 1

    def __call__(self, values: Sequence[T]) -> T:
        return values[self.position % len(values)]

    @property
    def progress(self) -> float:
        return self.position / max(1, self.total - 1)


class Order(NamedTuple):
    """A recipe, and what its keys also ask of the page."""

    recipe: Recipe
    trail: Source | None
    corridor: float
    age_corridor: float  # the corridor that the solver's age suggests; 0 if there is no age
    width: float  # of the maze's nominal place

    def aiming_at(self, corridor: float) -> Recipe:
        """The recipe, with its grid kept small enough for corridors that wide if it can be."""
        room = SPARE * self.width / max(corridor, TRAIL_CORRIDOR if self.trail else 0)
        return replace(self.recipe, room=room)


def level_and_corridor(mazes: MazeKeys, turn: Turn) -> tuple[float | None, float]:
    """The level that the keys ask for, and the corridor that their age suggests."""
    difficulty, ages, level, age_corridor = (
        turn(mazes.difficulty),
        turn(mazes.age),
        float(LEVELS["medium"]),
        0.0,
    )
    if ages:
        first, last = (
            np.array(AGES[max(age for age in AGES if age <= end)]) for end in (ages.first, ages.last)
        )
        level, age_corridor = (first + (last - first) * turn.progress).round(3).tolist()
    if difficulty:
        return difficulty.at(turn.progress), age_corridor
    return None if turn(mazes.size) else level, age_corridor


def order_for(
    mazes: MazeKeys, turn: Turn, paper: Paper | None, values: Mapping[str, str], font: Path | None = None
) -> Order:
    """`values` are the placeholders'. With no `paper`, nothing limits the corridor."""
    size, grid, algorithm, trail = (
        turn(mazes.size),
        turn(mazes.grid),
        turn(mazes.algorithm),
        turn(mazes.trail),
    )
    ends, outlined, (level, age_corridor) = (
        turn(mazes.ends),
        turn(mazes.shape),
        level_and_corridor(mazes, turn),
    )
    width, aspect = inf, UPRIGHT
    if paper:
        width, height = nominal_place(mazes.per_page, paper, ends or "top-bottom", bool(trail))
        aspect = round(width / height, 2)
    if outlined == ("circle" if grid == "circular" else "rectangle"):
        outlined = None  # the grid's own
    shape, reveal = (_shape(named, values, font, aspect) for named in (outlined, turn(mazes.reveal)))
    source = _source(trail, turn.position // len(mazes.trail), values) if trail else None
    recipe = Recipe(
        level=level,
        size=size,
        algorithm=algorithm,
        branching=turn(mazes.branching) if algorithm == "growing-tree" else 0,
        grid=grid,
        shape=shape,
        ends=ends or ("center" if grid == "circular" and not (shape and shape.hollow) else "top-bottom"),
        loops=turn(mazes.loops),
        weave=turn(mazes.weave),
        reveal=reveal,
        stops=source.least if source else 0,
        aspect=UPRIGHT if size else aspect,  # with a size it shapes nothing, so it must not reach the seed
    )
    recipe.check()
    # An age's corridor is only an aim where a shape or an explicit key needs more cells.
    relaxed = shape or reveal or size or turn(mazes.difficulty)
    given = turn(mazes.corridor)
    order = Order(
        recipe,
        source,
        given or (age_corridor if age_corridor and not relaxed else CORRIDOR),
        age_corridor,
        width,
    )
    fine = reveal or isinstance(outlined, Lettering)  # these need all the cells that they can get
    aim = order.corridor if given or fine else max(order.corridor, age_corridor)
    return order._replace(recipe=order.aiming_at(aim))


def _shape(
    named: Picture | Lettering | None, values: Mapping[str, str], font: Path | None, aspect: float
) -> Shape | None:
    if isinstance(named, Lettering):
        # A whole name would be too fine, and too long to cross, for the child who bears it.
        first = {"name": _first_name(values["name"])} if "name" in values else {}
        text = substitute(named.text, {**values, **first})
        return silhouettes.of_text(text, typeface(bold=True, last=font), aspect)
    if isinstance(named, Path):
        return silhouettes.of_image(named)
    return None if named is None else outline(named) if named in OUTLINES else silhouettes.of_emoji(named)


def _first_name(name: str) -> str:
    """`Ada`, of `Ada Rossi` and of `Rossi, Ada`."""
    return next(iter(name.rpartition(",")[2].split()), name)


def _source(trail: TrailKeys, uses: int, values: Mapping[str, str]) -> Source:
    source: Source
    if sums := trail.sums:
        source = Arithmetic(sums.use, sums.up_to, sums.count)
    elif counting := trail.counting:
        first, last = counting.first, counting.to
        by = (-1 if last is not None and last < first else 1) if counting.by is None else counting.by
        if last is not None:
            by = abs(by) if last > first else -abs(by)
        if by == 0:
            raise JobError("counting by 0 goes nowhere; use by: 1, or by: -1 to count down", "trail")
        source = Count(first, by, last)
    else:
        word = substitute(trail.spell[uses % len(trail.spell)], values)
        source = Spelling(tuple(letter for letter in letters(word) if not letter.isspace()))
    if not 0 < source.least <= MOST_STOPS:
        raise JobError(
            f"a trail holds from 1 to {MOST_STOPS} items, and this one has {source.least}", "trail"
        )
    return source
