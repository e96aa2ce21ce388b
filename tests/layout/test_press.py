"""What reaches the press: the order of pages, inks and barcodes, and what a build says that it left out."""

import re

import numpy as np
import pikepdf
import pytest
from PIL import Image

from printmaze.layout.isbn import ean_of
from tests.layout.jobs import BLACK, INCH, LONG_TITLE, box_of, pages_of, refusal, tiny
from tests.layout.test_printers import bare
from tests.measure import Box, opened

ODD_DIGITS = [
    "0001101",
    "0011001",
    "0010011",
    "0111101",
    "0100011",
    "0110001",
    "0101111",
    "0111011",
    "0110111",
    "0001011",
]


def notes(built):
    return "\n".join(built.result.notes)


@pytest.mark.parametrize("count", [32, 33])
@pytest.mark.parametrize(("printer", "language"), [("ingramspark", "he"), ("lulu", "ar"), ("kdp", "he")])
def test_a_right_to_left_book_is_bound_on_its_gutter(build, printer, language, count):
    page = {"margins": {"inner": "1in", "outer": "0.5in"}}
    built = build(bare(printer, count, page) | {"language": language, "answers": "end"})
    pdf, backward = opened(built), printer != "kdp"
    total, puzzles = len(pdf.pages), pages_of(built, "puzzle")

    def folio(number):
        return total + 1 - number if backward else number

    assert total % 2 == 0
    assert puzzles == sorted(puzzles, reverse=backward)
    assert folio(puzzles[0]) == (3 if printer == "ingramspark" else 1)
    assert pdf.pages[-1].blank or printer != "ingramspark"
    assert ("/Direction" in pdf.objects.Root.get("/ViewerPreferences", {})) != backward
    for maze in built.mazes[:2] + built.mazes[-2:]:
        page = pdf.page(maze["puzzle"]["page"])
        assert min(page.labels, key=lambda label: label.box.bottom).text == str(folio(page.number))
        assert str(folio(maze["answer"]["page"])) in re.findall(r"\d+", page.text)
        assert page.ink_box().grown(1).holds(box_of(maze["puzzle"]))
        left, _, right, _ = page.margins()
        bound_on_left = page.number % 2 == backward
        inner, outer = (left, right) if bound_on_left else (right, left)
        assert inner >= INCH - 0.5 and outer < 0.6 * INCH


def scanned(row):
    """The digits of the EAN-13 that a row of pixels crosses, and the width of its narrowest bar."""
    dark = np.flatnonzero(row < 128)
    module = (dark[-1] + 1 - dark[0]) / 95
    assert min(dark[0], len(row) - dark[-1]) >= 11 * module, "quiet zones"
    bits = "".join(str(int(row[int(dark[0] + (at + 0.5) * module)] < 128)) for at in range(95))
    assert (bits[:3], bits[45:50], bits[92:]) == ("101", "01010", "101")
    right = [code.translate(str.maketrans("01", "10")) for code in ODD_DIGITS]
    even = [code[::-1] for code in right]
    codes = re.findall("." * 7, bits[3:45] + bits[50:92])
    assert [code in even for code in codes[:6]] == [False, True, True, False, True, False], "a leading 9"
    digits = [(ODD_DIGITS + even).index(code) % 10 for code in codes[:6]] + [*map(right.index, codes[6:])]
    return "9" + "".join(map(str, digits)), module


@pytest.mark.parametrize(
    ("isbn", "ean", "language"),
    [("978-1-4028-9462-6", "9781402894626", "en"), ("ISBN 0-8044-2957-X", "9780804429573", "he")],
)
def test_lulus_cover_has_a_barcode_that_scans(build, isbn, ean, language):
    built = build(bare("lulu", 32, isbn=isbn, cover=True) | {"language": language})
    page = opened(built, "cover").page(1)
    left = (5.625 - 3.622) * INCH if language == "en" else page.width - 5.625 * INCH
    area = Box(left, 0.625 * INCH, left + 3.622 * INCH, 1.885 * INCH)
    pixels = page.pixels(8, area)
    digits, module = scanned(pixels[len(pixels) // 2])
    assert digits == ean
    assert module / 8 / INCH * 25.4 == pytest.approx(0.33, abs=0.005)
    assert min(pixels[0].min(), pixels[-1].min()) == 255
    labels = [label for label in page.labels if area.holds(label.box)]
    assert "".join(label.text for label in labels) == f"ISBN {ean}{ean}"
    assert {label.color for label in labels} == {BLACK} and BLACK in page.fills
    assert "ISBN" not in notes(built)


@pytest.mark.parametrize(
    "text", ["9780306406157", "ISBN-13: 978‑0‑306‑40615‑7", "isbn 0 306 40615 2", "0306406152 (paperback)"]
)
def test_an_isbn_is_read_however_it_is_written(text):
    assert ean_of(text) == "9780306406157"


@pytest.mark.parametrize(
    "isbn", ["12345", "978-0-306-40615-8", "0-306-40615-3", "4006381333931", "0X06406152", "soon"]
)
def test_what_is_no_isbn_is_said_so_and_gets_no_barcode(build, isbn):
    built = build(bare("lulu", 32, front=["copyright"], isbn=isbn, cover=True))
    assert f"{isbn} is no ISBN" in notes(built)
    assert "ISBN" not in opened(built, "cover").page(1).text


@pytest.mark.parametrize("verb", ["build", "check"])
def test_the_command_says_what_is_no_isbn(command, tmp_path, verb):
    (tmp_path / "job.yaml").write_text('seed: 1\nbook: {isbn: "12345"}\nmazes: {size: 5x5}')
    result = command(verb, "job.yaml")
    assert result.exit_code == 0
    assert "12345 is no ISBN" in result.stdout + result.stderr


@pytest.mark.parametrize(("size", "known"), [("a5", True), ("4.25x6.875in", True), ("8x10in", False)])
def test_a_trim_that_lulu_may_not_offer_builds_with_a_note(build, size, known):
    assert ("not among the trims" in notes(build(bare("lulu", 32, {"size": size})))) != known


def test_kdps_colour_stocks_have_their_own_page_counts(build):
    assert "from 72 to 600" in refusal(build, bare("kdp", 70, stock="standard-color"))
    assert "from 24 to 590" in refusal(build, bare("kdp", 2, {"size": "a4"}, stock="color"))
    built = build(bare("kdp", 72, stock="standard-color") | {"style": {"wall_color": "red"}})
    assert (1, 0, 0) in opened(built).page(1).colors
    assert not notes(built)


@pytest.mark.parametrize("color", ["gold", "navy", "#200008"])
def test_ingramspark_gets_cmyk_within_its_ink_limit(build, tmp_path, color):
    noise = np.random.default_rng(1).integers(0, 256, (300, 300, 3), np.uint8)
    Image.fromarray(noise).save(tmp_path / "logo.jpg")
    cover = {"color": color, "spine": "0.2in"}
    job = bare("ingramspark", 18, {"logo": "logo.jpg"}, stock="color", cover=cover)
    built = build(job | {"title": "T", "style": {"wall_color": ["black", color]}})
    inside, outside = opened(built), opened(built, "cover")
    for page in (inside.page(1), inside.page(2), outside.page(1)):
        assert page.spaces == {"DeviceGray", "DeviceCMYK"}
        assert all(sum(inks) <= 2.4 for inks in page.colors)
    assert {stroke.color for stroke in inside.page(1).strokes} == {BLACK}
    assert all(len(label.color) == 1 for label in inside.page(1).labels)
    streams = (one for one in inside.objects.objects if isinstance(one, pikepdf.Stream))
    [image] = (one for one in streams if one.get("/Subtype") == "/Image")
    assert 200 < np.frombuffer(image.read_bytes(), np.uint8).reshape(-1, 4).sum(1).max() / 2.55 <= 240


@pytest.mark.parametrize("color", [(255, 215, 0), (20, 40, 100), (46, 139, 87), (200, 150, 120)])
def test_a_colour_in_cmyk_looks_like_itself_as_paint_and_as_an_image(build, tmp_path, color):
    Image.new("RGB", (300, 300), color).save(tmp_path / "logo.png")
    cover = {"color": f"#{bytes(color).hex()}", "spine": "0.2in"}
    built = build(bare("ingramspark", 18, {"logo": "logo.png"}, stock="color", cover=cover))
    page = opened(built).page(1)
    assert page.pixels(1, page.images[0].box, color=True)[5, 5, :3].tolist() == pytest.approx(color, abs=28)
    strip = opened(built, "cover").page(1).pixels(1, Box(0, 0, 800, 20), color=True)[..., :3]
    assert np.median(strip, (0, 1)) == pytest.approx(color, abs=28)


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        ({"style": {"wall_color": "navy"}}, True),
        ({"page": {"logo": "red.png"}}, True),
        ({"page": {"logo": "grey.png"}}, False),
        ({"book": {"printer": "kdp", "cover": {"color": "red"}}}, False),
    ],
)
def test_colours_that_black_ink_drops_are_said_so(build, tmp_path, edit, said):
    for name in ("red", "grey"):
        Image.new("RGB", (300, 300), name).save(tmp_path / f"{name}.png")
    assert ("printed as greys" in notes(build(bare("kdp", 24) | edit))) == said


@pytest.mark.parametrize(
    ("pages", "spine", "title", "note"),
    [
        (46, "0.3in", "T", "the spine has no text: IngramSpark allows it from 48 pages.*"),
        (48, "0.15in", "T", "the spine has no text: at 0.15in .*"),
        (48, "0.3in", LONG_TITLE[:170], "the spine has the title alone.*"),
        (48, "0.3in", "T", ""),
    ],
    ids=["thin", "narrow", "long", "fits"],
)
def test_what_the_spine_leaves_out_is_said(build, pages, spine, title, note):
    job = bare("ingramspark", pages - 1, cover={"spine": spine}) | {"title": title, "author": "Émile Grey"}
    assert re.fullmatch(note, notes(build(job)))


def test_hard_keys_of_two_grids_share_pages(build):
    mazes = {"count": 8, "difficulty": "hard", "grid": ["square", "circular"]}
    built = build({"book": True, "page": {"size": "8.5x11in"}, "mazes": mazes})
    assert len(set(pages_of(built, "answer"))) == 2


def test_one_awkward_maze_leaves_the_other_keys_together(build):
    built = build(
        {
            "book": True,
            "mazes": {"count": 19, "size": ["5x5"] * 9 + ["70x90"] + ["5x5"] * 9, "corridor": "2mm"},
        }
    )
    first, *_ = keys = pages_of(built, "answer")
    assert keys == [first] * 9 + [first + 1] + [first + 2] * 9


def test_keys_of_sections_run_on_only_where_that_saves_paper(build):
    def headings(*counts):
        built = build({"book": True, "sections": [tiny(count, title=f"S{count}") for count in counts]})
        return [opened(built).page(page).lines[0] for page in sorted(set(pages_of(built, "answer")))]

    assert headings(2, 3, 4) == ["Answers"]
    assert headings(7, 8) == ["Answers · S7", "Answers · S8"]


def test_keys_spread_out_where_sharing_would_leave_a_book_too_thin(build):
    def book(count):
        return build({"book": {"printer": "kdp", "front": []}, "sections": [tiny(2)] * count})

    thin, thick = book(7), book(11)
    assert (thin.pages, len(set(pages_of(thin, "answer")))) == (24, 7)
    assert len(set(pages_of(thick, "answer"))) == 3
