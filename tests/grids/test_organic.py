"""Organic cells are even and never change, and their walls flow without straying."""

from hashlib import sha256
from types import SimpleNamespace

import numpy as np
import pytest
import shapely

from printmaze import generate
from printmaze.drawing.answers import solution
from printmaze.drawing.walls import wall_lines
from printmaze.graphics.paths import CURVE, LINE, MOVE
from printmaze.grids.curves import Curves
from printmaze.grids.graph import components
from printmaze.grids.grid import OUTSIDE, Grid
from printmaze.grids.tilings import TILINGS
from printmaze.grids.waypoints import FITTED, FLOWING
from tests.pixels import check_all

ORGANIC = TILINGS["organic"]


def lines_of(path):
    points, lines, t = path.points, [], np.linspace(0, 1, 9)[1:]
    for index, verb in enumerate(path.verbs):
        if verb == MOVE:
            lines.append([points[index]])
        elif verb == LINE:
            lines[-1].append(points[index])
        elif verb == CURVE:
            a, b, c, d = points[index - 3 : index + 1]
            lines[-1].extend((1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d)
    return [np.array(line) for line in lines]


def geometry(lines):
    return shapely.MultiLineString([np.c_[line.real, line.imag] for line in lines])


@pytest.mark.parametrize(
    "size", [(2, 2), (2, 9), (40, 3), (90, 120), *((n, n + n // 3) for n in range(3, 40))]
)
def test_cells_are_even_roomy_and_connected(size):
    grid = ORGANIC.grid(size)
    assert grid.size == ORGANIC.cell_count(size)
    assert grid.bounds == pytest.approx((0, complex(*ORGANIC.extent(size))))
    assert len(grid.corners) - grid.borders.shape[1] + grid.size == 1  # Euler: no gap or overlap
    assert not components(grid.size, grid.links).any()
    assert grid.chains(np.arange(grid.borders.shape[1])).lengths.min() > 0.5
    assert grid.cell_width > 0.65
    assert grid.pitch > 0.75
    assert 0.85 < grid.stride < 1.1


def test_cells_are_the_same_on_every_computer():
    grid = ORGANIC.grid((23, 31))
    numbers = np.concatenate([(grid.corners.view(float) * 4096), grid.borders.ravel(), grid.sides.ravel()])
    assert sha256(numbers.astype("<i8").tobytes()).hexdigest()[:12] == "4f81f4afc7b9"


@pytest.mark.parametrize("seed", range(4))
def test_walls_keep_to_their_borders_and_the_key_runs_smoothly_between_them(seed):
    maze = generate(grid="organic", size=12 + seed, seed=seed)._maze
    walls = lines_of(wall_lines(maze, rounded=False, outlined=False)[0].path)
    borders = geometry(np.array(maze.grid.chains(np.flatnonzero(maze.walls)).segments[:2]).T)
    assert borders.buffer(0.14).contains(geometry(walls))
    assert geometry(walls).buffer(0.2).contains(borders)
    assert len(walls) < maze.walls.sum() / 2
    (key,) = lines_of(solution(maze, 0))
    assert geometry([key]).distance(geometry(walls)) > 0.17
    steps = np.diff(key[3:-3])
    assert abs(np.angle(steps[1:] / steps[:-1])).max() < 0.8


@pytest.mark.parametrize("algorithm", ["backtracker", "kruskal", "prim", "hunt-and-kill", "wilson"])
def test_algorithms_carve_it(algorithm):
    assert generate(grid="organic", size="7x9", algorithm=algorithm, seed=1)._maze.passages.shape == (2, 62)


def test_loops_and_trails_print_as_they_should(build):
    check_all(build({"mazes": {"grid": "organic", "size": 9, "loops": 3}}), loops=3)
    check_all(build({"mazes": {"grid": "organic", "size": 9, "trail": {"spell": ["maze"]}}}))


@pytest.mark.parametrize("drafting", [FITTED, FLOWING])
@pytest.mark.parametrize("rounded", [False, True])
def test_a_fitted_grid_loses_its_stubs_and_has_its_outline_in_one_exact_stroke(drafting, rounded):
    """Two cells in a box, parted by a long wall, a gap, and two short walls in a row."""
    corners = np.array([0, 2, 4, 4 + 3j, 2 + 3j, 3j, 2 + 1j, 2 + 2.4j, 2 + 2.7j])
    ends = np.array([(0, 1), (4, 3), (5, 0), (2, 1), (4, 5), (2, 3), (1, 6), (6, 7), (7, 8), (8, 4)]).T
    sides = np.array([[0, 1, 0, 1, 0, 1, 0, 0, 0, 0], [OUTSIDE] * 6 + [1] * 4])
    gap = np.arange(10) == 7
    grid = Grid(np.array([1 + 1.5j, 3 + 1.5j]), corners, Curves(ends), sides, gap, drafting)
    walls, bold = wall_lines(SimpleNamespace(grid=grid, walls=~gap), rounded, outlined=True)
    (outline,) = lines_of(bold.path)
    assert geometry([outline]).equals(shapely.box(0, 0, 4, 3).boundary)
    assert bold.cap == "round"
    assert geometry(lines_of(walls.path)).length == pytest.approx(14 + 1)
