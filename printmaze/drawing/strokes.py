"""Segments become the points and verbs of a path."""

from typing import NamedTuple

import numpy as np

from printmaze.arrays import Flags, Ints, Points
from printmaze.graphics.marks import Role
from printmaze.graphics.paths import CONTROL, CURVE, LINE, MOVE, VectorPath
from printmaze.grids.curves import Segments
from printmaze.grids.grid import Grid

CURVE_VERBS = [MOVE, CONTROL, CONTROL, CURVE]


class Layer(NamedTuple):
    """A stroke of the walls. A tube is a wide stroke of ink under a narrower one of paper."""

    path: VectorPath
    cap: str
    role: Role = Role.WALL
    bold: bool = False  # a shape's outline


def strokes(segments: Segments, may_bend: Flags | bool = False) -> tuple[Points, Ints]:
    """A segment carries on the stroke of the one before if they touch, and are in line or `may_bend` there.

    Segments in line become one, as some renderers show a seam where caps overlap.
    """
    start, end, turns = segments
    chord = end - start
    bend = chord[1:] * chord[:-1].conj()
    touching = start[1:] == end[:-1]
    in_line = touching & (abs(bend.imag) < 1e-6 * bend.real)
    if turns is not None:
        in_line &= (turns[1:] == 0) & (turns[:-1] == 0)

    # A row for each segment: whether the path needs its start, two control points if there are arcs, its end.
    needed = np.ones((len(start), 2 if turns is None else 4), bool)
    needed[1:, 0] = ~(in_line | (touching & may_bend))
    needed[:-1, -1] = ~in_line
    if turns is None:
        chosen = np.flatnonzero(needed)
        return np.stack([start, end], axis=1).take(chosen), np.take([MOVE, LINE], chosen & 1)
    arcs = (turns != 0)[:, None]
    needed[:, 1:3] = arcs
    pull = abs(chord) / (3 * np.cos(turns / 4) ** 2)  # puts the middle of the curve on the arc
    columns = [start, start + pull * segments.heading(0), end - pull * segments.heading(1), end]
    verbs = np.where(arcs, CURVE_VERBS, [MOVE, CONTROL, CONTROL, LINE])
    return np.stack(columns, axis=1)[needed], verbs[needed]


def fine_resolution(grid: Grid) -> float:
    """Fine enough that whole-number coordinates cannot be seen on any page, and no finer."""
    low, high = grid.bounds
    longest = max(abs(low.real), abs(low.imag), high.real, high.imag) + 1
    return 20 * max(2, int(400 / longest))
