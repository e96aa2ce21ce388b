"""Mazes in the shape of a name."""

import numpy as np
import pytest
import shapely

import printmaze
from printmaze.art.lettering import layouts
from printmaze.mazes.through import chain_of


def built(tmp_path, text, page=None, seed=1, **keys):
    job = {"seed": seed, "page": page or {}, "mazes": {"shape": {"text": text}, **keys}}
    return printmaze.build(job, tmp_path)


def carved(result):
    return result.mazes[0]._maze


@pytest.mark.parametrize("grid", ["square", "hex", "organic"])
@pytest.mark.parametrize(("text", "count"), [("Ali", 3), ("Oliver", 6), ("O'Neil", 5), ("Charlotte", 9)])
def test_the_route_climbs_every_letter_in_order(tmp_path, text, count, grid):
    result = built(tmp_path, text, difficulty="easy", grid=grid)
    chain, route = chain_of(carved(result).grid), np.array(result.mazes[0].solution)
    visited = chain.letter[route]
    assert (visited[0], visited[-1]) == (0, count - 1)
    assert list(dict.fromkeys(visited[visited >= 0].tolist())) == list(range(count))
    spans = [np.ptp(chain.heights[route[visited == letter]]) for letter in range(count)]
    assert np.median(spans) > 0.6


def test_a_name_is_sized_to_its_level(tmp_path):
    levels = [built(tmp_path / text, text, difficulty=7).mazes[0].level for text in ("Ada", "Omar", "Finn")]
    assert np.mean(levels) == pytest.approx(7, abs=0.3)


@pytest.mark.parametrize(("text", "heading"), [("Mia", 1), ("שרה", -1), ("محمد", -1), ("สมชาย", 1)])
def test_the_route_runs_as_the_script_does(tmp_path, text, heading):
    maze = carved(built(tmp_path, text, age=9))
    start, finish = maze.grid.centres[[maze.start.cell, maze.finish.cell]]
    assert heading * (finish - start).real > 0.6 * np.ptp(maze.grid.centres.real)


@pytest.mark.parametrize(("text", "counters"), [("o", 1), ("g", 1), ("e", 1), ("8", 2), ("E", 0), ("s", 0)])
def test_fat_letters_keep_their_counters(tmp_path, text, counters):
    [stem] = carved(built(tmp_path, text, age=9)).blueprint.shape.letters.stems
    assert shapely.get_num_interior_rings(stem) == counters


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Oliver", ("Oliver",)),
        ("Charlotte", ("Char", "lotte")),
        ("Alexandria", ("Alexan", "dria")),
        ("Mary-Jane", ("Mary-", "Jane")),
    ],
)
def test_where_a_name_may_break(text, lines):
    assert layouts(text)[-1] == lines


@pytest.mark.parametrize("per_page", [1, 4])
@pytest.mark.parametrize("text", ["Muhammad", "Maximilian-Alexander"])
def test_a_name_too_long_for_the_age_is_an_island(tmp_path, text, per_page):
    result = built(tmp_path, text, age=4, per_page=per_page)
    letters = carved(result).blueprint.shape.letters
    assert len(letters.drawn) == len(text)
    assert not shapely.intersects(letters.room, letters.drawn).any()
    assert any("inside a plain maze" in note for note in result.notes)


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
def test_an_island_stands_in_a_whole_maze_and_the_note_says_whose(tmp_path, orientation):
    roster = [{"name": "Jean-Baptiste Roux", "age": 6}, {"name": "Mary-Jane Holt", "age": 9}]
    job = {"roster": roster, "page": {"orientation": orientation}, "mazes": {"shape": {"text": "{name}"}}}
    result = printmaze.build({"seed": 1, **job}, tmp_path)
    ring, chain = (maze._maze.blueprint.shape for maze in result.mazes)
    assert ring.area > 0.75 * ring.width * ring.height
    assert ring.width / ring.height == pytest.approx(0.8 if orientation == "portrait" else 2, rel=0.15)
    assert (chain.letters.lines, len(chain.letters.stems)) == (("Mary-", "Jane"), 9)
    assert any(note.endswith("corridors (Jean-Baptiste Roux)") for note in result.notes)


@pytest.mark.parametrize("seed", range(8))
def test_a_name_holds_a_trail(tmp_path, seed):
    [maze] = built(
        tmp_path, "Oliver", {"orientation": "landscape"}, seed=seed, age=9, trail={"spell": "rabbit"}
    ).mazes
    assert len(maze.solution) > 2 * len("rabbit")


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Christabella", {"grid": "triangle", "difficulty": "easy", "outline": "cells", "per_page": 4}),
        ("Maximilian-Alexander", {"grid": "circular", "age": 4, "trail": {"spell": "rabbit"}}),
        ("R2D2", {"grid": "octagon", "difficulty": "easy", "trail": {"spell": "rabbit"}}),
        ("O'Neil", {"grid": "circular", "difficulty": "easy", "per_page": 4}),
        ("שרה", {"grid": "triangle", "age": 4}),
        ("עבד אל", {"grid": "brick", "age": 11, "per_page": 4}),
        ("שרה", {"age": 4, "per_page": 2, "loops": 2}),
        ("i", {"age": 11, "per_page": 4}),
    ],
)
def test_no_name_is_refused(tmp_path, text, keys):
    for orientation in ("portrait", "landscape"):
        result = built(tmp_path / orientation, text, {"orientation": orientation}, **keys)
        assert len(result.mazes) == keys.get("per_page", 1)
