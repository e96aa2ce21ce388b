"""A book's own pages."""

import numpy as np
import pytest
from PIL import Image

from printmaze.building.edition import edition_of
from printmaze.job.load import load
from printmaze.layout.book.pages import Pages
from tests.layout.jobs import refusal, tiny
from tests.measure import opened

EVERY_PAGE = ["title", "copyright", "belongs-to", "instructions", "contents", "certificate"]
PICTURES = {"start": "mouse", "finish": "cheese", "art": "color"}


def colored(built, page):
    """The share of the page that is not grey."""
    pixels = np.array(built.document()[page - 1].render(scale=0.3).to_pil().convert("RGB"), int)
    return (np.ptp(pixels, axis=2) > 20).mean()


def test_only_a_book_with_pictures_is_illustrated(build):
    job = {"book": {"front": ["title"]}, "sections": [tiny(title="One")]}
    plain, illustrated = build(job), build(job | {"style": PICTURES})
    for page in (1, 3, 5):  # the title, and the openers of the section and the answers
        assert colored(plain, page) == 0
        assert colored(illustrated, page) > 0.4


@pytest.mark.parametrize(
    ("size", "art", "language"),
    [("4x6in", "line", "de"), ("8.25x6in", "grey", "ar"), ("8.5x8.5in", "color", "he")],
)
def test_illustrated_pages_keep_the_margins_and_need_no_maze(build, size, art, language):
    job = {
        "seed": 1,
        "title": "A rather long title for a small book of mazes",
        "language": language,
        "page": {"size": size, "margins": "0.5in"},
        "style": PICTURES | {"art": art},
        "book": {"front": EVERY_PAGE},
        "sections": [tiny(title="One", intro="Off we go"), tiny(title="Two", image="rocket")],
    }
    built, plan = build(job), edition_of(*load(job, None, [])).plan
    [copy] = plan.copies.main
    for page in copy.pages:
        if page.holds in ("matter", "opener", "answers"):
            assert Pages(plan, {}.__getitem__).lay_out(copy, page).page.marks
            pixels = built.pixels(page.number, scale=1)
            pixels[35:-35, 35:-35] = 255
            assert pixels.min() == 255


@pytest.mark.parametrize(
    ("theme", "book", "expected"),
    [("dinosaurs", {}, True), ("dinosaurs", {"back": "none"}, False), ("elegant", {}, False)],
)
def test_a_themed_book_for_children_ends_with_a_certificate(build, theme, book, expected):
    built = build({"title": "Roar", "theme": theme, "book": book, "mazes": {"count": 1, "age": 5}})
    text = built.text(built.pages - 1)
    assert all(words in text for words in ("Certificate", "Roar", "Date", "Signed")) == expected


@pytest.mark.parametrize(("volume", "shown"), [(2, "Book 2"), ("Part the Last", "Part the Last")])
def test_the_volume_and_placeholders_are_filled_in(build, volume, shown):
    front = ["title", {"title": "About {title}", "text": "{subtitle}, by {author}"}]
    details = {"title": "Ways", "subtitle": "Twisty", "author": "Me", "volume": volume}
    built = build(details | {"book": {"front": front}, "mazes": tiny()})
    assert shown in built.text(1).splitlines()
    assert {"About Ways", "Twisty, by Me"} <= set(built.text(3).splitlines())


@pytest.mark.parametrize(("printer", "width"), [("home", 288), ("kdp", 297)])
def test_a_full_image_reaches_every_edge(build, tmp_path, printer, width):
    Image.new("L", (1300, 1900), 60).save(image := tmp_path / "map.png")
    book = {"printer": printer, "front": [{"image": str(image), "full": True}]}
    pixels = build({"page": {"size": "4x6in"}, "book": book, "mazes": tiny(20)}).pixels(1, scale=1)
    assert pixels.shape[1] == width
    assert pixels.max() < 100


def test_a_full_page_is_an_image_alone(build):
    job = {"book": {"front": [{"image": "rocket", "text": "Lost", "full": True}]}}
    assert "an image alone" in refusal(build, job)


def test_a_book_with_no_pictures_has_a_plain_certificate_and_shows_those_it_is_given(build):
    book = {"front": ["certificate", {"image": "rocket", "full": True}]}
    sections = [tiny(title="One", image="rocket")]
    built = build({"title": "Tides", "page": {"numbers": False}, "book": book, "sections": sections})
    assert "Tides" in built.text(1)
    assert colored(built, 1) == 0
    full, opener = (opened(built).page(number).ink_box(scale=0.5) for number in (3, 5))
    assert full.width > 450
    assert full.width > opener.width > 200
    assert opener.height > opener.width  # with a frieze in its place, it would be long and low


def test_ornaments_give_way_on_a_small_page(build):
    low = {"title": "Tides", "page": {"size": "5x2in"}, "book": {"front": ["title"]}, "mazes": tiny()}
    quiz = [{"question": f"Q{number}", "answer": number} for number in range(8)]
    small = {"page": {"size": "5x5in"}, "style": {"text_size": "9pt"}, "book": {"front": ["instructions"]}}
    for job in (low, small | {"mazes": {"trail": {"quiz": quiz}}}):
        page = opened(build(job)).page(1)
        assert page.labels
        assert not page.strokes
