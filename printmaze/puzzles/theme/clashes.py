"""A theme's values for one maze, less those that clash with the job's own."""

from typing import Any

from printmaze.graphics.marks import WHITE, Color
from printmaze.graphics.pictures import is_picture
from printmaze.job.model import Job
from printmaze.job.words import built_in
from printmaze.mazes.row_algorithms import ROW_ALGORITHMS
from printmaze.puzzles.asked import Asked
from printmaze.puzzles.designs import CORRIDOR, FITTED_CELL, LEAST_ITEM, NARROWING, Design
from printmaze.puzzles.nominal_page import Paper, Room, corridor_in, nominal_room
from printmaze.puzzles.specs import Spec
from printmaze.units import MM

ThemeValues = dict[str, Any]  # one value for each key of `mazes` or `style` that the theme sets

CARVING = ("algorithm", "branching", "weave", "loops")
SHAPING = ("shape", "outline", "grid", "ends", "scenery", *CARVING, "corridor")
# Typed, these settle the maze.
EXACTING = ("size", "corridor", "shape", "reveal", "trail", "weave", "loops", "steps")
ROOMY = 1.3  # times the least corridor: enough to spare for a sentence, large markers and bolder walls
NEED_ROOM = ("instructions", "label", "start", "finish", "walls", "wall_width", "solution_width", "text_size")
LEAST_FOR_PICTURES = 110 * MM  # each way, for a picture maze or a scene
LEAST_FOR_SENTENCE = 60 * MM
LEAST_FOR_ROADS = 6 * MM
PICTURE_LEVELS = (2.5, 8)  # that every picture can reach
PALE, TINT = 0.7, 0.25  # a darker ground would hide the pencil, so behind walls it is thinned


def shaping_of(values: ThemeValues, plain: Spec, paper: Paper | None) -> ThemeValues:
    """Those that change the maze of the `plain` spec. With no `paper`, those that it asks for on any page."""
    asked, recipe, typed = plain.asked, plain.design.recipe, plain.asked.typed
    if any(getattr(asked, name) for name in EXACTING) or recipe.algorithm in ROW_ALGORITHMS:
        return {}
    dropped = set(typed)
    if recipe.tracing or recipe.has_scene or typed & {"grid", "ends", "algorithm", "branching"}:
        dropped |= {"shape", "grid", *CARVING}
    if recipe.grid != "square" or "ends" in typed:
        dropped |= {"ends", "scenery"}
    if paper and min(_room(asked, plain.design, paper)) < LEAST_FOR_PICTURES:
        dropped |= {"shape", "ends", "scenery"}
    # As they were asked, before they bent.
    if asked.level and not PICTURE_LEVELS[0] - asked.slack <= asked.level <= PICTURE_LEVELS[1]:
        dropped.add("shape")
    return {name: values[name] for name in SHAPING if values.get(name) is not None and name not in dropped}


def is_roomy(themed: Design, asked: Asked, paper: Paper) -> bool:
    """Whether a design that a theme has shaped fits with room to spare, and nothing has had to bend."""
    wanted = max(ROOMY * CORRIDOR, asked.corridor or 0)
    if not themed.recipe.shape:  # a picture bends by itself
        wanted = max(wanted, NARROWING * themed.age_corridor)
    return not themed.note and corridor_in(_room(asked, themed, paper), themed.recipe) >= wanted


def dress_of(values: ThemeValues, job: Job, plain: Spec, design: Design) -> ThemeValues:
    """Those that leave the maze as it is: its style, label and instructions."""
    asked, style, recipe = plain.asked, plain.section.style, design.recipe
    typed, turn, room = asked.typed | style.model_fields_set, asked.turn, _room(asked, design, job.paper)
    corridor, dropped = corridor_in(room, recipe), {*typed, *SHAPING}
    for_items = design.kind.cell_width(LEAST_ITEM) / (FITTED_CELL if recipe.shape else 1)
    narrowest = max(asked.corridor or CORRIDOR, for_items)
    if corridor < ROOMY * narrowest or min(room) < LEAST_FOR_SENTENCE:
        dropped |= set(NEED_ROOM)
    if recipe.stops or recipe.reveal:  # they have sentences of their own, and need their cells clear
        dropped |= {"instructions", "walls", "wall_width", "solution_width", "text_size"}
        dropped |= {"ground"} if recipe.reveal else set()
    if recipe.stops and recipe.shape and design.kind.has_walls:
        # Items only just fit cut cells, so nothing may shrink the maze.
        dropped |= {"start", "finish", "font", "heading_font"}
    if design.steps:  # small frames have no room for a story, and their shading means something
        dropped |= {*NEED_ROOM, "ground"}
    if recipe.ends == "none":
        dropped |= {"instructions", "start", "finish"}
    roads_clash = corridor < LEAST_FOR_ROADS or recipe.weave or recipe.shape or job.answers.show == "arrows"
    if recipe.tracing or "wall_width" in typed or (values.get("walls") in ("roads", "tubes") and roads_clash):
        dropped.add("walls")
    if values.get("ground") == WHITE:
        dropped.add("ground")
    if "walls" in typed or recipe.tracing or job.answers.show == "arrows" or job.answers.per_page:
        dropped |= {"wall_width", "solution_width"}

    art = turn(style.art) if "art" in typed else job.art_for(values.get("art"))
    dress = {name: value for name, value in values.items() if name not in dropped} | {"art": art}
    dress = job.printable(dress, art)
    walls = dress.get("walls") or turn(style.walls) or ("roads" if recipe.tracing else "lines")
    if walls != "roads" and "ground" in dress and dress["ground"].lightness < PALE:
        dress["ground"] = Color(*(1 - TINT * (1 - part) for part in dress["ground"]))
    ends = [dress.get(name, turn(getattr(style, name))) for name in ("start", "finish")]
    if dress.get("instructions"):
        dress["instructions"] = _sentence(dress["instructions"], job, ends, typed, recipe.tracing)
    if dress.get("label") in built_in("en"):
        dress["label"] = job.word(dress["label"])
    return dress


def _sentence(text: str, job: Job, ends: list[object], typed: set[str], tracing: bool) -> str:
    words = built_in("en")
    if "{start}" in words.get(text, text) or "{finish}" in words.get(text, text):
        if not all(map(is_picture, ends)):
            text = "find_way"
        elif tracing and "guide" not in typed:
            text = "follow_dots"
        elif typed & {"start", "finish"} and text in words:
            text = "help_reach"  # which suits any pair
    return job.word(text) if text in words else text


def _room(asked: Asked, design: Design, paper: Paper) -> Room:
    return nominal_room(asked.per_page, paper, design.recipe.ends, trail=design.recipe.stops > 0)
