"""What is drawn must neither add a way through a maze nor blur one."""

from itertools import pairwise

import numpy as np
import pytest
from scipy.spatial import KDTree

from printmaze import generate
from printmaze.drawing.figure import draw
from printmaze.drawing.tubes import tube_width
from printmaze.grids.graph import among
from printmaze.grids.tilings import TILINGS
from printmaze.mazes.tree import passages_of
from tests.pixels import check_all


@pytest.mark.parametrize("grid", TILINGS)
@pytest.mark.parametrize("size", [2, 3, 5, 8, 16])
def test_no_two_tubes_can_meet_except_in_a_cell_of_both(grid, size):
    maze = generate(grid=grid, size=size, seed=1)._maze
    cells, links = maze.grid, maze.grid.links
    waypoints, (start, end) = cells.drafting.in_tubes, cells.centres[links]
    rows, shares = [start, *waypoints.of_passages(cells, links), end], np.linspace(0, 1, 7)[:, None]
    points = np.concatenate([waypoints.connect(*leg).at(shares) for leg in pairwise(rows)]).ravel()
    close = KDTree(np.c_[points.real, points.imag]).query_pairs(tube_width(maze.grid), output_type="ndarray")
    one, other = (links[:, which % len(start)] for which in close.T)
    assert (one[:, None] == other).any(axis=(0, 1)).all()


def test_wide_tubes_on_rings_print_as_perfect_mazes(build):
    mazes = {"grid": "circular", "difficulty": "beginner", "ends": "top-bottom", "count": 8}
    check_all(build({"seed": 7, "mazes": mazes, "style": {"walls": "tubes"}}))


@pytest.mark.parametrize(("grid", "shape", "level"), [("brick", "cat", 2), ("cairo", {"text": "Ali"}, 3)])
def test_the_line_follows_a_tube_round_the_elbow_at_its_door(build, grid, shape, level):
    mazes = {"grid": grid, "shape": shape, "difficulty": level, "ends": "top-bottom", "count": 6}
    check_all(build({"seed": 7, "mazes": mazes, "style": {"walls": "tubes"}}))


@pytest.mark.parametrize("grid", TILINGS)
def test_the_farthest_doors_always_have_wall_between_them(grid):
    for seed in range(60):
        maze = generate(grid=grid, size=2 if grid == "circular" else 4, ends="farthest", seed=seed)._maze
        assert len(np.unique(maze.grid.borders[:, [maze.start.door, maze.finish.door]])) == 4


@pytest.mark.parametrize("walls", ["tubes", "roads"])
def test_an_arrow_before_a_tunnel_points_into_it(walls):
    maze = generate(shape="apple", size=14, weave="25%", ends="none", seed=1)._maze
    cells, onward = passages_of(maze.parents)
    tails, tips = draw(maze, walls, "arrows").answer.points.reshape(len(cells), -1).T[:2]
    misses = abs(np.angle((tips - tails) / (maze.grid.centres[onward] - maze.grid.centres[cells])))
    dives = among(np.sort([cells, onward], axis=0), maze.tunnels, maze.grid.size)
    assert dives.any()
    assert misses[dives].max() < 0.6
