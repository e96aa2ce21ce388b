"""A theme's values for one maze, less those that clash with the job's own."""

from dataclasses import replace

from printmaze.graphics.marks import WHITE, Color
from printmaze.graphics.pictures import is_picture
from printmaze.job.model import Job, MazeKeys, StyleKeys
from printmaze.job.words import built_in
from printmaze.mazes.row_algorithms import ROW_ALGORITHMS
from printmaze.puzzles.ages import aim_of
from printmaze.puzzles.bending import corridor_in
from printmaze.puzzles.designs import CORRIDOR, FITTED_CELL, LEAST_ITEM, NARROWING, Asked, Design, slack_of
from printmaze.puzzles.looks import Values
from printmaze.puzzles.slots import Paper, nominal_place
from printmaze.puzzles.turns import Turn
from printmaze.units import MM

SHAPING = (
    "shape",
    "outline",
    "grid",
    "ends",
    "scenery",
    "algorithm",
    "branching",
    "weave",
    "loops",
    "corridor",
)
# Typed, these settle the maze.
EXACTING = ("size", "corridor", "shape", "reveal", "trail", "weave", "loops", "steps")
ROOMY = 1.3  # times the least corridor: enough to spare for a sentence, large markers and bolder walls
NEED_ROOM = ("instructions", "label", "start", "finish", "walls", "wall_width", "solution_width", "text_size")
LEAST_FOR_PICTURES = 110 * MM  # each way, for a picture maze or a scene
LEAST_FOR_SENTENCE = 60 * MM
LEAST_THEMED = 1.5 * MM  # nobody typed such a maze, so wide margins narrow it where they would refuse another
LEAST_FOR_ROADS = 6 * MM
PICTURE_LEVELS = (2.5, 8)  # that every picture can reach
PALE, TINT = 0.7, 0.25  # a darker ground would hide the pencil, so behind walls it is thinned


def shaping_of(values: Values, mazes: MazeKeys, turn: Turn, plain: Design, paper: Paper | None) -> Values:
    """As keys of `mazes`, those that change the `plain` design, which the job alone gives.

    With no `paper`, those that the theme asks for on any page.
    """
    recipe = plain.recipe
    if any(turn(getattr(mazes, name)) for name in EXACTING) or recipe.algorithm in ROW_ALGORITHMS:
        return {}
    typed = mazes.model_fields_set
    kept = {name: values[name] for name in SHAPING if values.get(name) is not None and name not in typed}
    dropped = set()
    if recipe.tracing or recipe.has_scene or typed & {"grid", "ends", "algorithm", "branching"}:
        dropped |= {"shape", "grid", "weave", "loops", "algorithm", "branching"}
    if recipe.grid != "square" or "ends" in typed:
        dropped |= {"ends", "scenery"}
    if paper and min(_place(mazes, plain, paper)) < LEAST_FOR_PICTURES:
        dropped |= {"shape", "ends", "scenery"}
    level, slack = aim_of(mazes, turn).level, slack_of(mazes, turn)  # as asked, before they bend
    if level and not PICTURE_LEVELS[0] - slack <= level <= PICTURE_LEVELS[1]:
        dropped.add("shape")
    return {name: kept[name] if name == "scenery" else (kept[name],) for name in kept if name not in dropped}


def if_roomy(themed: Design, asked: Asked, paper: Paper) -> Design | None:
    """A design that a theme has shaped, if it fits with room to spare and nothing has had to bend."""
    wanted = max(ROOMY * CORRIDOR, asked.turn(asked.keys.corridor) or 0)
    if not themed.recipe.shape:  # a picture bends by itself
        wanted = max(wanted, NARROWING * themed.age_corridor)
    if themed.bent or _corridor(asked.keys, themed, paper) < wanted:
        return None
    return themed._replace(least_corridor=LEAST_THEMED)


def without_scenery(design: Design, cast: tuple[object, object]) -> Design:
    """Hero and prize stand only once on their page. An empty stock would change the maze."""
    stock = tuple(picture for picture in design.recipe.scenery if picture not in cast)
    return design._replace(recipe=replace(design.recipe, scenery=stock)) if stock else design


def dress_of(
    values: Values, job: Job, mazes: MazeKeys, style: StyleKeys, turn: Turn, design: Design
) -> Values:
    """Those that leave the maze as it is: its style, label and instructions."""
    typed, recipe = mazes.model_fields_set | style.model_fields_set, design.recipe
    corridor, dropped = _corridor(mazes, design, job.paper), {*typed, *SHAPING}
    for_items = design.kind.cell_width(LEAST_ITEM) / (FITTED_CELL if recipe.shape else 1)
    narrowest = max(turn(mazes.corridor) or CORRIDOR, for_items)
    if corridor < ROOMY * narrowest or min(_place(mazes, design, job.paper)) < LEAST_FOR_SENTENCE:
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


def _place(mazes: MazeKeys, design: Design, paper: Paper) -> tuple[float, float]:
    return nominal_place(mazes.per_page, paper, design.recipe.ends, trail=design.recipe.stops > 0)


def _corridor(mazes: MazeKeys, design: Design, paper: Paper) -> float:
    return corridor_in(_place(mazes, design, paper), design.recipe)
