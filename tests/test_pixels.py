"""The pixel check passes every kind of maze as printed, and fails mazes and keys that are wrong."""

from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest
from PIL import Image

from printmaze.art import rendering
from printmaze.drawing import figure
from printmaze.grids import fitted
from printmaze.layout.figure import scene_marks
from tests.pixels import check_all, check_printed

GRIDS = ["square", "hex", "triangle", "circular", "octagon", "brick", "cairo", "organic"]
WALLS = ["lines", "rounded", "tubes"]
ENDS = ["top-bottom", "left-right", "corners", "farthest", "center", "none"]
KINDS = {
    "square": {"mazes": {"size": 9, "difficulty": 4}},
    "hex": {"mazes": {"size": 9, "grid": "hex"}, "style": {"walls": "rounded"}},
    "circular": {"mazes": {"size": 5, "grid": "circular"}},
    "tubes": {"mazes": {"size": 9, "difficulty": 4}, "style": {"walls": "tubes"}},
    "weave": {"mazes": {"size": 12, "weave": "5%"}},
    "ring": {"mazes": {"size": 13, "shape": "ring"}},
    "dashed": {"mazes": {"size": 9, "difficulty": 4}, "style": {"solution": "dashed"}},
    "picture": {"mazes": {"size": 13, "shape": "apple"}},
}


def small(job):
    return job | {"page": {"size": "a5"}}


@pytest.mark.parametrize("walls", WALLS)
@pytest.mark.parametrize("grid", GRIDS)
def test_every_grid_prints_as_a_perfect_maze_with_its_key_for_every_kind_of_ends(build, grid, walls):
    mazes = {"count": 6, "per_page": 6, "grid": grid, "ends": ENDS, "size": 4 if grid == "circular" else 8}
    check_all(build({"mazes": mazes, "style": {"walls": walls}}))


@pytest.mark.parametrize("grid", GRIDS)
def test_shapes_print_as_perfect_mazes_with_dashed_keys(build, grid):
    mazes = {"count": 3, "per_page": 4, "grid": grid, "shape": ["ring", "heart", "star"], "difficulty": 4.5}
    check_all(build({"mazes": mazes, "style": {"walls": WALLS, "solution": "dashed"}}))


@pytest.mark.parametrize(
    ("job", "options"),
    [
        ({"mazes": {"loops": 3, "count": 3}, "style": {"walls": WALLS}}, {"loops": 3}),
        ({"mazes": {"loops": "40%", "grid": "hex"}}, {"loops": True}),
        ({"mazes": {"loops": 2, "weave": "15%"}}, {"loops": 2}),
        ({"mazes": {"weave": "20%", "count": 3, "ends": ["corners", "center", "none"]}}, {}),
        ({"mazes": {"reveal": "heart", "size": 20, "count": 2}, "style": {"walls": ["lines", "tubes"]}}, {}),
        ({"mazes": {"trail": {"spell": ["maze"]}, "count": 3}, "style": {"walls": WALLS}}, {}),
        ({"mazes": {"ends": "center", "count": 3}, "style": {"finish": ["dot", "cheese", "goal.png"]}}, {}),
        ({"mazes": {}, "answers": {"show": "arrows"}}, {"arrows": True}),
        ({"mazes": {}, "answers": "separate"}, {}),
    ],
    ids=["loops", "braid", "woven loops", "weave", "reveal", "trail", "goals", "arrows", "separate"],
)
def test_every_twist_prints_as_it_should(build, job, options):
    Image.new("L", (40, 40)).save("goal.png")
    check_all(build(small(job) | {"mazes": {"size": 9} | job["mazes"]}), **options)


@pytest.mark.parametrize(
    ("mazes", "art", "walls"),
    [
        ({"shape": "van", "grid": "square", "age": 7}, "grey", "lines"),
        ({"shape": "horse-racing", "grid": "hex", "age": 7, "loops": 2}, "line", "lines"),
        ({"shape": "weight-lifter", "grid": "triangle", "age": 4}, "line", "lines"),
        ({"shape": "earth", "grid": "circular", "age": 7, "loops": 2}, "grey", "roads"),
        ({"shape": "juggling", "grid": "octagon", "age": 4}, "line", "tubes"),
        ({"shape": "smiling-face-with-halo", "grid": "octagon", "age": 5}, "grey", "lines"),
        ({"shape": "cat", "grid": "brick", "age": 7, "trail": {"spell": "cat"}}, "color", "rounded"),
        ({"shape": "bullseye", "grid": "cairo", "age": 5}, "grey", "rounded"),
        ({"shape": "dice", "grid": "organic", "age": 7}, "color", "lines"),
        ({"shape": "chips", "grid": "organic", "age": 9}, "grey", "roads"),
        ({"shape": "apple", "age": 7, "weave": "15%"}, "color", "lines"),
    ],
    ids=lambda value: value["shape"] if isinstance(value, dict) else value,
)
def test_pictures_print_as_sound_mazes_on_every_grid_and_in_every_style(build, mazes, art, walls):
    check_all(build({"mazes": mazes, "style": {"art": art, "walls": walls}}), loops=mazes.get("loops", 0))


@pytest.mark.parametrize("walls", ["lines", "roads"])
def test_art_across_a_door_fails(build, monkeypatch, walls):
    monkeypatch.setattr(scene_marks, "DOORWAY", scene_marks.DOORWAY / 100 + 0.001)
    monkeypatch.setattr(rendering, "outline_width", lambda style, size: 12)
    with pytest.raises(AssertionError, match="art lies across the way"):
        check_all(build({"mazes": {"shape": "apple", "age": 7}, "style": {"walls": walls}}))


def test_dark_art_under_the_corridors_fails(build, monkeypatch):
    monkeypatch.setattr(rendering, "PALE_LINE", 0.8)
    with pytest.raises(AssertionError, match="art lies across the way"):
        check_all(build({"mazes": {"shape": "tiger-face", "age": 7}}))


def test_an_opening_under_half_a_corridor_fails(build, monkeypatch):
    monkeypatch.setattr(fitted, "LEAST_OPENING", 0.15)
    monkeypatch.setattr(fitted, "CLEARANCE", 0.05)
    with pytest.raises(AssertionError, match="an opening is under half a corridor"):
        check_all(build({"mazes": {"shape": "cloud", "size": 23, "count": 3}}))


def misdraw(monkeypatch, spoil, *parts):
    """From now on, those parts of every figure are drawn from a spoilt maze."""

    def spoilt(draw):
        return lambda maze, *style: draw(spoil(maze), *style)

    for part in parts:
        monkeypatch.setattr(figure, part, spoilt(getattr(figure, part)))


def with_link_toggled(maze, link):
    opened = maze.opened.copy()
    opened[link] ^= True
    return replace(maze, open_bits=np.packbits(opened).tobytes())


def with_sealed_corridor(maze):
    """Closes the way into a dead end two cells long; in tubes, a single cell would not be drawn."""
    links = maze.grid.links
    exits = np.bincount(maze.passages.ravel())
    beside_tips = maze.passages[::-1][(exits[maze.passages] == 1)]
    necks = np.setdiff1d(beside_tips[exits[beside_tips] == 2], [*maze.route, *maze.tunnels.ravel()])
    necks = np.setdiff1d(necks, links[:, np.isin(links, maze.crossings).any(axis=0)])
    into_neck = np.isin(links, necks).any(axis=0) & (exits[links] > 1).all(axis=0)
    return with_link_toggled(maze, np.flatnonzero(maze.opened & into_neck)[0])


def with_sealed_cell(maze):
    tips = np.setdiff1d(np.flatnonzero(np.bincount(maze.passages.ravel()) == 1), maze.route)
    return with_link_toggled(maze, np.flatnonzero(maze.opened & (maze.grid.links == tips[0]).any(axis=0))[0])


def with_middle_shut(maze):
    pair = maze.route[len(maze.route) // 2 :][:2]
    return with_link_toggled(maze, np.flatnonzero(np.isin(maze.grid.links, pair).all(axis=0))[0])


def walls_of(maze):
    return np.flatnonzero(~maze.opened & ~np.isin(maze.grid.links, maze.crossings).any(axis=0))


def with_loop(maze):
    return with_link_toggled(maze, walls_of(maze)[len(walls_of(maze)) // 2])


def way_to_finish(maze, cell):
    way, parents = [cell], maze.parents
    while way[-1] != maze.finish.cell:
        way.append(parents[way[-1]])
    return way


def short_cut(maze):
    """The wall by the route that it saves most to pass: its link, the route's cell, and the other."""
    ways = [
        (link, here, there)
        for link in walls_of(maze)
        for here, there in permutations(maze.grid.links[:, link].tolist())
        if here in maze.route
    ]
    return max(ways, key=lambda way: len(way_to_finish(maze, way[1])) - len(way_to_finish(maze, way[2])))


def with_short_cut(maze):
    return with_link_toggled(maze, short_cut(maze)[0])


def through_a_wall(maze):
    _, here, there = short_cut(maze)
    before = maze.route[: maze.route.tolist().index(here) + 1]
    return replace(maze, route=np.append(before, way_to_finish(maze, there)))


def stopping_short(maze):
    route = maze.route[: len(maze.route) // 2]
    return replace(maze, route=route, finish=maze.finish._replace(cell=int(route[-1]), door=None))


def starting_late(maze):
    route = maze.route[len(maze.route) // 2 :]
    return replace(maze, route=route, start=maze.start._replace(cell=int(route[0]), door=None))


@pytest.mark.parametrize(
    ("kind", "spoil", "message"),
    [(kind, with_loop, "it has 1 loops") for kind in KINDS]
    + [(kind, with_sealed_corridor, "1 parts are sealed off") for kind in KINDS]
    + [
        (kind, with_sealed_cell, "1 parts are sealed off")
        for kind in ("square", "hex", "circular", "ring", "picture")
    ],
)
def test_an_imperfect_maze_fails(build, monkeypatch, kind, spoil, message):
    misdraw(monkeypatch, spoil, "wall_lines", "tubes")
    with pytest.raises(AssertionError, match=f"the puzzle of maze 1 .*{message}"):
        check_all(build(small(KINDS[kind])))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        # A dash may jump the wall, and a solid line cuts an opening in each of two tubes.
        (through_a_wall, "meets a wall|not the puzzle's maze|is in 2 pieces|have 4 openings"),
        (stopping_short, "stops short"),
        (starting_late, "stops short"),
    ],
)
def test_a_wrong_line_fails(build, monkeypatch, kind, spoil, message):
    misdraw(monkeypatch, spoil, "solution")
    with pytest.raises(AssertionError, match=f"the key of maze 1 .*({message})"):
        check_all(build(small(KINDS[kind])))


def test_a_way_to_trace_that_is_shut_fails(build, monkeypatch):
    misdraw(monkeypatch, with_middle_shut, "wall_lines")
    job = {"mazes": {"difficulty": "tracing", "shape": "circle"}, "style": {"walls": "lines", "guide": False}}
    with pytest.raises(AssertionError, match="the puzzle of maze 1"):
        check_all(build(job))


@pytest.mark.parametrize("kind", KINDS)
def test_the_key_of_another_maze_fails(build, kind):
    built = build(small(KINDS[kind]) | {"mazes": KINDS[kind]["mazes"] | {"count": 2}})
    first, second = built.mazes
    check_printed(built, first)
    with pytest.raises(AssertionError, match="not the puzzle's maze"):
        check_printed(built, first | {"answer": second["answer"]})


@pytest.mark.parametrize("grid", GRIDS)
def test_a_key_that_differs_by_one_wall_fails(build, monkeypatch, grid):
    job = small({"mazes": {"grid": grid, "size": 6}, "answers": {"per_page": 4}})
    built = build(job)
    misdraw(monkeypatch, with_loop, "wall_lines")
    stale = build(job).path.rename(built.path.with_name("stale.pdf"))
    entry = built.mazes[0]
    with pytest.raises(AssertionError, match="not the puzzle's maze"):
        check_printed(built, entry | {"answer": entry["answer"] | {"file": stale.name}})


@pytest.mark.parametrize("shape", [{}, {"shape": "apple"}], ids=["plain", "picture"])
@pytest.mark.parametrize("walls", ["lines", "tubes"])
def test_arrows_that_lead_elsewhere_fail(build, monkeypatch, walls, shape):
    misdraw(monkeypatch, with_short_cut, "arrows")
    with pytest.raises(AssertionError, match=r"an arrow (points at|meets) a wall"):
        check_all(build(small({"mazes": {"size": 9, "ends": "none"} | shape, "style": {"walls": walls}})))


def test_a_key_in_place_of_its_puzzle_fails(build):
    built = build(small({"mazes": {"size": 9}}))
    built.mazes[0]["puzzle"] = built.mazes[0]["answer"]
    with pytest.raises(AssertionError, match="it shows an answer"):
        check_all(built)
