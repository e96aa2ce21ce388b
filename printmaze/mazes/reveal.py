"""A solution that draws a picture when it is shaded.

The picture is laid out in blocks of 2x2 cells. Each block starts as a ring of four passages, and two rings
merge into one when the passages along their shared side are turned to cross it. The route is one line
through every dark block. The background is made of the same rings, cut short, so the two look alike.
"""

from functools import partial
from itertools import chain, pairwise
from typing import TYPE_CHECKING

import numpy as np

from printmaze.arrays import Flags, Pairs
from printmaze.errors import JobError
from printmaze.grids.blueprint import Blueprint
from printmaze.grids.doors import End, doors
from printmaze.grids.graph import Graph, Groups, without_loops
from printmaze.grids.grid import Grid
from printmaze.grids.shapes import Shape
from printmaze.grids.tilings import Size
from printmaze.mazes.algorithms import wilson
from printmaze.mazes.difficulty import GLANCE
from printmaze.mazes.ends import Ends
from printmaze.mazes.rng import Rng
from printmaze.mazes.tree import as_pairs, follow, rooted_at, steps_from

if TYPE_CHECKING:
    from printmaze.mazes.recipe import Recipe

LEAST_BLOCKS = 5
TRIES = 40
SCRAP = 9  # the mean length of the background's pieces
LEAST_DETAIL = 0.4  # of the cells across that a shape would have, as blocks
PLAIN_DETAIL, PLAIN_ACROSS = 0.5, 11  # that share, and the blocks, with which it is plain to see
# Levels: up to the first a picture is at its coarsest, and from the second it is fine.
COARSEST, FINE = (2.5, 6)
EASY = 4.5  # and the levels below
LONGEST_TURN = 4  # cells


def hide(
    grid: Grid, size: Size, picture: Shape, rule: str, rng: Rng, level: float | None
) -> tuple[Pairs, End, End]:
    """The passages to open before carving, and the ends of the route among them."""
    columns, rows = size
    margin = _margin_for(level)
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
    line, rings = as_pairs(sorted(route.passages)), as_pairs(sorted(background.passages))
    links = rng.links(Graph(grid.size, rings))
    scraps = without_loops(grid.size, links[:, links.shape[1] // SCRAP :])  # the rings, cut into open pieces
    start, finish = gates
    if level and _is_easy(level):
        return _with_few_turns(grid, line, scraps, start.cell, level, rng), start, finish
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
        groups, present = Groups(max(blocks) + 1), set(blocks)
        for block in spine:
            groups.join(spine[0], block)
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
        return len(set(map(groups.find, blocks))) == 1

    def _meets(self, block: int, step: int, present: set[int]) -> bool:
        wraps = step == 1 and block % self.down + 2 >= self.down
        return block + 2 * step in present and not wraps

    def _add_ring(self, block: int) -> None:
        top_left, top_right, bottom_left, bottom_right = self.cells(block)
        for side in top_right, bottom_left:
            self.passages |= {(top_left, side), (side, bottom_right)}


def _is_easy(level: float | None) -> bool:
    """An easy picture has a thinner margin, for wider corridors, and its wrong turns are few and short."""
    return level is not None and level <= EASY


def _margin_for(level: float | None) -> int:
    """The cells of background all round the picture."""
    return 1 if _is_easy(level) else 2


def extent_to_hide(recipe: "Recipe", picture: Shape, level: float) -> tuple[float, float]:
    """A picture is made of blocks of two cells each way."""
    across = 2 * max(picture.width, picture.height * recipe.aspect) / max(picture.width, picture.height)
    plain = max(picture.detail * PLAIN_DETAIL, PLAIN_ACROSS)
    fine = max(picture.detail * (0.45 + level / 20), 10 + level)
    blocks, margins = float(np.interp(level, (COARSEST, FINE), (plain, fine))), 2 * _margin_for(level)
    least = picture.detail * LEAST_DETAIL * across + margins + 2
    width = max(min(blocks * across + margins, recipe.room), least, 15, 15 * recipe.aspect)
    return width, width / recipe.aspect


def _with_few_turns(grid: Grid, line: Pairs, scraps: Pairs, start: int, level: float, rng: Rng) -> Pairs:
    """A whole maze round the route's `line`, with about two short wrong turns to a level.

    The rest of the background is joined up within itself, and meets the route as near the finish as it can.
    """
    along = steps_from(start, Graph(grid.size, line).neighbours())
    step = np.array([along.get(cell, -1) for cell in range(grid.size)])
    on_route = step >= 0
    links = rng.links(grid)
    ways_off = links[:, on_route[links].sum(axis=0) == 1]
    forks = step[ways_off].max(axis=0)

    turns = _short_turns(grid, ways_off[:, forks < step.max() - GLANCE], on_route, round(2 * level), rng)
    apart = on_route.copy()
    apart[turns] = True
    background = np.hstack([scraps, links])
    background = background[:, ~apart[background].any(axis=0)]
    last_first = ways_off[:, np.argsort(-forks, kind="stable")]
    # A cell that only a wrong turn touches is joined last.
    return without_loops(grid.size, np.hstack([line, turns, background, last_first, links]))


def _short_turns(grid: Grid, ways_off: Pairs, on_route: Flags, count: int, rng: Rng) -> Pairs:
    """The passages of some dead ends. They keep off the rim, so as not to cut the background in two."""
    neighbours, passages = rng.exits(grid), list[tuple[int, int]]()
    taken = {*np.flatnonzero(on_route).tolist(), *grid.sides[0, grid.rim].tolist()}
    for one, other in ways_off.T.tolist():
        turn = [one, other] if on_route[one] else [other, one]
        if not count or turn[-1] in taken:
            continue
        for _ in range(LONGEST_TURN - 1):
            turn += [cell for cell in neighbours[turn[-1]] if cell not in taken and cell not in turn][:1]
        taken.update(turn)
        passages += pairwise(turn)
        count -= 1
    return as_pairs(passages)
