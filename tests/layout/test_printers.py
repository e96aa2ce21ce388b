import re
from itertools import groupby

import pytest
from PIL import Image

from printmaze.printers import PRINTERS
from tests.layout.jobs import BLACK, INCH, WHITE, assert_inside, refusal, shapes_of, tiny
from tests.measure import opened

MIXED = [
    tiny(2, title="Woven", size="14x14", weave="20%"),
    tiny(2, title="Fine", size="36x44", style={"solution": "dashed", "wall_color": "navy"}),
    tiny(2, title="Closed", size="12x12", ends="none"),
    tiny(2, title="Round", grid="circular", style={"walls": "tubes", "start": "word", "finish": "cheese"}),
    tiny(2, title="Sums", size="7x7", trail="sums"),
    tiny(40, title="Many", per_page=4),
]


def bare(printer, pages, page=None, **book):
    """A book with a puzzle on each of its pages."""
    book = {"printer": printer, "front": []} | book
    return {"book": book, "answers": "none", "page": {"size": "6x9in"} | (page or {}), "mazes": tiny(pages)}


@pytest.mark.parametrize(
    ("printer", "inner", "other", "grey"),
    [("kdp", 0.375, 0.25, 0.1), ("ingramspark", 0.5, 0.5, 0.1), ("lulu", 0.5, 0.5, 0.2)],
)
def test_a_mixed_book_at_the_least_margins_meets_every_rule(build, tmp_path, printer, inner, other, grey):
    Image.new("RGBA", (300, 300), (255, 0, 0, 128)).save(tmp_path / "logo.png")
    margins = dict.fromkeys(("top", "bottom", "outer"), f"{other}in") | {"inner": f"{inner}in"}
    page = {"size": "6x9in", "margins": margins, "logo": "logo.png", "footer": "gjpqy", "header": "ÉÅ"}
    pdf = opened(
        build({"title": "T", "author": "A", "book": {"printer": printer}, "page": page, "sections": MIXED})
    )
    for page in pdf.pages:
        left, right = (inner, other) if page.number % 2 else (other, inner)
        assert_inside(page, left * INCH, other * INCH, right * INCH, other * INCH)
        assert page.thinnest_stroke >= 0.75
        assert page.smallest_type >= 7
        assert all(page.fonts.values())
        assert page.spaces <= {"DeviceGray"}
        assert not page.transparent
        assert all(lightness <= 1 - grey for (lightness,) in page.colors - {WHITE})
        assert all(image.dpi >= 300 for image in page.images)
    assert len(pdf.pages) % 2 == 0
    assert max(len(list(run)) for blank, run in groupby(page.blank for page in pdf.pages) if blank) <= 2
    assert (pdf.bookmarks, pdf.metadata, pdf.problems, pdf.objects.is_encrypted) == ([], {}, [], False)
    assert not any("/Annots" in page for page in pdf.objects.pages)


@pytest.mark.parametrize(("count", "pages"), [(19, 20), (20, 22)])
def test_ingramspark_has_its_last_page_blank(build, count, pages):
    pdf = opened(build(bare("ingramspark", count)))
    assert (len(pdf.pages), pdf.pages[-1].blank) == (pages, True)


def test_colour_stock_keeps_colour_and_grey_black(build):
    page = opened(build(bare("kdp", 24, stock="color") | {"style": {"wall_color": "red"}})).page(1)
    assert {(1, 0, 0), BLACK} <= page.colors
    assert (0, 0, 0) not in page.colors


@pytest.mark.parametrize(
    ("printer", "steps"),
    [
        ("kdp", {150: 0.375, 152: 0.5, 300: 0.5, 302: 0.625, 500: 0.625, 502: 0.75, 700: 0.75, 702: 0.875}),
        ("lulu", {58: 0.5, 60: 0.625, 150: 0.625, 152: 1, 398: 1, 400: 1.125, 600: 1.125, 602: 1.25}),
        ("ingramspark", {18: 0.5, 1200: 0.5}),
    ],
)
def test_gutter_steps(printer, steps):
    assert {pages: PRINTERS[printer].gutter(pages) for pages in steps} == steps


@pytest.mark.parametrize(
    ("printer", "step", "before", "after"), [("kdp", 300, 15 / 25.4, 0.625), ("lulu", 150, 0.625, 1)]
)
def test_crossing_a_gutter_step_moves_the_ink_and_keeps_the_mazes(build, printer, step, before, after):
    thin, thick = (build(bare(printer, pages)) for pages in (step, step + 2))
    for built, inner in ((thin, before), (thick, after)):
        pdf = opened(built)
        for gutter in (pdf.page(1).margins().left, pdf.page(step).margins().right):
            assert inner * INCH <= gutter < inner * INCH + 2.4
    assert shapes_of(thick)[:step] == shapes_of(thin)


def test_a_margin_that_was_enough_is_refused_past_a_step(build):
    page = {"margins": {"inner": "0.375in"}}
    assert opened(build(bare("kdp", 150, page))).page(1).margins().left >= 0.375 * INCH
    assert "Inner margin: the printer needs at least 0.5in" in refusal(build, bare("kdp", 152, page))


@pytest.mark.parametrize(
    ("book", "keys", "answers", "least"),
    [
        ({"printer": "kdp"}, {}, "end", 24),
        ({"printer": "kdp", "blank_backs": True}, {}, "section", 24),
        ({"printer": "ingramspark"}, {"per_page": 4}, "end", 18),
        ({"printer": "lulu"}, {"per_page": 2}, "next", 32),
        ({"printer": "lulu"}, {}, "separate", 32),
    ],
)
def test_a_thin_book_is_told_exactly_how_many_mazes_to_add(build, tmp_path, book, keys, answers, least):
    def job(more):
        return {"book": book, "answers": answers, "sections": [tiny(1, title="A"), tiny(1 + more, **keys)]}

    message = refusal(build, job(0))
    assert not list(tmp_path.rglob("*.pdf"))
    more, total = map(int, re.search(r"add (\d+) more mazes? at the end, for (\d+) in all", message).groups())
    assert total == more + 2
    assert build(job(more)).pages >= least
    assert "add 1 more maze at" in refusal(build, job(more - 1))


def test_a_thick_book_is_told_how_many_mazes_to_keep(build):
    def job(count):
        return bare("kdp", count, {"size": "8.5x8.5in"}, stock="cream", blank_backs=True)

    assert re.search("from 24 to 550.*keep the first 275 of the 280", refusal(build, job(280)))
    assert build(job(275)).pages == 550


@pytest.mark.parametrize(
    ("trim", "white", "cream"),
    [((6, 9), 828, 776), ((8.25, 6), 800, 750), ((8.5, 11), 590, 550), ((210 / 25.4, 297 / 25.4), 780, 730)],
)
def test_most_pages_follow_trim_and_stock(trim, white, cream):
    assert PRINTERS["kdp"].offers(trim)
    assert [PRINTERS["kdp"].most_pages_for(trim, stock) for stock in ("white", "cream")] == [white, cream]


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ({"page": {"size": "a3"}}, "Trim: .* 4 to 8.5in wide .* such as 8.5x11in"),
        ({"page": {"orientation": "landscape"}}, "Trim: .* has 11x8.5in"),
        ({"page": {"margins": {"top": "0.2in"}}}, "Other margins: .* 0.25in.* has 0.2in; widen"),
        ({"page": {"sides": 1}}, "use book.blank_backs"),
        ({"style": {"wall_width": "0.5pt"}}, "Thinnest line: .* 0.75pt.* 0.50pt"),
        ({"style": {"wall_width": "0.5pt", "walls": "tubes"}}, "Thinnest line: .* 0.50pt"),
        ({"style": {"text_size": "5pt"}, "answers": "end"}, "Smallest type: .* use text_size: 7pt"),
        ({"style": {"wall_color": "ivory"}}, "Lightest grey: .* darker"),
        ({"book": {"printer": "kdp", "booklet": True}}, "use printer: home"),
        ({"roster": ["Ada"]}, "use printer: home"),
        ({"book": {"printer": "ingramspark", "cover": True}}, "no formula for the spine.*spine: 0.27in"),
        (
            {"book": {"printer": "kdp", "front": [{}, {}]}, "page": {"numbers": False}},
            "Blank pages: .* 4 in a row",
        ),
    ],
)
def test_a_broken_rule_is_refused_with_advice(build, tmp_path, edit, message):
    assert re.search(message, refusal(build, bare("kdp", 24) | edit))
    assert not list(tmp_path.rglob("*.pdf"))


@pytest.mark.parametrize(
    "book", [{"front": [{"image": "art.jpg"}]}, {"cover": {"image": "art.jpg"}}], ids=["page", "cover"]
)
def test_a_coarse_image_is_refused_with_a_size_that_works(build, tmp_path, book):
    job = bare("kdp", 24, {"size": "4x6in"}, **book)
    Image.new("L", (200, 150)).save(tmp_path / "art.jpg")
    size = re.search(r"dpi in art.jpg; use an image of at least (\d+)x(\d+) pixels", refusal(build, job))
    Image.new("L", tuple(map(int, size.groups()))).save(tmp_path / "art.jpg")
    [image] = opened(build(job), "cover" if "cover" in book else "").page(1).images
    assert 300 <= round(image.dpi, 1) < 302


def test_check_lists_each_rule_with_the_jobs_value(command, tmp_path):
    (tmp_path / "job.yaml").write_text("seed: 1\nbook: {printer: kdp}\nmazes: {count: 20, size: 5x5}")
    result = command("check", "job.yaml")
    assert result.exit_code == 0
    for rule in (
        "Trim.*8.5x11in",
        "Pages.*30",
        "Inner margin.*0.59",
        "Thinnest line",
        "Smallest type",
        "Blank pages",
    ):
        assert re.search(rule, result.stdout)
