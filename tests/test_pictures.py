"""Picture mazes: true outlines, the corridor of their age, and a route right across."""

import random
import subprocess
import sys
from pathlib import Path
from statistics import median

import numpy as np
import pytest
from PIL import Image, ImageDraw

from printmaze import generate
from printmaze.graphics.pictures import NAMES
from tests.mazes import plain
from tests.measure import Pdf

GRIDS = ["square", "hex", "triangle", "circular", "octagon", "brick", "cairo", "organic"]
ANY = random.Random(1).sample(sorted(NAMES), 90)
SPINDLY = ["flamingo", "web", "paintbrush", "sleigh", "t-rex", "butterfly"]


def span_of(maze):
    """The share of the picture's diagonal that the route crosses, doors included."""
    carved = maze._maze
    grid = carved.grid
    points = np.append(
        grid.centres[carved.route], [grid.doorways[end.door][0] for end in (carved.start, carved.finish)]
    )
    return np.hypot(np.ptp(points.real), np.ptp(points.imag)) / abs(np.subtract(*grid.bounds))


@pytest.mark.parametrize(
    ("age", "corridor", "level", "first"), [(4, 20, 1, 0), (7, 10, 4, 30), (11, 7, 5.5, 60)]
)
def test_any_picture_keeps_its_ages_corridor_and_is_crossed(build, age, corridor, level, first):
    shapes = ANY[first : first + 20] + SPINDLY
    built = build(
        {"title": "Pictures", "mazes": {"age": age, "shape": shapes, "count": len(shapes)}, "answers": "none"}
    )
    widths, spans = (
        [entry["corridor"] / corridor for entry in built.mazes],
        list(map(span_of, built.result.mazes)),
    )
    assert median(widths) >= 0.85
    assert min(widths) >= 2 / 3
    assert median(spans) >= 0.7
    assert min(spans) >= 0.55
    for maze in built.result.mazes:
        assert abs(maze.level - level) <= 1.75
        assert plain.loops_of(maze) == 0
        assert maze._maze.grid.opening >= 0.5


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("shape", ["heart", "cat", "pumpkin"])
def test_every_grid_follows_the_outline_and_meets_its_level(grid, shape):
    maze = generate(shape=shape, grid=grid, difficulty="easy", seed=1)
    assert maze.level == pytest.approx(4, abs=0.1)
    assert len(maze.passages) == len(maze.cells) - 1
    assert plain.loops_of(maze) == 0
    assert span_of(maze) >= 0.55


def test_a_smooth_circle_is_round_and_one_of_cells_is_stepped():
    def wobble(outline):
        grid = generate(shape="circle", size=12, outline=outline, seed=1)._maze.grid
        return np.ptp(abs(grid.skyline - grid.middle))

    assert wobble("smooth") < 0.1
    assert wobble("cells") > 0.5


@pytest.mark.parametrize("margin", [0, 1])
def test_an_image_with_a_pixel_for_each_cell_gives_exactly_those_cells(margin):
    ink = np.ones((9, 11), bool)
    ink[2:6, 3:10] = False
    ink[7, 1] = False
    Image.fromarray(~np.pad(ink, margin)).save("mask.png")
    cells = {(int(y), int(x)) for x, y in generate(shape="mask.png", size="11x9", seed=1).cells}
    assert cells == set(map(tuple, np.argwhere(ink).tolist()))


def test_the_separate_parts_of_a_users_picture_are_joined():
    image = Image.new("RGB", (600, 300), "white")
    ImageDraw.Draw(image).ellipse((20, 30, 260, 270), "black")
    ImageDraw.Draw(image).ellipse((340, 30, 580, 270), "#ffe9a8")
    image.save("discs.png")
    for seed in range(4):
        maze = generate(shape="discs.png", difficulty="easy", seed=seed)
        across = np.array(maze.cells)[:, 0]
        left, right = np.sort(across[[maze.solution[0], maze.solution[-1]]] - across.min()) / np.ptp(across)
        assert left < 0.3 < 0.7 < right  # the gap between the discs is from 0.43 to 0.57


@pytest.mark.parametrize(
    "mazes",
    [
        {"difficulty": "easy", "shape": "heart", "ends": "farthest", "count": 10},
        {"age": 7, "shape": "cat", "trail": {"spell": "kitten"}, "count": 3},
        {"age": 9, "shape": "house", "loops": 3, "count": 3},
        {"age": 9, "shape": "apple", "weave": "15%", "count": 3},
    ],
)
def test_pictures_go_with_other_ends_trails_loops_and_weave_on_any_seed(build, mazes):
    for seed in range(3):
        assert len(build({"mazes": mazes, "answers": "none"}, seed=seed).mazes) == mazes["count"]


def test_art_changes_no_maze_and_only_color_prints_colour(build):
    modes = {
        mode: build({"mazes": {"shape": "fish"}, "style": {"art": mode}})
        for mode in ("line", "grey", "color", "none")
    }
    assert len({built.mazes[0]["code"] for built in modes.values()}) == 1
    for mode, built in modes.items():
        pixels = np.array(built.document()[0].render(scale=0.5).to_pil().convert("RGB")).astype(int)
        assert (np.ptp(pixels, axis=2).max() > 30) == (mode == "color")


def test_a_book_in_black_ink_draws_its_coloured_art_as_grey(build):
    def page(art, stock):
        book = {"printer": "kdp", "stock": stock}
        mazes = {"shape": "fish", "count": 24, "size": 8}
        built = build({"title": "Fish", "book": book, "mazes": mazes, "style": {"art": art}})
        return built.pixels(built.mazes[0]["puzzle"]["page"], scale=0.5)

    coloured = page("color", "white")
    assert np.array_equal(coloured, page("grey", "white"))
    assert not np.array_equal(coloured, page("color", "color"))


def test_tracing_on_a_picture_is_drawn_as_roads(build):
    def page(**style):
        return build({"mazes": {"shape": "fish", "difficulty": "tracing"}, "style": style}).pixels(
            1, scale=0.5
        )

    assert np.array_equal(page(), page(walls="roads"))
    assert not np.array_equal(page(), page(walls="lines"))


def test_a_plain_job_loads_neither_shapely_nor_the_art():
    code = "import sys, printmaze; printmaze.build({'mazes': {'age': 4}}); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "printmaze.api" in loaded
    assert not {"shapely", "printmaze.art"} & set(loaded)


def test_the_cut_off_tip_of_a_shape_is_as_pale_as_the_rest(build):
    Path("pin.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0H90V90H47V120H43V90H0Z" fill="#00c"/></svg>'
    )
    built = build({"mazes": {"shape": "pin.svg", "age": 5}, "style": {"art": "color"}, "answers": "none"})
    red, _, blue = np.moveaxis(Pdf(built.path).rendered[0].render(rev_byteorder=True).to_numpy(), 2, 0)[:3]
    assert np.count_nonzero((red < 200) & (blue > 220)) > 100_000, "pale blue"
    assert np.count_nonzero((red < 30) & (blue > 180)) < 50, "full blue"


@pytest.mark.parametrize("ends", ["top-bottom", "left-right"])
@pytest.mark.parametrize("shape", ["apple", "star"])
def test_an_easy_route_crosses_a_stepped_shape_whatever_its_ends(shape, ends):
    maze = generate(seed=1, shape=shape, outline="cells", ends=ends, age=4)
    cells = np.array(maze.cells)
    assert max(np.ptp(cells[maze.solution], axis=0) / np.ptp(cells, axis=0)) >= 0.5
