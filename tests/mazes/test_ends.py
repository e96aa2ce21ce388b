"""Where each value of `ends` puts the start and the finish."""

from itertools import product
from math import dist

import pytest

from printmaze import generate
from tests.mazes.plain import doors_of, exits_of, search

COLUMNS, ROWS = 9, 7
CELLS = range(COLUMNS * ROWS)


def mazes(ends, count=5):
    return [generate(size=f"{COLUMNS}x{ROWS}", ends=ends, seed=seed) for seed in range(count)]


@pytest.mark.parametrize(
    ("ends", "starts", "finishes", "sides"),
    [
        ("top-bottom", CELLS[:COLUMNS], CELLS[-COLUMNS:], [-1j, 1j]),
        ("left-right", CELLS[::COLUMNS], CELLS[COLUMNS - 1 :: COLUMNS], [-1, 1]),
        ("corners", CELLS[:1], CELLS[-1:], [-1j, 1j]),
        ("center", CELLS[:COLUMNS], [len(CELLS) // 2], [-1j]),
        ("none", [None], [None], []),
    ],
)
def test_the_ends_lie_where_their_name_says(ends, starts, finishes, sides):
    for maze in mazes(ends):
        assert maze.start in starts
        assert maze.finish in finishes
        assert [side for _, side in doors_of(maze)] == sides


def test_farthest_takes_the_longest_route_between_cells_of_the_rim():
    rim = {*CELLS[:COLUMNS], *CELLS[-COLUMNS:], *CELLS[::COLUMNS], *CELLS[COLUMNS - 1 :: COLUMNS]}
    corner = {0, 1, COLUMNS, COLUMNS + 1}  # the search begins here, and passes over doors that touch
    checked = 0
    for maze in mazes("farthest", 30):
        assert {maze.start, maze.finish} <= rim
        exits = exits_of(maze)
        apart = {(one, other): steps for one in rim for other, steps in search(exits, one)[0].items()}
        longest = max(apart[pair] for pair in product(rim, rim))
        pairs = [pair for pair in product(rim, rim) if apart[pair] == longest]
        # Doors on one post would look like one gap, so such a pair gives way to a shorter route.
        if all(dist(maze.cells[one], maze.cells[other]) > 1.5 and one not in corner for one, other in pairs):
            assert len(maze.solution) - 1 == longest
            checked += 1
    assert checked >= 10


def test_a_circular_maze_ends_in_its_centre_unless_it_has_a_hole():
    maze = generate(grid="circular", size=6, seed=1)
    assert maze.cells[maze.finish] == (0, 0)
    assert len(doors_of(maze)) == 1
    assert len(doors_of(generate(grid="circular", shape="ring", size=8, seed=1))) == 2
