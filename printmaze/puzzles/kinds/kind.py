"""What every kind of puzzle can do. The base class is the plain maze."""

from typing import ClassVar, NamedTuple, Self

from printmaze.drawing.figure import Figure, blank, draw
from printmaze.graphics.pictures import Picture
from printmaze.grids.blueprint import Blueprint
from printmaze.grids.doors import LEFT, TOP, End, doors
from printmaze.grids.grid import Grid
from printmaze.job.model import TrailKeys
from printmaze.mazes.ends import Ends
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.recipe import Recipe
from printmaze.mazes.rng import Rng
from printmaze.mazes.steering import maze_for
from printmaze.puzzles.asked import Asked
from printmaze.puzzles.nominal_page import Room


class Stop(NamedTuple):
    """Something that stands in a cell."""

    cell: int
    text: str
    right: bool


class Choice(NamedTuple):
    """Something that stands on the way between two cells."""

    one: int  # the lower cell
    other: int
    text: str


class Exercise(NamedTuple):
    """What is asked under a maze, with a blank for each answer. The key fills them in."""

    answers: list[str]
    is_word: bool = False  # the answers are its letters, so they run in its own direction
    breaks: tuple[int, ...] = ()  # the answers that begin a new word


class Content(NamedTuple):
    """A puzzle before it is drawn."""

    maze: CarvedMaze
    stops: list[Stop]
    exercise: Exercise | None
    choices: tuple[Choice, ...] = ()


class Directions(NamedTuple):
    """What a sheet says above its maze, unless the job has `instructions`."""

    word: str  # the name of a built-in word, which has a place for the `items`
    items: tuple[Picture, ...]
    pictures: tuple[Picture, ...] = ()  # those of them that are drawn


class Prompt(NamedTuple):
    """What the solver is told, by the names of built-in words."""

    word: str
    rule: str = ""  # said first
    values: tuple[tuple[str, str], ...] = ()  # of their placeholders


class Kind:
    has_walls: ClassVar[bool] = True  # if not, `laid_out` settles its design
    how_to_play: ClassVar[str] = "how_to_play"  # the name of a built-in word

    @classmethod
    def of(cls, keys: TrailKeys, asked: Asked) -> Self:
        return cls()

    @property
    def seed_text(self) -> str:
        """What this kind adds to a maze's seed. A change to it changes users' mazes."""
        return "None"

    @property
    def stops(self) -> int:
        """How many cells of the route must be free to hold something."""
        return 0

    @property
    def rule(self) -> Directions | None:
        return None

    @property
    def prompt(self) -> Prompt | None:
        """What is said over its blanks. It needs no carving, so a page can say it once for all its mazes."""
        return None

    def cell_width(self, type_size: float) -> float:
        """What a cell needs to hold its item, by fixed metrics, so that no font changes a maze."""
        return 0

    def laid_out(self, recipe: Recipe, room: Room | None) -> tuple[Recipe, Self, list[str]]:
        """The recipe with a size that suits the `room`, itself to match, and notes of what gave way."""
        return recipe, self, []

    def example(self, solved: bool) -> Self:
        """One like it for a book's own pages. Shown `solved`, it gives none of the book's answers."""
        return self

    def make(self, recipe: Recipe, rng: Rng) -> Content:
        return Content(maze_for(recipe, rng), [], None)

    def draw(self, content: Content, walls: str | None, shows: str | None) -> Figure:
        """The puzzle, with the answer that its key `shows`."""
        return draw(content.maze, walls, shows, content.stops)

    def sketch(self, recipe: Recipe, walls: str | None, shows: str | None) -> tuple[Figure, Exercise | None]:
        """The room that a puzzle and its caption will need, with nothing carved: the page plan goes by it."""
        grid = sketch_grid(recipe)
        figure = blank(grid, *_usual_ends(grid, recipe.ends), walls, bool(recipe.weave), bool(recipe.shape))
        return figure._replace(shows=shows), None


def sketch_grid(recipe: Recipe) -> Grid:
    """Curves and scenes take a while to fit, so a plain grid as large stands in where nothing is tight."""
    blueprint = recipe.blueprint()
    is_tight = recipe.stops or recipe.grid == "circular"
    if not recipe.stops:
        blueprint = blueprint._replace(scene=None)
    if blueprint.shape and blueprint.shape.smooth and not is_tight:
        return Blueprint(blueprint.tiling, blueprint.size).grid
    return blueprint.grid


def _usual_ends(grid: Grid, rule: str) -> tuple[End, End]:
    if rule == "none" or (rule == "inside" and not grid.clearings):
        return End(0), End(0)
    if rule == "across" and not grid.backdrop:
        rule = "top-bottom"
    if rule == "farthest":  # they may fall on any side, so room is kept both ways
        return doors(grid, TOP)[0], doors(grid, LEFT)[0]
    return Ends(grid, rule).choose(lambda cell: grid.links[0], Rng("sketch"))
