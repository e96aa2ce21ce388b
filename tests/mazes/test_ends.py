"""Where each value of `ends` puts the start and the finish."""

import pytest

from printmaze import generate
from tests.mazes.plain import doors_of, exits_of, search

COLUMNS, ROWS = 9, 7
CELLS = range(COLUMNS * ROWS)


def mazes(ends):
    return [generate(size=f"{COLUMNS}x{ROWS}", ends=ends, seed=seed) for seed in range(5)]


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
    for maze in mazes("farthest"):
        exits = exits_of(maze)
        longest = max(steps for one in rim for other, steps in search(exits, one)[0].items() if other in rim)
        assert {maze.start, maze.finish} <= rim
        assert len(maze.solution) - 1 == longest


def test_a_circular_maze_ends_in_its_centre_unless_it_has_a_hole():
    maze = generate(grid="circular", size=6, seed=1)
    assert maze.cells[maze.finish] == (0, 0)
    assert len(doors_of(maze)) == 1
    assert len(doors_of(generate(grid="circular", shape="ring", size=8, seed=1))) == 2
