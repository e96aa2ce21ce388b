"""The geometry of each tiling, and of the shapes that are cut from it."""

import math
from collections import Counter

import numpy as np
import pytest

from printmaze import generate
from tests.mazes.plain import GRIDS, neighbours_of

# How many neighbours a cell away from the rim has.
NEIGHBOURS = {"square": {4}, "hex": {6}, "triangle": {3}, "octagon": {4, 8}, "brick": {6}, "cairo": {5}}
# Width over height, and the share of its bounding box that it fills.
OUTLINES = {
    "circle": (1, math.pi / 4),
    "diamond": (1, 1 / 2),
    "triangle": (2 / 3**0.5, 1 / 2),
    "hexagon": (3**0.5 / 2, 3 / 4),
}


def grid_of(**keys):
    return generate(seed=1, **keys)._maze.grid


@pytest.mark.parametrize("name", NEIGHBOURS)
def test_a_lattice_has_columns_times_rows_cells_with_the_right_neighbours(name):
    grid = grid_of(grid=name, size="7x6")
    inner = np.setdiff1d(np.arange(42), grid.sides[0, grid.rim])
    assert grid.size == 42
    assert set(np.bincount(grid.links.ravel())[inner]) == NEIGHBOURS[name]


@pytest.mark.parametrize("name", GRIDS)
def test_cells_tile_the_plane_about_one_apart(name):
    maze = generate(grid=name, size=8, seed=1)
    grid = maze._maze.grid
    apart = [math.dist(maze.cells[one], maze.cells[other]) for one, other in neighbours_of(maze)]
    assert 0.9 < np.median(apart) < 1.25
    assert min(apart) >= 0.79
    assert len(np.unique(grid.borders)) - grid.borders.shape[1] + grid.size == 1  # Euler: no gap or overlap


def test_rings_split_to_keep_their_cells_even():
    cells = generate(grid="circular", size=20, seed=1).cells
    (hub, one), *rings = sorted(Counter(round(math.hypot(*cell), 3) for cell in cells).items())
    widths = [2 * math.pi * radius / count for radius, count in rings]
    assert (hub, one, len(rings)) == (0, 1, 20)
    assert 0.79 < min(widths) < max(widths) < 1.7


@pytest.mark.parametrize("name", GRIDS)
@pytest.mark.parametrize("shape", OUTLINES)
def test_a_shape_is_not_distorted_by_its_grid_or_by_a_size_of_other_proportions(name, shape):
    points = np.array(
        generate(grid=name, shape=shape, size=20 if name == "circular" else "44x32", seed=1).cells
    )
    width, height = np.ptp(points, axis=0)
    assert width / height == pytest.approx(OUTLINES[shape][0], rel=0.1)


@pytest.mark.parametrize("shape", OUTLINES)
def test_a_shape_fills_its_share_of_the_page(shape):
    points = np.array(generate(shape=shape, size=61, seed=1).cells)
    assert len(points) / np.prod(np.ptp(points, axis=0) + 1) == pytest.approx(OUTLINES[shape][1], abs=0.04)


@pytest.mark.parametrize("shape", ["circle", "ring", "triangle", "diamond", "hexagon", "heart", "star"])
def test_an_outline_of_cells_is_the_same_on_its_left_and_right(shape):
    cells = generate(shape=shape, outline="cells", difficulty="medium", seed=1).cells
    middle = min(cells)[0] + max(cells)[0]
    assert {(middle - x, y) for x, y in cells} == set(cells)
