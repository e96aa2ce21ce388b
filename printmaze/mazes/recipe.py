"""What to carve."""

from dataclasses import dataclass
from math import inf
from pathlib import Path

from printmaze.errors import JobError
from printmaze.grids.blueprint import Blueprint
from printmaze.grids.clearings import VARIANTS, Scene
from printmaze.grids.graph import Graph
from printmaze.grids.shapes import Shape
from printmaze.grids.tilings import TILINGS, Size
from printmaze.mazes.algorithms import GRAPH_ALGORITHMS, growing_tree
from printmaze.mazes.conflicts import refuse_conflicts
from printmaze.mazes.loops import Loops
from printmaze.mazes.rng import Rng
from printmaze.mazes.sizing import size_for_level
from printmaze.mazes.tree import Parents
from printmaze.mazes.zoom import size_at, zoom_for

MOST_CELLS = 1_000_000
Picture = str | Path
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
    scenery: tuple[Picture, ...] = ()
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
        """Refuse a recipe that cannot be carved."""
        refuse_conflicts(self)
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
