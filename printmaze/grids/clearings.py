"""Clearings for a start and a finish to stand in, and islands for scenery."""

from typing import NamedTuple

from printmaze.grids.grid import Grid

VARIANTS = 1000


class Scene(NamedTuple):
    clearings: bool
    scenery: bool
    variant: int = 0  # which of the ways to lay them out


def with_scene(grid: Grid, scene: Scene) -> Grid:
    raise NotImplementedError
