"""How thick a maze's lines are, at one size. All widths are in points."""

from math import inf
from typing import NamedTuple

from printmaze.drawing.figure import Figure
from printmaze.graphics.marks import Pen
from printmaze.grids.grid import CLEARANCE
from printmaze.printers import THINNEST_LINE
from printmaze.puzzles.style import MazeStyle

IN_TUBES = 0.96  # the share of its cell that a round room takes, clear of the tubes that pass it


class Widths(NamedTuple):
    wall: float
    outline: float  # round a shape it is bolder, which is what makes the shape read as a picture
    solution: float
    opening: float  # the narrowest gap that is left between walls; 0 if no route could be drawn in it


def dotted(width: float) -> Pen:
    """For a guide, which shows a young child the way."""
    return Pen(width, dash=(0.01, 2.6 * width))


def widths_for(figure: Figure, style: MazeStyle, scale: float, solved: bool, age_corridor: float) -> Widths:
    """The wider the corridor that the solver's age suggests, the bolder the walls."""
    gap, asked = figure.opening * scale, style.wall_width
    if asked and solved:  # a shrunken key has no room for the puzzle's walls
        wall = min(asked, max(THINNEST_LINE, gap / 5))
    elif asked and figure.tube:  # whose two walls must leave a way between them
        wall = min(asked, max(THINNEST_LINE, gap / 4))
    else:
        for_age = 0 if solved or figure.roads else min(0.09 * age_corridor, gap / 7)
        wall = asked or max(THINNEST_LINE, 0.27 * (figure.cell_width * scale) ** 0.62, gap / 30, for_age)
    bolder = min(wall, gap / 8) if figure.outlined and not asked else 0
    opening, room = gap - wall * (2 if figure.tube else 1), inf
    if solved and figure.backdrop and not figure.tube:
        # The route may pass close to a true outline, and their two pens must leave paper between them.
        room = 1.7 * CLEARANCE * scale - wall
        bolder = max(0, min(bolder, room - THINNEST_LINE))
    clear = opening - bolder
    share = 0.52 if figure.tube else 0.42  # between lines the route cuts corners
    solution = style.solution_width or max(THINNEST_LINE, min(share * clear, 2 + clear / 8, room - bolder))
    return Widths(wall, wall + bolder, solution, opening if room >= THINNEST_LINE else 0)
