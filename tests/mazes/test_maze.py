"""The Maze of the Python interface."""

import json
import math
from xml.etree import ElementTree

import pytest

from printmaze import JobError, generate


def test_a_maze_is_plain_python_values():
    maze = generate(size="20x25", algorithm="kruskal", seed=1)
    assert maze.cells == [(x + 0.5, y + 0.5) for y in range(25) for x in range(20)]
    assert len(maze.passages) == 499
    assert {math.dist(maze.cells[one], maze.cells[other]) for one, other in maze.passages} == {1}
    assert (maze.solution[0], maze.solution[-1]) == (maze.start, maze.finish)
    values = [maze.start, maze.finish, maze.solution, maze.level]
    assert json.loads(json.dumps([values, maze.cells, maze.passages]))[0] == values


def test_a_seed_gives_the_same_maze_and_no_seed_a_new_one():
    def passages(**seed):
        return generate(size=12, **seed).passages

    assert passages(seed=7) == passages(seed="7") != passages(seed=8)
    assert passages() != passages()


def test_a_maze_is_medium_by_default():
    assert generate(seed=1).level == pytest.approx(6, abs=0.1)


def test_a_closed_maze_has_no_ends_and_no_solution():
    maze = generate(size=6, ends="none", seed=1)
    assert (maze.start, maze.finish, maze.solution) == (None, None, [])


@pytest.mark.parametrize("keys", [{}, {"grid": "circular"}, {"weave": "10%"}, {"ends": "none"}], ids=str)
def test_an_svg_shows_the_solution_only_when_asked(keys):
    maze = generate(size=8, seed=1, **keys)
    puzzle, solved = (ElementTree.fromstring(maze.svg(solution=shown)) for shown in (False, True))
    assert puzzle.tag == "{http://www.w3.org/2000/svg}svg"
    assert len(list(solved.iter())) > len(list(puzzle.iter()))
    assert maze._repr_svg_() == maze.svg() == maze.svg(solution=False)


def test_the_manifest_describes_the_mazes_that_build_returns(build):
    built = build({"mazes": {"count": 2, "difficulty": "easy", "grid": ["square", "hex"]}})
    assert [(entry["cells"], entry["level"], entry["solution_length"]) for entry in built.mazes] == [
        (len(maze.cells), round(maze.level, 2), len(maze.solution)) for maze in built.result.mazes
    ]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"algorithm": "kruskall"}, r"kruskal\b"),
        ({"dificulty": 3}, "difficulty"),
        ({"difficulty": 13}, "12"),
        ({"count": 2}, "printmaze.build"),
        ({"size": "1001x1000"}, "1,000,000"),
    ],
    ids=str,
)
def test_bad_keys_raise_a_job_error_that_says_what_to_use(keys, message):
    with pytest.raises(JobError, match=message):
        generate(**keys)


def test_one_maze_takes_no_lists():
    with pytest.raises(JobError, match="20x25"):
        generate(size=(20, 25))
