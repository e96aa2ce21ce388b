"""From the keys of `mazes` to the recipe for one maze."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from math import inf
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from printmaze.drawing import silhouettes
from printmaze.drawing.pictures import Picture
from printmaze.drawing.text import letters, typeface
from printmaze.errors import JobError
from printmaze.grids.shapes import OUTLINES, Shape, outline
from printmaze.job.model import Mazes, Trail
from printmaze.job.values import MM, Lettering
from printmaze.mazes.difficulty import LEVELS
from printmaze.mazes.recipe import Recipe
from printmaze.mazes.trails import Arithmetic, Count, Source, Spelling
from printmaze.puzzles.slots import Paper, nominal_place

T = TypeVar("T")
Fill = Callable[[str], str]  # replaces the placeholders in a text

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
    crayon: float  # the corridor that the solver's age suggests; 0 if there is no age


def order_for(mazes: Mazes, turn: Turn, paper: Paper | None, fill: Fill, font: Path | None = None) -> Order:
    """With no `paper`, nothing limits the corridor."""
    difficulty, ages, size, grid = turn(mazes.difficulty), turn(mazes.age), turn(mazes.size), turn(mazes.grid)
    level: float | None = None if size else LEVELS["medium"]
    crayon = 0.0
    if ages:
        first, last = (
            np.array(AGES[max(age for age in AGES if age <= end)]) for end in (ages.first, ages.last)
        )
        suited, crayon = (first + (last - first) * turn.progress).round(3).tolist()
        level = level and suited  # a size is explicit, so it wins
    if difficulty:
        level = difficulty.at(turn.progress)

    trail, ends = turn(mazes.trail), turn(mazes.ends)
    width, height = (
        nominal_place(mazes.per_page, paper, ends or "top-bottom", bool(trail)) if paper else (0.78, 1)
    )
    aspect = round(width / height, 2)
    outlined = turn(mazes.shape)
    if outlined == ("circle" if grid == "circular" else "rectangle"):
        outlined = None  # the grid's own
    shape, reveal = (_shape(named, fill, font, aspect) for named in (outlined, turn(mazes.reveal)))
    source = _source(trail, turn.position // len(mazes.trail), fill) if trail else None
    # An age's corridor gives way to a shape's need for cells, and to keys that ask for more of them.
    corridor = turn(mazes.corridor) or (
        CORRIDOR if shape or reveal or size or difficulty else crayon or CORRIDOR
    )
    algorithm = turn(mazes.algorithm)
    recipe = Recipe(
        level=None if level is None else float(level),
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
        aspect=aspect,
    )
    recipe.check()
    room = 0.88 * width / max(corridor, TRAIL_CORRIDOR if source else 0) if paper else inf
    return Order(replace(recipe, room=room), source, corridor, crayon)


def _shape(named: Picture | Lettering | None, fill: Fill, font: Path | None, aspect: float) -> Shape | None:
    if isinstance(named, Lettering):
        return silhouettes.of_text(fill(named.text), typeface(bold=True, last=font), aspect)
    if isinstance(named, Path):
        return _image_shape(named, named.stat().st_mtime_ns)
    return None if named is None else outline(named) if named in OUTLINES else silhouettes.of_emoji(named)


@lru_cache(64)
def _image_shape(path: Path, _changed: int) -> Shape:
    return silhouettes.of_image(path)


def _source(trail: Trail, uses: int, fill: Fill) -> Source:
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
        word = fill(trail.spell[uses % len(trail.spell)])
        source = Spelling(tuple(letter for letter in letters(word) if not letter.isspace()))
    if not 0 < source.least <= MOST_STOPS:
        raise JobError(
            f"a trail holds from 1 to {MOST_STOPS} items, and this one has {source.least}", "trail"
        )
    return source
