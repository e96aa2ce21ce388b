"""Roads, clearings and scenery, and the colours of keys."""

import subprocess
import sys

import numpy as np
import pytest

from printmaze import JobError, generate
from printmaze.drawing.figure import draw
from printmaze.drawing.scenery import scenery_for
from printmaze.grids.clearings import Scene, with_scene
from printmaze.grids.graph import components
from printmaze.grids.grid import Island
from printmaze.grids.tilings import TILINGS
from printmaze.mazes.rng import Rng
from tests.pixels import check_all
from tests.pixels.prints import KEY_WALL

SCENE = {"ends": "inside", "scenery": ["cow", "apple", "cat"]}


def greys(built, side="puzzle"):
    """How many pixels of each grey the first maze has, without smoothing."""
    spot = built.mazes[0][side]
    page, (left, bottom, right, top) = built.document(spot["file"])[spot["page"] - 1], spot["box"]
    crop = (left, bottom, page.get_width() - right, page.get_height() - top)
    image = page.render(2, crop=crop, grayscale=True, no_smoothpath=True).to_numpy()
    return np.bincount(image.ravel(), minlength=256)


@pytest.mark.parametrize("grid", TILINGS)
@pytest.mark.parametrize("walls", ["roads", "lines"])
def test_a_scene_prints_as_a_perfect_maze(build, grid, walls):
    mazes = {"grid": grid, "age": [4, 7], "count": 2, **SCENE}
    check_all(build({"seed": 1, "mazes": mazes, "style": {"walls": walls}}))


@pytest.mark.parametrize("grid", TILINGS)
def test_roads_run_from_door_to_door_over_their_ground(build, grid):
    style = {"walls": "roads", "art": "grey"}
    check_all(build({"seed": 2, "mazes": {"grid": grid, "age": 6, "count": 2}, "style": style}))


@pytest.mark.parametrize(
    "twist", [{"weave": "20%"}, {"loops": 2}, {"trail": {"spell": "dog"}}, {"weave": "20%", **SCENE}]
)
def test_roads_take_every_twist(build, twist):
    built = build({"seed": 3, "mazes": {"age": 7, **twist}, "style": {"walls": "roads"}})
    check_all(built, loops=twist.get("loops", 0))


@pytest.mark.parametrize("tiling", TILINGS)
@pytest.mark.parametrize("size", [7, 16])
def test_clearings_lie_far_apart_with_one_way_out_and_cut_nothing_off(tiling, size):
    plain = generate(grid=tiling, size=size, seed=1)._maze.grid
    low, high = plain.bounds
    for variant in range(5):
        grid = with_scene(plain, Scene(True, True, variant))
        start, finish = grid.clearings
        assert not components(grid.size, grid.links).any()
        assert (grid.links == start).sum() == (grid.links == finish).sum() == 1
        assert abs(grid.centres[start] - grid.centres[finish]) > 0.33 * abs(high - low)
        assert min(grid.clearings.values()) > 0.15 * (high - low).real


def test_ends_inside_are_ends():
    maze = generate(ends="inside", difficulty=4, seed=1)
    assert (maze.solution[0], maze.solution[-1]) == (maze.start, maze.finish)
    assert maze.level == pytest.approx(4, abs=0.26)
    assert draw(maze._maze).has_clearings


def test_scenery_uses_the_whole_stock_and_keeps_twins_apart():
    row = [Island(complex(place), 1) for place in range(7)]
    chosen = scenery_for(row, ["a", "b", "c"], Rng("scenery"))
    assert all(len(set(chosen[first : first + 3])) == 3 for first in range(5))


def test_the_youngest_get_roads_which_change_no_maze(build):
    unset, roads, lines = (
        build({"seed": 1, "mazes": {"age": 4}, "style": style})
        for style in ({}, {"walls": "roads"}, {"walls": "lines"})
    )
    assert greys(unset).tolist() == greys(roads).tolist() != greys(lines).tolist()
    assert roads.result.mazes[0].passages == lines.result.mazes[0].passages


@pytest.mark.parametrize("guide", [True, False])
def test_a_guide_needs_no_key(build, guide):
    built = build({"seed": 1, "answers": "none", "mazes": {"age": 4}, "style": {"guide": guide}})
    assert bool(greys(built)[KEY_WALL]) == guide


@pytest.mark.parametrize(("walls", "is_bare"), [("rounded", True), ("lines", False)])
def test_a_ground_turns_with_rounded_walls(build, walls, is_bare):
    mazes = {"size": "4x4", "ends": "none"}
    built = build({"mazes": mazes, "style": {"walls": walls, "ground": "silver", "wall_width": "1pt"}})
    left, bottom, right, top = built.mazes[0]["puzzle"]["box"]
    pixels = built.pixels(1, scale=1)
    corners = [
        pixels[round(len(pixels) - y), round(x)] for x in (left + 4, right - 4) for y in (bottom + 4, top - 4)
    ]
    assert any(np.all(corner == pixels[0, 0]) for corner in corners) == is_bare


def test_a_ground_fills_the_maze_behind_its_walls(build):
    counts = greys(build({"seed": 1, "mazes": {"size": 8}, "style": {"ground": "#cccccc"}}))
    assert counts[0xCC] > 0.8 * counts.sum()


def test_a_key_has_a_black_route_between_grey_walls(build):
    counts = greys(build({"seed": 1, "mazes": {"size": 20}}), "answer")
    assert counts[KEY_WALL] > counts[0] > 0


@pytest.mark.parametrize("keys", [{"size": 2}, {"algorithm": "eller"}, {"reveal": "cat"}])
def test_clearings_are_refused_where_they_cannot_be(keys):
    with pytest.raises(JobError, match="ends: inside"):
        generate(ends="inside", seed=1, **keys)


def test_roads_need_no_shapely(tmp_path):
    job = {"mazes": {"age": 4, "ends": "inside"}}
    code = f"import sys, printmaze; printmaze.build({job}); assert 'shapely' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)
