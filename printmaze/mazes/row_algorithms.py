"""The algorithms that need a whole rectangle of square cells, numbered in reading order."""

from collections import defaultdict
from collections.abc import Callable

import numpy as np

from printmaze.arrays import Pairs
from printmaze.grids.graph import Groups
from printmaze.mazes.recording import record
from printmaze.mazes.rng import Rng
from printmaze.mazes.tree import Parents, as_parents, parents_along, passages_of


def eller(columns: int, rows: int, rng: Rng) -> Parents:
    """An even texture, made one row at a time"""
    groups, passages, roll = Groups(columns * rows), [], rng.roll
    for row in range(rows):
        cells, last = range(row * columns, (row + 1) * columns), row == rows - 1
        for cell in cells[:-1]:
            if (last or roll() < 0.4) and groups.join(cell, cell + 1):
                passages.append((cell, cell + 1))
        if last:
            break
        members = defaultdict(list)
        for cell in cells:
            members[groups.find(cell)].append(cell)
        for group in members.values():
            ways_down = [cell for cell in group if roll() < 0.5] or [rng.pick(group)]
            for cell in ways_down:
                groups.join(cell, cell + columns)
                passages.append((cell, cell + columns))
    record(rng, lambda: np.array(passages).T)
    return parents_along(columns * rows, np.array(passages).T)


def sidewinder(columns: int, rows: int, rng: Rng) -> Parents:
    """An open top row, and no dead end on the way up"""
    parents, roll = [0, *range(columns - 1)], rng.roll
    for cell in range(columns, columns * rows):
        if (cell + 1) % columns == 0 or roll() < 0.5:
            first = len(parents)
            way_up = first + int(roll() * (cell + 1 - first))
            parents += [*range(first + 1, way_up + 1), way_up - columns, *range(way_up, cell)]
    record(rng, lambda: _run_by_run(as_parents(parents), columns))
    return as_parents(parents)


def _run_by_run(parents: Parents, columns: int) -> Pairs:
    """The passages along each run, and then its way up."""
    low, high = np.sort(passages_of(parents), axis=0)
    along = high - low < columns
    run_ends = np.setdiff1d(np.arange(len(parents)), low[along])
    order = np.where(along, low, run_ends[run_ends.searchsorted(high)]).argsort()
    return np.where(along, [low, high], [high, low])[:, order]


def binary_tree(columns: int, rows: int, rng: Rng) -> Parents:
    """A strong diagonal grain, with two open sides"""
    cells = np.arange(columns * rows)
    up = (cells >= columns) & ((cells % columns == 0) | (rng.fractions(len(cells)) < 0.5))
    parents = np.where(up, cells - columns, np.maximum(cells - 1, 0))
    record(rng, lambda: passages_of(parents))
    return parents


def division(columns: int, rows: int, rng: Rng) -> Parents:
    """Rooms within rooms, behind long straight walls"""
    passages, roll = [], rng.roll
    # A room is its first cell, and its length and step between cells along each axis.
    rooms = [(0, (columns, 1), (rows, columns))]
    while rooms:
        first, one, other = rooms.pop()
        # The longer side is the likelier to be cut; a side of one cell cannot be.
        cut_one = other[0] == 1 or (one[0] > 1 and roll() * (one[0] + other[0]) < one[0])
        (length, along), (breadth, across) = (one, other) if cut_one else (other, one)
        if length > 1:
            split = 1 + int(roll() * (length - 1))
            gap = first + split * along + int(roll() * breadth) * across
            passages.append((gap - along, gap))
            rooms.append((first, (split, along), (breadth, across)))
            rooms.append((first + split * along, (length - split, along), (breadth, across)))
    record(rng, lambda: np.array(passages).T)
    return parents_along(columns * rows, np.array(passages).T)


ROW_ALGORITHMS: dict[str, Callable[[int, int, Rng], Parents]] = {
    "eller": eller,
    "sidewinder": sidewinder,
    "binary-tree": binary_tree,
    "division": division,
}
