"""A shape only chooses which cells of a grid to keep."""

from cmath import rect
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from math import pi
from typing import NamedTuple

import numpy as np

from printmaze.arrays import Flags, Floats, Points
from printmaze.errors import JobError
from printmaze.grids.clearings import Scene, with_scene
from printmaze.grids.graph import components
from printmaze.grids.grid import Grid
from printmaze.grids.joins import joins_of
from printmaze.grids.tilings import TILINGS, Size, Tiling

SPECK = 0.004  # a part with less than this share of a shape's cells is dropped
# Where a cell is sampled: off its axes and diagonals, along which the edge of a shape may run exactly.
SPREAD = np.array([rect(0.3, pi * (step + 0.5) / 4) for step in range(8)])


@dataclass(frozen=True)
class Shape:
    """A silhouette, cropped to its ink."""

    bits: bytes = field(repr=False)
    width: int
    height: int
    detail: float  # cells along its longer side that show it well
    blur: float = 0.74  # with this share of them it can still be told
    lettering: bool = False
    name: str = ""  # stands for it in seeds: a keyword, an emoji, its text, or a digest of its file

    @classmethod
    def of(cls, ink: Flags, detail: float) -> "Shape":
        rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
        ink = ink[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        return cls(np.packbits(ink).tobytes(), ink.shape[1], ink.shape[0], detail)

    @cached_property
    def ink(self) -> Flags:
        pixels = np.unpackbits(np.frombuffer(self.bits, np.uint8), count=self.width * self.height)
        return pixels.reshape(self.height, self.width).astype(bool)

    @cached_property
    def area(self) -> int:
        return int(self.ink.sum())

    @cached_property
    def diameter(self) -> float:
        """Of the smallest circle about its middle that holds it."""
        y, x = np.nonzero(self.ink)
        return float(2 * np.hypot(x + 0.5 - self.width / 2, y + 0.5 - self.height / 2).max())

    @property
    def hollow(self) -> bool:
        return not self.ink[self.height // 2, self.width // 2]

    def covers(self, points: Points) -> Flags:
        """Whether there is ink at each point, given in pixels from the shape's middle."""
        x = np.floor(points.real + self.width / 2).astype(int).clip(-1, self.width)
        y = np.floor(points.imag + self.height / 2).astype(int).clip(-1, self.height)
        return np.asarray(np.pad(self.ink, (0, 1))[y, x])


def _within_polygon(z: Points, sides: int) -> Flags:
    """A regular polygon, point up."""
    normals = -1j * np.exp(1j * pi * (2 * np.arange(sides) + 1) / sides)
    return np.asarray(((z[..., None] / normals).real < np.cos(pi / sides)).all(axis=-1))


def _within_star(z: Points) -> Flags:
    spoke = abs((np.angle(z * 1j) + pi / 5) % (2 * pi / 5) - pi / 5)
    folded, valley = abs(z) * np.exp(1j * spoke), 0.45 * np.exp(1j * pi / 5)
    return np.asarray(((folded - 1) / (valley - 1)).imag > 0)


def _within_heart(z: Points) -> Flags:
    half = abs(z.real) + 1j * z.imag
    lobe, radius, tip = 0.46 - 0.38j, 0.52, 0.92j
    # The flank runs from the tip to where it touches the lobe.
    flank = (lobe - tip) * np.exp(1j * np.arcsin(radius / abs(lobe - tip)))
    along = (half - tip) / flank
    below = (
        (along.imag < 0) & (along.real < np.sqrt(1 - (radius / abs(lobe - tip)) ** 2)) & (z.imag > lobe.imag)
    )
    return np.asarray((abs(half - lobe) < radius) | below)


# Whether points between -1 and 1 lie inside, and the cells across that show it.
OUTLINES: dict[str, tuple[Callable[[Points], Flags], float]] = {
    "rectangle": (lambda z: abs(z.real) < 0.8, 7),
    "circle": (lambda z: abs(z) < 1, 9),
    "ring": (lambda z: (abs(z) < 1) & (abs(z) > 0.42), 13),
    "triangle": (lambda z: _within_polygon(z, 3), 11),
    "diamond": (lambda z: _within_polygon(z, 4), 9),
    "hexagon": (lambda z: _within_polygon(z, 6), 12),
    "heart": (_within_heart, 17),
    "star": (_within_star, 23),
}


@cache
def outline(name: str) -> Shape:
    within, detail = OUTLINES[name]
    axis: Floats = np.linspace(-1, 1, 256)
    return replace(Shape.of(within(axis + 1j * axis[:, None]), detail), blur=0.9, name=name)


class Blueprint(NamedTuple):
    """All it takes to make a grid: small enough to keep with every maze."""

    tiling: str
    size: Size
    shape: Shape | None = None
    scene: Scene | None = None
    kept: bytes = b""  # a bit for each cell, where only some are left

    @property
    def grid(self) -> Grid:
        large = TILINGS[self.tiling].cell_count(self.size) > 20_000
        return _large_grid(self) if large else _small_grid(self)


def _make_grid(blueprint: Blueprint) -> Grid:
    if blueprint.kept:
        whole = blueprint._replace(kept=b"").grid
        keep = np.unpackbits(np.frombuffer(blueprint.kept, np.uint8), count=whole.size).view(bool)
        return whole.only(keep, whole.joins)
    if blueprint.scene:
        return with_scene(blueprint._replace(scene=None).grid, blueprint.scene)
    tiling = TILINGS[blueprint.tiling]
    grid = tiling.grid(blueprint.size)
    return cut(grid, tiling, blueprint.shape) if blueprint.shape else grid


_small_grid, _large_grid = lru_cache(32)(_make_grid), lru_cache(1)(_make_grid)


def cut(grid: Grid, tiling: Tiling, shape: Shape) -> Grid:
    """The cells that show `shape`, as large as it fits undistorted, in one connected piece."""
    low, high = grid.bounds
    zoom = tiling.zoom(high - low, shape)
    samples: Points = (grid.centres - (low + high) / 2) + SPREAD[:, None]
    # Rounded, or the last digit of a sine would place a sample that lies between two pixels.
    cover = shape.covers((samples * zoom).round(6)).mean(axis=0)
    keep = tiling.evened(cover, grid.centres) >= 0.5
    part = components(grid.size, grid.links[:, keep[grid.links].all(axis=0)])
    keep &= np.bincount(part)[part] >= max(2, SPECK * keep.sum())
    if keep.sum() < 6:
        raise JobError("too few cells are left to show this shape; use a larger size", "size", "shape")
    joins = joins_of(grid, keep, shape.lettering)
    keep |= joins
    # A hole of one cell would look like a cell that was sealed by mistake.
    exposed = np.concatenate([grid.links[:, ~keep[grid.links].any(axis=0)].ravel(), grid.sides[0, grid.rim]])
    return grid.only(keep | (np.bincount(exposed, minlength=grid.size) == 0), joins)
