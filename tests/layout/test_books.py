import re

import pytest
from PIL import Image

from tests.layout.jobs import (
    BLACK,
    LONG_TITLE,
    SENTENCE,
    assert_apart,
    assert_inside,
    box_of,
    pages_of,
    refusal,
    shapes_of,
    sheet,
    spread,
    tiny,
)
from tests.measure import opened
from tests.pdfs import MM, Built

SECTIONS = [
    tiny(3, title="Warm-up", intro="Sharpen your pencil."),
    tiny(8, title="Bees", grid="hex", per_page=2, style={"wall_color": "red"}),
    tiny(1, title="Last"),
]
BOOK = {
    "title": "Twists",
    "subtitle": "and turns",
    "author": "Pat Example",
    "book": True,
    "sections": SECTIONS,
}
MATTER = {
    "front": ["title", "copyright", "belongs-to", {"text": "For Ada"}, "instructions", "contents"],
    "back": [{"title": "Also by Pat", "text": "More Twists", "image": "cat"}],
    "isbn": "978-0-00-000000-2",
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    job = BOOK | {"book": MATTER, "first_number": 11, "page": {"margins": {"inner": "30mm", "outer": "10mm"}}}
    built = Built.of(job, tmp_path_factory.mktemp("book"))
    return built, opened(built)


def entries(page):
    """Each title of a contents page, with the number on its line."""
    numbers = {round(label.box.bottom): int(label.text) for label in page.labels if label.text.isdigit()}
    titles = (label for label in page.labels if not label.text.isdigit())
    return {label.text: numbers[line] for label in titles if (line := round(label.box.bottom)) in numbers}


def test_matter_comes_in_the_order_given_on_right_hand_pages(book):
    _, pdf = book
    assert pdf.page(1).lines == ["Twists", "and turns", "Pat Example"]
    assert pdf.page(2).lines == ["Twists", "© Pat Example", "All rights reserved.", "ISBN 978-0-00-000000-2"]
    assert pdf.page(3).lines == ["This book belongs to"]
    assert pdf.page(5).lines == ["5", "For Ada"]
    assert "How to play" in pdf.page(7).lines
    assert "Contents" in pdf.page(9).lines
    assert all(pdf.page(number).blank for number in (4, 6, 8, 10))
    assert pdf.pages[-2].lines[1:] == ["Also by Pat", "More Twists"]
    assert pdf.pages[-2].fills, "the cat"
    assert len(pdf.pages) % 2 == 0


def test_the_instructions_show_a_solved_maze(book):
    assert [stroke.color for stroke in book[1].page(7).strokes] == [BLACK, (0.55,)]


def test_contents_and_bookmarks_give_true_right_hand_pages(book):
    _, pdf = book
    listed = entries(pdf.page(9))
    assert list(listed) == ["Warm-up", "Bees", "Last", "Answers"]
    for title, number in listed.items():
        assert pdf.page(number).lines[:2] == [str(number), title]
        assert number % 2 == 1
    last = ("Also by Pat", len(pdf.pages) - 1)
    assert pdf.bookmarks == [("How to play", 7), ("Contents", 9), *listed.items(), last]


def test_sections_have_openers_their_own_keys_and_running_numbers(book):
    built, pdf = book
    assert pdf.page(11).lines == ["11", "Warm-up", "Mazes 11–13", "Sharpen your pencil."]
    assert [maze["number"] for maze in built.mazes] == list(range(11, 23))
    assert [maze["grid"] for maze in built.mazes] == ["square"] * 3 + ["hex"] * 8 + ["square"]
    assert pages_of(built, "puzzle") == [12, 13, 14, 16, 16, 17, 17, 18, 18, 19, 19, 22]
    assert [(1, 0, 0) in pdf.page(number).colors for number in (14, 16, 22)] == [False, True, False]


def test_margins_mirror_and_numbers_stand_at_the_outer_edge(book):
    for page in book[1].pages:
        left, right = (30 * MM, 10 * MM) if page.number % 2 else (10 * MM, 30 * MM)
        assert_inside(page, left, 15 * MM, right, 15 * MM)
        if page.number > 3 and not page.blank:
            folio = min(page.labels, key=lambda label: label.box.bottom)
            assert folio.text == str(page.number)
            edge = page.width - folio.box.right if page.number % 2 else folio.box.left
            assert edge == pytest.approx(10 * MM, abs=1.5)


@pytest.mark.parametrize("blank_backs", [False, True])
@pytest.mark.parametrize("place", ["end", "section", "next", "separate", "none"])
def test_a_puzzle_and_its_key_name_each_other_and_never_meet(build, place, blank_backs):
    sections = [tiny(1, title="A"), tiny(2, title="B"), tiny(2), tiny(1)]
    built = build({"book": {"blank_backs": blank_backs, "front": []}, "sections": sections, "answers": place})
    pdf = opened(built)
    assert len(pdf.pages) % 2 == 0
    for maze in built.mazes:
        at = maze["puzzle"]["page"]
        if blank_backs:
            assert at % 2 == 1
            assert pdf.page(at + 1).blank
        if place in ("separate", "none"):
            assert "Answer" not in pdf.page(at).text
        if place == "none":
            continue
        key = maze["answer"]["page"]
        lines = (opened(built, "answers") if place == "separate" else pdf).page(key).lines
        assert lines[lines.index(f"Maze {maze['number']}") + 1] == f"Page {at}"
        if place != "separate":
            assert f"Answer on page {key}" in pdf.page(at).lines
            assert spread(key) != spread(at)
            assert sheet(key) not in map(sheet, pages_of(built, "puzzle"))


@pytest.mark.parametrize(
    ("job", "headings"),
    [
        ({"mazes": tiny()}, ["Mazes", "All rights reserved.", "How to play"]),
        ({"sections": [tiny(title="A")]}, ["Mazes", "All rights reserved.", "How to play", "Contents", "A"]),
        ({"mazes": tiny(), "book": {"front": "copyright", "copyright": "Mine"}}, ["Mine"]),
        ({"mazes": tiny(), "book": {"front": []}}, []),
    ],
)
def test_front_matter_by_default_and_by_choice(build, job, headings):
    built = build({"book": True} | job)
    front = opened(built).pages[: built.mazes[0]["puzzle"]["page"] - 1]
    assert [
        next(line for line in page.lines if not line.isdigit()) for page in front if not page.blank
    ] == headings


def test_contents_of_a_book_without_sections(build):
    pdf = opened(build({"mazes": tiny(2), "book": {"front": "contents"}}))
    assert entries(pdf.page(1)) == {"Mazes": 3, "Answers": 5}


@pytest.mark.parametrize(
    ("count", "answers"), [(6, "none"), (7, "none"), (6, "end"), (7, "end"), (16, "end")]
)
def test_long_contents_run_on_and_leave_no_page_empty(build, count, answers):
    sections = [tiny(title=f"Part {number}") for number in range(count)]
    job = {"page": {"size": "4x6in"}, "book": {"front": "contents"}, "sections": sections, "answers": answers}
    pdf = opened(build(job))
    pages = [entries(page) for page in pdf.pages if "Contents" in page.lines]
    assert all(pages)
    listed = [entry for page in pages for entry in page.items()]
    assert len(listed) == count + (answers == "end")
    assert all(title in pdf.page(number).lines for title, number in listed)


@pytest.mark.parametrize(
    ("size", "language", "text_size"),
    [("5x8in", "de", "7pt"), ("8.25x6in", "ar", "7pt"), ("letter", "fr", "14pt")],
)
def test_long_text_in_matter_is_whole_and_inside_the_margins(build, size, language, text_size):
    own = {"title": LONG_TITLE, "text": SENTENCE * 12, "image": "cat"}
    job = {
        "title": LONG_TITLE,
        "subtitle": SENTENCE,
        "author": SENTENCE,
        "language": language,
        "page": {"size": size},
        "style": {"text_size": text_size, "start": "mouse", "finish": "word"},
        "book": {"front": ["title", "copyright", "belongs-to", "instructions", "contents", own]},
        "sections": [tiny(title=LONG_TITLE, intro=SENTENCE * 8), tiny(ends="none"), tiny(weave="10%")],
    }
    pdf = opened(build(job))
    for page in pdf.pages:
        assert_inside(page, 15 * MM)
        assert_apart(page)
        assert page.smallest_type >= float(text_size[:-2])
    assert [page.number for page in pdf.pages if LONG_TITLE in page.text][:5] == [1, 2, 7, 9, 11]


def test_large_print_fits_a_low_title_page(build):
    job = BOOK | {"title": "Large Print Mazes for Adults", "sections": [tiny()], "page": {"size": "8.25x6in"}}
    page = opened(build(job | {"style": {"text_size": "16pt"}})).page(1)
    assert page.text == "Large Print Mazes for Adults and turns Pat Example"
    assert_apart(page)


def test_text_too_long_for_its_page_is_refused(build):
    job = {"mazes": tiny(), "page": {"size": "4x6in"}, "book": {"back": [{"text": SENTENCE * 90}]}}
    assert re.search("no room for the text 'The quick.*shorten it", refusal(build, job))


def test_a_page_of_ones_own_holds_an_image(build, tmp_path):
    Image.new("RGB", (30, 60), "blue").save(tmp_path / "me.png")
    page = opened(build({"mazes": tiny(), "book": {"front": [{"title": "Me", "image": "me.png"}]}})).page(1)
    [image] = page.images
    assert image.box.height == pytest.approx(2 * image.box.width, abs=0.1)
    assert image.box.top < page.label("Me").box.bottom
    assert_inside(page, 15 * MM)


@pytest.mark.parametrize(
    "edit",
    [
        {"title": "Other", "author": "Sam", "language": "he", "first_number": 50},
        {"style": {"walls": "tubes", "start": "mouse", "text_size": "12pt"}},
        {"page": {"size": "letter", "margins": "1in", "header": "Hello", "fields": "name"}},
        {"book": MATTER | {"printer": "ingramspark", "blank_backs": True}, "answers": "next"},
        {
            "sections": [
                {"title": "New", "intro": SENTENCE, "label": "No. {number}", "count": 2, "difficulty": 2}
            ]
        },
    ],
)
def test_edits_leave_every_maze_as_it_was(build, edit):
    job = {
        "page": {"size": "letter"},
        "book": True,
        "sections": [{"title": "Old", "count": 2, "difficulty": 2}],
    }
    assert shapes_of(build(job | edit)) == shapes_of(build(job))


@pytest.mark.parametrize(
    ("language", "order"), [("en", [8, 1, 2, 7, 6, 3, 4, 5]), ("he", [1, 8, 7, 2, 3, 6, 5, 4])]
)
def test_a_booklet_folds_into_order(build, language, order):
    job = {"language": language, "page": {"size": "a5"}, "answers": "none", "mazes": tiny(7)}
    built = build(job | {"book": {"booklet": True, "front": []}})
    found = []
    for side in opened(built).pages:
        assert (side.width, side.height) == pytest.approx((296 * MM, 210 * MM), abs=0.1)
        folios = {
            label.box.x > side.width / 2: int(label.text) for label in side.labels if label.text.isdigit()
        }
        found += [folios.get(on_right, 8) for on_right in (False, True)]  # page 8 is blank
    assert found == order
    for maze in built.mazes:
        side, on_right = divmod(order.index(maze["number"]), 2)
        assert (maze["puzzle"]["page"], box_of(maze["puzzle"]).x > 148 * MM) == (side + 1, on_right)


def test_a_right_to_left_book_is_bound_on_the_right(build):
    page = {"margins": {"inner": "30mm", "outer": "10mm"}}
    pdf = opened(build({"language": "he", "book": {"front": []}, "page": page, "mazes": tiny(2)}))
    assert pdf.objects.Root.ViewerPreferences.Direction == "/R2L"
    assert_inside(pdf.page(1), 10 * MM, 15 * MM, 30 * MM, 15 * MM)
    assert_inside(pdf.page(2), 30 * MM, 15 * MM, 10 * MM, 15 * MM)
    assert pdf.page(1).label("1").box.left == pytest.approx(10 * MM, abs=1.5)
    assert pdf.page(2).label("2").box.right == pytest.approx(200 * MM, abs=1.5)
