import numpy as np
import pytest

from printmaze.graphics.marks import Group, Ink, Pen, Photo, Text, flattened
from printmaze.graphics.paths import CLOSE, LINE, MOVE, polygon, trace
from printmaze.graphics.text import typeface


@pytest.mark.parametrize(("reach", "size"), [(127, 1), (128, 2), (32767, 2), (32768, 4)])
def test_points_are_kept_in_the_smallest_type_that_holds_them(reach, size):
    points = np.array([reach - 3j, -reach * 1j]) / 10
    path = trace(points, [MOVE, LINE], 10)
    assert path.coordinates.itemsize == size
    assert path.points == pytest.approx(points)


def test_bounds_ignore_the_point_of_a_close():
    path = trace(np.array([1 + 2j, 5 + 3j, 2 + 4j, 0]), [MOVE, LINE, LINE, CLOSE], 10)
    assert path.bounds == (1 + 2j, 5 + 4j)
    assert trace(np.array([]), [], 10).bounds == (0, 0)


def test_flattened_marks_are_in_the_pages_points():
    path, line = polygon(0, 1, filled=False), typeface().line("a")
    marks = [Ink(path, 1, 2, pen=Pen(1, "butt", (2, 3), 0.5)), Text(line, 1j, 2), Photo(None, 0j, 1, 2)]
    assert list(flattened(marks)) == marks
    assert list(flattened([Group([Group(marks, 1, 2)], 100, 5j)])) == [
        Ink(path, 100 + 15j, 20j, pen=Pen(10, "butt", (20, 30), 5)),
        Text(line, 90 + 5j, 20, turn=1j),
        Photo(None, 100 + 5j, 10, 20),
    ]
