"""A solution that draws a picture when it is shaded.

The picture is laid out in blocks of 2x2 cells. Each block starts as a ring of four passages, and two rings
merge into one when the passages along their shared side are turned to cross it. The route is one line
through every dark block. The background is made of the same rings, cut short, so the two look alike.
"""

from functools import partial
from itertools import chain, pairwise

import numpy as np

from printmaze.arrays import Pairs
from printmaze.errors import JobError
from printmaze.grids.blueprint import Blueprint
from printmaze.grids.doors import End, doors
from printmaze.grids.graph import Graph, Groups, without_loops
from printmaze.grids.grid import Grid
from printmaze.grids.shapes import Shape
from printmaze.grids.tilings import Size
from printmaze.mazes.algorithms import wilson
from printmaze.mazes.ends import Ends
from printmaze.mazes.reveal_levels import LEAST_DETAIL, is_easy, margin_for, with_few_turns
from printmaze.mazes.rng import Rng
from printmaze.mazes.tree import follow, rooted_at

LEAST_BLOCKS = 5
TRIES = 40
SCRAP = 9  # the mean length of the background's pieces


def hide(
    grid: Grid, size: Size, picture: Shape, rule: str, rng: Rng, level: float | None = None
) -> tuple[Pairs, End, End]:
    """The passages to open before carving, and the ends of the route among them."""
    columns, rows = size
    margin = margin_for(level)
    dark = _dark_blocks(size, picture, margin)
    corners = 2 * dark.centres + (margin - 1) * (1 + 1j)
    blocks: list[int] = (corners.imag * columns + corners.real).round().astype(int).tolist()
    ends = Ends(dark, rule)

    def step(side: complex) -> int:
        return int(side.real + side.imag * columns)

    for _ in range(TRIES):
        toward = partial(rooted_at, wilson(dark, rng))
        first, last = ends.choose(toward, rng)
        spine = [blocks[block] for block in follow(toward(last.cell), first.cell)]
        route = _BlockPassages(columns)
        entry, leaving = route.thread(spine, step(first.side), step(last.side))
        if route.merge(blocks, spine, rng):
            break
    else:
        raise JobError("no route can cover this picture; use a larger size or a bolder picture", "reveal")

    gates = []
    for cell, side in ((entry, first.side), (leaving, last.side)):
        ways_out = {end.cell: end for end in doors(grid, side)}
        while cell not in ways_out:
            route.passages.add(_passage(cell, cell + step(side)))
            cell += step(side)
        gates.append(ways_out[cell])

    used, background = set(chain.from_iterable(route.passages)), _BlockPassages(columns)
    edge = margin % 2  # in step with the picture's blocks
    every = (y * columns + x for y in range(edge, rows - 1, 2) for x in range(edge, columns - 1, 2))
    if free := [block for block in every if used.isdisjoint(background.cells(block))]:
        background.merge(free, [], rng)
    line, rings = (np.array(sorted(part.passages), int).reshape(-1, 2).T for part in (route, background))
    scraps, (start, finish) = _scraps(Graph(grid.size, rings), rng), gates
    if level and is_easy(level):
        return with_few_turns(grid, line, scraps, start.cell, level, rng), start, finish
    return np.hstack([line, scraps]), start, finish


def _dark_blocks(size: Size, picture: Shape, margin: int) -> Grid:
    across, down = (cells // 2 - margin for cells in size)
    zoom = LEAST_DETAIL * picture.detail / max(picture.width, picture.height)
    needed = [max(LEAST_BLOCKS, int(side * zoom)) for side in (picture.width, picture.height)]
    if across < needed[0] or down < needed[1]:
        least = "x".join(
            str(max(cells, 2 * blocks + 2 * margin)) for cells, blocks in zip(size, needed, strict=True)
        )
        raise JobError(
            f"this picture could not be made out; use a size of at least {least}", "size", "reveal"
        )
    return Blueprint("square", (across, down), picture).grid


def _passage(one: int, other: int) -> tuple[int, int]:
    return (one, other) if one < other else (other, one)


class _BlockPassages:
    """Passages through blocks. A block is named by its top left cell."""

    def __init__(self, columns: int) -> None:
        self.down = columns  # the step to the cell below
        self.passages: set[tuple[int, int]] = set()

    def cells(self, block: int) -> tuple[int, int, int, int]:
        return block, block + 1, block + self.down, block + self.down + 1

    def thread(self, spine: list[int], first_side: int, last_side: int) -> tuple[int, int]:
        """Add a line through all four cells of each block of the spine, and give its first and last cells.

        It enters a block at the top left or bottom right and leaves at one of the other two corners, which
        allows every turn.
        """
        headings = [-first_side, *((after - before) // 2 for before, after in pairwise(spine)), last_side]
        gates: list[int] = []
        for block, (arriving, going) in zip(spine, pairwise(headings), strict=True):
            top_left, top_right, bottom_left, bottom_right = self.cells(block)
            entry = top_left if arriving > 0 else bottom_right
            leaving = top_right if going in (1, -self.down) else bottom_left
            self._add_ring(block)
            self.passages.remove(_passage(entry, leaving))
            if gates:
                self.passages.add(_passage(gates[-1], entry))
            gates += [entry, leaving]
        return gates[0], gates[-1]

    def merge(self, blocks: list[int], spine: list[int], rng: Rng) -> bool:
        """Give each block off the spine a ring, and merge them at random. True if all became one line."""
        groups, pieces, present = Groups(max(blocks) + 1), len(blocks), set(blocks)
        for block in spine[1:]:
            groups.join(spine[0], block)
            pieces -= 1
        for block in present.difference(spine):
            self._add_ring(block)
        meetings = [
            (block, step) for block in blocks for step in (1, self.down) if self._meets(block, step, present)
        ]
        for block, step in rng.shuffled(meetings):
            one, other = block + step, block + self.down + 1
            along = {(one, other), (one + step, other + step)}
            if along <= self.passages and groups.join(block, block + 2 * step):
                self.passages ^= along | {(one, one + step), (other, other + step)}
                pieces -= 1
        return pieces == 1

    def _meets(self, block: int, step: int, present: set[int]) -> bool:
        wraps = step == 1 and block % self.down + 2 >= self.down
        return block + 2 * step in present and not wraps

    def _add_ring(self, block: int) -> None:
        top_left, top_right, bottom_left, bottom_right = self.cells(block)
        self.passages |= {
            (top_left, top_right),
            (top_left, bottom_left),
            (top_right, bottom_right),
            (bottom_left, bottom_right),
        }


def _scraps(rings: Graph, rng: Rng) -> Pairs:
    """Closed rings cut into open pieces."""
    links = rng.links(rings)
    return without_loops(rings.size, links[:, links.shape[1] // SCRAP :])
