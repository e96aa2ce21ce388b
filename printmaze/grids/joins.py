"""Corridors that make the separate parts of a shape one maze."""

import numpy as np

from printmaze.arrays import Flags, Ints
from printmaze.grids.graph import Groups, components
from printmaze.grids.grid import Grid

MARK = 1 / 3  # a part of lettering under this share of the tallest one's height is a dot or an accent


def joins_of(grid: Grid, keep: Flags, lettering: bool) -> Flags:
    """The cells of the shortest corridors that would make `keep` one piece."""
    joins = np.zeros_like(keep)
    part = np.where(keep, components(grid.size, grid.links[:, keep[grid.links].all(axis=0)]), -1)
    parts = np.unique(part[keep]).tolist()
    if len(parts) == 1:
        return joins

    # Among equally short corridors, the one nearest the middle looks the most deliberate. But letters join at
    # the foot, as in handwriting: a bar halfway up would make "ll" an H.
    aims, heights = np.full(grid.size, grid.centres[keep].mean()), dict.fromkeys(parts, 0.0)
    for number in parts if lettering else ():
        own = grid.centres[part == number]
        aims[part == number], heights[number] = complex(own.real.mean(), own.imag.max()), np.ptp(own.imag)
    order = abs(grid.centres - aims).round(6).argsort(kind="stable")

    owner = part.tolist()
    meetings, came_from = _spread(grid, owner, order[keep[order]])
    # Marks come last, so that the way from letter to letter never leads through the dot of an i.
    least = MARK * max(heights.values())
    meetings.sort(key=lambda ends: any(heights[owner[end]] < least for end in ends))
    groups = Groups(grid.size)
    for ends in meetings:
        if groups.join(*(owner[end] for end in ends)):
            for end in ends:
                while end in came_from:
                    joins[end] = True
                    end = came_from[end]
    return joins


def _spread(grid: Grid, owner: list[int], cells: Ints) -> tuple[list[tuple[int, int]], dict[int, int]]:
    """Every part claims free cells in `owner` at the same pace. Gives where they meet, and the ways back."""
    neighbours, queue = grid.neighbours(), cells.tolist()
    meetings, came_from = [], {}
    for cell in queue:
        for other in neighbours[cell]:
            if owner[other] < 0:
                owner[other], came_from[other] = owner[cell], cell
                queue.append(other)
            elif owner[other] != owner[cell]:
                meetings.append((cell, other))
    return meetings, came_from
