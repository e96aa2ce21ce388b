"""Mazes that decorate a book. They are its own, so none gives away a puzzle."""

from printmaze.drawing.figure import Figure, draw
from printmaze.job.model import StyleKeys
from printmaze.layout.box import Box
from printmaze.layout.figure.placing import place
from printmaze.layout.typesetting import Typesetter
from printmaze.mazes.difficulty import LOWEST
from printmaze.mazes.recipe import Recipe
from printmaze.mazes.rng import Rng
from printmaze.mazes.steering import make_maze
from printmaze.puzzles.kinds.kind import Kind
from printmaze.puzzles.style import MazeStyle

PLAIN = MazeStyle.of(StyleKeys())._replace(start=None, finish=None)


def ornament(key: str, recipe: Recipe, walls: str = "rounded") -> Figure:
    return draw(make_maze(recipe, Rng(f"('ornament', {key!a})")), walls)


def small_puzzle(key: str, kind: Kind, area: Box, setter: Typesetter, solved: bool) -> Figure | None:
    """Of a kind with no walls. None if it could not be read in that area."""
    recipe = Recipe(level=LOWEST, aspect=round(area.width / max(area.height, 1), 2))
    recipe, kind, _ = kind.example(solved).laid_out(recipe, (max(area.width, 1), max(area.height, 1)))
    figure = kind.draw(kind.make(recipe, Rng(f"('ornament', {key!a})")), None, "path")
    least = setter.least * (1 if figure.board else 1.2)  # a field's markers will take some of the area
    return figure if place(figure, PLAIN, area, setter).item_size >= least else None
