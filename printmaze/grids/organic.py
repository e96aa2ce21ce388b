"""Irregular cells of even size, like pebbles in a tray.

They begin as squares. Many corners are pulled apart into a new border, the whole is bent by slow waves, and
the cells are evened out. There are no sines in any of it, so that every computer finds the same cells.
"""

from itertools import product

import numpy as np
from numpy.random import PCG64

from printmaze.arrays import Flags, Floats, Ints, Pairs, Points
from printmaze.grids.curves import Curves
from printmaze.grids.grid import OUTSIDE, Grid
from printmaze.grids.outlines import Outlines
from printmaze.grids.waypoints import FLOWING

SPLIT = 0.35  # the chance that a corner is pulled apart, if no cell would get more than six sides
ROUNDS = 20  # of evening out
WAVES = ((0.8 + 0.6j, 8.3), (-0.28 + 0.96j, 10.1), (0.96 - 0.28j, 12.7), (-0.6 + 0.8j, 17.9))  # way, length
SWAY = 0.034  # how far a wave moves a point, as a share of its length
DEPTH, LEAST_DEPTH = 0.52, 0.48  # from a cell's centre to its sides: at rest, and where they push back hard
LEAST_SIDE = 0.7  # a shorter one pushes its corners apart
RADIUS, ROUNDNESS = 0.66, 0.45  # draws corners toward a circle about the centre, or cells would grow spikes
TENSION = 0.15  # draws all sides toward one length
STEP, MOMENTUM = 0.16, 0.6
BATCH = 2000  # cells that are worked on at once, few enough to stay in the processor's cache
STEPS = 4096  # to a unit, in which points are finally placed
_DIAGONALS = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])  # to a square's corners, clockwise


def organic_grid(size: tuple[int, int]) -> Grid:
    """As many cells as a square grid of its size has, in the same rectangle, with its corners rounded."""
    outlines, far = _split_squares(*size), complex(*size)
    corners, ends, sides = outlines.borders()
    _, here, there = outlines.sides()
    freedom = _freedom(corners, far)
    corners = corners + _sway(corners, far)
    outside = _on_round_corner(corners, far)
    corners[outside] = _onto_round_corner(corners[outside], far)
    corners = _placed(_relaxed(corners, freedom, here, there, outlines.counts))
    centres = _means(corners[here], outlines.counts)
    bent = (sides[1] == OUTSIDE) & _on_round_corner(corners[ends].mean(axis=0), far)
    # A door in a round corner would be askew, but there may be no other.
    passable = ~bent | (min(size) < 3)
    return Grid(centres, corners, _curves(corners, ends, bent, far), sides, passable, FLOWING)


def _split_squares(columns: int, rows: int) -> Outlines:
    """Squares, of which two that only touched at a corner may now share a border."""
    rolls = (PCG64(columns << 32 | rows).random_raw((rows + 1, columns + 1)) >> 11) * 2.0**-53
    gains = np.zeros((rows, columns, 4), bool)  # whether each corner of each cell becomes a side
    splits = np.zeros(rolls.shape, bool)
    for top, left in product((1, 2), repeat=2):  # corners two apart share no cell, so they choose together
        y, x = np.mgrid[top:rows:2, left:columns:2]
        free = gains.sum(axis=2) < 2
        free[:: rows - 1, :: columns - 1] = False  # the rounded cells are small enough already
        falling, rising = free[y - 1, x - 1] & free[y, x], free[y - 1, x] & free[y, x - 1]
        roomy = splits[:-1, :-1].astype(int) + splits[:-1, 1:] + splits[1:, :-1] + splits[1:, 1:]
        roomy = roomy - 2 * gains.sum(axis=2) < 1  # a split takes room from the two cells that it parts
        falling &= roomy[y - 1, x] & roomy[y, x - 1]
        rising &= roomy[y - 1, x - 1] & roomy[y, x]
        wanted = rolls[y, x] < SPLIT
        falling &= wanted & (~rising | (rolls[y, x] < SPLIT / 2))
        rising &= wanted & ~falling
        gains[y - 1, x - 1, 2] = gains[y, x, 0] = falling
        gains[y - 1, x, 3] = gains[y, x - 1, 1] = rising
        splits[y, x] = falling | rising

    centres = np.arange(columns) + 0.5 + 1j * (np.arange(rows)[:, None] + 0.5)
    corners = centres[..., None] + _DIAGONALS / 2
    shifts = splits[corners.imag.astype(int), corners.real.astype(int)] * _DIAGONALS * 3 / 16
    both = np.stack([corners - np.where(gains, 1j * shifts, shifts), corners + 1j * shifts], axis=-1)
    used = np.stack([np.ones_like(gains), gains], axis=-1)
    return Outlines(centres.ravel(), both[used], 4 + gains.sum(axis=2).ravel())


def _inset(points: Points, far: complex) -> tuple[Floats, Floats]:
    """How far each point is from the nearer side, and from the top or bottom."""
    return np.minimum(points.real, far.real - points.real), np.minimum(points.imag, far.imag - points.imag)


def _on_round_corner(points: Points, far: complex) -> Flags:
    across, down = _inset(points, far)
    return (np.minimum(across, down) < 0.3) & (np.maximum(across, down) <= 1)


def _freedom(points: Points, far: complex) -> Floats:
    """1 for each x and y that may change. Points slide along the rim, but not round its corners."""
    loose = np.stack(_inset(points, far), axis=1) > 0
    return (loose & ~_on_round_corner(points, far)[:, None]).ravel().astype(float)


def _sway(points: Points, far: complex) -> Points:
    """Each wave moves points along its crests, which keeps areas as they are. All fade toward the rim."""
    sway = np.zeros_like(points)
    for way, length in WAVES:
        phase = ((points.real * way.real + points.imag * way.imag) / length + far.real * 0.37) % 1 * 2 - 1
        sway += 1j * way * SWAY * length * 4 * phase * (1 - abs(phase))
    fade = 1 - (1 - np.minimum(np.array(_inset(points, far)) / 3.5, 1)) ** 2
    return np.asarray(sway * fade[0] * fade[1])


def _onto_round_corner(points: Points, far: complex) -> Points:
    hub = points.real.clip(1, far.real - 1) + 1j * points.imag.clip(1, far.imag - 1)
    return np.asarray(hub + (points - hub) / abs(points - hub))


def _relaxed(corners: Points, freedom: Floats, here: Ints, there: Ints, counts: Ints) -> Points:
    """Cells swell until they are alike, and short sides grow. Each side runs from `here` to `there`."""
    cuts = np.arange(BATCH, len(counts), BATCH)
    stops = counts.cumsum()[cuts - 1]
    batches = list(zip(np.split(here, stops), np.split(there, stops), np.split(counts, cuts), strict=True))
    speed, step = np.zeros_like(corners), freedom * STEP
    for _ in range(ROUNDS):
        speed *= MOMENTUM
        for starts, ends, sides in batches:
            on_start, on_end = _forces(corners[starts], corners[ends], sides)
            np.add.at(speed, starts, on_start)
            np.add.at(speed, ends, on_end)
        corners = corners + (speed.view(float) * step).view(complex)
    return corners


def _forces(start: Points, end: Points, counts: Ints) -> tuple[Points, Points]:
    """On both ends of each side of some cells."""
    length = abs(end - start)
    along = (end - start) * (1 / length)
    spoke = start - _means(start, counts).repeat(counts)
    depth = -(spoke * along.conj()).imag  # from the side to its cell's centre
    swell = along * (-1j * (0.5 * (DEPTH - depth) + 2 * np.maximum(LEAST_DEPTH - depth, 0)))
    swell -= _means(swell, counts).repeat(counts)  # a cell cannot push itself along
    pull = along * (TENSION * (length - 0.75) - np.maximum(LEAST_SIDE - length, 0))
    return swell + pull + spoke * (ROUNDNESS * (RADIUS / abs(spoke) - 1)), swell - pull


def _means(points: Points, counts: Ints) -> Points:
    """One for each cell, of points that are given cell after cell."""
    return np.asarray(np.add.reduceat(points, counts.cumsum() - counts) / counts, complex)


def _placed(points: Points) -> Points:
    """Rounded, as processors differ in their last digits."""
    return np.asarray(np.rint(points * STEPS) / STEPS)


def _curves(corners: Points, ends: Pairs, bent: Flags, far: complex) -> Curves:
    """Straight, but for the `bent` borders, which follow the round corners."""
    start, end = corners[ends]
    shares = np.arange(1, 8) / 8
    bends = _onto_round_corner((start[bent, None] + (end - start)[bent, None] * shares).ravel(), far)
    return Curves(ends, None, _placed(bends), np.where(bent, len(shares), 0))
