"""What a solver's age asks of a maze."""

from typing import NamedTuple

import numpy as np

from printmaze.job.model import MazeKeys
from printmaze.job.model.levels import Tracing
from printmaze.mazes.difficulty import LEVELS
from printmaze.mazes.tracing import LONGEST, SHORTEST
from printmaze.puzzles.turns import Turn
from printmaze.units import MM

# From each age up: a level and a corridor. A rule of thumb from published worksheets; no standard exists.
AGES = {
    0: (1, 20 * MM),
    5: (2.5, 13 * MM),
    7: (4, 10 * MM),
    9: (5.5, 7 * MM),
    13: (7, 5 * MM),
    18: (8, 3.5 * MM),
}
TRACING_AGES = (2, 4)  # that get the shortest way and the longest


class Aim(NamedTuple):
    level: float | None  # None for an unsteered maze
    corridor: float  # that the solver's age suggests; 0 if there is no age
    tracing: bool = False


def aim_of(mazes: MazeKeys, turn: Turn) -> Aim:
    level, corridor = float(LEVELS["medium"]), 0.0
    if ages := turn(mazes.age):
        first, last = (AGES[max(age for age in AGES if age <= end)] for end in (ages.first, ages.last))
        level, corridor = (
            round((one + (other - one) * turn.progress) * 1000) / 1000
            for one, other in zip(first, last, strict=True)
        )
    difficulty = turn(mazes.difficulty)
    if isinstance(difficulty, Tracing):
        age = ages.at(turn.progress) if ages else sum(TRACING_AGES) / 2
        level = round(float(np.interp(age, TRACING_AGES, (SHORTEST, LONGEST))), 3)
        return Aim(level, corridor or AGES[0][1], tracing=True)
    if difficulty:
        return Aim(difficulty.at(turn.progress), corridor)
    return Aim(None if turn(mazes.size) else level, corridor)
