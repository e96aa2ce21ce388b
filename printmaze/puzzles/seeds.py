"""The texts from which seeds and codes are made.

Every character here is fixed: a change gives every user other mazes. So nothing is taken from the name of a
class or a field, and a new key goes in only when it is set.
"""

from hashlib import sha256

from printmaze.grids.doors import BOTTOM, LEFT, RIGHT, TOP, End
from printmaze.grids.shapes import Shape
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.recipe import Recipe
from printmaze.puzzles.designs import Design
from printmaze.puzzles.kinds.kind import Content
from printmaze.puzzles.pupils import Pupil

CODE_LETTERS = "23456789ACDEFHJKLMNPRTUVWXYZ"  # none that are easily misread
SHORT_CODE, WHOLE_CODE = 4, 12  # letters
SIDES = {TOP: "(-0-1j)", BOTTOM: "1j", LEFT: "(-1+0j)", RIGHT: "(1+0j)", 0j: "0j"}


def maze_key(seed: str, pupil: Pupil, design: str, uses: int, redone: int) -> str:
    """`design` is a `design_key`, which `uses` earlier mazes of the same pupil have had."""
    return f"({seed!a}, {pupil.listed!a}, {pupil.namesake}, {uses}, {redone}){design}"


def redrawn_key(key: str, redraw: int) -> str:
    return f"{key} again {redraw}"


def lone_key(seed: str, recipe: Recipe) -> str:
    """For a maze with no job and no page."""
    return f"({seed!a}, {_recipe(recipe)})"


def design_key(design: Design, paper: tuple[float, float]) -> str:
    return f"({_recipe(design.recipe)}, {design.kind.seed_text}, {_pair(paper)})"


def _recipe(recipe: Recipe) -> str:
    loops = recipe.loops and f"Loops(passages={recipe.loops.passages}, share={recipe.loops.share or 0})"
    extras = (", scenery" if recipe.has_islands else "") + (", tracing" if recipe.tracing else "")
    branching = float(recipe.branching) if recipe.algorithm == "growing-tree" else 0
    return (
        f"Recipe(level={recipe.level and float(recipe.level)}, size={_pair(recipe.size)}, "
        f"algorithm='{recipe.algorithm}', branching={branching}, grid='{recipe.grid}', "
        f"shape={_shape(recipe.shape)}, ends='{recipe.ends}', loops={loops}, weave={float(recipe.weave)}, "
        f"reveal={_shape(recipe.reveal)}, stops={recipe.stops}, aspect={float(recipe.aspect)}{extras})"
    )


def _fingerprint(maze: CarvedMaze) -> bytes:
    """Equal for mazes with the same walls, wherever their doors are."""
    blueprint = maze.blueprint
    size, shape = _pair(blueprint.size), _shape(blueprint.shape)
    grid = f"Blueprint(tiling='{blueprint.tiling}', size={size}, shape={shape})"
    if blueprint.zoom:
        grid += f" zoom {blueprint.zoom}"
    if scene := blueprint.scene:
        grid += f" scene {scene.clearings} {scene.scenery} {scene.variant}"
    return sha256(grid.encode() + blueprint.kept + maze.open_bits).digest()


def identify(content: Content) -> tuple[bytes, str]:
    """Its likeness, which is equal for puzzles that a solver would call the same, and its whole code."""
    maze, stops, exercise, choices = content
    likeness = walls = _fingerprint(maze)
    if stops and not exercise:  # it has no walls, so it goes by its items and route
        likeness = sha256(
            walls + ascii(([stop.text for stop in stops], maze.route.tolist())).encode()
        ).digest()
    listed = [(stop.cell, stop.text) for stop in stops] + list(map(tuple, choices))
    digest = sha256(
        walls + f"({_end(maze.start)}, {_end(maze.finish)}, {listed or None!a})".encode()
    ).digest()
    return likeness, "".join([CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest[:WHOLE_CODE]])


def code_of(content: Content) -> str:
    """Printed on a puzzle and its key, so that a stale key shows."""
    return identify(content)[1][:SHORT_CODE]


def _pair(pair: tuple[float, float] | None) -> str:
    return f"({pair[0]}, {pair[1]})" if pair else "None"


def _shape(shape: Shape | None) -> str:
    if not shape:
        return "None"
    return ascii(shape.name) + ("" if shape.smooth else " in cells")


def _end(end: End) -> str:
    return f"End(cell={end.cell}, door={end.door}, side={SIDES[end.side]})"
