"""A grid that is cut to a room, checked against what Shapely makes of the same cut."""

import numpy as np
import pytest
import shapely

from printmaze.art.shapes import shape_of
from printmaze.grids.cells import cells_of
from printmaze.grids.fitted import fitted
from printmaze.grids.graph import components
from printmaze.grids.grid import OUTSIDE
from printmaze.grids.pieces import PINCH, pieces_of
from printmaze.grids.polygons import lines_of, moved
from printmaze.grids.room import rooms_of
from printmaze.grids.stock import stock_for
from printmaze.grids.tilings import TILINGS

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def cut(room, tiling="square"):
    stock, middle = stock_for(tiling, TILINGS[tiling].size_for(16, 16))
    return pieces_of(stock, moved(room, middle))


def faces_of(mesh):
    own = (mesh.sides == face for face in range(mesh.sides.max() + 1))
    return np.array([shapely.polygonize(lines_of(mesh.segments(at[0] != at[1]))) for at in own])


def is_one_wall(mesh):
    """If not, a passage could run right round some of it."""
    return len(set(components(len(mesh.points), mesh.ends)[mesh.ends[0]])) == 1


@pytest.mark.parametrize("tiling", TILINGS)
@pytest.mark.parametrize("picture", ["diamond", "🦉", "🎢"])
def test_the_cells_fill_the_room_and_each_holds_a_pencil(tiling, picture):
    room = next(rooms_of(shape_of(picture, None), 12))
    pieces = cut(room, tiling)
    faces = faces_of(pieces)
    assert set(shapely.get_num_geometries(faces)) == {1}
    assert shapely.area(faces).sum() == pytest.approx(room.area, abs=0.02)

    centres, cells = cells_of(pieces)
    points = shapely.points(centres.real, centres.imag)
    assert shapely.contains(faces_of(cells), points).all()
    walls = shapely.multilinestrings(lines_of(cells.segments(cells.sides[0] != cells.sides[1])))
    assert shapely.distance(walls, points).min() > 0.239
    assert is_one_wall(cells)


@pytest.mark.parametrize(("picture", "tiling", "zoom"), [("👻", "square", 9.106), ("🐻", "hex", 12.462)])
def test_a_cell_that_no_route_can_enter_leaves_no_hole(picture, tiling, zoom):
    shape = shape_of(picture, None)
    grid = fitted(
        tiling, TILINGS[tiling].size_for(shape.width * zoom, shape.height * zoom, False), shape, zoom
    )
    assert grid.chains(grid.rim).lengths.sum() == pytest.approx(next(rooms_of(shape, zoom)).length, abs=0.5)
    assert len(set(components(grid.size, grid.links))) == 1
    assert len(set(components(len(grid.corners), grid.borders)[grid.borders[0]])) == 1


def test_a_room_whose_sides_lie_along_borders_has_only_whole_cells():
    centres, _ = cells_of(cut(shapely.box(-3, -2, 3, 2)))
    assert (centres - centres[0]).tolist() == pytest.approx([x + 1j * y for y in range(4) for x in range(6)])


def test_islands_within_cells_are_tied_to_the_walls():
    islands = shapely.MultiPoint([(0.3, 0.3), (-1.7, 1.4)]).buffer(0.1)
    assert is_one_wall(cells_of(cut(shapely.Point(0, 0).buffer(3.6).difference(islands)))[1])


@pytest.mark.parametrize(("gap", "necks"), [(PINCH - 0.01, 1), (PINCH + 0.01, 0)])
def test_a_piece_is_cut_where_ink_would_pinch_it_shut(gap, necks):
    room = shapely.box(-2.5, -2.5, 2.5, 2.5)
    notch = shapely.Polygon([(0.3, 2.6), (0.7, 2.6), (0.5, 2 + gap)])
    plain, notched = cut(room), cut(room.difference(notch))
    assert notched.sides.max() - plain.sides.max() == necks
    assert (notched.sides[0] != OUTSIDE).all()
