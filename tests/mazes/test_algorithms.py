"""Each algorithm carves the mazes that it is known for."""

from collections import Counter
from statistics import fmean

import pytest

from printmaze import generate
from printmaze.grids.blueprint import Blueprint
from printmaze.mazes import algorithms
from printmaze.mazes.rng import Rng
from tests.mazes.plain import GRAPH_ALGORITHMS, ROW_ALGORITHMS, dead_ends, is_perfect

# Per cent of the cells at 100x100, from Walter Pullen's Think Labyrinth table.
DEAD_ENDS = {
    "backtracker": (10, 10),
    "hunt-and-kill": (9, 11),
    "division": (23, 23),
    "binary-tree": (25, 25),
    "sidewinder": (27, 27),
    "eller": (28, 28),
    "wilson": (29, 29),
    "aldous-broder": (29, 29),
    "kruskal": (30, 30),
}
TREES_OF_3X3, CHI_SQUARE_LIMIT = 192, 257.1  # p = 0.001


def share_of_dead_ends(**keys):
    """The mean of several mazes, as one strays from it by a quarter of a point."""
    mazes = [generate(size=100, seed=seed, **keys) for seed in range(6)]
    assert is_perfect(mazes[0])
    return fmean(map(dead_ends, mazes)) / 100


@pytest.mark.parametrize("algorithm", DEAD_ENDS)
def test_dead_ends_are_within_a_point_of_the_published_share(algorithm):
    low, high = DEAD_ENDS[algorithm]
    assert low - 1 <= share_of_dead_ends(algorithm=algorithm) <= high + 1


def test_prim_draws_from_a_list_of_walls_and_not_of_frontier_cells():
    assert 31 < share_of_dead_ends(algorithm="prim") < 34  # the frontier form has 36


def test_branching_takes_growing_tree_from_the_backtracker_to_many_dead_ends():
    none, default, full = (share_of_dead_ends(**keys) for keys in ({"branching": 0}, {}, {"branching": 1}))
    assert none == pytest.approx(10, abs=1)
    assert none + 1 < default < full - 5


@pytest.mark.parametrize(
    ("algorithm", "each", "uniform"),
    [("wilson", 100, True), ("aldous-broder", 100, True), ("kruskal", 40, False), ("backtracker", 5, False)],
)
def test_only_wilson_and_aldous_broder_make_every_maze_equally_likely(algorithm, each, uniform):
    grid, rng = Blueprint("square", (3, 3)).grid, Rng("uniform")
    draws = (algorithms.GRAPH_ALGORITHMS[algorithm](grid, rng).tolist() for _ in range(each * TREES_OF_3X3))
    trees = Counter(
        sum(1 << 9 * min(pair) + max(pair) for pair in enumerate(parents) if pair[0] != pair[1])
        for parents in draws
    )
    counts = [*trees.values(), *[0] * (TREES_OF_3X3 - len(trees))]
    assert len(counts) == TREES_OF_3X3
    assert (sum((count - each) ** 2 / each for count in counts) < CHI_SQUARE_LIMIT) == uniform


@pytest.mark.parametrize("algorithm", GRAPH_ALGORITHMS + ROW_ALGORITHMS)
def test_the_smallest_and_thinnest_mazes_are_perfect(algorithm):
    for size, cells in {"2x2": 4, "2x17": 34, "17x2": 34}.items():
        maze = generate(size=size, algorithm=algorithm, seed=1)
        assert len(maze.cells) == cells
        assert is_perfect(maze)


def test_dfs_is_the_backtracker():
    one, other = (generate(size=9, algorithm=name, seed=1) for name in ("dfs", "backtracker"))
    assert one.passages == other.passages
