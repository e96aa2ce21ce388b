"""A grid whose borders are polylines is measured and drawn along them."""

from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest

from printmaze.drawing import answers, figure, tubes, walls
from printmaze.graphics.paths import CURVE, LINE, MOVE
from printmaze.grids.curves import Curves, Segments
from printmaze.grids.doors import BOTTOM, LEFT, RIGHT, TOP, End, doors
from printmaze.grids.grid import OUTSIDE, Grid
from printmaze.grids.outlines import Outlines
from printmaze.grids.tilings import TILINGS, Rings

# Three cells in a row, each 2 across. The first has a bay on its left and an island in it.
CENTRES = np.array([1 + 1j, 3 + 1j, 5 + 1j])
CORNERS = np.array([2, 2 + 2j, 4, 4 + 0.5j, 4 + 2j, 6, 6 + 2j, 1 + 0.1j])
BORDERS = {  # its corners, its sides, whether it is passable, and its bends
    "bay": ((0, 1), (0, OUTSIDE), True, [0, -1 + 0.5j, -1 + 1.5j, 2j]),
    "wave": ((0, 1), (0, 1), True, [2.3 + 0.7j, 2.3 + 0.7j, 2.3 + 1.3j]),
    "roof": ((0, 2), (1, OUTSIDE), True, [2.5 - 0.5j, 3.5 - 0.5j]),
    "floor": ((1, 4), (1, OUTSIDE), False, []),
    "narrow": ((2, 3), (1, 2), True, []),
    "wide": ((3, 4), (2, 1), True, []),
    "top": ((2, 5), (2, OUTSIDE), False, []),
    "side": ((5, 6), (2, OUTSIDE), True, []),
    "bottom": ((4, 6), (2, OUTSIDE), False, []),
    "island": ((7, 7), (0, OUTSIDE), False, [1.2 + 0.4j, 0.8 + 0.4j]),
}


def numbers(*names):
    return np.array([list(BORDERS).index(name) for name in names])


def fitted(shut=()):
    ends, sides, passable, bends = zip(*BORDERS.values(), strict=True)
    passable = np.array(passable) & ~np.isin(list(BORDERS), shut)
    counts = np.array([len(points) for points in bends])
    curves = Curves(np.array(ends).T, None, np.concatenate(bends).astype(complex), counts)
    return Grid(CENTRES, CORNERS, curves, np.array(sides).T, passable)


@pytest.fixture
def maze(monkeypatch):
    """From the roof to the side. Its paths are left as points and verbs."""
    for module in (answers, tubes, walls):
        monkeypatch.setattr(module, "trace", lambda points, verbs, _: (points.round(6), verbs))
    grid, (roof, side) = fitted(), numbers("roof", "side")
    return SimpleNamespace(
        grid=grid,
        blueprint=SimpleNamespace(shape=None),
        walls=~np.isin(list(BORDERS), ["roof", "side", "wave", "wide"]),
        passages=grid.links,
        crossings=[],
        route=np.array([1, 2]),
        start=End(1, roof, TOP),
        finish=End(2, side, RIGHT),
        hides_picture=False,
    )


def strokes_of(path):
    points, verbs = path
    return [stroke.tolist() for stroke in np.split(points, np.flatnonzero(verbs == MOVE)[1:])]


def test_the_widest_passable_border_between_two_cells_is_their_link():
    assert fitted().link_borders.tolist() == numbers("wave", "wide").tolist()
    assert fitted(["wide"]).link_borders.tolist() == numbers("wave", "narrow").tolist()
    assert fitted(["wide", "narrow"]).links.tolist() == [[0], [1]]


def test_only_passable_borders_of_the_rim_are_doors():
    for side, name in ((TOP, "roof"), (LEFT, "bay"), (RIGHT, "side")):
        assert [end.door for end in doors(fitted(), side)] == numbers(name).tolist()
    assert not {end.door for end in doors(fitted(), BOTTOM)} & set(numbers("floor", "bottom", "island"))


def test_measurements_follow_the_bends():
    grid = fitted()
    assert grid.middles(numbers("bay", "wave", "roof")) == pytest.approx([-1 + 1j, 2.3 + 1j, 3 - 0.5j])
    assert [grid.doorways[door][1] for door in numbers("bay", "roof", "side")] == pytest.approx(
        [LEFT, TOP, RIGHT]
    )
    assert grid.bounds == pytest.approx((-1 - 0.5j, 6 + 2j))
    assert grid.room == pytest.approx([1.2, 1.4, 2])  # to the island, the wave and the straight borders
    assert abs(grid.skyline[:, None] - np.linspace(0, 2, 40)).min(axis=0).max() < 0.125


def test_borders_keep_their_bends_when_cells_are_left_out():
    grid = fitted().only(np.array([False, True, True]))
    assert grid.bounds == pytest.approx((2 - 0.5j, 6 + 2j))
    assert [grid.doorways[end.door] for end in doors(grid, LEFT)] == [pytest.approx((2.3 + 1j, LEFT))]


def test_a_wall_is_one_stroke_through_its_bends(maze):
    drawn = strokes_of(figure.draw(maze).walls[0].path)
    assert drawn[0] == [2, 0, -1 + 0.5j, -1 + 1.5j, 2j, 4 + 2j]  # the floor carries straight on from the bay
    assert drawn[-1] == [1 + 0.1j, 1.2 + 0.4j, 0.8 + 0.4j, 1 + 0.1j]


def test_a_rounded_wall_turns_off_from_its_own_curve(maze):
    maze.walls = np.isin(list(BORDERS), ["roof", "narrow"])
    path = figure.draw(maze, "rounded").walls[0].path
    roof, narrow, fillet = strokes_of(path)
    assert roof == pytest.approx(
        [2, 2.5 - 0.5j, 3.5 - 0.5j, 4 - walls.ROUNDING * (1 + 1j) / 2**0.5], abs=1e-5
    )
    assert {fillet[0], fillet[-1]} == {roof[-1], narrow[0]}
    assert path[1][-1] == CURVE


@pytest.mark.parametrize("style", ["lines", "tubes"])
def test_the_solution_passes_through_the_middle_of_each_border(maze, style):
    points, verbs = figure.draw(maze, style).answer
    assert points.tolist() == [3 - 0.7j, 3 + 1j, 4 + 1.25j, 5 + 1j, 6.2 + 1j]
    assert verbs.tolist() == [MOVE, *[LINE] * 4]


def test_tubes_pass_through_the_middle_of_each_border(maze):
    body = strokes_of(figure.draw(maze, "tubes").walls[1].path)
    legs = {leg for stroke in body for leg in pairwise(stroke)}
    assert legs == {(1 + 1j, 3 + 1j), (3 + 1j, 4 + 1.25j), (4 + 1.25j, 5 + 1j)}


@pytest.mark.parametrize("turn", [1.2, -0.4])
def test_an_arc_keeps_to_its_circle_wherever_that_lies(turn):
    shares, centre = np.linspace(0, 1, 5), 7 - 2j
    radii = 3j * np.exp(1j * turn * shares)
    arc = Segments(centre + radii[:1], centre + radii[-1:], np.array([turn]))
    assert arc.at(shares[:, None]).ravel() == pytest.approx(centre + radii)
    assert arc.heading(shares[:, None]).ravel() == pytest.approx(1j * np.sign(turn) * radii / 3)


def test_the_last_digits_of_sines_change_no_number_door_or_room(monkeypatch):
    def choices(rings):
        grid = TILINGS["circular"].grid((rings, rings))
        sides = [doors(grid, side) for side in (TOP, BOTTOM, LEFT, RIGHT)]
        return grid.borders.tolist(), grid.sides.tolist(), sides, grid.room.tolist()

    def jittered(tiling, size):
        centres, corners, counts = outlines(tiling, size)
        noise = np.random.default_rng(1).normal(0, 1e-14, (len(corners), 2)) @ [1, 1j]
        return Outlines(centres + noise[: len(centres)], corners + noise, counts)

    outlines, exact = Rings.outlines, [choices(rings) for rings in range(2, 16)]
    monkeypatch.setattr(Rings, "outlines", jittered)
    assert [choices(rings) for rings in range(2, 16)] == exact
