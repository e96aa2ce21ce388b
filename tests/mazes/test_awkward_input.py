"""Sizes, shapes and images that trip up maze makers."""

import re
from pathlib import Path

import numpy as np
import pikepdf
import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageDraw

from printmaze import JobError, generate
from tests.mazes import plain
from tests.pixels import check_all


def test_a_poster_of_300x300_builds_without_recursion(build):
    built = build({"page": {"size": "36x48in"}, "mazes": {"size": "300x300", "algorithm": "backtracker"}})
    assert built.mazes[0]["cells"] == 90_000
    assert plain.is_perfect(built.result.mazes[0])


@pytest.mark.parametrize("size", ["4x4", "3x3"])
def test_thirty_tiny_mazes_all_differ(build, size):
    mazes = build({"mazes": {"size": size, "count": 30, "per_page": 6}}).result.mazes
    assert len({tuple(maze.passages) for maze in mazes}) == 30


def test_more_mazes_than_exist_are_refused_with_how_many_do(build):
    with pytest.raises(JobError, match=r"not that many.*count: 4\b"):
        build({"mazes": {"size": "2x2", "count": 30}})
    assert not list(Path().rglob("*.pdf"))
    assert len(build({"mazes": {"size": "2x2", "count": 4}}).mazes) == 4


def test_with_loops_the_key_shows_a_shortest_route(build):
    built = build({"mazes": {"loops": "50%", "difficulty": 5}})
    maze = built.result.mazes[0]
    steps, _ = plain.search(plain.exits_of(maze), maze.start)
    assert built.mazes[0]["solution_length"] == steps[maze.finish] + 1
    check_all(built, loops=True)


def save(name, mode, paper, ink, *boxes):
    image = Image.new(mode, (300, 300), paper)
    for box in boxes:
        ImageDraw.Draw(image).rectangle(box, ink)
    image.save(name)
    return name


def test_separate_letters_become_one_maze(build):
    built = build({"mazes": {"shape": {"text": "HI"}}})
    assert plain.is_perfect(built.result.mazes[0])
    check_all(built)


def neck_heights(maze):
    """How far down the maze each of its columns of a single cell lies, from 0 to 1."""
    x, y = np.array(maze.cells).T
    alone = np.bincount(x.astype(int))[x.astype(int)] == 1
    return (y[alone] - y.min()) / np.ptp(y)


@pytest.mark.parametrize("text", ["ll", "HI", "ili", "Mil"])
@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_upright_letters_join_at_the_foot_and_never_through_a_dot(text, difficulty):
    assert (
        neck_heights(generate(shape={"text": text}, outline="cells", difficulty=difficulty, seed=1)).min()
        > 0.8
    )


def test_a_corridor_between_parts_is_drawn_lighter_than_their_outline(build):
    islands = save("islands.png", "L", "white", "black", (0, 0, 99, 99), (200, 0, 299, 99))
    built = build(
        {
            "mazes": {"shape": islands, "outline": "cells", "size": "30x10", "ends": "left-right"},
            "answers": "none",
        }
    )
    left, bottom, right, top = built.mazes[0]["puzzle"]["box"]
    with pdfium.PdfDocument(built.result.files[0]) as document:
        page = document[0]
        ink = np.asarray(page.render(scale=8).to_pil().convert("L")) < 128
        rows = slice(*(int(8 * (page.get_height() - y)) for y in (top + 4, bottom - 4)))

    def topmost_wall(column):
        below = ink[rows, int(8 * (left + (right - left) * (column + 0.5) / 30))]
        return below[below.argmax() :].argmin()

    assert 0 < topmost_wall(15) < 0.7 * topmost_wall(5)


def test_two_islands_are_joined_by_one_corridor():
    islands = save("islands.png", "L", "white", "black", (0, 0, 99, 99), (200, 0, 299, 99))
    maze = generate(shape=islands, outline="cells", size="30x10", seed=1)
    assert plain.is_perfect(maze)
    assert np.bincount([int(x) for x, _ in maze.cells]).tolist() == [10] * 10 + [1] * 10 + [10] * 10


@pytest.mark.parametrize("shape", ["ring", {"text": "O"}], ids=str)
@pytest.mark.parametrize("ends", ["top-bottom", "left-right", "corners", "farthest", "center"])
def test_doors_open_to_the_outside_and_never_into_a_hole(shape, ends):
    for grid in ("square", "hex", "circular"):
        maze = generate(shape=shape, ends=ends, grid=grid, size=9 if grid == "circular" else 18, seed=1)
        assert plain.doors_of(maze)
        assert plain.doors_open_outside(maze)


L_SHAPE = (30, 30, 109, 269), (30, 190, 269, 269)
SPECKS = [(x, y, x + 2, y + 2) for x, y in ((4, 6), (200, 60), (290, 120), (150, 292), (240, 10))]


@pytest.mark.parametrize(
    "image",
    [
        ("plain.png", "L", "white", "black", *L_SHAPE),
        ("black.png", "RGBA", (0, 0, 0, 0), "black", *L_SHAPE),
        ("white.png", "RGBA", (255, 255, 255, 0), "white", *L_SHAPE),
        ("specks.jpg", "RGB", "white", "black", *L_SHAPE, *SPECKS),
    ],
    ids=lambda image: image[0],
)
def test_an_image_gives_its_shape(image):
    wanted = {(x + 0.5, y + 0.5) for x in range(12) for y in range(12) if x < 4 or y >= 8}
    assert set(generate(shape=save(*image), outline="cells", size=12, seed=1).cells) == wanted
    smooth = np.array(generate(shape=image[0], size=12, seed=1).cells)
    assert set(map(tuple, (smooth - smooth.min(axis=0)).round() + 0.5)) == wanted


@pytest.mark.parametrize("name", ["white.png", "clear.png", "words.png"])
def test_a_blank_image_or_a_file_that_is_none_is_refused_by_name_and_line(command, name):
    save("white.png", "L", "white", None)
    save("clear.png", "RGBA", (0, 0, 0, 0), None)
    Path("words.png").write_text("not an image")
    Path("job.yaml").write_text(f"title: Shapes\nmazes:\n  shape: {name}\n")
    result = command("build", "job.yaml")
    assert result.exit_code == 1
    assert re.search(rf"job\.yaml\D+3\b.*{name}", result.stderr, re.DOTALL)
    assert not list(Path().glob("*.pdf"))


def drawings(path):
    """Every drawing that a PDF stores, whether or not a page shows it."""
    with pikepdf.open(path) as pdf:
        streams = (thing for thing in pdf.objects if isinstance(thing, pikepdf.Stream))
        return {stream.read_bytes() for stream in streams if stream.get("/Subtype") == "/Form"}


@pytest.mark.parametrize("place", ["none", "separate"])
def test_a_puzzle_file_holds_no_solution_drawn_or_hidden(build, place):
    job = {"mazes": {"count": 3, "difficulty": "easy"}}
    whole, bare = build(job), build(job | {"answers": place})
    check_all(bare)
    assert bare.pages == 3
    assert drawings(bare.path) < drawings(whole.path)
    assert len(drawings(whole.path) - drawings(bare.path)) == 3


@pytest.mark.parametrize(
    ("paper", "drawn"),
    [
        ("white", {"outline": "black", "width": 6}),
        ((0, 0, 0, 0), {"outline": "black", "width": 6}),
        ((0, 0, 0, 0), {"fill": (0, 0, 0, 100)}),
    ],
)
def test_a_line_drawing_or_a_faint_one_is_the_same_shape_as_a_solid_one(paper, drawn):
    def cells(name, paper, **drawn):
        image = Image.new("RGBA", (600, 600), paper)
        ImageDraw.Draw(image).ellipse((50, 50, 550, 550), **drawn)
        image.save(name)
        return len(generate(shape=name, size=25, seed=1).cells)

    assert cells("drawn.png", paper, **drawn) == pytest.approx(
        cells("solid.png", "white", fill="black"), rel=0.02
    )


@pytest.mark.parametrize(
    ("job", "message"),
    [
        ({"mazes": {"difficulty": "tracing", "size": 3, "trail": {"spell": "elephantine"}}}, "too short for"),
        ({"mazes": {"difficulty": 4, "loops": 900, "shape": {"text": "Hi"}, "ends": "inside"}}, "many loops"),
        ({"mazes": {"count": 10_000, "size": 101}}, "at most 100,000,000 cells"),
        ({"roster": ["Ann", "Ben"], "mazes": {"count": 9000}}, "at most 10,000 mazes, not 18,000"),
    ],
)
def test_what_a_maze_or_a_file_has_no_room_for_is_refused(build, job, message):
    with pytest.raises(JobError, match=message):
        build(job)


def test_no_seed_leaves_a_trail_between_two_clearings_a_cell_short():
    for seed in range(8):
        assert generate(seed=seed, size=4, ends="inside", trail={"spell": "elephant"}).items
