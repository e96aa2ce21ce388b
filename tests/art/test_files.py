"""Users' files as artwork."""

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw

from printmaze.art.files import artwork_of_file, whole_svg
from printmaze.art.image_file import pixel_mask
from printmaze.art.outlines import OUTLINES, artwork_of_outline
from printmaze.errors import JobError

BOX = '<rect x="10" y="10" width="80" height="80" {}/>'
NESTED = "M10 10H90V90H10Z M30 30H70V70H30Z"
RED = (1, 0, 0)


def svg(folder, body, before=""):
    path = folder / "art.svg"
    path.write_text(f'{before}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>')
    return path


def saved(folder, image, name="art.png"):
    image.save(folder / name)
    return folder / name


def paper():
    image = Image.new("RGB", (300, 300), "white")
    return image, ImageDraw.Draw(image)


@pytest.mark.parametrize("name", OUTLINES)
def test_an_outline_is_one_plump_centred_piece(name):
    silhouette = artwork_of_outline(name).silhouette
    left, top, right, bottom = silhouette.bounds
    assert silhouette.geom_type == "Polygon"
    assert silhouette.area > 0.4
    assert (left + right, top + bottom, max(right, bottom)) == pytest.approx((0, 0, 0.5), abs=1e-5)


@pytest.mark.parametrize(
    ("body", "area", "color"),
    [
        (f'<path d="{NESTED}" fill="red"/>', 1, RED),
        (f'<path d="{NESTED}" fill="red" fill-rule="evenodd"/>', 0.75, RED),
        (BOX.format('class="a"') + "<style>.a{fill:red} rect{fill:blue}</style>", 1, RED),
        (
            '<rect width="100%" height="100%" fill="blue"/><circle cx="50" cy="50" r="9" fill="red"/>',
            0.785,
            RED,
        ),
        ('<g opacity=".5">' + BOX.format('style="fill:red"') + "</g>", 1, (1, 0.5, 0.5)),
        ('<g transform="scale(1 .5)">' + BOX.format('fill="red"') + "</g>", 0.5, RED),
        (
            '<g transform="translate(50)"><rect transform="scale(2)" width="50" height="50"/></g>',
            0.5,
            (0, 0, 0),
        ),
        (
            '<symbol id="a" viewBox="0 0 1 1"><rect width="1" height=".5"/></symbol>'
            '<use href="#a" x="9" width="20" height="20" fill="red"/>',
            0.5,
            RED,
        ),
        (
            BOX.format('fill="red" clip-path="url(#a)"')
            + '<clipPath id="a"><rect width="30" height="99"/></clipPath>',
            0.25,
            RED,
        ),
        (
            '<linearGradient id="a"><stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
            '</linearGradient><linearGradient id="b" href="#a"/>' + BOX.format('fill="url(#b)"'),
            1,
            (0.5, 0, 0.5),
        ),
        (BOX.format('fill="none" stroke="red" stroke-width="9"'), 1, RED),
        ('<path d="M53 10H90V90H10V10H47" fill="none" stroke="red"/>', 1, RED),
        ('<path d="M10 90Q50 -70 90 90Z" fill="red"/>', 2 / 3, RED),
        ('<path d="M10 90C10 10 90 10 90 90Z" fill="red"/>', 0.6, RED),
        ('<path d="M0 50H100" stroke="red" stroke-width="40" stroke-dasharray="20"/>', 0.24, RED),
        (
            '<path d="M0 50H90" stroke="red" stroke-width="45" '
            'stroke-dasharray="30 10" stroke-dashoffset="10"/>',
            0.5 * 70 / 90,
            RED,
        ),
        ('<g color="red">' + BOX.format('fill="currentColor"') + "</g>", 1, RED),
        (
            '<svg x="20" width="40" height="20" viewBox="0 0 2 1">'
            '<rect width="9" height="9" fill="red"/></svg>',
            0.5,
            RED,
        ),
        (BOX.format('fill="red"') + '<linearGradient id="a"/>' + BOX.format('fill="url(#a)"'), 1, RED),
        (BOX.format('fill="red"') + '<rect width="0" height="9"/><path d="M0 0H99"/>', 1, RED),
        ('<g display="none"><text>Hi</text></g>' + BOX.format('fill="red"'), 1, RED),
    ],
)
def test_an_svg_is_read_as_a_viewer_shows_it(tmp_path, body, area, color):
    art = artwork_of_file(svg(tmp_path, body))
    assert art.silhouette.area == pytest.approx(area, abs=0.01)
    assert art.patches[-1].color == pytest.approx(color, abs=0.01)


@pytest.mark.parametrize(("size", "area"), [('width="90" height="50"', 0.5), ('width="100%"', 1), ("", 1)])
def test_an_svg_with_no_view_box_is_cut_to_its_size_if_it_has_one(tmp_path, size, area):
    path = tmp_path / "art.svg"
    path.write_text(f"<svg {size}>{BOX.format('')}</svg>")
    assert artwork_of_file(path).silhouette.area == pytest.approx(area)


def test_a_file_that_is_no_drawing_or_a_blank_background_says_so(tmp_path):
    with pytest.raises(JobError, match="is blank"):
        whole_svg(svg(tmp_path, ""))
    (tmp_path / "page.svg").write_text("<html/>")
    with pytest.raises(JobError, match="not an SVG drawing"):
        artwork_of_file(tmp_path / "page.svg")


def test_illustrators_preamble_is_passed_over(tmp_path):
    before = '<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY ns_ai "urn:ai">]>'
    body = '<switch xmlns:i="&ns_ai;"><foreignObject requiredExtensions="&ns_ai;"/>{}</switch>'
    assert artwork_of_file(svg(tmp_path, body.format(BOX.format("")), before)).silhouette.area == 1


def test_entities_are_not_expanded(tmp_path):
    with pytest.raises(JobError, match="entities"):
        artwork_of_file(svg(tmp_path, BOX.format('fill="&a;"'), '<!DOCTYPE svg [<!ENTITY a "red">]>'))


REFUSED = {
    "text to paths": "<text>Hi</text>",
    "image inside": '<image href="other.png"/>',
    "another file": '<use href="other.svg#a"/>',
    "has a mask": BOX.format('mask="url(#a)"'),
    "a pattern": '<pattern id="a"/>' + BOX.format('fill="url(#a)"'),
    "levels of groups": '<g id="a"><use href="#a"/></g>',
    "counting copies": '<g id="a0"/>'
    + "".join(f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 9 + "</g>" for n in range(9)),
    "30,000 points": '<path d="M0 0' + " 1 1" * 30_001 + '"/>',
    "cross too often": '<polygon points="'
    + " ".join(map(str, np.random.default_rng(1).integers(0, 99, 4000)))
    + '"/>',
    "separate parts": "".join(f'<circle cx="{n % 15 * 6}" cy="{n // 15 * 6}" r="2"/>' for n in range(225)),
    "cannot be read as SVG": "<g>",
    "value that cannot be read": '<path d="M0 0L1e999 4 5 5Z"/>',
    "is blank": "",
    "too thin": '<rect width="99" height=".1"/>',
    "larger than 5 MB": " " * 5_000_000,
    "10,000 elements;": "<g/>" * 10_000,
    "2,000 style rules": "<style>" + "a{fill:red}" * 2001 + "</style>",
    "rule that is not read": "<style>g > rect{fill:red}</style>",
    "part that it lacks, #a": '<use href="#a"/>',
    "colour that is not read": BOX.format('fill="var(--ink)"'),
    "500 dashes": BOX.format('stroke="red" stroke-dasharray=".1"'),
    "transform-origin": BOX.format('transform="scale(2)" transform-origin="center"'),
    "sized by its object": '<clipPath id="a" clipPathUnits="objectBoundingBox"/>'
    + BOX.format('clip-path="url(#a)"'),
    "pieces of colour": BOX.format("")
    + '<path fill="red" d="'
    + "".join(f"M{n % 40 * 2} {n // 40 * 2}h1v1z" for n in range(1040))
    + '"/>',
}


@pytest.mark.parametrize("reason", REFUSED)
def test_an_svg_that_cannot_be_used_says_why(tmp_path, reason):
    with pytest.raises(JobError, match=reason):
        artwork_of_file(svg(tmp_path, REFUSED[reason]))


@pytest.mark.parametrize("name", ["art.png", "art.jpg"])
def test_a_disc_is_traced_round_and_in_one_colour(tmp_path, name):
    image, pen = paper()
    pen.ellipse((50, 50, 250, 250), "black")
    art = artwork_of_file(saved(tmp_path, image, name))
    assert len(art.patches) == 1
    assert abs(np.hypot(*shapely.get_coordinates(art.silhouette).T) - 0.5).max() < 0.005


def test_a_silhouette_that_touches_the_edges_is_not_inverted(tmp_path):
    image, pen = paper()
    for box in (0, 0, 119, 299), (180, 0, 299, 299), (0, 100, 299, 199):
        pen.rectangle(box, "black")
    assert artwork_of_file(saved(tmp_path, image)).silhouette.area == pytest.approx(0.867, abs=0.01)


def test_a_pale_part_counts_and_joins_a_dark_one(tmp_path):
    image, pen = paper()
    pen.rectangle((50, 50, 249, 149), "black")
    pen.rectangle((50, 150, 249, 249), "#ffffd0")
    art = artwork_of_file(saved(tmp_path, image))
    assert art.silhouette.geom_type == "Polygon"
    assert [patch.region.area for patch in art.patches] == pytest.approx([1, 0.5], abs=0.02)


def test_a_colouring_page_is_filled_in_and_keeps_its_lines_and_eye(tmp_path):
    image, pen = paper()
    pen.arc((20, 20, 280, 280), 2, 360, "black", 3)
    pen.ellipse((100, 100, 120, 120), "black")
    art = artwork_of_file(saved(tmp_path, image))
    assert art.silhouette.area == pytest.approx(0.785, abs=0.02)
    assert art.patches[-1].color.lightness < 0.2
    assert art.patches[-1].region.area < 0.06
    assert len(art.features) == 1


@pytest.mark.parametrize(
    ("pixels", "reason"),
    [
        (np.random.default_rng(1).integers(0, 2, (400, 400)) * 255, "too busy"),
        (np.full((50, 50), 255), "is blank"),
        (np.zeros((12, 20_000)), "too thin"),
    ],
)
def test_an_image_that_cannot_be_used_says_why(tmp_path, pixels, reason):
    with pytest.raises(JobError, match=reason):
        artwork_of_file(saved(tmp_path, Image.fromarray(pixels.astype(np.uint8))))


def test_a_pixel_mask_is_exactly_the_pixels_of_a_small_image(tmp_path):
    ink = np.random.default_rng(1).random((21, 23)) < 0.7
    assert np.array_equal(pixel_mask(saved(tmp_path, Image.fromarray(~ink))), ink)
    on_grey = Image.fromarray(np.where(np.pad(ink, 1), 0, 160).astype(np.uint8))
    assert np.array_equal(pixel_mask(saved(tmp_path, on_grey, "grey.png")), np.pad(ink, 1))
    assert pixel_mask(saved(tmp_path, Image.new("L", (1001, 9)), "large.png")) is None
