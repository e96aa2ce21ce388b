"""What to carve, and on how large a grid."""

from dataclasses import dataclass
from math import inf, sqrt

import numpy as np

from printmaze.errors import JobError, either
from printmaze.grids.graph import Graph
from printmaze.grids.shapes import Blueprint, Shape
from printmaze.grids.tilings import TILINGS, Rings, Size
from printmaze.mazes.algorithms import GRAPH_ALGORITHMS, growing_tree
from printmaze.mazes.difficulty import effort_of
from printmaze.mazes.loops import Loops
from printmaze.mazes.reveal import LEAST_DETAIL
from printmaze.mazes.rng import Rng
from printmaze.mazes.row_algorithms import ROW_ALGORITHMS
from printmaze.mazes.tree import Parents

MOST_CELLS = 1_000_000
UPRIGHT = 0.78  # the aspect of a maze that fills an upright page

# An unsteered maze's median effort is about `at_400 * (cells / 400) ** growth`, times a factor for its
# grid and one for its ends. benchmarks/calibrate.py measures all three tables.
EFFORT = {
    "backtracker": (136, 0.85),
    "kruskal": (78, 0.77),
    "prim": (58, 0.67),
    "hunt-and-kill": (96, 0.66),
    "wilson": (82, 0.77),
    "aldous-broder": (80, 0.77),
    "eller": (58, 0.71),
    "sidewinder": (53, 0.64),
    "binary-tree": (61, 0.71),
    "division": (96, 0.82),
}
EFFORT_BY_BRANCHING = {0: (136, 0.85), 0.03: (132, 0.8), 0.1: (119, 0.75), 0.3: (93, 0.75), 1: (58, 0.68)}
GRID_FACTOR = {
    "square": 1.0,
    "hex": 1.03,
    "triangle": 1.01,
    "circular": 0.9,
    "octagon": 0.91,
    "brick": 1.05,
    "cairo": 0.94,
}
ENDS_FACTOR = {
    "top-bottom": 1.0,
    "left-right": 0.89,
    "corners": 1.03,
    "farthest": 1.51,
    "center": 0.63,
    "none": 1.62,
}

# Where paper is short, steering can make up for a grid with this share of the cells that a level would have.
SQUEEZE, SQUEEZE_WITHOUT_SWAPS = 0.25, 0.8
# But a route needs cells, and from level 6 so do the wrong turns that it must offer.
CELLS_PER_EFFORT, CELLS_PER_EFFORT_WITH_TURNS = 1.2, 1.3


@dataclass(frozen=True)
class Recipe:
    """Everything that shapes a maze."""

    level: float | None = None
    size: Size | None = None
    algorithm: str = "growing-tree"
    branching: float = 0.1
    grid: str = "square"
    shape: Shape | None = None
    ends: str = "top-bottom"
    loops: Loops | None = None
    weave: float = 0
    reveal: Shape | None = None
    stops: int = 0  # cells that a trail needs along the route
    aspect: float = UPRIGHT  # width over height of the maze's place
    room: float = inf  # width of that place, in the narrowest corridors allowed

    def check(self) -> None:
        """Refuse a combination that cannot work."""
        features = {"shape": self.shape, "weave": self.weave, "reveal": self.reveal, "loops": self.loops}
        used = [name for name, value in features.items() if value]
        if self.algorithm in ROW_ALGORITHMS and (self.grid != "square" or used not in ([], ["loops"])):
            clash = f"grid: {self.grid}" if self.grid != "square" else used[0]
            raise JobError(
                f"{self.algorithm} needs plain rows of square cells, so it cannot go with {clash}; "
                f"use {either(GRAPH_ALGORITHMS)}",
                "algorithm",
            )
        for name in ("weave", "reveal"):
            if name in used and self.grid != "square":
                raise JobError(f"{name} cannot go with grid: {self.grid}; use grid: square", name)
        if self.reveal and (others := [name for name in used if name != "reveal"]):
            raise JobError(f"reveal needs a plain rectangle with one route; leave out {others[0]}", "reveal")
        if self.reveal and self.ends not in (sides := ("top-bottom", "left-right", "corners")):
            raise JobError(f"reveal cannot go with ends: {self.ends}; use {either(sides)}", "ends")
        if self.stops and self.loops:
            raise JobError("a trail needs a single route; leave out loops", "trail")
        if self.stops and self.ends == "none":
            raise JobError("a trail needs a start and a finish; use ends: top-bottom", "trail")
        if self.size and self.grid == "circular" and self.size[0] != self.size[1]:
            raise JobError(
                f"a circular grid's size is its rings; use one number, such as {min(self.size) // 2}", "size"
            )
        if self.size and (
            max(self.size) > MOST_CELLS or TILINGS[self.grid].cell_count(self.size) > MOST_CELLS
        ):
            raise JobError(f"a maze may have at most {MOST_CELLS:,} cells; use a smaller size", "size")

    @property
    def target(self) -> float | None:
        """The level to steer to. A hidden picture's level only sets its size."""
        return None if self.reveal else self.level

    def carve(self, graph: Graph, rng: Rng) -> Parents:
        if self.algorithm == "growing-tree":
            return growing_tree(graph, rng, self.branching)
        return GRAPH_ALGORITHMS[self.algorithm](graph, rng)

    def blueprint(self, boost: float = 1) -> Blueprint:
        """The grid to carve. `boost` multiplies the cells that the level is expected to need."""
        if self.size:
            return Blueprint(self.grid, self.size, self.shape)
        assert self.level is not None
        extent = (
            self._extent_to_hide(self.reveal, self.level) if self.reveal else self._extent(self.level, boost)
        )
        return Blueprint(
            self.grid, TILINGS[self.grid].size_for(*extent, symmetric=bool(self.shape)), self.shape
        )

    def _extent_to_hide(self, picture: Shape, level: float) -> tuple[float, float]:
        """A picture is made of blocks of two cells each way, with a block of margin all round."""
        across = 2 * max(picture.width, picture.height * self.aspect) / max(picture.width, picture.height)
        fine, coarse = max(picture.detail * (0.45 + level / 20), 10 + level), picture.detail * LEAST_DETAIL
        width = max(min(fine * across + 4, self.room), coarse * across + 6, 15, 15 * self.aspect)
        return width, width / self.aspect

    def _extent(self, level: float, boost: float) -> tuple[float, float]:
        tiling, shape, cells = TILINGS[self.grid], self.shape, self._cells(level)
        polar = isinstance(tiling, Rings)
        squeeze = SQUEEZE_WITHOUT_SWAPS if self.algorithm in ROW_ALGORITHMS or self.loops else SQUEEZE
        for_route = effort_of(level) * (CELLS_PER_EFFORT if level < 5.9 else CELLS_PER_EFFORT_WITH_TURNS)
        squeeze = min(1, max(squeeze, for_route / cells))

        # Work in the shape's own units, then zoom them to cells.
        width, height, area = (1.0, 1.0, np.pi / 4) if polar else (self.aspect, 1.0, self.aspect)
        if shape:
            width, height, area = shape.width, shape.height, shape.area
        zoom = sqrt(cells * boost * tiling.cell_area / area)
        fits = self.room * tiling.pitch / max(width, height * self.aspect)
        zoom = max(min(zoom, fits), zoom * sqrt(squeeze))
        if shape:
            clear = shape.detail * sqrt(tiling.cell_area) / max(width, height)
            ideal = 1.3 * clear if polar else clear  # rings follow an outline less closely than rows do
            zoom = max(zoom, min(ideal, fits), clear * shape.blur)
            width, height = (shape.diameter, shape.diameter) if polar else (width, height)
        return width * zoom, height * zoom

    def _cells(self, level: float) -> float:
        """How many cells make that level the likeliest."""
        if self.algorithm == "growing-tree":
            columns = zip(*EFFORT_BY_BRANCHING.values(), strict=True)
            at_400, growth = (
                np.interp(self.branching, list(EFFORT_BY_BRANCHING), column) for column in columns
            )
        else:
            at_400, growth = EFFORT[self.algorithm]
        at_400 *= GRID_FACTOR[self.grid] * ENDS_FACTOR[self.ends]
        if self.loops:
            at_400 *= 1 - 0.45 * self.loops.share**3  # only the last dead ends must be opened as short cuts
        return max(16, float(400 * (effort_of(level) / at_400) ** (1 / growth)))
