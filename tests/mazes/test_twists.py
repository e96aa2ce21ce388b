"""Loops, weave and hidden pictures, and the combinations that are refused."""

import math
import re
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image

from printmaze import JobError, generate
from tests.mazes import plain


def assert_shortest(maze):
    assert {tuple(sorted(step)) for step in pairwise(maze.solution)} <= set(maze.passages)
    assert len(maze.solution) - 1 == plain.search(plain.exits_of(maze), maze.start)[0][maze.finish]


def open_rooms(maze):
    """The corners that no wall stands at."""
    borders = maze._maze.grid.borders
    return set(borders.ravel()) - set(borders[:, maze._maze.walls].ravel())


@pytest.mark.parametrize("grid", plain.GRIDS)
@pytest.mark.parametrize("loops", [1, 7, "50%", "100%"])
def test_loops_leave_no_open_room_and_the_solution_is_a_shortest_route(grid, loops):
    maze = generate(grid=grid, size=7 if grid == "circular" else 14, loops=loops, seed=1)
    assert plain.is_connected(maze)
    assert plain.loops_of(maze) == loops if isinstance(loops, int) else plain.loops_of(maze) > 1
    assert not open_rooms(maze)
    assert_shortest(maze)


def test_even_one_loop_gives_a_second_route():
    for seed in range(5):
        maze = generate(difficulty="easy", loops=1, seed=seed)
        without = (set(maze.passages) - {tuple(sorted(step))} for step in pairwise(maze.solution))
        assert any(maze.finish in plain.search(plain.exits_of(maze, rest), maze.start)[0] for rest in without)


@pytest.mark.parametrize("percent", [25, 50, 75, 100])
def test_a_share_of_loops_removes_that_share_of_dead_ends(percent):
    whole, braided = (
        generate(size=60, algorithm="kruskal", loops=loops, seed=1) for loops in (0, f"{percent}%")
    )
    assert 1 - plain.dead_ends(braided) / plain.dead_ends(whole) == pytest.approx(percent / 100, abs=0.04)


@pytest.mark.parametrize("keys", [{"loops": 4}, {"loops": "50%"}, {"weave": "15%"}], ids=str)
@pytest.mark.parametrize("level", [4, 7])
def test_loops_and_weave_meet_their_level(keys, level):
    plain.assert_meets(generate(**keys, difficulty=level, seed=1), level)


@pytest.mark.parametrize("seed", range(3))
def test_too_many_loops_are_refused_with_a_number_that_works(seed):
    with pytest.raises(JobError, match="no room for that many loops") as refusal:
        generate(size=8, loops=40, seed=seed)
    most = int(re.search(r"loops: (\d+)", str(refusal.value))[1])
    assert plain.loops_of(generate(size=8, loops=most, seed=seed)) == most > 0


def tunnels_of(maze):
    return [pair for pair in maze.passages if math.dist(*(maze.cells[cell] for cell in pair)) > 1.5]


@pytest.mark.parametrize("algorithm", plain.GRAPH_ALGORITHMS)
def test_a_woven_maze_is_perfect_and_each_tunnel_passes_under_a_straight_corridor(algorithm):
    maze = generate(size=20, weave="10%", algorithm=algorithm, seed=1)
    exits, tunnels = plain.exits_of(maze), tunnels_of(maze)
    assert plain.is_perfect(maze)
    assert len(tunnels) == 40
    for one, other in tunnels:
        bridge, across = (one + other) // 2, {2: 20, 40: 1}[other - one]
        assert exits[bridge] == [bridge - across, bridge + across]


@pytest.mark.parametrize("percent", [1, 20])
def test_weave_is_the_share_of_cells_that_are_crossings(percent):
    assert len(tunnels_of(generate(size=40, weave=f"{percent}%", seed=1))) == 16 * percent


@pytest.mark.parametrize("ends", ["top-bottom", "left-right", "corners"])
def test_the_solution_of_a_hidden_picture_covers_the_picture_and_little_else(ends):
    picture = np.zeros((12, 12), bool)
    picture[:, :4] = picture[8:] = True  # an L, which no turn or mirror leaves the same
    Image.fromarray(~picture.repeat(20, 0).repeat(20, 1)).save("l.png")
    maze = generate(size=28, reveal="l.png", ends=ends, seed=1)
    shaded = np.isin(np.arange(28 * 28), maze.solution).reshape(28, 28)
    dark = np.pad(picture.repeat(2, 0).repeat(2, 1), 2)
    assert plain.is_perfect(maze)
    assert shaded[dark].all()
    assert shaded[~dark].sum() <= 28  # the ways in and out


@pytest.mark.parametrize(
    ("keys", "advice", "change"),
    [
        *(
            ({"algorithm": name, "grid": "hex"}, "kruskal", {"algorithm": "kruskal"})
            for name in plain.ROW_ALGORITHMS
        ),
        ({"algorithm": "eller", "shape": "heart"}, "wilson", {"algorithm": "wilson"}),
        ({"algorithm": "division", "weave": "10%"}, "prim", {"algorithm": "prim"}),
        ({"algorithm": "sidewinder", "reveal": "heart"}, "backtracker", {"algorithm": "backtracker"}),
        ({"weave": "10%", "grid": "hex"}, "grid: square", {"grid": "square"}),
        ({"reveal": "heart", "grid": "circular"}, "grid: square", {"grid": "square"}),
        ({"reveal": "heart", "loops": 2}, "leave out loops", {"loops": 0}),
        ({"reveal": "heart", "shape": "star"}, "leave out shape", {"shape": "none"}),
        ({"reveal": "heart", "ends": "center"}, "left-right", {"ends": "left-right"}),
        ({"reveal": "heart", "size": 8}, "16x16", {"size": "16x16"}),
        ({"reveal": {"text": "HELLO"}, "size": 20}, "at least 50x20", {"size": "50x20"}),
        ({"trail": {"spell": ["cat"]}, "loops": 2}, "leave out loops", {"loops": 0}),
        ({"trail": {"spell": ["cat"]}, "ends": "none"}, "ends: top-bottom", {"ends": "top-bottom"}),
        ({"grid": "circular", "size": "10x12"}, "such as 5", {"size": 5}),
    ],
    ids=str,
)
def test_a_combination_that_cannot_work_is_refused_with_one_that_can(keys, advice, change):
    with pytest.raises(JobError, match=advice):
        generate(**keys, seed=1)
    assert plain.is_perfect(generate(**keys | change, seed=1))
