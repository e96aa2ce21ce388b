"""The page plan comes from the job alone, and any one page from only its own mazes."""

import io
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from printmaze import JobError
from printmaze.building.edition import edition_of
from printmaze.job.load import load
from printmaze.output.png import is_grey, to_png
from printmaze.output.svg import to_svg
from printmaze.puzzles.kinds import kind
from tests.pdfs import ROOT

BOOK = ROOT / "configs" / "puzzle-book.yaml"
JOBS = {
    "book": {"book": {"cover": True}, "sections": [{"title": "One", "count": 3}, {"count": 2, "size": 9}]},
    "class": {"roster": ["Ada", "Ben"], "mazes": {"count": 2, "age": 7, "trail": "counting"}},
    "repeats": {"mazes": {"count": 40, "size": 3, "per_page": 12}},
    "booklet": {
        "page": {"size": "a5", "footer": "{level}"},
        "book": {"booklet": True},
        "mazes": {"count": 3},
    },
}


@pytest.fixture
def carved(monkeypatch):
    calls, maze_for = [], kind.maze_for
    monkeypatch.setattr(kind, "maze_for", lambda *given: calls.append(given) or maze_for(*given))
    return calls


def greys(page):
    return page.render(scale=0.6, grayscale=True).to_numpy()


@pytest.mark.parametrize("name", JOBS)
def test_a_page_made_alone_is_the_page_of_the_whole_build(build, name):
    built, [task] = build(JOBS[name]), load(JOBS[name] | {"seed": 1})
    for path, pages in edition_of(task).files.items():
        whole = built.document(path.name.replace(task.output.stem, built.path.stem))
        assert len(whole) == len(pages)
        for number in range(1, len(pages) + 1):
            fresh = edition_of(task)
            [alone] = pypdfium2.PdfDocument(fresh.excerpt(path, [fresh.page(path, number)]))
            assert np.array_equal(greys(alone), greys(whole[number - 1])), (path, number)


def test_a_book_is_planned_with_nothing_carved_and_a_page_carves_only_its_own(carved):
    [task] = load(BOOK)
    edition = edition_of(task)
    assert len(edition.files[task.output]) > 100
    assert not carved
    edition.page(task.output, 74)
    assert len(carved) == 1
    edition.page(task.output, 130)
    assert len(carved) == 1 + 4


def test_a_page_comes_as_svg_and_png_too():
    [task] = load(BOOK)
    edition = edition_of(task)
    page = edition.page(task.output, 12)
    svg = ElementTree.fromstring(to_svg(page))
    assert svg.get("viewBox") == "0 0 612.00 792.00"
    assert any(path.get("aria-label") == "Maze 3" for path in svg.iter())
    png = to_png(edition.excerpt(task.output, [page]), is_grey(page), dpi=72)
    assert Image.open(io.BytesIO(png)).size == (612, 792)


@pytest.mark.parametrize(("number", "message"), [(5, "not that many"), (0, "no page 0"), (99, "no page 99")])
def test_a_page_that_cannot_be_made_says_so_each_time(number, message):
    [task] = load({"mazes": {"count": 5, "size": 2}})
    edition = edition_of(task)
    for _ in range(2):
        with pytest.raises(JobError, match=message):
            edition.page(task.output, number)
