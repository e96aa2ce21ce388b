"""Mazes that decorate a book. They are its own, so none gives away a puzzle."""

from printmaze.drawing.figure import Figure, draw
from printmaze.job.model import StyleKeys
from printmaze.mazes.recipe import Recipe
from printmaze.mazes.rng import Rng
from printmaze.mazes.steering import make_maze
from printmaze.puzzles.style import MazeStyle
from printmaze.puzzles.turns import Turn

PLAIN = MazeStyle.of(StyleKeys(), Turn())._replace(start=None, finish=None)


def ornament(key: str, recipe: Recipe, walls: str = "rounded") -> Figure:
    return draw(make_maze(recipe, Rng(f"('ornament', {key!a})")), walls)


def house_style(style: StyleKeys) -> MazeStyle:
    """The job's markers and colours, with pens that suit any size."""
    return MazeStyle.of(style, Turn())._replace(wall_width=None, solution_width=None)
