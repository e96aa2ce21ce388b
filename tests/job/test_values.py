"""What a job's text is taken to mean."""

from operator import attrgetter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printmaze import JobError
from printmaze.job.load import load
from printmaze.job.values.pictures import Lettering
from printmaze.mazes.loops import Loops
from tests.job.reading import job_of, write
from tests.pdfs import MM

CLEAN = "title: Perché\npage:\n  size: a5\nmazes:\n  count: 2\n  difficulty: easy\n"


@pytest.mark.parametrize("title", ["No", "1:30", "3.10", "2027-01-02", "010", "None", "Q&A", "C# 100%"])
def test_text_is_printed_as_typed(build, title):
    assert title in build(f"title: {title}\nmazes: {{size: 3x3}}").text(1)


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ("title: none", "title", ""),
        ('title: "none"', "title", "none"),
        ('title: "Maze #1"', "title", "Maze #1"),
        ("title: Mazes # for Friday", "title", "Mazes"),
        ("title: Perche\u0301", "title", "Perché"),
        ("title:", "title", ""),
        ("seed: 010", "seed", "10"),
        ("seed: 0", "seed", "0"),
        ("seed: 12 #keep", "seed", "12"),
        ("seed: Friday", "seed", "Friday"),
        *((f"page: {{numbers: {off}}}", "page.numbers", False) for off in ("no", "off", "False")),
        ("page: {numbers: Yes}", "page.numbers", True),
        ("answers: no", "answers_place", "none"),
        ("answers: yes", "answers_place", "end"),
        ("answers: separate", "answers_place", "separate"),
        ("roster: [Ada]", "answers_place", "separate"),
        ("mazes:\n  count: 5 # five", "mazes.count", 5),
        ("mazes:\n  count: 5 #5 of them", "mazes.count", 5),
        ("mazes: #later", "mazes.count", None),
        ("mazes: {per_page: 2 x 3}", "mazes.per_page", (2, 3)),
        ("mazes: {algorithm: dfs}", "mazes.algorithm", ("backtracker",)),
        ("mazes: {grid: [hex, Square]}", "mazes.grid", ("hex", "square")),
        ("mazes: {size: auto}", "mazes.size", (None,)),
        ("mazes: {weave: 0}", "mazes.weave", (0,)),
        ("style: {background: none}", "style.background", (None,)),
        ("roster: none", "roster", ()),
        ("groups: none", "groups", {}),
        ("mazes: {size: 12}", "mazes.size", ((12, 12),)),
        ("mazes: {loops: [0, 3, 25%]}", "mazes.loops", (None, Loops(passages=3), Loops(share=0.25))),
        ("mazes: {shape: [star, cat, {text: ADA}]}", "mazes.shape", ("star", "🐈", Lettering("ADA"))),
        ("style: {start: [dot, 🐈, none]}", "style.start", ("dot", "🐈", None)),
        ('style: {wall_color: ["#ff0000", Blue]}', "style.wall_color", ((1, 0, 0), (0, 0, 1))),
        ("page: {margins: 15mm}", "page.margins.top", pytest.approx(15 * MM)),
        ("page: {margins: 1.5 cm}", "page.margins.inner", pytest.approx(15 * MM)),
        ("page: {margins: 0.5in}", "page.margins.outer", 36),
        ("page: {margins: {top: 12pt}}", "page.margins.top", 12),
        ("page: {size: 6x9in, orientation: landscape}", "paper", (648, 432)),
        ("title: x", "paper", pytest.approx((210 * MM, 297 * MM))),
        ("seed: 1\nbook: {printer: kdp}", "paper", (612, 792)),
        ("book: true", "two_sided", True),
        ("book:\n  # printer: kdp", "two_sided", True),
        ("book: off", "book", None),
        ("book: null", "book", None),
        ("book:\n  cover:", "book.cover.blurb", ""),
        ("language: HE", "right_to_left", True),
        ("words: {Start: Go}", "words", {"start": "Go"}),
        ("redo: 7", "redo", (7,)),
    ],
)
def test_value(text, key, value):
    assert attrgetter(key)(job_of(text)) == value


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Mazes: {Difficulty: EASY}", "mazes: {difficulty: 4}"),
        ("mazes: {algorithm: Hunt and Kill}", "mazes: {algorithm: hunt-and-kill}"),
        ("mazes: {Per Page: 2, ends: left_right}", "mazes: {per-page: 2, ends: left-right}"),
        *((f"mazes: {{size: {size}}}", "mazes: {size: 20x25}") for size in ("20 x 25", "20×25", "20X25")),
        ("mazes: {grid: ｈｅｘ}", "mazes: {grid: hex}"),
        ("page: {size: A4}", "page: {size: 210x297mm}"),
        ("page: {size: 8.5 x 11 in}", "page: {size: letter}"),
        ("page:\n  margins: 12,5 mm", "page: {margins: 12.5mm}"),
        ("page: {margins: 12,5 mm, size: 8,5x11in}", "page: {margins: 12.5mm, size: letter}"),
        ('mazes: {count: "12"}', "mazes: {count: 12}"),
        ("title: &name Fun\nauthor: *name", "{title: Fun, author: Fun}"),
        ("roster:\n  - Ada\n  -\n", "roster: [Ada]"),
        (
            "sections:\n  - &first {count: 2, grid: hex}\n  - {count: 3, <<: *first}",
            "sections: [{count: 2, grid: hex}, {count: 3, grid: hex}]",
        ),
        (
            "sections: [&a {count: 2}, &b {count: 3, grid: hex}, {<<: [*a, *b]}]",
            "sections: [{count: 2}, {count: 3, grid: hex}, {count: 2, grid: hex}]",
        ),
    ],
)
def test_spellings_of_one_job(typed, clean):
    assert job_of(typed) == job_of(clean)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("bom.yaml", CLEAN.encode("utf-8-sig")),
        ("little.yaml", f"\ufeff{CLEAN}".encode("utf-16-le")),
        ("big.yaml", f"\ufeff{CLEAN}".encode("utf-16-be")),
        ("windows.yaml", CLEAN.replace("\n", "\r\n")),
        ("marked.yaml", f"%YAML 1.2\n---\n{CLEAN}...\n"),
        ("fenced.yaml", f"---\n{CLEAN}---\n"),
        ("short.yml", CLEAN),
        ("LOUD.YAML", CLEAN),
        ("my jobs/כיתה ב/job.yaml", CLEAN),
    ],
    ids=lambda value: value if value[-3:] in ("aml", "yml", "AML") else "",
)
def test_ways_to_save_one_job(command, name, content):
    saved = write(f"saved/{name}", content)
    assert command("build", write("clean.yaml", CLEAN), saved.parent, "--seed", 1).exit_code == 0
    assert saved.with_suffix(".pdf").read_bytes() == saved.cwd().joinpath("clean.pdf").read_bytes()


PIECES = """title mazes count page margins sections book roster matrix extends words shape text style front
seed 1 none on << &a *a #1 - ? , : { } [ ] " ' ! | > ---""".split()  # noqa: SIM905


@given(st.lists(st.sampled_from([*PIECES, *(f"{piece}: " for piece in PIECES[:16]), " ", "\n", "\n  "])))
def test_any_text_is_a_job_or_a_message_with_its_line(pieces):
    try:
        load(write("job.yaml", "".join(pieces)))
    except JobError as error:
        assert str(error).startswith("job.yaml, line ")
