"""From what is asked of one puzzle to its design."""

from dataclasses import replace
from math import inf
from typing import NamedTuple

from printmaze.graphics.pictures import Picture
from printmaze.grids.shapes import Shape
from printmaze.grids.tilings import TILINGS, Size
from printmaze.job.model import MazeKeys
from printmaze.job.values.pictures import Lettering
from printmaze.job.words import substitute
from printmaze.mazes.recipe import UPRIGHT, Recipe
from printmaze.mazes.zoom import suited
from printmaze.puzzles.asked import Asked
from printmaze.puzzles.bending import bent, sized_to_trail
from printmaze.puzzles.kinds.kind import Kind
from printmaze.puzzles.kinds.table import kind_of
from printmaze.puzzles.nominal_page import MANY, Paper, Room, capacity, nominal_room
from printmaze.units import MM

CORRIDOR = 2.5 * MM
TRAIL_CORRIDOR = 7 * MM  # aimed at, to leave room for three digits
LEAST_ITEM = 9  # points of type, on a puzzle
SPARE = 0.8  # of the nominal room; the rest may go to pictures, lines to write on and wider margins
PICTURE_SHARE = 0.93  # a picture has no markers at its sides, so it can count on nearly all of its room
NAME_SHARE = 0.88  # arrows stand at its sides
FITTED_CELL = 0.6  # the share of a corridor that an item can count on, in a cell that an outline cuts
STRETCH = 1.24  # a thin figure may have this many times the corridors that its age suggests
NARROWING = 2 / 3  # of an age's corridor
SMALL_PAGE = 200 * MM  # across
# Nothing bends until the nominal page gives less than this share of the corridor. No real page is that much
# roomier, so a maze that has ever fitted a page stays as it is.
BENDS_AT = 0.72
FOR_WALLS = ("algorithm", "branching", "loops", "weave", "reveal", "scenery", "corridor")


class Design(NamedTuple):
    """A recipe and a kind of puzzle, with what they ask of the page."""

    recipe: Recipe
    kind: Kind
    corridor: float = CORRIDOR  # that it should have
    least_corridor: float = CORRIDOR  # that it must have
    age_corridor: float = 0  # what the solver's age suggests, if there is one
    note: str = ""  # what gave way to make it fit, for the user
    steps: int = 0  # how many moments of its carving are shown


def design_for(asked: Asked, paper: Paper | None) -> Design:
    """With no `paper`, nothing limits the corridor."""
    kind = kind_of(asked)
    design = (_with_walls if kind.has_walls else _without_walls)(asked.for_steps(), kind, paper)
    if asked.steps and (asked.difficulty or (asked.age and not asked.size)):
        note = "steps shows an algorithm's own work, so difficulty and age set no level there; size does"
        design = design._replace(note=note)
    return design._replace(steps=asked.steps or 0)


def _without_walls(asked: Asked, kind: Kind, paper: Paper | None) -> Design:
    """The kind settles its own size, and the keys that are about walls drop out."""
    idle = [name for name in FOR_WALLS if name in asked.typed and getattr(asked, name)]
    notes = [f"left out {', '.join(idle)}, as this kind of trail has no walls"] if idle else []
    usual = Asked.of(MazeKeys())
    asked = asked._replace(**{name: getattr(usual, name) for name in FOR_WALLS})
    room = nominal_room(asked.per_page, paper, "top-bottom", trail=False) if paper else None
    recipe, kind, changes = kind.laid_out(replace(_recipe(asked, kind, room), tracing=False, slack=0), room)
    return Design(recipe, kind, note="; ".join(notes + changes))


def _with_walls(asked: Asked, kind: Kind, paper: Paper | None) -> Design:
    if not paper:
        return _with_name(Design(_recipe(asked, kind, None), kind), asked, inf, inf)
    room = nominal_room(asked.per_page, paper, asked.ends or "top-bottom", trail=kind.stops > 0)
    least = asked.corridor or CORRIDOR
    needs_every_cell = asked.reveal or isinstance(asked.shape, Lettering)
    aim = least if asked.corridor or needs_every_cell else max(least, asked.age_corridor)
    across = SPARE * room[0] / max(aim, TRAIL_CORRIDOR if kind.stops else 0)
    recipe = replace(_recipe(asked, kind, room), room=across)
    if _letters_overflow(recipe, room, least):
        recipe = replace(recipe, shape=_shape(asked.shape, "smooth", None, asked, recipe.aspect))
    design = Design(recipe, kind, least, least, asked.age_corridor)
    if recipe.shape and recipe.shape.letters:
        return _name_across(design, asked, room[0])
    if recipe.grid == "circular" and not (asked.corridor or asked.ends):
        # On rings only a few cells are that narrow, and most are a third wider.
        design = design._replace(least_corridor=0.75 * least)
    if recipe.shape and recipe.shape.smooth:
        stretch = STRETCH if asked.age_corridor and not asked.corridor else 1
        wider = replace(recipe, room=PICTURE_SHARE * across / SPARE, stretch=stretch)
        return design._replace(recipe=suited(wider, recipe.shape))
    return design if recipe.shape or recipe.reveal else _unshaped(design, asked, room, paper)


def _unshaped(design: Design, asked: Asked, room: Room, paper: Paper) -> Design:
    """It keeps its age's corridor unless a typed key needs more cells, and bends if it would be cramped."""
    recipe, kind, mazes = design.recipe, design.kind, capacity(asked.per_page)
    is_free = not (asked.size or asked.difficulty or asked.corridor)
    if is_free and kind.stops and mazes >= MANY and recipe.grid != "circular":
        note = "trails with so many to a page are sized to their items, and not to a level"
        return Design(sized_to_trail(recipe, kind, asked, paper), kind, note=note)
    if is_free and asked.age_corridor:
        design = design._replace(corridor=asked.age_corridor)
        if mazes == 1 and min(paper) >= SMALL_PAGE:
            design = design._replace(least_corridor=NARROWING * asked.age_corridor)
    needed = max(BENDS_AT * design.corridor, kind.cell_width(LEAST_ITEM) / SPARE)
    if design.least_corridor < CORRIDOR == design.corridor:  # on rings
        needed = max(needed, 0.85 * CORRIDOR)
    recipe, note = bent(recipe, asked, room, needed)
    return design._replace(recipe=recipe, note=note)


def _letters_overflow(recipe: Recipe, room: Room, corridor: float) -> bool:
    """Whether letters of whole cells need more cells than the room holds. Smooth ones always fit."""
    if recipe.size or not (recipe.shape and recipe.shape.lettering):
        return False
    extent = TILINGS[recipe.grid].extent(recipe.blueprint().size)
    return any(cells * corridor > NAME_SHARE * side for cells, side in zip(extent, room, strict=True))


def _name_across(design: Design, asked: Asked, width: float) -> Design:
    width *= SPARE if asked.corridor else NAME_SHARE
    for_items = design.kind.cell_width(LEAST_ITEM) / FITTED_CELL
    narrowest = max(asked.corridor or NARROWING * asked.age_corridor, CORRIDOR, for_items)
    if asked.outline == "cells":
        design = design._replace(note="some names have smooth outlines, as whole cells would not fit")
    return _with_name(design, asked, width / max(design.corridor, asked.age_corridor), width / narrowest)


def _with_name(design: Design, asked: Asked, corridors: float, most: float) -> Design:
    """A name, if it has one, should be so many `corridors` wide, and may be `most`."""
    shape = design.recipe.shape
    if not (shape and shape.letters):
        return design
    from printmaze.puzzles.names import set_name

    recipe = set_name(design.recipe, shape.letters.lines[0], asked.font, corridors, most)
    note = "some names stand inside a plain maze, as their letters are too narrow for its corridors"
    return design._replace(recipe=recipe, note=design.note if recipe.in_letters else note)


def _recipe(asked: Asked, kind: Kind, room: Room | None) -> Recipe:
    aspect = round(room[0] / room[1], 2) if room else UPRIGHT
    pixels = None if asked.grid == "circular" else asked.size
    recipe = Recipe(
        level=asked.level,
        size=asked.size,
        algorithm=asked.algorithm,
        branching=asked.branching,
        grid=asked.grid,
        shape=_shape(asked.shape, asked.outline, pixels, asked, aspect) if asked.is_shaped else None,
        ends=asked.ends_or_default,
        loops=asked.loops,
        weave=asked.weave,
        reveal=_shape(asked.reveal, "cells", None, asked, aspect),
        scenery=tuple(filter(None, asked.scenery)),
        tracing=asked.tracing,
        stops=kind.stops,
        # With a size it shapes nothing, so it must not reach the seed.
        aspect=UPRIGHT if asked.size else aspect,
        slack=asked.slack,
    )
    if kind.has_walls:
        recipe.check()
    return recipe


def _shape(
    named: Picture | Lettering | None, outline: str | None, size: Size | None, asked: Asked, aspect: float
) -> Shape | None:
    if named is None:
        return None
    if isinstance(named, Lettering):
        from printmaze.puzzles.names import name_shape

        text = substitute(named.text, asked.placeholders)
        return name_shape(text, asked.font, aspect, smooth=outline != "cells")
    from printmaze.art.shapes import shape_of

    return shape_of(named, outline, size)
