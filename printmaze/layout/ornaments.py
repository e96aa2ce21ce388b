"""Mazes that decorate a book. They are its own, so none gives away a puzzle."""

from printmaze.drawing.figure import Figure, draw
from printmaze.job.model import Style
from printmaze.mazes.dice import Dice
from printmaze.mazes.recipe import Recipe
from printmaze.mazes.steering import make_maze
from printmaze.puzzles.briefs import Look
from printmaze.puzzles.recipes import Turn

PLAIN = Look.of(Style(), Turn())._replace(start=None, finish=None)


def ornament(key: str, recipe: Recipe, walls: str = "rounded") -> Figure:
    return draw(make_maze(recipe, Dice(ascii(("ornament", key)))), walls)


def house_look(style: Style) -> Look:
    """The job's markers and colours, with pens that suit any size."""
    return Look.of(style, Turn())._replace(wall_width=None, solution_width=None)
