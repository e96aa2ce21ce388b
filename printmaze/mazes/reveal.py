"""A solution that draws a picture when it is shaded.

The picture is laid out in blocks of 2x2 cells. Each block starts as a ring of four passages, and two rings
merge into one when the passages along their shared side are turned to cross it. The route is one line
through every dark block. The background is made of the same rings, cut short, so the two look alike.
"""

from itertools import pairwise

import numpy as np

from printmaze.arrays import Pairs
from printmaze.errors import JobError
from printmaze.grids.doors import End, doors
from printmaze.grids.graph import Graph
from printmaze.grids.grid import Grid
from printmaze.grids.shapes import Blueprint, Shape
from printmaze.grids.tilings import Size
from printmaze.mazes.algorithms import wilson
from printmaze.mazes.dice import Dice
from printmaze.mazes.ends import Ends
from printmaze.mazes.tree import Groups, follow, rooted_at

Passage = frozenset[complex]  # here a cell is its column + i * row, and a block is its top left cell
RING = (0, 1, 1 + 1j, 1j)
LEAST_BLOCKS = 5
TRIES = 40
SCRAP = 9  # the mean length of the background's pieces


def hide(grid: Grid, size: Size, picture: Shape, rule: str, dice: Dice) -> tuple[Pairs, End, End]:
    """The passages to open before carving, and the ends of the route among them."""
    columns, rows = size
    across, down = columns // 2 - 2, rows // 2 - 2  # a block of margin all round
    if min(across, down) < LEAST_BLOCKS:
        least = 2 * LEAST_BLOCKS + 4
        raise JobError(
            f"there is no room to hide a picture; use a size of at least {least}x{least}", "size", "reveal"
        )
    dark = Blueprint("square", (across, down), picture).grid
    blocks: list[complex] = (2 * dark.centres + 1 + 1j).tolist()
    ends = Ends(dark, rule)

    def number(cell: complex) -> int:
        return int(cell.imag) * columns + int(cell.real)

    for _ in range(TRIES):
        tree = wilson(dark, dice)
        first, last = ends.choose(lambda _: tree, dice)  # noqa: B023
        spine = [blocks[block] for block in follow(rooted_at(tree, last.cell), first.cell)]
        route, entry, leaving = _thread(spine, first.side, last.side)
        if _merge(route, blocks, spine, dice):
            break
    else:
        raise JobError("no route can cover this picture; use a larger size or a bolder picture", "reveal")

    gates = []
    for cell, side in ((entry, first.side), (leaving, last.side)):
        while 0 <= (cell + side).real < columns and 0 <= (cell + side).imag < rows:
            route.add(frozenset((cell, cell := cell + side)))
        gates.append(next(end for end in doors(grid, side) if end.cell == number(cell)))

    used = {cell for passage in route for cell in passage}
    every = [complex(x, y) for y in range(0, rows - 1, 2) for x in range(0, columns - 1, 2)]
    background: set[Passage] = set()
    _merge(background, [block for block in every if used.isdisjoint(block + step for step in RING)], [], dice)
    line, rings = (
        np.array(sorted(sorted(map(number, pair)) for pair in part)).T for part in (route, background)
    )
    return np.hstack([line, _scraps(Graph(grid.size, rings), dice)]), gates[0], gates[1]


def _ring(block: complex) -> set[Passage]:
    return {frozenset((block + RING[side - 1], block + RING[side])) for side in range(4)}


def _thread(
    spine: list[complex], first_side: complex, last_side: complex
) -> tuple[set[Passage], complex, complex]:
    """A line through all four cells of each block of the spine, with its first and last cells.

    It enters a block at the top left or bottom right and leaves at one of the other two corners, which
    allows every turn.
    """
    headings = [
        -first_side,
        *((after - before) / 2 for before, after in pairwise(spine)),
        last_side,
    ]
    passages: set[Passage] = set()
    gates: list[complex] = []
    for block, arriving, going in zip(spine, headings, headings[1:], strict=False):
        entry = block if arriving in (1, 1j) else block + 1 + 1j
        leaving = block + 1 if going in (1, -1j) else block + 1j
        passages |= _ring(block) - {frozenset((entry, leaving))}
        if gates:
            passages.add(frozenset((gates[-1], entry)))
        gates += [entry, leaving]
    return passages, gates[0], gates[-1]


def _merge(passages: set[Passage], blocks: list[complex], spine: list[complex], dice: Dice) -> bool:
    """Give each block off the spine a ring, and merge them at random. True if all became one line."""
    index = {block: number for number, block in enumerate(blocks)}
    groups, pieces = Groups(len(blocks)), len(blocks)
    for block in spine[1:]:
        pieces -= groups.join(index[spine[0]], index[block])
    for block in index.keys() - set(spine):
        passages |= _ring(block)
    meetings = [(block, step) for block in blocks for step in (1, 1j) if block + 2 * step in index]
    for block, step in dice.shuffled(meetings):
        one, other = block + step, block + 1 + 1j
        along = {frozenset((one, other)), frozenset((one + step, other + step))}
        if along <= passages and groups.join(index[block], index[block + 2 * step]):
            passages ^= along | {frozenset((one, one + step)), frozenset((other, other + step))}
            pieces -= 1
    return pieces == 1


def _scraps(rings: Graph, dice: Dice) -> Pairs:
    """Closed rings cut into open pieces."""
    links = rings.links[:, dice.order(rings.links.shape[1])][:, rings.links.shape[1] // SCRAP :]
    return links[:, list(map(Groups(rings.size).join, *links.tolist()))]
