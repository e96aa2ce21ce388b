"""All it takes to make a grid: small enough to keep with every maze."""

import json
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from printmaze.grids.clearings import Scene, with_scene
from printmaze.grids.geometry import grid_from
from printmaze.grids.grid import Grid
from printmaze.grids.shapes import Shape
from printmaze.grids.stepped import stepped
from printmaze.grids.tilings import TILINGS, Size

NAMES_KEPT = 512  # the plan fits every name before any is carved, so a school's worth must stay until then


class Blueprint(NamedTuple):
    tiling: str
    size: Size
    shape: Shape | None = None
    scene: Scene | None = None
    kept: bytes = b""  # a bit for each cell, where only some are left
    zoom: float = 0  # corridors along a smooth shape's longer side; by default as many as `size` holds
    geometry: str = ""  # of a locked maze: the grid itself, as JSON

    @property
    def grid(self) -> Grid:
        cells = TILINGS[self.tiling].cell_count(self.size)
        if self.shape and self.shape.letters and cells <= 3000:
            return _name_grid(self)
        return _large_grid(self) if cells > 20_000 else _small_grid(self)


def _make_grid(blueprint: Blueprint) -> Grid:
    if blueprint.geometry:
        return grid_from(json.loads(blueprint.geometry), blueprint.shape.source if blueprint.shape else None)
    if blueprint.kept:
        whole = blueprint._replace(kept=b"").grid
        keep = np.unpackbits(np.frombuffer(blueprint.kept, np.uint8), count=whole.size).view(bool)
        return whole.only(keep)
    if blueprint.scene:
        return with_scene(blueprint._replace(scene=None).grid, blueprint.scene)
    tiling, shape = TILINGS[blueprint.tiling], blueprint.shape
    if not shape:
        return tiling.grid(blueprint.size)
    if not shape.smooth:
        return stepped(tiling, blueprint.size, shape)
    from printmaze.grids.fitted import fitted

    zoom = blueprint.zoom or round(1 / tiling.zoom(complex(*tiling.extent(blueprint.size)), shape), 4)
    return fitted(blueprint.tiling, blueprint.size, shape, zoom)


_small_grid, _large_grid = lru_cache(128)(_make_grid), lru_cache(1)(_make_grid)
_name_grid = lru_cache(NAMES_KEPT)(_make_grid)
