"""What to carve."""

from dataclasses import dataclass
from math import inf
from pathlib import Path

from printmaze.errors import JobError, either
from printmaze.grids.blueprint import Blueprint
from printmaze.grids.clearings import VARIANTS, Scene
from printmaze.grids.graph import Graph
from printmaze.grids.shapes import Shape
from printmaze.grids.tilings import TILINGS, Size
from printmaze.mazes.algorithms import GRAPH_ALGORITHMS, growing_tree
from printmaze.mazes.loops import Loops
from printmaze.mazes.rng import Rng
from printmaze.mazes.row_algorithms import ROW_ALGORITHMS
from printmaze.mazes.sizing import size_for_level
from printmaze.mazes.tree import Parents
from printmaze.mazes.zoom import size_at, zoom_for

MOST_CELLS = 1_000_000
REVEAL_ENDS = ("top-bottom", "left-right", "corners")
UPRIGHT = 0.78  # the aspect of a maze that fills an upright page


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
    scenery: tuple[str | Path, ...] = ()
    tracing: bool = False  # one winding way with no forks; `level` then only sets its size
    stops: int = 0  # cells that a trail needs along the route
    aspect: float = UPRIGHT  # width over height of the maze's place
    room: float = inf  # width of that place, in the narrowest corridors allowed
    slack: float = 0  # how far the level may move if it proves out of reach
    stretch: float = 1  # how many times `room` a thin shape may take
    zoom: float = 0  # corridors across a smooth shape, where that was settled before its level
    may_grow: bool = True  # whether steering may try a larger grid than the level suggests
    hasty: bool = False  # whether steering gives up early, as it does when a remedy is only being tried

    def check(self) -> None:
        """Refuse what cannot be carved, and name what can."""
        used = [name for name in ("shape", "weave", "reveal", "loops", "scenery") if getattr(self, name)]
        if self.algorithm in ROW_ALGORITHMS and self.ends == "inside":
            used.insert(0, "ends: inside")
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
        others = [name for name in used if name != "reveal"]
        if self.reveal and others:
            raise JobError(f"reveal needs a plain rectangle with one route; leave out {others[0]}", "reveal")
        if self.reveal and self.ends not in REVEAL_ENDS:
            raise JobError(f"reveal cannot go with ends: {self.ends}; use {either(REVEAL_ENDS)}", "ends")
        for name in ("loops", "weave", "reveal"):
            if name in used and self.tracing:
                raise JobError(
                    f"tracing is one plain way with no forks; leave out {name}", name, "difficulty"
                )
        if self.tracing and self.ends == "none":
            raise JobError("tracing needs a start and a finish; use ends: top-bottom", "ends")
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
        """The level to steer to. A hidden picture's level only sets its size, and a name sets its route."""
        return None if self.reveal or self.tracing or self.in_letters else self.level

    @property
    def in_letters(self) -> bool:
        return bool(self.shape and self.shape.letters and self.shape.letters.stems)

    def carve(self, graph: Graph, rng: Rng) -> Parents:
        if self.algorithm == "growing-tree":
            return growing_tree(graph, rng, self.branching)
        return GRAPH_ALGORITHMS[self.algorithm](graph, rng)

    def any_blueprint(self, rng: Rng, boost: float = 1) -> Blueprint:
        """With its scene, if it has one, laid out at random."""
        return self.blueprint(boost, rng.below(VARIANTS) if self.has_scene else 0)

    def blueprint(self, boost: float = 1, variant: int = 0) -> Blueprint:
        """The grid to carve. `boost` multiplies the cells that the level is expected to need."""
        scene = Scene(self.ends == "inside", self.has_islands, variant) if self.has_scene else None
        if self.size:
            return Blueprint(self.grid, self.size, self.shape, scene)
        assert self.level is not None
        if self.shape and self.shape.smooth:
            settled = self.zoom and (boost == 1 or self.shape.letters)
            zoom = self.zoom if settled else zoom_for(self, self.shape, self.level, boost)
            return Blueprint(self.grid, size_at(zoom, self, self.shape), self.shape, scene, zoom=zoom)
        return Blueprint(self.grid, size_for_level(self, self.level, boost), self.shape, scene)

    @property
    def is_lettered(self) -> bool:
        return bool(self.shape and (self.shape.letters or self.shape.lettering))

    @property
    def has_scene(self) -> bool:
        return self.ends == "inside" or self.has_islands

    @property
    def has_islands(self) -> bool:
        """A picture's scenery stands round it instead."""
        return bool(self.scenery) and not (self.shape and self.shape.source)
