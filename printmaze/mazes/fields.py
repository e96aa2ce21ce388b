"""One way across a field with no walls, and false leads off it, all marked only by which cells are right."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from printmaze.grids.doors import BOTTOM, LEFT, RIGHT, TOP, End, doors
from printmaze.grids.grid import Grid
from printmaze.mazes.rng import Rng
from printmaze.mazes.tree import follow, shortest_routes

FIELD_ENDS = ("top-bottom", "left-right", "corners")
ROUTE_SHARE = 0.36  # of the cells
RIGHT_SHARE = 0.5  # at most, so that neither sort stands out
CELLS_PER_LEAD, LONGEST_LEAD = 14, 3
DIAGONAL = 1.5  # strides: cells this close may be taken for neighbours
AT_EDGE = 0.3  # from the farthest centre on a side
TRIES = 24


class Marking(NamedTuple):
    """The right cells of a field."""

    ends: tuple[End, End]
    route: list[int]
    leads: int
    right: set[int]


class Field:
    """Sets of cells are the bits of a number, as a class's sheets make many thousands of tests."""

    def __init__(self, grid: Grid, rule: str) -> None:
        self.size, self._neighbours, self._toward = grid.size, grid.neighbours(), shortest_routes(grid)
        self._linked = [_bits(cells) for cells in self._neighbours]
        close = abs(grid.centres[:, None] - grid.centres).round(6) < round(DIAGONAL * grid.stride, 6)
        self._near = [
            _bits(np.flatnonzero(row).tolist()) | linked
            for row, linked in zip(close, self._linked, strict=True)
        ]
        self.ends = _pairs_of_ends(grid, rule)

    def way(self, rng: Rng) -> Marking:
        """The best of a few walks. The shortest route is always there to fall back on."""
        start, finish = rng.pick(self.ends)
        length, wanted = ROUTE_SHARE * self.size, max(2, self.size // CELLS_PER_LEAD)
        shortest = follow(self._toward(finish.cell), start.cell).tolist()

        def faults(route: list[int], leads: list[list[int]]) -> float:
            return max(0, abs(len(route) / length - 1) - 0.15) + 0.4 * (1 - len(leads) / wanted)

        best = shortest, self._leads(shortest, wanted, rng)
        for _ in range(TRIES):
            if route := self._walk(start.cell, finish.cell, round(1.25 * length), rng):
                tried = route, self._leads(route, wanted, rng)
                best = min(tried, best, key=lambda way: faults(*way))
                if not faults(*best):
                    break
        route, leads = best
        right = set(route).union(*leads)
        return Marking((start, finish), route, len(leads), right.union(self._strays(right, rng)))

    def _steps(self, cell: int, right: int) -> list[int]:
        """Those that touch no other right cell, except across the corner of the turn that they make."""
        linked, near, others = self._linked, self._near, right & ~(1 << cell)
        return [
            step
            for step in self._neighbours[cell]
            if not others & (linked[step] | near[step] & ~linked[cell] | 1 << step)
        ]

    def _walk(self, start: int, finish: int, longest: int, rng: Rng) -> list[int]:
        """A random walk that backs out of traps and never returns to them. Empty if it finds no way."""
        route, right, tried = [start], 1 << start, {start}
        while route and route[-1] != finish:
            steps = [step for step in self._steps(route[-1], right) if step not in tried]
            if steps and len(route) < longest:
                step = finish if finish in steps else rng.pick(steps)
                route.append(step)
                tried.add(step)
                right |= 1 << step
            else:
                right ^= 1 << route.pop()
        return route

    def _leads(self, route: list[int], wanted: int, rng: Rng) -> list[list[int]]:
        right, leads = _bits(route), list[list[int]]()
        longest = min(LONGEST_LEAD, max(2, self.size // CELLS_PER_LEAD))
        for least in (2, 1):  # a lead of one cell tempts nobody for long
            for fork in rng.shuffled(route[:-1]):
                lead, grown = [fork], right
                while len(lead) <= longest and (steps := self._steps(lead[-1], grown)):
                    lead.append(rng.pick(steps))
                    grown |= 1 << lead[-1]
                if len(lead) > least:
                    leads.append(lead[1:])
                    right = grown
                if len(leads) == wanted:
                    return leads
        return leads

    def _strays(self, cells: set[int], rng: Rng) -> Iterator[int]:
        """Right cells that touch no other, so that no region gives itself away."""
        right = _bits(cells)
        for cell in rng.order(self.size).tolist():
            if right.bit_count() < RIGHT_SHARE * self.size and not right & self._near[cell]:
                right |= 1 << cell
                yield cell


field_of = lru_cache(8)(Field)


def _bits(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in cells)


def _pairs_of_ends(grid: Grid, rule: str) -> list[tuple[End, End]]:
    """Those that lie well apart sideways too, so that the way must cross the field."""
    near, far = (LEFT, RIGHT) if rule == "left-right" else (TOP, BOTTOM)
    starts, finishes = _at_edge(grid, near), _at_edge(grid, far)

    def aside(end: End) -> float:
        centre = grid.centres[end.cell]
        return round(float(centre.imag if near == LEFT else centre.real), 6)

    if rule == "corners":
        return [(min(starts, key=aside), max(finishes, key=aside))]
    spans = {(start, finish): abs(aside(start) - aside(finish)) for start in starts for finish in finishes}
    least = 0.55 * max(spans.values())
    return [pair for pair, span in spans.items() if round(span - least, 6) >= 0]


def _at_edge(grid: Grid, side: complex) -> list[End]:
    ends = {end.cell: end for end in doors(grid, side)}
    reach = (grid.centres[list(ends)] / side).real
    behind = (reach.max() - reach).round(6)
    return [end for end, depth in zip(ends.values(), behind, strict=True) if depth < AT_EDGE]
