"""The search for a place for a word or a picture in the paper that a shape leaves free."""

import numpy as np

from printmaze.arrays import Flags, Floats, Points
from printmaze.layout.box import Box
from printmaze.layout.figure.markers.marker import CLEARANCE

STEPS = 41  # places tried, each way
MOST_POINTS = 1200  # of an outline, which are then still far closer together than any marker is wide


def nearest_free(
    badge: complex,
    stray: float,
    pointer: Box,
    outward: complex,
    outline: Points,
    pen: float,
    taken: list[Box],
    area: Box,
) -> Box | None:
    """A box of the badge's size within `stray` of the pointer: in the area, and clear of all that is drawn.

    `pen` is how far ink reaches beyond the outline.
    """
    if badge.real > area.width or badge.imag > area.height:
        return None
    half, door = badge / 2, pointer.centre
    reach, spread = half + (pointer.width / 2 + stray) * (1 + 1j), np.linspace(-1, 1, STEPS)
    xs = np.clip(door.real + reach.real * spread, area.left + half.real, area.right - half.real)
    ys = np.clip(door.imag + reach.imag * spread, area.top + half.imag, area.bottom - half.imag)
    centres = xs + 1j * ys[:, None]

    outline = outline[:: 1 + len(outline) // MOST_POINTS]
    gap = _gaps(centres, half, pointer)
    free = (gap <= stray) & _outside(xs, ys, half + (pen + CLEARANCE) * (1 + 1j), outline)
    for box in taken:
        free &= _gaps(centres, half, box) >= CLEARANCE  # a slanting arrow pokes out of its box
    free[free] = _in_sight(centres[free], door, outline[abs(outline - door) < abs(reach)], pointer.width / 4)
    if not free.any():
        return None
    in_line = door + outward * (pointer.width + abs(half))
    cost = np.where(free, gap + 0.3 * abs(centres - in_line), np.inf)
    return Box.around(complex(centres.flat[cost.round(6).argmin()]), badge.real, badge.imag)


def _gaps(centres: Points, half: complex, box: Box) -> Floats:
    apart = centres - box.centre
    across, down = abs(apart.real) - half.real - box.width / 2, abs(apart.imag) - half.imag - box.height / 2
    return np.asarray(np.maximum(across, down).round(6))


def _outside(xs: Floats, ys: Floats, half: complex, outline: Points) -> Flags:
    """For each row and column: whether a box there could slide straight off the page and meet no outline."""
    first_x, last_x = _span(outline.real, outline.imag, ys, half.imag)
    first_y, last_y = _span(outline.imag, outline.real, xs, half.real)
    sideways = (xs + half.real <= first_x[:, None]) | (xs - half.real >= last_x[:, None])
    upright = (ys[:, None] + half.imag <= first_y) | (ys[:, None] - half.imag >= last_y)
    return np.asarray(sideways | upright)


def _in_sight(centres: Points, door: complex, outline: Points, breadth: float) -> Flags:
    """Whether each place can be seen from the door, with no limb of the shape between them."""
    lines = (centres - door)[:, None]
    along = (outline - door) / lines
    between = (along.real.round(6) > 0.1) & (along.real.round(6) < 1)
    return np.asarray(~(between & (abs(along.imag * lines).round(6) < breadth)).any(axis=1))


def _span(values: Floats, levels: Floats, lines: Floats, half: float) -> tuple[Floats, Floats]:
    """For each line, the least and the greatest of the values whose levels are within `half` of it."""
    near = (levels > lines[0] - half - 1) & (levels < lines[-1] + half + 1)
    chosen = abs((levels[near] - lines[:, None]).round(6)) < half
    values = np.broadcast_to(values[near], chosen.shape)
    return values.min(axis=1, initial=np.inf, where=chosen), values.max(axis=1, initial=-np.inf, where=chosen)
