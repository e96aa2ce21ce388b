"""Each kind of mark, as it comes out in a PDF and in an SVG."""

import io

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from printmaze.graphics.marks import Color, Document, Group, Ink, Page, Pen, Text, flattened
from printmaze.graphics.paths import CLOSE, LINE, MOVE, polygon, rounded_box, trace
from printmaze.graphics.text import typeface
from printmaze.output.pdf import to_pdf
from printmaze.output.png import is_grey, to_png
from printmaze.output.svg import to_svg
from tests.output.svgs import painted

BLACK, WHITE, RED = [0, 0, 0], [255, 255, 255], [255, 0, 0]
CORNERS = np.array([0, 1, 1 + 1j, 1j, 0])
AROUND = [MOVE, LINE, LINE, LINE, CLOSE]
SQUARE = polygon(*CORNERS[:4])
PICTURE = [
    Ink(SQUARE, 0j, 1, Color(1, 0, 0)),
    Ink(polygon(0, 1, filled=False), 1.2j, 1, pen=Pen(0.1, "butt", (0.2, 0.1))),
    Text(typeface().line("Hi"), 0.1 + 0.7j, 0.6, Color(0, 0, 1)),
]


def frame(even_odd):
    """Two squares, one inside the other, that run the same way."""
    return trace(np.r_[CORNERS, CORNERS / 2 + 0.25 + 0.25j], AROUND * 2, 100, True, even_odd)


@pytest.fixture(params=["pdf", "svg"])
def shown(request):
    """Rows of colours, for marks on a page 100 points square."""

    def show(*marks, scale=1):
        page = Page(100, 100, marks)
        if request.param == "svg":
            return np.array(painted(to_svg(page), scale).convert("RGB"), int)
        png = to_png(to_pdf(Document([page])), False, 72 * scale)
        return np.array(Image.open(io.BytesIO(png)).convert("RGB"), int)

    return show


@pytest.mark.parametrize(("even_odd", "middle"), [(True, WHITE), (False, BLACK)])
def test_even_odd_makes_a_hole_in_a_fill_and_in_a_clip(shown, even_odd, middle):
    filled = Ink(frame(even_odd), 10 + 20j, 60)
    clipped = Group([Ink(SQUARE, -1 - 1j, 3)], 10 + 20j, 60, frame(even_odd))
    for mark in (filled, clipped):
        pixels = shown(mark)
        assert pixels[50, [5, 15, 40, 65, 75]].tolist() == [WHITE, BLACK, middle, BLACK, WHITE]
        assert pixels[[15, 25, 75, 85], 40].tolist() == [WHITE, BLACK, BLACK, WHITE]


@pytest.mark.parametrize(("last", "corner"), [(CLOSE, BLACK), (LINE, WHITE)])
def test_a_closed_path_has_a_corner_where_it_starts(shown, last, corner):
    path = trace(CORNERS, [*AROUND[:4], last], 100)
    pixels = shown(Ink(path, 20 + 20j, 60, pen=Pen(10, "butt")))
    assert pixels[[17, 50], 17].tolist() == [corner, BLACK]


def test_a_path_may_reach_far(shown):
    far = trace(CORNERS, AROUND, 5_000_000, filled=True)
    assert (shown(Ink(far, 80 + 80j, -60))[50, [15, 25, 75, 85]] == [WHITE, BLACK, BLACK, WHITE]).all()


def test_clips_nest_and_end_with_their_group(shown):
    inner = Group([Ink(SQUARE, 0j, 100, Color(1, 0, 0))], 20 + 20j, clip=rounded_box(60, 60, 20))
    pixels = shown(Group([inner], clip=polygon(0, 50, 50 + 50j, 50j)), Ink(SQUARE, 90 + 90j, 10))
    assert [pixels[y, x].tolist() for x, y in [(40, 40), (22, 22), (60, 40), (95, 95)]] == [
        RED,
        WHITE,
        WHITE,
        BLACK,
    ]


def test_groups_look_like_their_marks_flattened(shown):
    pair = [Group(PICTURE), Group(PICTURE, 1.5 + 0.2j, 0.5)]
    marks = [Group(pair, 5 + 5j, 20), Group(pair, 90 + 40j, 20j), Group(PICTURE, 10 + 60j, 20 - 5j)]
    grouped, flat = shown(*marks, scale=4), shown(*flattened(marks), scale=4)
    assert ndimage.label((grouped == RED).all(2))[1] == 5
    assert (grouped == [0, 0, 255]).all(2).any()
    assert not ndimage.binary_erosion(abs(grouped - flat).max(2) > 60).any()


def test_an_svg_holds_repeated_marks_once():
    svg = to_svg(Page(100, 100, [Group(PICTURE, 10 * step, 8) for step in range(9)]))
    assert (svg.count("<path"), svg.count("<use")) == (len(PICTURE), 9)


def test_colour_inside_a_group_counts():
    assert not is_grey(Page(9, 9, [Group([Group(PICTURE)])]))
    assert is_grey(Page(9, 9, [Group(PICTURE[1:2])]))
