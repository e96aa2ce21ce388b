"""From the keys of `mazes` to the design of one puzzle."""

from collections.abc import Mapping
from dataclasses import replace
from math import inf
from typing import NamedTuple

from printmaze.graphics.fonts import Family
from printmaze.graphics.pictures import Picture
from printmaze.grids.shapes import Shape
from printmaze.grids.tilings import TILINGS, Size
from printmaze.job.model import MazeKeys
from printmaze.job.values import Lettering
from printmaze.job.words import substitute
from printmaze.mazes.recipe import UPRIGHT, Recipe
from printmaze.mazes.zoom import suited
from printmaze.puzzles.ages import aim_of
from printmaze.puzzles.bending import AGE_GIVES, bent
from printmaze.puzzles.kinds.kind import Context, Kind
from printmaze.puzzles.kinds.table import kind_of
from printmaze.puzzles.slots import Paper, capacity, nominal_place
from printmaze.puzzles.small_trails import MANY, sized_to_trail
from printmaze.puzzles.turns import Turn
from printmaze.puzzles.unsteered import note_on_level, unsteered
from printmaze.units import MM

CORRIDOR = 2.5 * MM
TRAIL_CORRIDOR = 7 * MM  # aimed at, to leave room for three digits
LEAST_ITEM = 9  # points of type, on a puzzle
SPARE = 0.8  # of the nominal place; the rest may go to pictures, lines to write on and wider margins
PICTURE_SHARE = 0.93
NAME_SHARE = 0.88  # arrows stand at its sides
FITTED_CELL = 0.6  # the share of a corridor that an item can count on, in a cell that an outline cuts
STRETCH = 1.24  # a thin figure may have this many times the corridors that its age suggests
NARROWING = 2 / 3  # of an age's corridor
SMALL_PAGE = 200 * MM  # across
# Nothing bends until the nominal page gives less than this share of the corridor. No real page is that much
# roomier, so a maze that has ever fitted a page stays as it is.
BENDS_AT = 0.72
FOR_WALLS = ("algorithm", "branching", "loops", "weave", "reveal", "scenery", "corridor")


class Asked(NamedTuple):
    """What the job and its theme ask of one maze, before anything bends to the page."""

    keys: MazeKeys
    turn: Turn
    values: Mapping[str, str]  # the placeholders'


class Design(NamedTuple):
    """A recipe and a kind of puzzle, with what they ask of the page."""

    recipe: Recipe
    kind: Kind
    corridor: float  # that it should have
    least_corridor: float  # that it must have
    age_corridor: float  # what the solver's age suggests; 0 if there is no age
    bent: str = ""  # what gave way to make it fit, as a note for the user
    steps: int = 0  # how many moments of its carving are shown


def design_for(asked: Asked, paper: Paper | None, font: Family | None = None, language: str = "en") -> Design:
    """With no `paper`, nothing limits the corridor."""
    mazes, turn, _ = asked
    design = _design(asked._replace(keys=unsteered(mazes, turn)), paper, font, language)
    if steps := turn(mazes.steps):
        return design._replace(steps=steps, bent=note_on_level(mazes, turn) or design.bent)
    return design


def _design(asked: Asked, paper: Paper | None, font: Family | None, language: str) -> Design:
    mazes, turn, values = asked
    ages, uses = turn(mazes.age), turn.position // len(mazes.trail)
    age = ages.at(turn.progress) if ages else None
    kind = kind_of(turn(mazes.trail), Context(uses, values, age, aim_of(mazes, turn).level, language))
    if not kind.has_walls:
        return _without_walls(asked, paper, kind, font)
    if not paper:
        design = Design(_recipe(asked, kind, None, font), kind, 0, 0, 0)
        return _with_name(design, font, inf, CORRIDOR, CORRIDOR)
    place = nominal_place(mazes.per_page, paper, turn(mazes.ends) or "top-bottom", trail=kind.stops > 0)
    recipe = _recipe(asked, kind, place, font)

    given, for_age = turn(mazes.corridor), aim_of(mazes, turn).corridor
    # An age's corridor is only an aim where a shape or a typed key needs more cells.
    relaxed = recipe.shape or recipe.reveal or recipe.size or turn(mazes.difficulty)
    corridor = given or (for_age if for_age and not relaxed else CORRIDOR)
    needs_every_cell = recipe.reveal or isinstance(turn(mazes.shape), Lettering)
    aim = corridor if given or needs_every_cell else max(corridor, for_age)
    recipe = replace(recipe, room=SPARE * place[0] / max(aim, TRAIL_CORRIDOR if kind.stops else 0))

    named = turn(mazes.shape)
    if isinstance(named, Lettering) and _too_fine(recipe, place, given or CORRIDOR):
        recipe = replace(recipe, shape=_shape(named, "smooth", None, values, font, recipe.aspect))
    if recipe.shape and recipe.shape.letters:
        narrowest = max(given or NARROWING * for_age, CORRIDOR, kind.cell_width(LEAST_ITEM) / FITTED_CELL)
        design = Design(recipe, kind, corridor, given or CORRIDOR, for_age)
        if turn(mazes.outline) == "cells":
            design = design._replace(bent="some names have smooth outlines, as whole cells would not fit")
        return _with_name(
            design, font, place[0] * (SPARE if given else NAME_SHARE), max(aim, for_age), narrowest
        )
    if recipe.shape and recipe.shape.smooth:
        # A picture has no markers at its sides, so it can count on nearly all of its place.
        room, stretch = PICTURE_SHARE * recipe.room / SPARE, STRETCH if for_age and not given else 1
        recipe = suited(replace(recipe, room=room, stretch=stretch), recipe.shape)

    least = given or CORRIDOR
    if not given and corridor == for_age and capacity(mazes.per_page) == 1 and min(paper) >= SMALL_PAGE:
        least = NARROWING * for_age
    elif not (given or turn(mazes.ends)) and recipe.grid == "circular":
        least *= 0.75  # on rings only a few cells are that narrow, and most are a third wider
    design = Design(recipe, kind, corridor, least, for_age)
    is_free = not (recipe.size or recipe.shape or recipe.reveal or given or turn(mazes.difficulty))
    if kind.stops and is_free and capacity(mazes.per_page) >= MANY and recipe.grid != "circular":
        small = sized_to_trail(recipe, kind, mazes.per_page, paper, ends=not turn(mazes.ends))
        note = "trails with so many to a page are sized to their items, and not to a level"
        return Design(small, kind, CORRIDOR, CORRIDOR, 0, note)
    return design if recipe.shape or recipe.reveal else _bent(design, place, mazes, turn)


def _without_walls(asked: Asked, paper: Paper | None, kind: Kind, font: Family | None) -> Design:
    """The kind settles its own size, and the keys that are about walls drop out."""
    mazes = asked.keys
    idle = [name for name in FOR_WALLS if name in mazes.model_fields_set and any(getattr(mazes, name))]
    keys = mazes.model_copy(update={name: getattr(MazeKeys(), name) for name in FOR_WALLS})
    place = nominal_place(mazes.per_page, paper, "top-bottom", trail=False) if paper else None
    recipe = _recipe(asked._replace(keys=keys), kind, place, font)
    recipe, kind, note = kind.laid_out(replace(recipe, tracing=False, slack=0), place)
    left_out = f"left out {', '.join(idle)}, as this kind of trail has no walls" if idle else ""
    return Design(recipe, kind, CORRIDOR, CORRIDOR, 0, "; ".join(filter(None, (left_out, note))))


def _too_fine(recipe: Recipe, place: tuple[float, float], corridor: float) -> bool:
    """Whether letters of whole cells need more cells than the place holds. Smooth ones always fit."""
    if recipe.size or not (recipe.shape and recipe.shape.lettering):
        return False
    extent = TILINGS[recipe.grid].extent(recipe.blueprint().size)
    return any(cells * corridor > NAME_SHARE * side for cells, side in zip(extent, place, strict=True))


def _with_name(
    design: Design, font: Family | None, width: float, corridor: float, narrowest: float
) -> Design:
    shape = design.recipe.shape
    if not (shape and shape.letters):
        return design
    from printmaze.puzzles.names import set_name

    recipe = set_name(design.recipe, shape.letters.lines[0], font, width / corridor, width / narrowest)
    note = (
        ""
        if recipe.in_letters
        else "some names stand inside a plain maze, as their letters are too narrow for its corridors"
    )
    return design._replace(recipe=recipe, bent=note or design.bent)


def _bent(design: Design, place: tuple[float, float], mazes: MazeKeys, turn: Turn) -> Design:
    recipe, kind = design.recipe, design.kind
    needed = max(BENDS_AT * design.corridor, kind.cell_width(LEAST_ITEM) / SPARE)
    if design.least_corridor < CORRIDOR == design.corridor:
        needed = max(needed, 0.85 * CORRIDOR)
    fitted = bent(recipe, place, needed, ends=not turn(mazes.ends), level=recipe.slack > 0)
    changes = []
    if fitted.ends != recipe.ends:
        changes.append("run from top to bottom")
    if fitted.level != recipe.level:
        changes.append("are easier than their age suggests")
        fitted = replace(fitted, slack=0)
    note = f"some mazes {' and '.join(changes)}, to fit their place on the page" if changes else ""
    return design._replace(recipe=fitted, bent=note)


def _recipe(asked: Asked, kind: Kind, place: tuple[float, float] | None, font: Family | None) -> Recipe:
    mazes, turn, values = asked
    aspect = round(place[0] / place[1], 2) if place else UPRIGHT
    grid, size, named = turn(mazes.grid), turn(mazes.size), turn(mazes.shape)
    pixels = None if grid == "circular" else size
    shape = (
        None
        if named == own_outline(grid)
        else _shape(named, turn(mazes.outline), pixels, values, font, aspect)
    )
    recipe = Recipe(
        level=aim_of(mazes, turn).level,
        size=size,
        algorithm=turn(mazes.algorithm),
        branching=turn(mazes.branching),
        grid=grid,
        shape=shape,
        ends=turn(mazes.ends) or default_ends(grid, shape),
        loops=turn(mazes.loops),
        weave=turn(mazes.weave),
        reveal=_shape(turn(mazes.reveal), "cells", None, values, font, aspect),
        scenery=tuple(filter(None, mazes.scenery)),
        tracing=aim_of(mazes, turn).tracing,
        stops=kind.stops,
        aspect=UPRIGHT if size else aspect,  # with a size it shapes nothing, so it must not reach the seed
        slack=slack_of(mazes, turn),
    )
    if kind.has_walls:
        recipe.check()
    return recipe


def slack_of(mazes: MazeKeys, turn: Turn) -> float:
    return AGE_GIVES if turn(mazes.age) and not turn(mazes.difficulty) else 0


def own_outline(grid: str) -> str:
    """The shape that a grid has anyway."""
    return "circle" if grid == "circular" else "rectangle"


def default_ends(grid: str, shape: Shape | None) -> str:
    if shape:
        return "across"
    return "center" if grid == "circular" else "top-bottom"


def _shape(
    named: Picture | Lettering | None,
    outline: str | None,
    size: Size | None,
    values: Mapping[str, str],
    font: Family | None,
    aspect: float,
) -> Shape | None:
    if named is None:
        return None
    if isinstance(named, Lettering):
        from printmaze.puzzles.names import name_shape

        text = substitute(named.text, values)
        return name_shape(text, font, aspect, smooth=outline != "cells")
    from printmaze.art.shapes import shape_of

    return shape_of(named, outline, size)
