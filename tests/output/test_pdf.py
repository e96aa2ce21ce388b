"""What a PDF holds besides its look."""

import pickle
import weakref
from pathlib import Path

import pikepdf
import pytest
from PIL import Image
from reportlab import rl_config

from printmaze.graphics.images import Bitmap
from printmaze.graphics.marks import Color, Document, Group, Ink, Page, Photo, Text
from printmaze.graphics.paths import polygon
from printmaze.graphics.text import typeface
from printmaze.output.pdf import to_pdf
from printmaze.output.pdf_paths import deflated
from tests.measure import Pdf

TRIANGLE = polygon(0, 1, 1j)
PAGE = Page(200, 100, [Ink(TRIANGLE, 10 + 10j, 20), Text(typeface().line("Maze"), 50 + 50j, 12)])


@pytest.fixture
def written(tmp_path):
    def write(*pages, **options):
        (tmp_path / "out.pdf").write_bytes(to_pdf(Document(pages, **options)))
        pdf = Pdf(tmp_path / "out.pdf")
        assert pdf.problems == []
        return pdf

    return write


def streams(pdf, subtype):
    found = [thing for thing in pdf.objects.objects if isinstance(thing, pikepdf.Stream)]
    return [stream for stream in found if stream.get("/Subtype") == subtype]


def photo(name):
    return Photo(Bitmap(Image.new("RGB", (30, 20), "red"), Path(name)), 10 + 20j, 60, 40)


def test_every_page_has_a_trim_box_and_only_bleeding_ones_a_bleed_box(written):
    pages = written(PAGE._replace(bleed=(1, 2, 3, 4)), Page(300, 400, [])).pages
    assert [page.trim_box for page in pages] == [(1, 4, 197, 98), (0, 0, 300, 400)]
    assert [page.bleed_box for page in pages] == [(0, 0, 200, 100), None]
    assert pages[1].blank


def test_metadata_is_only_what_was_given(written):
    assert written(PAGE).metadata == {}
    assert written(PAGE, author="מ (x)").metadata == {"Author": "מ (x)"}


def test_language_direction_and_bookmarks(written):
    named = PAGE._replace(bookmark="מבוך (1)")
    pdf = written(named, PAGE, named, language="he", right_to_left=True)
    assert (pdf.objects.Root.Lang, pdf.objects.Root.ViewerPreferences.Direction) == ("he", "/R2L")
    assert pdf.bookmarks == [("מבוך (1)", 1), ("מבוך (1)", 3)]
    assert not {"/ViewerPreferences", "/Outlines"} & set(written(PAGE).objects.Root.keys())


def test_no_helvetica_no_ascii85_and_no_switch_left_changed():
    marks = [*PAGE.marks, photo("a.png"), photo("a.jpg")]
    content = to_pdf(Document([Page(200, 100, [Group(marks), Group(marks)])]))
    assert b"Helvetica" not in content
    assert b"ASCII85" not in content
    assert rl_config.useA85


def test_black_is_grey_ink(written):
    assert written(PAGE).page(1).spaces == {"DeviceGray"}


@pytest.mark.parametrize(("name", "coding"), [("a.png", "/FlateDecode"), ("a.jpg", "/DCTDecode")])
@pytest.mark.parametrize(("grey", "space"), [(False, "DeviceRGB"), (True, "DeviceGray")])
def test_an_image_is_stored_once(written, name, coding, grey, space):
    page = Page(200, 100, [photo(name)])
    pdf = written(page, page, ink="grey" if grey else "rgb")
    [image] = streams(pdf, "/Image")
    assert list(image.Filter) == [coding]
    for page in pdf.pages:
        assert (page.images, page.spaces) == ([(36, (10, 40, 70, 80))], {space})


def test_repeated_marks_are_one_form_with_their_own_colours_and_fonts(written):
    picture = [Ink(TRIANGLE, 0j, 1, Color(1, 0, 0)), Text(typeface().line("Hi"), 1j, 0.5, Color(0, 0, 1))]
    pdf = written(*[Page(200, 100, [Group(picture, 10 + 10j, size)]) for size in (20, 30, 40)])
    assert len(streams(pdf, "/Form")) == 2, "the triangle and the picture"
    assert [page.label("Hi").size for page in pdf.pages] == [10, 15, 20]
    assert all(page.colors == {(1, 0, 0), (0, 0, 1)} and all(page.fonts.values()) for page in pdf.pages)


def test_pages_are_not_kept_nor_mistaken_for_earlier_ones(tmp_path):
    paths = []

    def pages():
        for number in range(1, 9):
            assert not any(path() for path in paths[:-1])
            marks = [Ink(polygon(0, number, number * 1j), 0j, 10)]
            paths.append(weakref.ref(marks[0].path))
            yield Page(100, 100, [Group(marks), Group(marks)])

    (tmp_path / "out.pdf").write_bytes(to_pdf(Document(pages())))
    widths = [page.ink_box().width for page in Pdf(tmp_path / "out.pdf").pages]
    assert widths == pytest.approx(range(10, 90, 10), abs=1)


def test_the_bytes_owe_nothing_to_workers_or_the_date(monkeypatch):
    alone = to_pdf(Document([PAGE, PAGE]))
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "5")
    copy, ready = pickle.loads(pickle.dumps((TRIANGLE, deflated([TRIANGLE]))))
    assert copy in ready
    copied = PAGE._replace(marks=[PAGE.marks[0]._replace(path=copy), PAGE.marks[1]])
    assert to_pdf(Document(iter([PAGE, copied])), ready) == alone


def test_different_files_have_different_ids(written):
    moved, reshaped = Ink(TRIANGLE, 1j, 9), Ink(polygon(0, 1, 2j), 0j, 9)
    pdfs = [written(Page(99, 99, [ink])) for ink in (Ink(TRIANGLE, 0j, 9), moved, reshaped)]
    assert len({bytes(pdf.objects.trailer.ID[0]) for pdf in pdfs}) == 3
