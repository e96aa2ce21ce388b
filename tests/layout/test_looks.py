"""Headings, pictures in the line, young children's pages, backgrounds, bleed and codes."""

from dataclasses import replace

import numpy as np
import pikepdf
import pytest
from PIL import Image

from printmaze import JobError
from printmaze.building.edition import edition_of
from printmaze.graphics.pictures import NAMES
from printmaze.graphics.text import GAPS, typeface
from printmaze.job.load import load
from printmaze.layout.figure import outer_scenery
from printmaze.layout.figure.markers import marks as markers
from printmaze.layout.picture_marks import picture
from printmaze.mazes.difficulty import LEVELS
from printmaze.puzzles.puzzle import sketch_of
from printmaze.puzzles.specs import specs_of
from printmaze.units import MM
from tests.layout.jobs import box_of, tiny
from tests.measure import opened

CAST = {"start": "turtle", "finish": "egg", "art": "color"}
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'


def book(printer="kdp", **keys):
    mazes = {"count": 26, "size": "5x5"}
    return {"seed": 1, "book": {"printer": printer, "stock": "color"}, "mazes": mazes, **keys}


def colors(built, page):
    return np.asarray(built.document()[page - 1].render(scale=0.5).to_pil().convert("RGB")).astype(int)


def test_headings_take_the_accent_and_labels_know_the_author(build):
    job = {"title": "Tides", "author": "Club", "mazes": {"label": "By {author}"}, "style": {"accent": "red"}}
    page = opened(build(job)).page(1)
    assert page.label("Tides").color == page.label("By Club").color == (1, 0, 0)


def test_ends_that_are_no_pictures_are_named(build):
    built = build({"mazes": {"instructions": "Go from {start} to {finish}"}})
    assert "Go from Start to Finish" in built.text(1)


@pytest.mark.parametrize(
    ("text", "order"), [("Help {} find {}", 1), ("עזרו {} אל {}", -1), ("خذ {} إلى {}", -1)]
)
def test_pictures_keep_the_order_of_the_sentence(text, order):
    assert [gap for gap, _ in typeface().line(text.format(*GAPS)).gaps] == list(GAPS[:2])[::order]


def test_pictures_stand_in_the_line(build):
    def color_above_the_maze(instructions):
        built = build({"seed": 1, "mazes": {"instructions": instructions}, "style": CAST})
        return (np.ptp(colors(built, 1)[:43], axis=2) > 40).sum()

    assert color_above_the_maze("Help {start} find {finish}") > color_above_the_maze("Help") + 50


@pytest.mark.parametrize(("age", "least", "most"), [(4, 22, 24), (7, 19, 21), (8, 11, 13)])
def test_words_are_sized_for_the_age(build, age, least, most):
    page = opened(build({"mazes": {"age": age, "instructions": "Find the way"}})).page(1)
    assert least < page.label("Find the way").size < most


def test_scenery_stands_above_and_below_a_wide_picture(build):
    mazes = {"age": 7, "shape": "🚗", "scenery": ["🌴"]}
    built = build({"seed": 1, "mazes": mazes, "style": {"art": "color"}})
    _, bottom, _, top = built.mazes[0]["puzzle"]["box"]
    colored = (np.ptp(colors(built, 1), axis=2) > 40).any(axis=1)[::-1]
    assert colored[: int(bottom / 2) - 10].any()
    assert colored[int(top / 2) + 10 :].any()


@pytest.mark.parametrize(
    ("printer", "language", "odd_pages_bleed_left"),
    [("kdp", "en", False), ("kdp", "he", True), ("lulu", "he", False)],
)
def test_a_background_bleeds_off_the_outer_edges(build, printer, language, odd_pages_bleed_left):
    built = build(book(printer, language=language, style={"background": "navy"}))
    pdf = opened(built)
    for page in pdf.pages:
        left = 9 * (page.number % 2 == odd_pages_bleed_left)
        assert tuple(page.trim_box) == (left, 9, left + 612, 801)
        assert tuple(page.bleed_box) == (0, 0, 621, 810)
    for maze in built.mazes[:2]:
        pixels = colors(built, maze["puzzle"]["page"])
        assert (pixels[[0, -2], [0, -2]] == (0, 0, 128)).all()
        left, bottom, _, top = (side / 2 for side in maze["puzzle"]["box"])
        row = pixels[round(405 - (bottom + top) / 2)]
        assert row[int(left) : int(left) + 2].sum(axis=1).min() < 400  # the wall
        assert (row[int(left) - 2] == 255).all()  # on its plate


@pytest.mark.parametrize(
    ("printer", "language"), [("kdp", "en"), ("ingramspark", "en"), ("ingramspark", "he")]
)
def test_a_blank_page_has_the_background_that_it_faces_unless_the_printer_needs_it(build, printer, language):
    sections = [{"count": 6, "style": {"background": color}} for color in ("navy", "maroon")]
    job = book(
        printer, language=language, sections=sections, mazes={"size": "5x5"}, style={"background": "teal"}
    )
    job["book"] |= {"blank_backs": True, "printer": printer}
    built = build(job)
    forward = -1 if language == "he" else 1
    for maze in built.mazes[5:7]:
        page = maze["puzzle"]["page"]
        assert (colors(built, page - forward)[:-1, :-1] == colors(built, page)[0, 0]).all()
    assert opened(built).page(built.pages).blank == (printer == "ingramspark")


def test_without_bleed_a_background_keeps_to_the_margins(build):
    built = build(book(style={"background": "navy"}, page={"bleed": False}))
    page = opened(built).page(built.mazes[0]["puzzle"]["page"])
    assert (page.width, page.height) == (612, 792)
    assert min(page.margins()) >= 18


def test_bleed_widens_the_least_margin(build):
    with pytest.raises(JobError, match=r"0\.375in"):
        build(book(page={"bleed": True, "margins": {"outer": "0.3in"}}))


def test_an_image_is_cropped_and_stored_once(build, tmp_path):
    Image.new("RGB", (400, 200), "teal").save(tmp_path / "sea.png")
    style = {"background": str(tmp_path / "sea.png")}
    pdf = opened(build({"mazes": {"count": 3}, "style": style}))
    streams = [thing for thing in pdf.objects.objects if isinstance(thing, pikepdf.Stream)]
    images = [stream for stream in streams if stream.get("/Subtype") == "/Image"]
    assert [(image.Width, image.Height) for image in images] == [(142, 200)]
    with pytest.raises(JobError, match="300 dpi"):
        build(book(style=style))


def test_an_svg_background_keeps_its_ground(build, tmp_path):
    shapes = '<rect width="9" height="9" fill="blue"/><circle cx="4" cy="4" r="2"/>'
    (tmp_path / "sky.svg").write_text(SVG.format(shapes))
    pixels = colors(build({"style": {"background": str(tmp_path / "sky.svg")}}), 1)
    assert (pixels[[0, -2], [0, -2]] == (0, 0, 255)).all()


@pytest.mark.parametrize("in_book", [False, True])
@pytest.mark.parametrize("asked", [None, False, True])
def test_codes_are_printed_outside_books_or_as_asked(build, in_book, asked):
    job = {"seed": 1, "page": {} if asked is None else {"code": asked}}
    built = build(job | ({"book": {"printer": "home"}} if in_book else {}))
    maze = built.mazes[0]
    for side in ("puzzle", "answer"):
        assert (maze["code"] in built.text(maze[side]["page"])) == (not in_book if asked is None else asked)


def test_a_sentence_with_pictures_is_large_for_older_children(build):
    job = {"mazes": {"age": 10, "instructions": "Onward{start}"}, "style": CAST}
    assert opened(build(job)).page(1).label("Onward ").size > 17


def test_a_young_child_gets_the_themes_own_sentence(build):
    assert "get to" in build({"seed": 1, "theme": "vehicles", "mazes": {"age": 4}}).text(1)


def test_a_hidden_picture_shows_the_level_asked_for():
    task = load({"seed": 1, "mazes": {"age": 5, "difficulty": "easy", "reveal": "heart"}})[0]
    sketch = sketch_of(specs_of(task)[0])
    assert replace(sketch, measured_level=9).level == LEVELS["easy"]


def test_large_print_is_large_on_a_books_own_pages(build):
    pdf = opened(build({"seed": 1, "title": "Tides", "theme": "large-print", "book": True}))
    assert pdf.page(2).label("Tides").size >= 16


@pytest.mark.parametrize("shape", ["bus", "t-rex", "egg", "whale"])
def test_hero_and_prize_are_the_largest_pictures_round_a_shape(monkeypatch, shape):
    drawn = {markers: [], outer_scenery: []}
    for module, found in drawn.items():

        def recording(source, box, *more, found=found, **keys):
            found.append((source, box.width))
            return picture(source, box, *more, **keys)

        monkeypatch.setattr(module, "picture", recording)
    mazes = {"age": 5, "shape": shape, "scenery": ["tree", "turtle", shape, "rock"]}
    task = load({"seed": 1, "mazes": mazes, "style": {**CAST, "finish": "apple"}, "answers": False})[0]
    edition = edition_of(task, "pdf")
    for path in edition.files:
        assert list(edition.pages(path))
    least = min(width for _, width in drawn[markers])
    assert least >= 25 * MM
    assert max(width for _, width in drawn[outer_scenery]) < 0.65 * least
    assert {source for source, _ in drawn[outer_scenery]} <= {NAMES["tree"], NAMES["rock"]}
    assert not task.notes


def test_words_stand_in_clearings(build):
    built = build({"mazes": tiny(size="7x7", ends="inside"), "style": {"start": "word", "finish": "word"}})
    walls, page = box_of(built.mazes[0]["puzzle"]), opened(built).page(1)
    assert all(walls.holds(page.label(word).box) for word in ("Start", "Finish"))


def test_a_name_keeps_its_dots_with_no_art(build):
    job = {"seed": 1, "mazes": {"shape": {"text": "Mij"}, "difficulty": "easy"}, "answers": False}
    lines, none = (build(job | {"style": {"art": art}}).pixels(1, scale=0.5) for art in ("line", "none"))
    assert (lines == none).all()
