"""Words and paths that YAML would change, and names that are nearly right."""

import pytest

from printmaze.graphics.pictures import NAMES, emoji_line, is_emoji
from tests.job.reading import job_of, refusal, write


@pytest.mark.parametrize("word", ["null", "~"])
def test_null_is_printed_where_text_is(build, word):
    text = f"title: {word}\nmazes: {{size: 3x3, label: {word}, instructions: [{word}]}}"
    assert build(text).text(1).split().count(word) == 3


@pytest.mark.parametrize("word", ["null", "~"])
def test_null_is_no_value_elsewhere(word):
    keys = "seed: N\nbook: N\nroster: N\nextends: N\nmatrix: N\nwords: N\nanswers: N\nsections: N\n"
    blocks = "page: {fields: N, logo: N}\nmazes: {count: N, shape: N, trail: [N, sums], age: [N, 5]}"
    assert job_of((keys + blocks).replace("N", word)) == job_of(
        "mazes: {trail: [none, sums], age: [none, 5]}"
    )


@pytest.mark.parametrize(
    "line",
    [
        r'style: {start: "C:\Users\me\cat.png"}',
        r'style: {start: "C:\new\table.png"}',
        r'mazes: {shape: "pictures\cat.png"}',
        r'roster: "..\names.csv"',
        r'extends: "D:\base.yaml"',
        r'output: "C:\temp\a.pdf"',
        r'output: "C:\temp\"',
    ],
)
def test_a_windows_path_in_double_quotes(command, line):
    message = refusal(command, "build", write("job.yaml", f"seed: 1\n{line}\n"))
    assert message.startswith("job.yaml, line 2: ")
    assert "single quotes" in message


@pytest.mark.parametrize("path", [r"'new\té.pdf'", r"new\té.pdf", r'"new\\t\u00e9.pdf"'])
def test_windows_paths_that_work(path):
    assert job_of(f"output: {path}").output.as_posix() == "new/té.pdf"


def test_null_overrides_only_text():
    write("base.yaml", "title: Base\nmazes: {count: 3, label: Base}")
    job = job_of("extends: base.yaml\ntitle: null\nmazes: {count: null, label: null}")
    assert (job.title, job.mazes.label, job.mazes.count) == ("null", ("null",), 3)


def test_quotes_keep_a_comma_in_a_list():
    job = job_of('mazes: {instructions: ["Oh no, Dot is lost!", Help Rex.]}')
    assert job.mazes.instructions == ("Oh no, Dot is lost!", "Help Rex.")


def test_pictures_go_by_their_common_names():
    job = job_of("style: {start: [witch, reindeer, Fire Truck, puppy]}")
    assert job.style.start == ("🧙\u200d♀", "🦌", "🚒", "🐶")


def test_every_name_is_one_drawing():
    for emoji in set(NAMES.values()):
        assert is_emoji(emoji)
        assert sum(bool(glyph.advance) for run in emoji_line(emoji).runs for glyph in run.glyphs) == 1


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("style: {path_color: red}", "solution_color"),
        ("style: {route_colour: red}", "solution_color"),
        ("style: {wall_thickness: 1mm}", "wall_width"),
        ("style: {font_size: 9pt}", "text_size"),
        ("style: {wall_colour: red}", "wall_color"),
        ("style: {start: elefant}", "elephant"),
        ("style: {start: rabit}", "rabbit"),
        ("style: {start: tigre}", "tiger"),
        ("style: {start: cats}", "cat"),
        ("style: {wall_color: purpel}", "purple"),
        ("mazes: {grid: hexagonal}", "hex"),
        ("mazes: {grid: circle}", "circular"),
        ("mazes: {difficulty: meduim}", "medium"),
        *((f"style: {{start: {name}}}", None) for name in ("moose", "goose", "walrus", "spade", "hose")),
        ("style: {fog_color: red}", None),
        ("style: {wall_color: brick}", None),
        ("mazes: {width: 9}", None),
        ("page: {border: on}", None),
        ("mazes: {difficulty: tricky}", None),
    ],
)
def test_a_suggestion_is_never_far_fetched(command, text, meant):
    message = refusal(command, "check", write("job.yaml", text))
    assert f"did you mean {meant}?" in message if meant else "did you mean" not in message
