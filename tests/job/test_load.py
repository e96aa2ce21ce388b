"""Seeds, outputs, `extends`, `matrix` and settings from the command line."""

import re
from pathlib import Path

import pytest

from printmaze import JobError
from printmaze.job.load import load
from printmaze.job.overrides import setting
from tests.job.reading import job_of, write


def settings(*pairs):
    return [setting(*pair.split("=", 1), "--set") for pair in pairs]


@pytest.mark.parametrize(
    ("text", "output", "pairs", "seed", "path"),
    [
        ("title: a", None, [], "week1", "jobs/week1.pdf"),
        ("seed: 7", None, [], "7", "jobs/week1.pdf"),
        ("seed: 7", None, ["seed=08"], "8", "jobs/week1.pdf"),
        ("output: out/a.pdf", None, [], "week1", "jobs/out/a.pdf"),
        ("output: out\\a.pdf", None, [], "week1", "jobs/out/a.pdf"),
        ("output: out/a.pdf", "b.PDF", [], "week1", "b.PDF"),
        ("output: out/a.pdf", "print", [], "week1", "print/a.pdf"),
        ("title: a", "print", [], "week1", "print/week1.pdf"),
        ("title: a", None, ["output=here.pdf"], "week1", "here.pdf"),
    ],
)
def test_seed_and_output(text, output, pairs, seed, path):
    (task,) = load(write("jobs/week1.yaml", text), output and Path(output), settings(*pairs))
    assert (task.seed, task.output) == (seed, Path(path))


def test_a_random_seed_joins_only_a_default_name():
    (first,), (second,) = (load(write("job.yaml", "seed: Random")) for _ in range(2))
    assert first.seed != second.seed
    assert first.output == Path(f"job-{first.seed}.pdf")
    assert load(write("job.yaml", "seed: random\noutput: a.pdf"))[0].output == Path("a.pdf")


def test_a_job_with_no_file():
    (task,) = load({"title": 3.5, "book": None, "mazes": {"grid": ("hex", "square")}})
    assert re.fullmatch(r"\d{9}", task.seed)
    assert task.output == Path(f"mazes-{task.seed}.pdf")
    assert (task.job.title, task.job.book, task.job.mazes.grid) == ("3.5", None, ("hex", "square"))
    assert load({"seed": 1})[0].output == Path("mazes.pdf")


def test_with_no_lines_a_section_is_named_by_its_index():
    with pytest.raises(JobError, match=r"^job: sections\.1\.count: "):
        load({"sections": [{"count": 1}, {"count": 0}]})


@pytest.mark.parametrize(
    ("base", "own", "merged"),
    [
        ("{title: a, author: b}", "title: c", "{title: c, author: b}"),
        ("{seed: 1, output: a.pdf, matrix: {seed: [1, 2]}}", "title: a", "title: a"),
        ("mazes: {count: 2, grid: hex}", "mazes: {count: 3}", "mazes: {count: 3, grid: hex}"),
        ("mazes: {count: 2}", "mazes:", "mazes: {count: 2}"),
        ("mazes: {grid: [hex, brick]}", "mazes: {grid: [cairo]}", "mazes: {grid: cairo}"),
        ("mazes: {trail: {spell: cat}}", "mazes: {trail: {sums: on}}", "mazes: {trail: sums}"),
        ("mazes: {difficulty: {from: 2, to: 4}}", "mazes: {difficulty: 6}", "mazes: {difficulty: 6}"),
        ("sections: [{count: 1}, {count: 2}]", "sections: [{title: a}]", "sections: [{title: a}]"),
        ("answers: next", "answers: {per_page: 2}", "answers: {place: next, per_page: 2}"),
        ("book: {cover: {blurb: a}}", "book: {cover: on}", "book: {cover: {blurb: a}}"),
        ("book: {cover: on}", "book: off", "{}"),
        ("title: a", "title: none", "{}"),
        (
            "page: {margins: 1in}",
            "page: {margins: {top: 2in}}",
            "page: {margins: {top: 2in, bottom: 1in, inner: 1in, outer: 1in}}",
        ),
    ],
)
def test_extends(base, own, merged):
    write("base.yaml", base)
    assert job_of(f"extends: base.yaml\n{own}") == job_of(merged)


def test_paths_start_from_the_file_that_names_them():
    write("school/class.csv", "Ada")
    write("school/logo.png", b"")
    write("school/base.yaml", "roster: class.csv\npage: {logo: logo.png}")
    (task,) = load(write("school/may/job.yaml", "extends: ../base.yaml"))
    assert [pupil.name for pupil in task.job.roster] == ["Ada"]
    assert task.job.page.logo.samefile("school/logo.png")
    assert {path.name for path in task.inputs} == {"job.yaml", "base.yaml", "class.csv", "logo.png"}


@pytest.mark.parametrize(
    ("text", "pair", "result"),
    [
        ("mazes: {grid: hex}", "Mazes.Per-Page=4", "mazes: {grid: hex, per_page: 4}"),
        ("{}", "title=Level 1: Maze #1, a=b", 'title: "Level 1: Maze #1, a=b"'),
        ("{}", "mazes.label={number}", 'mazes: {label: "{number}"}'),
        ("{}", "style.wall_color=#333333", 'style: {wall_color: "#333333"}'),
        ("{}", "mazes.grid=[hex, brick]", "mazes: {grid: [hex, brick]}"),
        ("{}", "mazes.difficulty={from: 2, to: 4}", "mazes: {difficulty: {from: 2, to: 4}}"),
        ("answers: next", "answers.per_page=2", "answers: {place: next, per_page: 2}"),
        ("sections: [&a {count: 1}, *a]", "sections.1.count=5", "sections: [{count: 1}, {count: 5}]"),
    ],
)
def test_set(text, pair, result):
    assert load(write("job.yaml", text), None, settings(pair))[0].job == job_of(result)


@pytest.mark.parametrize(
    ("pair", "advice"),
    [("sections.1.count=2", "name an item from 0 to 0"), ("redo.0=1", "no list"), ("extends=a", "cannot be")],
)
def test_what_cannot_be_set(pair, advice):
    with pytest.raises(JobError, match=f"^--set: .*{advice}"):
        load(write("job.yaml", "sections: [{count: 1}]"), None, settings(pair))


def test_matrix_gives_every_combination():
    job = write("job.yaml", "page: {sides: 2}\nmatrix: {page.size: [letter, 6x9in], seed: [1, 2]}")
    assert [(task.output.name, task.job.paper, task.seed, task.job.page.sides) for task in load(job)] == [
        ("job-letter-1.pdf", (612, 792), "1", 2),
        ("job-letter-2.pdf", (612, 792), "2", 2),
        ("job-6x9in-1.pdf", (432, 648), "1", 2),
        ("job-6x9in-2.pdf", (432, 648), "2", 2),
    ]
    assert [(str(task.output), task.seed) for task in load(job, Path("x.pdf"), settings("seed=9"))] == [
        ("x-letter.pdf", "9"),
        ("x-6x9in.pdf", "9"),
    ]


def test_a_matrix_value_is_never_a_path():
    tasks = load(write("job.yaml", "matrix: {title: [../up, 🐈, 'a: b?']}"))
    assert [str(task.output) for task in tasks] == ["job-up.pdf", "job-2.pdf", "job-a-b.pdf"]
