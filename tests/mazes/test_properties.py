"""What holds for any grid, shape, algorithm and ends."""

from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from printmaze import generate
from tests.mazes import plain

TABLE = {
    "grid": plain.GRIDS,
    "shape": ["none", *plain.SHAPES],
    "algorithm": plain.GRAPH_ALGORITHMS,
    "ends": plain.ENDS,
    "seed": range(1000),
}
KEYS = st.fixed_dictionaries({key: st.sampled_from(values) for key, values in TABLE.items()})
DOORS = {"center": 1, "none": 0}


def assert_sound(maze, keys):
    assert plain.is_perfect(maze)
    assert set(maze.passages) <= {tuple(sorted(pair)) for pair in plain.neighbours_of(maze)}
    assert len(plain.doors_of(maze)) == DOORS.get(keys["ends"], 2)
    assert plain.doors_open_outside(maze)
    if keys["ends"] != "none":
        assert (maze.solution[0], maze.solution[-1]) == (maze.start, maze.finish)
        assert len(set(maze.solution)) == len(maze.solution) > 1
        assert {tuple(sorted(step)) for step in pairwise(maze.solution)} <= set(maze.passages)


@settings(max_examples=80)
@given(KEYS, st.integers(8, 20))
def test_a_maze_of_a_given_size_is_a_tree_with_doors_on_the_outside(keys, size):
    assert_sound(generate(**keys, size=size // 2 if keys["grid"] == "circular" else size), keys)


@settings(max_examples=60)
@given(KEYS, st.sampled_from([5.5, 6, 6.5, 7]))
def test_a_steered_maze_is_a_tree_with_doors_on_the_outside_that_meets_its_level(keys, level):
    maze = generate(**keys, difficulty=level)
    assert_sound(maze, keys)
    plain.assert_meets(maze, level)
