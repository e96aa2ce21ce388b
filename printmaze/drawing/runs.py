"""Walls that lie end to end, drawn as one stroke: as they are, or as a curve that flows through them.

A wall has two tips. Of n walls, tips 0 to n - 1 are their starts, and the next n their ends.
"""

import numpy as np

from printmaze.arrays import Flags, Ints, Points
from printmaze.drawing.strokes import CURVE_VERBS, strokes
from printmaze.grids.curves import Segments
from printmaze.grids.grid import Grid

ALONE = -1  # the partner of a tip at which a run stops
DRIFT = 0.135  # how far a corner may move to ease a curve
SHARPEST = -0.35  # the cosine of the sharpest turn that a run takes


def continuous(grid: Grid, borders: Ints) -> tuple[Points, Ints]:
    """The points and verbs of borders just as they run, with the pen lifted as seldom as may be."""
    corners, chains = grid.borders[:, borders].ravel(), grid.chains(borders)
    tips, _ = _in_order(_partners(corners, np.zeros(len(corners), complex)))
    backward, walls = np.divmod(tips, max(1, len(borders)))
    place = walls.argsort()[chains.owners]
    sense = np.where(backward[place], -1, 1)
    start, end, turns = chains.segments
    turned = Segments(
        np.where(sense > 0, start, end),
        np.where(sense > 0, end, start),
        None if turns is None else turns * sense,
    )
    return strokes(turned.take(np.lexsort((np.arange(len(place)) * sense, place))), may_bend=True)


def flowing(grid: Grid, borders: Ints, pinned: Flags) -> tuple[Points, Ints]:
    """The points and verbs of smooth curves along straight borders. Corners that are `pinned` stay put."""
    corners = grid.borders[:, borders].ravel()
    beyond = np.roll(corners, len(borders))  # the corner at the other end of each tip's wall
    partners = _partners(corners, _unit(grid.corners[beyond] - grid.corners[corners]))
    partners[pinned[corners]] = ALONE
    paired = partners != ALONE
    places = _eased(grid.corners, corners[paired], beyond[paired])

    at, chords = places[corners], places[beyond] - places[corners]
    headings = _unit(chords)
    headings[paired] = _unit(headings[paired] - headings[partners[paired]])
    controls = at + headings * abs(chords) * 0.4
    # A run's last wall keeps on turning as it began.
    controls = np.where(paired, controls, at + (np.roll(controls, len(borders)) - at) / 2)

    tips, first = _in_order(partners)
    last = (tips + len(borders)) % max(1, len(corners))
    needed = np.ones((len(tips), 4), bool)
    needed[:, 0] = first
    points = np.stack([at[tips], controls[tips], controls[last], at[last]], axis=1)
    return points[needed], np.tile(CURVE_VERBS, (len(tips), 1))[needed]


def _unit(vectors: Points) -> Points:
    return np.asarray(vectors / abs(vectors))


def _partners(corners: Ints, headings: Points) -> Ints:
    """The tip that carries on from each. At a corner, those that are most nearly in line pair off first."""
    order, partners = corners.argsort(kind="stable"), np.full(len(corners), ALONE)
    meetings = [np.empty((2, 0), int)]
    for gap in range(1, np.bincount(corners).max(initial=0)):
        pairs = np.array([order[:-gap], order[gap:]])
        meetings.append(pairs[:, corners[pairs[0]] == corners[pairs[1]]])
    pairs = np.hstack(meetings)
    cosines = -(headings[pairs[0]] * headings[pairs[1]].conj()).real.round(6)
    best_first = np.lexsort((-cosines, corners[pairs[0]]))
    pairs = pairs[:, best_first[cosines[best_first] > SHARPEST]]
    while pairs.size:
        one, other = pairs[:, np.diff(corners[pairs[0]], prepend=-1) > 0]
        partners[one], partners[other] = other, one
        pairs = pairs[:, (partners[pairs] == ALONE).all(axis=0)]
    return partners


def _eased(places: Points, corners: Ints, neighbours: Ints) -> Points:
    """Each of the corners is drawn toward its neighbours along the run, which irons out zigzags."""
    shares = 0.5 / np.bincount(corners)[corners]
    eased = places.copy()
    for _ in range(3):
        np.add.at(eased, corners, (eased[neighbours] - eased[corners]) * shares)
        drift = eased - places
        eased = places + drift * (DRIFT / np.maximum(abs(drift), DRIFT))
    return eased


def _in_order(partners: Ints) -> tuple[Ints, Flags]:
    """The tip by which the pen enters each wall, run after run, and whether a run begins there."""
    count = len(partners) // 2
    onward, drawn = np.roll(partners, count).tolist(), [False] * count
    tips: list[int] = []
    first = np.zeros(count, bool)
    for start in [*np.flatnonzero(partners == ALONE).tolist(), *range(count)]:  # what is left runs in rings
        if drawn[start % count]:
            continue
        first[len(tips)], tip = True, start
        while tip != ALONE and not drawn[tip % count]:
            drawn[tip % count] = True
            tips.append(tip)
            tip = onward[tip]
    return np.array(tips, int), first
