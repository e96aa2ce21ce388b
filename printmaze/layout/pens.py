"""How thick a maze's lines are, at one size. All widths are in points."""

from typing import NamedTuple

from printmaze.drawing.figure import Figure
from printmaze.layout.printers import THINNEST_LINE
from printmaze.puzzles.briefs import Look


class Widths(NamedTuple):
    wall: float
    outline: float  # round a shape it is bolder, which is what makes the shape read as a picture
    solution: float
    opening: float  # the narrowest gap that is left between walls

    @classmethod
    def of(cls, figure: Figure, look: Look, scale: float, solved: bool, crayon: float) -> "Widths":
        """`crayon` is the corridor that the solver's age suggests: the wider it is, the bolder the walls."""
        gap, asked = figure.opening * scale, look.wall_width
        if asked and solved:  # a shrunken key has no room for the puzzle's walls
            wall = min(asked, max(THINNEST_LINE, gap / 5))
        else:
            for_age = 0 if solved else min(0.09 * crayon, gap / 7)
            wall = asked or max(THINNEST_LINE, 0.27 * (figure.bore * scale) ** 0.62, gap / 30, for_age)
        bolder = min(wall, gap / 8) if figure.walls[-1].role == "outline" and not asked else 0
        opening = gap - wall * (2 if figure.tube else 1)
        clear = opening - bolder
        solution = look.solution_width or max(THINNEST_LINE, min(0.37 * clear, 2 + clear / 8))
        return cls(wall, wall + bolder, solution, opening)
