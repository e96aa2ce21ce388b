"""A maze's level is what the definition says, and is the level that was asked for."""

import re
from itertools import product
from statistics import fmean

import pytest

from printmaze import JobError, generate
from tests.mazes.plain import (
    GRAPH_ALGORITHMS,
    GRIDS,
    LEVELS,
    ROW_ALGORITHMS,
    SHAPES,
    assert_meets,
    dead_ends,
    exits_of,
    measure,
    search,
)

UP_TO_HARD = ["beginner", "easy", "medium", "hard"]


@pytest.mark.parametrize(
    "keys",
    [{"grid": grid, "size": 7 if grid == "circular" else 14} for grid in GRIDS]
    + [{"algorithm": algorithm} for algorithm in ("backtracker", "prim", "binary-tree")]
    + [{"ends": "center"}, {"ends": "farthest"}, {"shape": "ring"}, {"size": 3}]
    + [{"loops": 5}, {"loops": "60%"}, {"weave": "15%"}, {"reveal": "heart"}],
    ids=str,
)
def test_the_level_agrees_with_a_plain_reading_of_the_definition(keys):
    for seed in range(3):
        maze = generate(**{"size": 16} | keys, seed=seed)
        assert maze.level == pytest.approx(measure(maze).level)


def test_a_closed_maze_is_measured_between_its_two_farthest_cells():
    for seed in range(3):
        maze = generate(size=8, ends="none", seed=seed)
        exits = exits_of(maze)
        apart = {(one, other): steps for one in range(64) for other, steps in search(exits, one)[0].items()}
        longest = max(apart.values())
        levels = [measure(maze, *pair).level for pair, steps in apart.items() if steps == longest]
        assert pytest.approx(maze.level) in levels


def assert_builds(build, paper, names, key=None, values=(None,)):
    """One job, with a maze for each value of `key` at each named level."""
    cases = list(product(values, names))
    sections = [{"difficulty": name} | ({key: value} if key else {}) for value, name in cases]
    mazes = build({"page": {"size": paper}, "sections": sections}).result.mazes
    for maze, (value, name) in zip(mazes, cases, strict=True):
        try:
            assert_meets(maze, LEVELS[name])
        except AssertionError as fault:
            pytest.fail(f"{value} at {name}: {fault}")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("names", "key", "values"),
    [
        (list(LEVELS), None, [None]),
        (UP_TO_HARD, "algorithm", GRAPH_ALGORITHMS),
        (UP_TO_HARD, "grid", GRIDS),
        (UP_TO_HARD[1:], "shape", SHAPES),
    ],
    ids=["default", "algorithms", "grids", "shapes"],
)
def test_named_levels_fit_the_page_and_meet_their_targets(build, paper, names, key, values):
    assert_builds(build, paper, names, key, values)


def test_the_algorithms_that_need_rows_meet_their_targets(build):
    assert_builds(build, "a4", UP_TO_HARD[:3], "algorithm", ROW_ALGORITHMS)


@pytest.mark.parametrize("level", [1, 2.9, 3, 12])
def test_levels_at_the_ends_of_the_scale_and_of_each_tolerance_are_met(level):
    assert_meets(generate(difficulty=level, seed=1), level)


@pytest.mark.parametrize(("first", "last", "levels"), [(3, 6, [3, 4, 5, 6]), ("medium", "easy", [6, 5, 4])])
def test_a_ramp_is_even(build, first, last, levels):
    built = build({"mazes": {"count": len(levels), "difficulty": {"from": first, "to": last}}})
    assert [entry["level"] for entry in built.mazes] == pytest.approx(levels, abs=0.1)


@pytest.mark.parametrize(("age", "level"), [(3, 1), (6, 2.5), (7, 4), (12, 5.5), (13, 7), (40, 8)])
def test_an_age_sets_the_level(build, age, level):
    assert_meets(build({"mazes": {"age": age}}).result.mazes[0], level)


@pytest.mark.parametrize("level", [4.5, 6, 7])
def test_with_a_size_and_a_difficulty_both_hold(level):
    maze = generate(size="18x20", difficulty=level, seed=1)
    assert len(maze.cells) == 360
    assert_meets(maze, level)


def test_a_size_alone_is_not_steered():
    levels = [generate(size=20, seed=seed).level for seed in range(12)]
    assert max(levels) - min(levels) > 1


@pytest.mark.parametrize("algorithm", GRAPH_ALGORITHMS + ROW_ALGORITHMS)
def test_steering_keeps_the_share_of_dead_ends_within_four_points(algorithm):
    plain = [generate(size=20, algorithm=algorithm, seed=seed) for seed in range(8)]
    # Swaps can push a graph algorithm much further from its usual level than redraws can push the others.
    level = round(fmean(maze.level for maze in plain) + (1.2 if algorithm in GRAPH_ALGORITHMS else 0.4), 1)
    steered = [generate(size=20, algorithm=algorithm, difficulty=level, seed=seed) for seed in range(4)]
    assert abs(fmean(map(dead_ends, steered)) - fmean(map(dead_ends, plain))) <= 0.04 * 400


@pytest.mark.parametrize(
    "mazes",
    [
        {"size": 8, "difficulty": "hard"},
        {"size": 8, "difficulty": "hard", "algorithm": "binary-tree"},
        {"size": 25, "difficulty": 1},
        {"shape": "cat", "outline": "cells", "difficulty": 1, "ends": "farthest"},
        {"difficulty": "expert", "per_page": 9},
        {"difficulty": "hard", "corridor": "15mm"},
    ],
    ids=str,
)
def test_a_level_out_of_reach_fails_and_names_one_that_works(build, mazes):
    with pytest.raises(JobError, match=r"difficulty: \d") as refusal:
        build({"mazes": mazes})
    level = float(re.search(r"difficulty: (\d+(\.\d+)?)", str(refusal.value))[1])
    for maze in build({"mazes": mazes | {"difficulty": level}}).result.mazes:
        assert_meets(maze, level)
