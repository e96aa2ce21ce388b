"""The bundled pictures, as artwork and on the page."""

import subprocess
import sys

import numpy as np
import pypdfium2
import pytest
import shapely

from printmaze.art.rendering import art_marks
from printmaze.art.sources import artwork_of
from printmaze.graphics.marks import BLACK, WHITE, Document, Group, Page, flattened
from printmaze.graphics.pictures import NAMES, ArtStyle
from printmaze.layout.box import Box
from printmaze.layout.picture_marks import picture
from printmaze.output.pdf import to_pdf
from tests.measure import is_picture

SOME = [*sorted(NAMES)[::40], "witch", "polar-bear", "snowman"]
MODES = ["line", "grey", "color"]


def page_of(name, **options):
    mark = picture(NAMES.get(name, name), Box(10, 10, 210, 210), **options)
    return pypdfium2.PdfDocument(to_pdf(Document([Page(220, 220, [mark])])))[0]


def greys_of(name, **options):
    return page_of(name, **options).render(grayscale=True).to_numpy().astype(int)


@pytest.mark.parametrize("name", SOME)
def test_artwork_is_sound_and_printable(name):
    artwork = artwork_of(NAMES[name])
    left, top, right, bottom = artwork.silhouette.bounds
    assert artwork.silhouette.is_valid
    assert max(right - left, bottom - top) == pytest.approx(1, abs=0.02)
    assert all(artwork.silhouette.buffer(0.01).covers(feature) for feature in artwork.features)
    for mode in MODES:
        style = ArtStyle(mode, 0.2)
        full, pale = (art_marks(artwork, style, 40, pale) for pale in (False, True))
        assert all(mark.pen.width * 40 > 0.749 for mark in [*full, *pale] if mark.pen)
        assert all(mark.color.lightness > 0.6 for mark in pale)
        colors = {mark.color for mark in [*full, *pale]} - {WHITE}
        assert all(color.lightness < 0.801 for color in colors if color.is_grey)
        assert mode == "color" or all(color.is_grey for color in colors)
    assert {mark.color for mark in art_marks(artwork, ArtStyle(), 300)} == {BLACK, WHITE}


@pytest.mark.parametrize("name", ["witch", "astronaut", "black-cat", "pirate-flag"])
def test_joined_emoji_are_in_the_colour_font(name):
    assert {patch.color for patch in artwork_of(NAMES[name]).patches} - {BLACK, WHITE}


def test_an_unnamed_emoji_comes_from_the_black_font():
    paper, ink = artwork_of("👍🏽").patches
    assert (paper.color, ink.color) == (WHITE, BLACK)
    assert paper.region.area > 2 * ink.region.area
    assert (greys_of("👍🏽") < 128).sum() / 197**2 == pytest.approx(ink.region.area, rel=0.25)


@pytest.mark.parametrize(
    ("name", "eye"), [("jack-o-lantern", (-0.2, 0)), ("alien", (0.22, 0.03)), ("frog", (0.27, -0.25))]
)
def test_an_eye_is_a_feature_and_is_solid_black(name, eye):
    assert any(feature.contains(shapely.Point(eye)) for feature in artwork_of(NAMES[name]).features)
    x, y = (round(110 + 197 * share) for share in eye)
    assert greys_of(name)[y, x] == 0


def test_line_art_leaves_room_to_colour():
    assert all((greys_of(name) < 128).mean() < 0.16 for name in ("bear", "elephant", "house", "t-rex"))


@pytest.mark.parametrize("mode", [*MODES, "none"])
def test_a_picture_is_one_object_that_fills_its_box(mode):
    page = page_of("snowman", art=ArtStyle(mode))
    assert [is_picture(thing) for thing in page.get_objects(max_depth=1)] == [True]
    rows = np.flatnonzero((page.render(grayscale=True).to_numpy() < 160).any(axis=1))
    assert 10 <= rows[0] <= 11
    assert 208 <= rows[-1] <= 209


def test_a_picture_turns_to_face_the_way_asked():
    left, right = (greys_of("t-rex", facing=side) for side in (-1, 1))
    assert (left == greys_of("t-rex")).all()
    assert abs(left - right[:, ::-1]).mean() < 2 < abs(left - right).mean()


def test_a_picture_with_no_details_leaves_the_paper_blank_each_time():
    pale = Group(art_marks(artwork_of("star"), ArtStyle(), 500, pale=True), 300 + 700j)
    pdf = to_pdf(Document([Page(600, 800, [pale, pale])]))
    assert pypdfium2.PdfDocument(pdf)[0].render().to_numpy().min() == 255


def test_line_art_takes_a_colour():
    red = BLACK._replace(red=1)
    assert {mark.color for mark in flattened([picture(NAMES["cat"], Box(0, 0, 50, 50), red)])} == {red, WHITE}


def test_a_plain_job_loads_no_art(tmp_path):
    (tmp_path / "job.yaml").write_text("title: Plain")
    program = "import sys, printmaze; printmaze.build(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-c", program, tmp_path / "job.yaml"], text=True
    ).split()
    assert "printmaze.layout.symbols" in loaded
    assert not {"shapely", "printmaze.art"} & set(loaded)
