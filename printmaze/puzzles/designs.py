"""From the keys of `mazes` to the design of one puzzle."""

from collections.abc import Mapping
from dataclasses import replace
from math import inf
from pathlib import Path
from typing import NamedTuple

from printmaze.drawing import silhouettes
from printmaze.graphics.pictures import Picture
from printmaze.graphics.text import typeface
from printmaze.grids.shapes import OUTLINES, Shape, outline
from printmaze.job.model import MazeKeys
from printmaze.job.values import Lettering
from printmaze.job.words import substitute
from printmaze.mazes.recipe import UPRIGHT, Recipe
from printmaze.puzzles.ages import aim_of
from printmaze.puzzles.kinds.kind import Kind
from printmaze.puzzles.kinds.table import kind_of
from printmaze.puzzles.slots import Paper, nominal_place
from printmaze.puzzles.turns import Turn
from printmaze.units import MM

CORRIDOR = 2.5 * MM
TRAIL_CORRIDOR = 7 * MM  # aimed at, to leave room for three digits
SPARE = 0.8  # of the nominal place; the rest may go to pictures, lines to write on and wider margins


class Design(NamedTuple):
    """A recipe and a kind of puzzle, with what they ask of the page."""

    recipe: Recipe
    kind: Kind
    corridor: float  # the least
    age_corridor: float  # what the solver's age suggests; 0 if there is no age
    width: float  # of the maze's nominal place

    def aiming_at(self, corridor: float) -> Recipe:
        """The recipe, with its grid kept small enough for corridors that wide if it can be."""
        if self.kind.stops:
            corridor = max(corridor, TRAIL_CORRIDOR)
        return replace(self.recipe, room=SPARE * self.width / corridor)


def design_for(
    mazes: MazeKeys, turn: Turn, paper: Paper | None, values: Mapping[str, str], font: Path | None = None
) -> Design:
    """`values` are the placeholders'. With no `paper`, nothing limits the corridor."""
    kind = kind_of(turn(mazes.trail), turn.position // len(mazes.trail), values)
    width, aspect = inf, UPRIGHT
    if paper:
        ends = turn(mazes.ends) or "top-bottom"
        width, height = nominal_place(mazes.per_page, paper, ends, trail=kind.stops > 0)
        aspect = round(width / height, 2)
    recipe = _recipe(mazes, turn, kind, aspect, values, font)
    recipe.check()

    given, for_age = turn(mazes.corridor), aim_of(mazes, turn).corridor
    # An age's corridor is only an aim where a shape or an explicit key needs more cells.
    relaxed = recipe.shape or recipe.reveal or recipe.size or turn(mazes.difficulty)
    least = given or (for_age if for_age and not relaxed else CORRIDOR)
    needs_every_cell = recipe.reveal or isinstance(turn(mazes.shape), Lettering)
    aim = least if given or needs_every_cell else max(least, for_age)
    design = Design(recipe, kind, least, for_age, width)
    return design._replace(recipe=design.aiming_at(aim))


def _recipe(
    mazes: MazeKeys, turn: Turn, kind: Kind, aspect: float, values: Mapping[str, str], font: Path | None
) -> Recipe:
    grid, size, named = turn(mazes.grid), turn(mazes.size), turn(mazes.shape)
    grids_own = "circle" if grid == "circular" else "rectangle"
    shape = None if named == grids_own else _shape(named, values, font, aspect)
    has_hub = grid == "circular" and not (shape and shape.hollow)
    return Recipe(
        level=aim_of(mazes, turn).level,
        size=size,
        algorithm=turn(mazes.algorithm),
        branching=turn(mazes.branching),
        grid=grid,
        shape=shape,
        ends=turn(mazes.ends) or ("center" if has_hub else "top-bottom"),
        loops=turn(mazes.loops),
        weave=turn(mazes.weave),
        reveal=_shape(turn(mazes.reveal), values, font, aspect),
        stops=kind.stops,
        aspect=UPRIGHT if size else aspect,  # with a size it shapes nothing, so it must not reach the seed
    )


def _shape(
    named: Picture | Lettering | None, values: Mapping[str, str], font: Path | None, aspect: float
) -> Shape | None:
    if named is None:
        return None
    if isinstance(named, Lettering):
        # A whole name would be too fine, and too long to cross, for the child who bears it.
        first = {"name": _first_name(values["name"])} if "name" in values else {}
        text = substitute(named.text, {**values, **first})
        return silhouettes.of_text(text, typeface(bold=True, last=font), aspect)
    if isinstance(named, Path):
        return silhouettes.of_image(named)
    return outline(named) if named in OUTLINES else silhouettes.of_emoji(named)


def _first_name(name: str) -> str:
    """`Ada`, of `Ada Rossi` and of `Rossi, Ada`."""
    return next(iter(name.rpartition(",")[2].split()), name)
