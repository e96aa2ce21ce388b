"""A finished maze."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from printmaze.arrays import Flags, Ints, Pairs
from printmaze.grids.blueprint import Blueprint
from printmaze.grids.doors import End
from printmaze.grids.graph import NO_PAIRS, Graph
from printmaze.grids.grid import Grid
from printmaze.mazes.difficulty import Score
from printmaze.mazes.tree import Parents, shortest_routes


@dataclass(frozen=True, eq=False)
class CarvedMaze:
    """Kept small, as a book holds thousands: the grid is made again from its blueprint when asked for."""

    blueprint: Blueprint
    cell_count: int
    open_bits: bytes  # one for each of the grid's links
    crossings: Ints
    tunnels: Pairs  # the cells that the tunnel under each crossing joins
    start: End
    finish: End
    route: Ints  # a shortest one; in a closed maze, between the two farthest cells
    score: Score
    hides_picture: bool

    @classmethod
    def flat(
        cls, blueprint: Blueprint, ends: Sequence[End], route: Ints, score: Score, opened: Flags | bool = True
    ) -> "CarvedMaze":
        """With no crossings, and by default no walls."""
        grid, (start, finish) = blueprint.grid, ends
        bits = np.packbits(np.broadcast_to(opened, grid.links.shape[1])).tobytes()
        return cls(blueprint, grid.size, bits, NO_PAIRS[0], NO_PAIRS, start, finish, route, score, False)

    @property
    def grid(self) -> Grid:
        return self.blueprint.grid

    @property
    def closed(self) -> bool:
        """Whether it has neither start nor finish."""
        scene = self.blueprint.scene
        return self.start.door is None and not (scene and scene.clearings)

    @property
    def opened(self) -> Flags:
        """Which of the grid's links are passages."""
        packed = np.frombuffer(self.open_bits, np.uint8)
        return np.unpackbits(packed, count=self.grid.links.shape[1]).view(bool)

    @property
    def passages(self) -> Pairs:
        return np.hstack([self.grid.links[:, self.opened], self.tunnels])

    @property
    def walls(self) -> Flags:
        """Which of the grid's borders stand."""
        grid = self.grid
        standing = np.ones(grid.borders.shape[1], bool)
        standing[grid.link_borders] = ~self.opened
        standing[[end.door for end in (self.start, self.finish) if end.door is not None]] = False
        return standing

    @property
    def parents(self) -> Parents:
        """The tree of shortest routes to the finish."""
        return shortest_routes(Graph(self.cell_count, self.passages))(self.finish.cell)
