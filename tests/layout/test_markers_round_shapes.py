"""A shape's markers stand in the paper round it, and take none of its room."""

import numpy as np
import pytest

from printmaze.layout.box import Box
from printmaze.layout.figure.markers.free_paper import nearest_free

RING = 300 + 300j + 200 * np.exp(2j * np.pi * np.arange(400) / 400)


@pytest.mark.parametrize("degrees", range(0, 360, 45))
def test_a_picture_stands_outside_the_outline_and_by_its_arrow(degrees):
    outward, area = np.exp(1j * np.radians(degrees)), Box(40, 40, 560, 560)
    arrow = Box.around(300 + 300j + 215 * outward, 20, 20)
    box = nearest_free(50 + 50j, 20, arrow, outward, RING, 1, [arrow], area)
    nearest = complex(np.clip(300, box.left, box.right), np.clip(300, box.top, box.bottom))
    assert abs(nearest - (300 + 300j)) > 201
    assert area.holds(box)
    assert 0 <= box.gap(arrow) < 21


def test_the_inside_of_a_shape_is_not_free_paper():
    arrow = Box.around(300 + 90j, 20, 20)
    assert nearest_free(80 + 80j, 40, arrow, -1j, RING, 1, [arrow], Box(90, 80, 510, 510)) is None
