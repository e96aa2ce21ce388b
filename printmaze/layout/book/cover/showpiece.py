"""The maze on the front. It is made like one of the book's, but is the cover's own, so gives nothing away."""

from dataclasses import replace
from math import inf, sqrt

from printmaze.drawing.figure import Figure
from printmaze.drawing.scenery import scenery_for
from printmaze.graphics.marks import Color
from printmaze.graphics.pictures import ArtStyle
from printmaze.grids.tilings import TILINGS
from printmaze.layout.book.cover.look import Audience, Look
from printmaze.layout.book.cover.palette import RED
from printmaze.layout.box import Box
from printmaze.layout.figure.ornaments import ornament, small_puzzle
from printmaze.mazes.difficulty import LEVELS
from printmaze.mazes.recipe import Recipe
from printmaze.mazes.rng import Rng
from printmaze.puzzles.specs import Spec
from printmaze.puzzles.style import MazeStyle

IN_COLOR = ArtStyle("color")
MOST_CELLS = 1300  # more would be a grey blur in a shop's list
SLACK = 3  # levels; no cover should fail for a level that its own shape cannot reach


def model_for(look: Look) -> Spec:
    """The maze that stands for the book: of its middle level, and for children a scene or a picture."""

    def remoteness(spec: Spec) -> float:
        recipe = spec.design.recipe
        charm = 2 * bool(recipe.scenery) + (spec.style.walls == "roads") + bool(recipe.shape)
        faults = bool(recipe.reveal) + recipe.tracing + bool(recipe.shape and recipe.shape.letters)
        distance = abs((recipe.level or LEVELS["medium"]) - look.cast.level)
        return distance + 5 * faults - (charm if look.playful else 0)

    return min(look.specs, key=remoteness)


def showpiece(look: Look, model: Spec, area: Box) -> Figure:
    own, kind, key = model.design.recipe, model.design.kind, f"{look.task.seed} cover"
    if not kind.has_walls:
        if puzzle := small_puzzle(key, kind, area, look.body, solved=False):
            return puzzle
        # A maze stands in, and needs more cells for its level.
        own = replace(_plain(own), size=None, level=own.level or LEVELS["medium"])
    recipe = _recipe(own, area.width / area.height)
    figure = ornament(key, recipe, model.style.walls or ("rounded" if look.playful else "lines"))
    if not recipe.scenery:
        return figure
    pair = look.cast.style.start, look.cast.style.finish
    scenery = tuple(picture for picture in recipe.scenery if picture not in pair) or recipe.scenery
    return figure._replace(scenery=scenery_for(figure.islands, scenery, Rng(f"{key} scenery")))


def _recipe(own: Recipe, aspect: float) -> Recipe:
    """With no hidden picture, name or trail, which are the book's to show."""
    recipe = replace(own, reveal=None, stops=0, slack=SLACK)
    if own.shape and own.shape.letters:
        recipe = _plain(recipe)
    if own.ends == "none":
        recipe = replace(recipe, ends="top-bottom")
    if recipe.size and TILINGS[recipe.grid].cell_count(recipe.size) > 2 * MOST_CELLS:
        recipe = replace(_plain(recipe), size=None, level=LEVELS["hard"], loops=None)
    if not (recipe.shape or recipe.size):
        recipe = replace(recipe, aspect=round(aspect, 2), room=inf)
    size = recipe.blueprint().size
    cells = TILINGS[recipe.grid].cell_count(size)
    if cells <= (2 * MOST_CELLS if recipe.shape else MOST_CELLS):
        return recipe
    columns, rows = (min(80, max(3, round(side * sqrt(MOST_CELLS / cells)))) for side in size)
    return replace(_plain(recipe), level=None, size=(columns, rows), loops=None)


def _plain(recipe: Recipe) -> Recipe:
    ends = "center" if recipe.grid == "circular" else "top-bottom"
    return replace(recipe, shape=None, zoom=0, ends=ends) if recipe.shape else recipe


def in_color(look: Look, style: MazeStyle, figure: Figure) -> MazeStyle:
    """A maze's own look, whatever ink the interior has, with pens that suit any size."""

    def unless_grey(color: Color | None) -> Color | None:
        return None if color and color.is_grey else color

    walls = unless_grey(style.wall_color) or (None if figure.roads else look.colors.dark)
    style = style._replace(
        art=IN_COLOR,
        ground=unless_grey(style.ground) or (look.colors.pastel if figure.roads else None),
        wall_color=look.colors.dark if look.audience is Audience.LARGE_PRINT else walls,
        wall_width=None,
        solution="solid",
        solution_color=RED,
        solution_width=None,
    )
    if figure.has_clearings or figure.board:
        return style
    sign = None if figure.roads else "arrow"  # a road shows where it leaves its ground
    return style._replace(start=sign, finish=sign)
