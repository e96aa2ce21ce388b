"""Tracing is one winding way with no forks, and an easy hidden picture has few wrong turns."""

from collections import defaultdict
from itertools import pairwise

import pytest

import printmaze
from printmaze.job.words import LANGUAGES, built_in
from tests.measure import opened


def text_of(built, page=0):
    return opened(built).rendered[page].get_textpage().get_text_range()


@pytest.mark.parametrize(
    "keys",
    [{"grid": grid} for grid in ("square", "hex", "triangle", "circular", "organic")]
    + [{"shape": "heart"}, {"ends": "farthest"}, {"size": "2x2"}],
    ids=str,
)
def test_every_cell_is_on_the_one_way(keys):
    maze = printmaze.generate(difficulty="tracing", seed=1, **keys)
    assert sorted(maze.solution) == list(range(len(maze.cells)))
    assert set(map(frozenset, maze.passages)) == set(map(frozenset, pairwise(maze.solution)))
    assert maze.level == 1


def test_ways_bend_differ_and_grow_with_age():
    ways = []
    for seed, age in enumerate([2, 2, 3, 4]):
        maze = printmaze.generate(difficulty="tracing", age=age, seed=seed)
        way = tuple(complex(*maze.cells[cell]) for cell in maze.solution)
        steps = [after - before for before, after in pairwise(way)]
        assert sum(one != other for one, other in pairwise(steps)) >= 10
        ways.append(way)
    assert len(set(ways)) == 4
    assert len(ways[1]) < len(ways[2]) < len(ways[3])


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"loops": 2}, "leave out loops"),
        ({"weave": "20%"}, "leave out weave"),
        ({"ends": "none"}, "needs a start and a finish"),
        ({"difficulty": {"from": "tracing", "to": 3}}, "cannot be part of a ramp"),
    ],
)
def test_what_cannot_be_traced_is_refused(keys, message):
    with pytest.raises(printmaze.JobError, match=message):
        printmaze.generate(**{"difficulty": "tracing"} | keys)


def test_tracing_takes_turns_and_has_its_own_name(build):
    built = build({"mazes": {"count": 2, "difficulty": ["tracing", "beginner"], "label": "{difficulty}"}})
    assert "Tracing" in text_of(built)
    assert "Beginner" in text_of(built, 1)
    assert all({"tracing", "reveal"} <= built_in(language).keys() for language in LANGUAGES)


@pytest.mark.parametrize("picture", ["heart", "star", "cat"])
def test_an_easy_hidden_picture_is_coarser_and_its_wrong_turns_are_few_and_short(picture):
    easy, medium = (printmaze.generate(reveal=picture, difficulty=level, seed=1) for level in (2, 6))
    assert len(easy.passages) == len(easy.cells) - 1
    assert len(easy.cells) < 0.6 * len(medium.cells)
    turns = wrong_turns(easy)
    assert 2 <= len(turns) <= 10
    assert sorted(turns)[len(turns) // 2] <= 6


def wrong_turns(maze):
    """The cells of each, but for those with the finish in sight."""
    neighbours, route = defaultdict(set), maze.solution
    for one, other in maze.passages:
        neighbours[one].add(other)
        neighbours[other].add(one)

    def cells_from(first):
        found = [first]
        for cell in found:
            found.extend(neighbours[cell].difference(route, found))
        return len(found)

    return [cells_from(first) for cell in route[:-5] for first in neighbours[cell].difference(route)]


@pytest.mark.parametrize(("keys", "says"), [({}, True), ({"instructions": "none"}, False)])
def test_a_hidden_picture_says_to_shade_the_way(build, keys, says):
    built = build({"mazes": {"reveal": "heart", "age": 5} | keys, "sections": [{"count": 1}]})
    assert ("shade it" in text_of(built)) == says
