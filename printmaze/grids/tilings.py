"""The tilings. Each says where its cells' corners are and how its corridors run; the rest is derived."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from math import ceil, pi, sqrt

import numpy as np

from printmaze.arrays import Floats, Ints, Points
from printmaze.grids.curves import Curves
from printmaze.grids.grid import Grid
from printmaze.grids.organic import organic_grid
from printmaze.grids.outlines import Outlines
from printmaze.grids.shapes import Shape
from printmaze.grids.waypoints import AlongRows, ArcsAndSpokes, Drafting

Size = tuple[int, int]  # columns and rows; a circular grid has its rings in both
Motif = list[tuple[int, int]]


class Tiling(ABC):
    """Unless it says otherwise: a cell for each column of each row, a unit apart, in a rectangle."""

    about: str
    pitch: float  # the least distance between neighbouring centres

    @abstractmethod
    def grid(self, size: Size) -> Grid: ...

    @property
    def cell_area(self) -> float:
        return 1

    def cell_count(self, size: Size) -> int:
        return size[0] * size[1]

    def extent(self, size: Size) -> tuple[float, float]:
        return size

    def size_for(self, width: float, height: float, symmetric: bool = False) -> Size:
        """The size whose cells cover about that much paper; if `symmetric`, with a cell on its axes."""
        return max(3, round(width)), max(3, round(height))

    def zoom(self, span: complex, shape: Shape) -> float:
        """A shape's units to one of the grid's, when it just fits in one that is `span` across and down."""
        return max(shape.width / span.real, shape.height / span.imag)

    def evened(self, cover: Floats, centres: Points) -> Floats:
        """How much of each cell a shape is taken to cover, given how much it does."""
        return cover


class Organic(Tiling):
    about = "Uneven cells and flowing walls, as if drawn by hand"
    pitch = 0.82

    def grid(self, size: Size) -> Grid:
        return organic_grid(size)


@dataclass(frozen=True)
class Lattice(Tiling):
    """A tiling that repeats every two columns and two rows.

    Corners are whole numbers until `scale` is applied, so that shared corners are exactly equal.
    """

    about: str
    motifs: tuple[Motif, Motif, Motif, Motif]  # of the cells at the top left: two across, then two below
    step: tuple[int, int]  # from one column, and one row, to the next
    scale: tuple[float, float]
    pitch: float
    mirror: int = 2  # with a multiple of this many columns, plus one, a point-up shape sits on the lattice
    drafting: Drafting = field(default_factory=Drafting)

    @property
    def cell_area(self) -> float:
        return self.step[0] * self.scale[0] * self.step[1] * self.scale[1]

    def extent(self, size: Size) -> tuple[float, float]:
        motif = np.ptp(np.concatenate(self.motifs), axis=0)
        width, height = ((np.array(size) - 1) * self.step + motif) * self.scale
        return width, height

    def size_for(self, width: float, height: float, symmetric: bool = False) -> Size:
        columns, rows = np.divide((width, height), np.multiply(self.step, self.scale))
        if symmetric:
            rows = rows // 2 * 2 + 1
            columns = ceil((columns - 2) / self.mirror) * self.mirror + 1
        return super().size_for(columns, rows)

    def grid(self, size: Size) -> Grid:
        outlines = self.outlines(size)
        corners, ends, sides = outlines.borders()
        return Grid(outlines.centres, corners, Curves(ends), sides, drafting=self.drafting)

    def outlines(self, size: Size) -> Outlines:
        row, column = np.divmod(np.arange(self.cell_count(size)), size[0])
        kind = row % 2 * 2 + column % 2
        origin = column * self.step[0] + 1j * row * self.step[1]
        motifs = [[complex(*corner) for corner in motif] for motif in self.motifs]
        counts = np.array([len(motif) for motif in motifs])[kind]
        most = max(map(len, motifs))
        padded = np.array([(motif * 2)[:most] for motif in motifs])
        corners = (origin[:, None] + padded[kind])[np.arange(most) < counts[:, None]]
        centres = origin + np.array([np.mean(motif) for motif in motifs])[kind]
        for points in (corners, centres):
            points.view(float).reshape(-1, 2)[:] *= self.scale
        return Outlines(centres, corners, counts)


class Rings(Tiling):
    """Rings round a hub at 0. A ring has twice the cells of the last as soon as they would be wide enough."""

    about = "Rings round a goal in the centre"
    pitch = 0.8
    cell_area = 1.15

    def cell_count(self, size: Size) -> int:
        return 1 + sum(self._cells_per_ring(size[0]))

    def extent(self, size: Size) -> tuple[float, float]:
        diameter = 2 * (self._hub(size[0]) + size[0])
        return diameter, diameter

    def size_for(self, width: float, height: float, symmetric: bool = False) -> Size:
        rings = max(2, round((max(width, height) / 2 - self._hub(0)) / (1 + self._hub(1) - self._hub(0))))
        return rings, rings

    def zoom(self, span: complex, shape: Shape) -> float:
        return shape.diameter / span.real

    def evened(self, cover: Floats, centres: Points) -> Floats:
        """Where a shape's edge follows a ring, the ring stays or goes as one."""
        _, ring = np.unique(abs(centres).round(6), return_inverse=True)
        mean = (np.bincount(ring, cover) / np.bincount(ring))[ring]
        return np.where(np.bincount(ring, abs(cover - mean) > 0.26)[ring] > 0, cover, mean)

    def grid(self, size: Size) -> Grid:
        outlines, waypoints = self.outlines(size), ArcsAndSpokes()
        corners, ends, sides = outlines.borders()
        curves = Curves(ends, waypoints.connect(*corners[ends]).turns)  # walls run as corridors do
        return Grid(outlines.centres, corners, curves, sides, drafting=Drafting(waypoints, waypoints), hub=0j)

    def outlines(self, size: Size) -> Outlines:
        def circle(radius: float, cells: Ints, count: int) -> Points:
            return np.asarray(radius * np.exp(2j * pi * (cells % count / count - 0.25)))

        hub, per_ring = self._hub(size[0]), self._cells_per_ring(size[0])
        centres: list[Points] = [np.zeros(1, complex)]
        corners = [circle(hub, np.arange(per_ring[0]), per_ring[0])]
        counts = [per_ring[0]]
        for ring, (count, beyond) in enumerate(zip(per_ring, [*per_ring[1:], per_ring[-1]], strict=True)):
            cell, split = np.arange(count)[:, None], beyond // count
            inner = circle(hub + ring, cell + np.array([1, 0]), count)
            outer = circle(hub + (ring + 1), cell * split + np.arange(split + 1), beyond)
            centres.append(circle(hub + ring + 0.5, 2 * cell.ravel() + 1, 2 * count))
            corners.append(np.hstack([inner, outer]).ravel())
            counts += [3 + split] * count
        return Outlines(np.concatenate(centres), np.concatenate(corners), np.array(counts))

    @staticmethod
    def _hub(rings: int) -> float:
        """The hub's radius grows with the maze, so that the goal stays easy to see."""
        return 0.75 + rings / 16

    def _cells_per_ring(self, rings: int) -> list[int]:
        hub = self._hub(rings)
        counts = [round(2 * pi * hub / 0.9)]
        for ring in range(1, rings):
            width = 2 * pi * (hub + ring + 0.5) / counts[-1]
            counts.append(counts[-1] * (2 if width > 2.02 * self.pitch else 1))
        return counts


def _moved(motif: Motif, right: int, down: int) -> Motif:
    return [(x + right, y + down) for x, y in motif]


_SQUARE = [(0, 0), (1, 0), (1, 1), (0, 1)]
_HEXAGON = [(1, 0), (3, 0), (4, 1), (3, 2), (1, 2), (0, 1)]
_UP, _DOWN = [(1, 0), (2, 1), (0, 1)], [(0, 0), (2, 0), (1, 1)]
_OCTAGON = [(-3, -7), (3, -7), (7, -3), (7, 3), (3, 7), (-3, 7), (-7, 3), (-7, -3)]
_TILE = [(-3, -3), (3, -3), (3, 3), (-3, 3)]
_BRICK = [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)]
_PENTAGONS = (
    [(0, 0), (3, -1), (5, 1), (4, 4), (1, 3)],
    [(1, 1), (4, 0), (5, 3), (3, 5), (0, 4)],
    [(-1, 1), (1, -1), (4, 0), (3, 3), (0, 4)],
    [(0, 0), (3, 1), (4, 4), (1, 5), (-1, 3)],
)
_ROOT3 = sqrt(3)

TILINGS: dict[str, Tiling] = {
    "square": Lattice(
        "Squares: the classic maze",
        (_SQUARE, _SQUARE, _SQUARE, _SQUARE),
        step=(1, 1),
        scale=(1, 1),
        pitch=1,
        drafting=Drafting(cap="square", whole_corners=True),
    ),
    "hex": Lattice(
        "A honeycomb: six ways out of a cell",
        (_HEXAGON, _moved(_HEXAGON, 0, 1), _HEXAGON, _moved(_HEXAGON, 0, 1)),
        step=(3, 2),
        scale=(0.5 / _ROOT3, 0.5),
        pitch=1,
    ),
    "triangle": Lattice(
        "Triangles: sharp turns", (_UP, _DOWN, _DOWN, _UP), (1, 1), (_ROOT3 / 2, 1.5), 1, mirror=4
    ),
    "circular": Rings(),
    "octagon": Lattice(
        "Octagons and small squares", (_OCTAGON, _TILE, _TILE, _OCTAGON), (10, 10), (0.09, 0.09), 0.9
    ),
    "brick": Lattice(
        "Bricks in a running bond",
        (_BRICK, _BRICK, _moved(_BRICK, 1, 0), _moved(_BRICK, 1, 0)),
        step=(2, 1),
        scale=(0.6, 0.75),
        pitch=0.96,
        drafting=Drafting(between_walls=AlongRows(), cap="square"),
    ),
    "cairo": Lattice("Pentagons, as on Cairo's pavements", _PENTAGONS, (4, 4), (0.24, 0.24), 0.96),
    "organic": Organic(),
}
