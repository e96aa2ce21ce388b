"""The keys of `mazes`, and of a section."""

from typing import Annotated, Any

from printmaze.graphics.pictures import Picture
from printmaze.grids.tilings import TILINGS, Size
from printmaze.job.model.block import Block, Rotating, TextValue, key, unset
from printmaze.job.model.levels import Age, Difficulty
from printmaze.job.model.style import StyleKeys
from printmaze.job.model.trail import TrailValue
from printmaze.job.values.base import ANY_NUMBER_OF, choice
from printmaze.job.values.files import THEME
from printmaze.job.values.mazes import LOOPS, PER_PAGE, SIZE
from printmaze.job.values.numbers import length, number, share
from printmaze.job.values.pictures import SHAPE, Lettering, picture
from printmaze.job.values.text import TEXT
from printmaze.mazes.algorithms import GRAPH_ALGORITHMS
from printmaze.mazes.ends import ENDS
from printmaze.mazes.loops import Loops
from printmaze.mazes.row_algorithms import ROW_ALGORITHMS
from printmaze.mazes.weave import MOST_WEAVE

MOST_MAZES = 10_000
MOST_STEPS = 12
ShapeValue = Annotated[Picture | Lettering | None, SHAPE]


class MazeKeys(Block):
    count: Annotated[int | None, number(1, MOST_MAZES, whole=True)] = key(
        "How many; by default one page of them, or one for each word to spell"
    )
    per_page: Annotated[int | Size, PER_PAGE] = key("A number, or COLUMNSxROWS", "1")
    difficulty: Rotating[Difficulty] = unset("A name, a level from 1 to 12, or {from, to}")
    age: Rotating[Age] = unset("Years, or {from, to}: sets level, corridor and wall width")
    size: Rotating[Annotated[Size | None, SIZE]] = unset("COLUMNSxROWS cells, or a circular grid's rings")
    corridor: Rotating[Annotated[float | None, length(0.25)]] = unset(
        "The least distance between cell centres"
    )
    algorithm: Rotating[Annotated[str, choice([*GRAPH_ALGORITHMS, *ROW_ALGORITHMS], dfs="backtracker")]] = (
        key("How passages are carved", "growing-tree")
    )
    branching: Rotating[Annotated[float, number(0, 1)]] = key(
        "How often growing-tree forks, from 0 to 1", "0.1"
    )
    grid: Rotating[Annotated[str, choice(TILINGS)]] = key("The shape of the cells", "square")
    shape: Rotating[ShapeValue] = unset("An outline, a picture, {text: ADA}, or an SVG, PNG or JPEG file")
    outline: Rotating[Annotated[str | None, choice(("smooth", "cells"))]] = unset(
        "Whether a shape's outer wall is its own curve, or whole cells"
    )
    scenery: Annotated[tuple[Annotated[Picture | None, picture()], ...], ANY_NUMBER_OF] = key(
        "Pictures that stand on islands in the maze", ()
    )
    ends: Rotating[Annotated[str | None, choice(ENDS, centre="center")]] = unset("Where start and finish lie")
    loops: Rotating[Annotated[Loops | None, LOOPS]] = unset(
        "Extra passages: a count, or a share of dead ends"
    )
    weave: Rotating[Annotated[float, share(MOST_WEAVE)]] = key("The share of cells that are crossings", "0%")
    reveal: Rotating[ShapeValue] = unset("A shape that the solution draws when shaded")
    trail: Rotating[TrailValue] = unset("Letters, numbers or answers to collect along the solution")
    steps: Rotating[Annotated[int | None, number(2, MOST_STEPS, whole=True)]] = unset(
        "Show an unsteered maze at this many moments of its carving"
    )
    label: Rotating[Annotated[str | None, TEXT]] = unset("Text above each maze")
    instructions: Rotating[TextValue] = key("Smaller text below the label", "none")


class SectionKeys(MazeKeys):
    title: TextValue = key("The section's title", "none")
    intro: TextValue = key("Text that opens the section", "none")
    image: Annotated[Picture | None, picture()] = key("A picture for the section's opening page")
    theme: Annotated[Any, THEME] = key("A theme in place of the job's")
    style: StyleKeys = key("Changes to the job's style", {})
