"""The keys of `page`, `style` and `answers`."""

import re
from collections import Counter

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from tests.layout.jobs import (
    BLACK,
    LONG_TITLE,
    SENTENCE,
    assert_apart,
    assert_inside,
    box_of,
    pages_of,
    refusal,
    tiny,
)
from tests.measure import opened
from tests.pdfs import MM


@pytest.fixture
def pages(build):
    return lambda **job: opened(build({"mazes": tiny()} | job)).pages


@pytest.mark.parametrize(
    ("page", "size"),
    [
        ({}, (210 * MM, 297 * MM)),
        ({"size": "letter"}, (612, 792)),
        ({"size": "a5", "orientation": "landscape"}, (210 * MM, 148 * MM)),
        ({"size": "9x6in"}, (648, 432)),
        ({"size": "9x6in", "orientation": "portrait"}, (432, 648)),
    ],
)
def test_size_and_orientation(pages, page, size):
    assert all((own.width, own.height) == pytest.approx(size, abs=0.01) for own in pages(page=page))


@pytest.mark.parametrize(("sides", "second"), [(1, (40, 10)), (2, (10, 40))])
def test_the_page_is_filled_to_each_margin(pages, sides, second):
    margins = {"top": "20mm", "bottom": "30mm", "inner": "40mm", "outer": "10mm"}
    both = pages(page={"margins": margins, "sides": sides}, mazes=tiny(2), answers="none")
    for page, (left, right) in zip(both, [(40, 10), second], strict=True):
        spare = np.array(page.margins()) - np.array([left, 30, right, 20]) * MM
        assert spare.min() >= 0
        assert spare.max() < 6


def test_header_byline_fields_and_footer_run_down_the_page(pages):
    page = {"footer": "Foot", "fields": ["name", "date", "class", "time", "Score"]}
    mazes = tiny(instructions="Use a pencil.")
    first, _ = pages(title="Title", subtitle="Sub", author="Pat", page=page, mazes=mazes, first_number=1)
    lines = [label.text for label in sorted(first.labels, key=lambda label: -round(label.box.bottom))]
    code = lines.pop(lines.index("Maze 1") + 1)
    assert re.fullmatch(r"\w{4}", code)
    fields = ["Name", "Date", "Class", "Time", "Score"]
    assert lines == ["Title", "Sub · Pat", *fields, "Maze 1", "Use a pencil.", "1", "Foot"]
    assert len(first.strokes) == len(fields) + 1


@pytest.mark.parametrize(("header", "lines"), [("Head", ["Head"]), ("none", [])])
def test_a_header_replaces_the_title(build, header, lines):
    built = build(f"title: Title\npage: {{header: {header}}}\nmazes: {{size: 5, label: none}}\nanswers: none")
    assert opened(built).page(1).lines[:-1] == lines


@pytest.mark.parametrize(
    ("count", "page", "shown"),
    [(1, {}, False), (2, {}, True), (1, {"numbers": True}, True), (2, {"numbers": False}, False)],
)
def test_page_numbers(pages, count, page, shown):
    assert ("1" in pages(page=page, mazes=tiny(count), answers="none")[0].lines) == shown


def test_a_logo_stands_in_the_corner_clear_of_the_title(pages, tmp_path):
    Image.new("RGB", (80, 40), "blue").save(tmp_path / "logo.png")
    page = pages(title=LONG_TITLE, page={"logo": "logo.png"})[0]
    [logo] = page.images
    assert (page.width - logo.box.right, page.height - logo.box.top) == pytest.approx([15 * MM] * 2, abs=1.5)
    assert_apart(page, [logo.box])


def test_placeholders_are_filled_once(build):
    every = "{title}|{section}|{number}|{difficulty}|{level}|{algorithm}|{name}|{other}"
    section = {
        "title": "{number}",
        "difficulty": "easy",
        "algorithm": "prim",
        "label": "L" + every,
        "instructions": "I" + every,
    }
    page = {"header": "H{page}" + every, "footer": "F{page}" + every}
    built = build({"title": "T", "roster": ["Ada"], "first_number": 7, "page": page, "sections": [section]})
    filled = f"T|{{number}}|7|Easy|{built.result.mazes[0].level:.1f}|prim|Ada|{{other}}"
    assert {start + filled for start in ("L", "I", "H1", "F1")} <= set(opened(built).page(1).lines)


@pytest.mark.parametrize(
    ("page", "mazes", "style"),
    [
        ({"size": "a5"}, tiny(6, per_page=6, ends=["left-right", "corners", "farthest"]), {"start": "word"}),
        ({"orientation": "landscape"}, tiny(3, per_page="3x1", grid=["hex", "circular", "triangle"]), {}),
        (
            {"margins": "5mm"},
            tiny(2, ends="left-right"),
            {"start": "mouse", "finish": "cheese", "walls": "tubes"},
        ),
        ({"size": "letter"}, tiny(2, per_page=2), {"text_size": "16pt", "finish": "word"}),
        ({"size": "4x6in"}, tiny(1), {"wall_width": "8pt", "solution_width": "4pt", "start": "dot"}),
        ({"size": "a3"}, tiny(20, per_page=20), {"walls": "rounded"}),
    ],
)
def test_nothing_overlaps_or_leaves_the_margins(build, page, mazes, style):
    page = page | {"fields": ["name", "date", "class"], "footer": SENTENCE, "logo": "owl"}
    mazes = mazes | {"instructions": "Find the way out."}
    built = build({"title": "Ångström jig", "page": page, "mazes": mazes, "style": style})
    for own in opened(built).pages:
        assert_inside(own, 5 * MM if "margins" in page else 15 * MM)
        spots = (maze[role] for maze in built.mazes for role in ("puzzle", "answer"))
        boxes = [box_of(spot) for spot in spots if spot["page"] == own.number]
        assert_apart(own, boxes)
        assert not any(box.meets(other) for index, box in enumerate(boxes) for other in boxes[:index])
        assert own.smallest_type >= (16 if "text_size" in style else 7)


def test_each_wall_style_and_marker_looks_different(pages, tmp_path):
    Image.new("RGB", (40, 40), "blue").save(tmp_path / "me.png")
    markers = ("dot", "word", "none", "mouse", "🚀", "me.png")
    styles = [
        {},
        {"walls": "rounded"},
        {"walls": "tubes"},
        *({end: kind} for end in ("start", "finish") for kind in markers),
    ]
    looks = {pages(style=style, answers="none")[0].pixels(0.5).tobytes() for style in styles}
    assert len(looks) == len(styles)


@pytest.mark.parametrize("walls", ["lines", "rounded", "tubes"])
def test_wall_width_and_colour(pages, walls):
    page = pages(style={"walls": walls, "wall_width": "2pt", "wall_color": "#ff0000"})[0]
    assert page.thinnest_stroke == pytest.approx(2, abs=0.01)
    assert page.strokes[0].color == (1, 0, 0)


def test_default_walls_suit_the_corridor_and_are_pure_black(pages):
    (wide, _), (fine, key) = (pages(mazes=tiny(size=size)) for size in ("5x5", "65x85"))
    assert wide.thinnest_stroke > 2 * fine.thinnest_stroke
    assert min(fine.thinnest_stroke, key.thinnest_stroke) >= 0.75
    assert wide.spaces == key.spaces == {"DeviceGray"}


@pytest.mark.parametrize(
    ("style", "color", "dashed"),
    [
        ({}, BLACK, False),
        ({"solution": "dashed"}, BLACK, True),
        ({"solution_color": "blue"}, (0, 0, 1), False),
    ],
)
def test_the_solutions_line(pages, style, color, dashed):
    line = pages(style=style | {"solution_width": "3pt"})[1].strokes[0]
    assert (round(line.width, 2), line.color, line.dashed) == (3, color, dashed)


@pytest.mark.parametrize(
    ("level", "stars", "dark"), [(1, True, 1), (4, True, 2), (6, True, 3), (4, False, 0)]
)
def test_stars_show_half_the_level(pages, level, stars, dark):
    [page] = pages(mazes={"difficulty": level}, style={"stars": stars}, answers="none", first_number=1)
    row = page.label("Maze 1").box.grown(3)._replace(left=page.width / 2, right=page.width)
    assert ndimage.label(page.pixels(3, row) < 40)[1] == dark


def test_all_type_scales_with_text_size(pages):
    usual, large = (pages(title="T", style={"text_size": size})[0] for size in ("7pt", "14pt"))
    assert [label.size for label in large.labels] == [2 * label.size for label in usual.labels]
    assert len({label.size for label in usual.labels}) <= 3


def test_lists_of_styles_rotate_from_the_start_of_each_section(pages):
    own = pages(style={"wall_color": ["red", "blue"]}, sections=[tiny(3), tiny(1)], answers="none")
    assert [page.strokes[0].color for page in own] == [(1, 0, 0), (0, 0, 1), (1, 0, 0), (1, 0, 0)]


@pytest.mark.parametrize(
    ("place", "sides", "puzzles", "keys"),
    [
        ("end", 1, [1, 2, 3], [4, 4, 4]),
        ("section", 1, [1, 2, 4], [3, 3, 5]),
        ("next", 1, [1, 3, 5], [2, 4, 6]),
        ("separate", 1, [1, 2, 3], [1, 1, 1]),
        ("end", 2, [1, 2, 3], [5, 5, 5]),
        ("section", 2, [1, 2, 5], [3, 3, 7]),
        ("next", 2, [1, 5, 9], [3, 7, 11]),
    ],
)
def test_keys_go_in_their_place_with_the_puzzles_label_page_and_code(build, place, sides, puzzles, keys):
    built = build({"sections": [tiny(2), tiny(1)], "answers": place, "page": {"sides": sides}})
    assert (pages_of(built, "puzzle"), pages_of(built, "answer")) == (puzzles, keys)
    pdf, answers = opened(built), opened(built, "answers" if place == "separate" else "")
    codes = [pdf.page(number).lines[-1] for number in puzzles]
    assert len(set(codes)) == 3
    for number, (puzzle, key, code) in enumerate(zip(puzzles, keys, codes, strict=True), 1):
        assert f"Maze {number} Page {puzzle} · {code}" in answers.page(key).text


@pytest.mark.parametrize("place", ["none", "separate"])
def test_a_puzzle_file_holds_no_solution_drawn_or_hidden(build, place):
    mazes = tiny(3, ends=["top-bottom", "none", "center"])
    pdf = opened(build({"mazes": mazes, "answers": place, "style": {"stars": False}}))
    assert [[stroke.color for stroke in page.strokes] for page in pdf.pages] == [[BLACK]] * 3
    forms = {thing.objgen for thing in pdf.objects.objects if hasattr(thing, "get") and thing.get("/BBox")}
    drawn = {
        page.Resources.XObject[name.decode()].objgen
        for page in pdf.objects.pages
        for name in re.findall(rb"(/\S+) Do", page.Contents.read_bytes())
    }
    assert forms == drawn


@pytest.mark.parametrize(("per_page", "counts"), [(1, [1] * 7), (4, [4, 3]), ("3x2", [6, 1]), ("auto", [7])])
def test_keys_a_page(build, per_page, counts):
    built = build({"mazes": tiny(7), "answers": {"per_page": per_page}})
    assert list(Counter(pages_of(built, "answer")).values()) == counts


@pytest.mark.parametrize(
    ("size", "keys", "job", "least"),
    [
        (42, {}, {}, 1.5),
        (22, {}, {"style": {"walls": "tubes"}}, 3),
        (22, {}, {"answers": {"show": "arrows"}}, 3),
        (12, {"corridor": "12mm"}, {}, 6),
    ],
)
def test_auto_puts_as_many_keys_on_a_page_as_stay_readable(build, size, keys, job, least):
    def layout(per_page, size=size):
        answers = job.get("answers", {}) | {"per_page": per_page}
        built = build(job | {"mazes": tiny(9, size=size, **keys), "answers": answers})
        most = max(Counter(pages_of(built, "answer")).values())
        return most, box_of(built.mazes[0]["answer"]).width / size / MM

    count, corridor = layout("auto")
    assert count == 4
    assert corridor >= least > max(layout(more)[1] for more in ("2x3", "3x2"))
    assert layout("auto", size * 2 // 3)[0] == 9


def test_arrows_mark_every_cell_and_a_path_does_not(build):
    def marks(show):
        built = build({"mazes": tiny(), "answers": {"show": show}, "style": {"solution_color": "red"}})
        pixels = opened(built).page(2).pixels(1, color=True).astype(int)
        return ndimage.label(pixels[..., 0] - pixels[..., 1] > 100)[1]

    assert (marks("path"), marks("arrows")) == (1, 24)  # all but the finish


@pytest.mark.parametrize(
    ("job", "message"),
    [
        ({"page": {"margins": "11cm"}}, r"use margins of \d+mm or less"),
        ({"style": {"wall_width": "20pt"}, "mazes": tiny(size=30)}, "wall_width: 0.75pt"),
        ({"style": {"solution_width": "20pt"}, "mazes": tiny(size=30)}, "solution_width: 0.75pt"),
        ({"answers": {"per_page": 49}, "mazes": tiny(size=60)}, "per_page: 9"),
        ({"answers": {"show": "path"}, "mazes": tiny(ends="none")}, "use show: arrows"),
    ],
)
def test_a_page_that_cannot_be_read_is_refused(build, job, message):
    assert re.search(message, refusal(build, {"mazes": tiny()} | job))


@pytest.mark.parametrize(
    ("size", "keys", "said"),
    [
        ("2x2in", {"mazes": tiny(16, per_page=16)}, "maze 1: the page leaves no room for a maze"),
        ("3x3in", {"book": {"copyright": "word " * 390}}, "no room for the text 'word word"),
        ("101x20in", {"book": {"booklet": True}}, "two pages wide, and may be at most 200in"),
    ],
)
def test_what_a_page_cannot_hold_is_refused(build, size, keys, said):
    assert said in refusal(build, {"page": {"size": size}, "mazes": tiny()} | keys)
