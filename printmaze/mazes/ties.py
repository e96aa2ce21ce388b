"""Luck to its last digit, the same on every computer, which settles a tie between two drafts.

The last digit says nothing about the maze, but printed mazes on square grids have turned on it, so the order
of these operations is fixed. Decimal rounds correctly everywhere, as processors and maths libraries do not.
"""

from decimal import Context, Decimal
from functools import lru_cache

import numpy as np

from printmaze.arrays import Floats, Points
from printmaze.grids.grid import Grid
from printmaze.mazes.difficulty import WrongTurns, wrong_turns
from printmaze.mazes.tree import Route

EXACT = Context(prec=22)
LN_2 = EXACT.ln(2)


@lru_cache(2)  # one draft meets many trials
def exact_luck(route: Route, grid: Grid) -> float:
    """The chance of no wrong turn. The cells must be square, so that their centres are exact."""
    return max(map(_luck, wrong_turns(route, grid.centres, 1, _length)))


def _length(lines: Points) -> Floats:
    """As `abs`, in steps that every processor rounds alike."""
    across, down = abs(lines.real), abs(lines.imag)
    longer = np.maximum(across, down)
    slope = np.minimum(across, down) / np.maximum(longer, 1)
    return np.asarray(longer * np.sqrt(slope * slope + 1))


def _luck(turns: WrongTurns) -> float:
    odds = np.bincount(turns.forks, [_exp2(lure) for lure in turns.lures.tolist()])
    surprise = float(np.sum(list(map(_log1p, odds.tolist()))))
    return float(EXACT.exp(Decimal(-surprise)))


@lru_cache(1024)
def _exp2(power: float) -> float:
    return float(EXACT.exp(EXACT.multiply(LN_2, Decimal(power))))


@lru_cache(1024)
def _log1p(number: float) -> float:
    return float(EXACT.ln(EXACT.add(1, Decimal(number))))
