"""A mistake gives its file, its line, the cause and what to do, and nothing is written."""

import re

import pytest

from tests.job.reading import refusal, write


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("seed: 1\ntitle: Maze #1", 2, 'put it in quotes: "Maze #1"'),
        ("title: &B club", 1, 'put it in quotes: "&B club"'),
        ("seed: Week #2", 1, 'put it in quotes: "Week #2"'),
        ("roster: class #2.csv", 1, 'put it in quotes: "class #2.csv"'),
        ("style:\n  wall_color: #333333", 2, 'put it in quotes: "#333333"'),
        ("style: {wall_color: #333333}\nseed: 1", 1, "in quotes"),
        ("mazes:\n  label: {number}", 2, "in quotes"),
        ("mazes: {label: Maze {number}}", 1, "in quotes"),
        ("mazes: {label: Hello, world}", 1, "in quotes"),
        ("seed: 1\ntitle: Level 1: Easy", 2, "in quotes"),
        ("title: 'Tis fun\nseed: 1", 1, "in quotes"),
        ("title: !Wow", 1, "in quotes"),
        ("title: *Stars", 1, "in quotes"),
        ("title: a\nseed: 1\nTitle: b", 3, "title is given twice, here and on line 1"),
        ("mazes:\n  dificulty: easy", 2, "did you mean difficulty?"),
        ("mazes:\n  algorithm: kruskall", 2, "did you mean kruskal?"),
        ("mazes:\n  grid:\n    - hex\n    - sqare", 4, "did you mean square?"),
        ("book: {front: [titel]}", 1, "did you mean title?"),
        ("words: {strat: Go}", 1, "did you mean start?"),
        ("seed: 1\ndifficulty: easy", 2, "difficulty belongs under mazes"),
        ("dificulty: easy", 1, "difficulty belongs under mazes"),
        ("paper: a4", 1, "size belongs under page"),
        ("mazes:\n  seed: 1", 2, "seed belongs at the top level"),
        ("sections:\n  - mazes: {count: 2}", 2, "beside its title"),
        ("mazes:\n\tcount: 5", 2, "a tab is used to indent; use spaces"),
        ("mazes:\n\xa0\xa0count: 5", 2, "no-break space"),
        ("title:\xa0Mazes\nseed: 1", 1, "no-break space"),
        ("title:Mazes\nseed: 1", 1, "put a space after the colon"),
        ("mazes:\n  count:5", 2, "put a space after the colon"),
        ("mazes: {count:5}", 1, "put a space after the colon"),
        ("mazes:\n  count: 5\n   grid: hex", 3, "check the indent"),
        ("mazes:\n  - count: 5", 1, "no dash"),
        ("seed: 1\ntitle: città".encode("cp1252"), 2, "save the file as plain text in the UTF-8"),
        ("seed: 1\ntitle: \x1b[1m", 2, "control character"),
        ("```yaml\ntitle: a\n```", 1, "remove each one"),
        ("", 1, "this job is empty"),
        ("---\n# nothing yet", 1, "this job is empty"),
        ("- title: a", 1, "this job is a list"),
        ("title: a\n---\ntitle: b", 3, "give it a file of its own"),
        ("page:\n  margins: 15", 2, "needs a unit: mm, cm, in or pt, such as 15mm"),
        ("page:\n  fields: name, date", 2, "[name, date]"),
        ("mazes:\n  grid: square, hex", 2, "[square, hex]"),
        ("mazes:\n  trail:\n    spell: cat, dog", 3, "[cat, dog]"),
        ("roster: Ada, Ben", 1, "[Ada, Ben]"),
        ('roster: [Ada, ""]', 1, "a pupil needs a name"),
        ("mazes: {age: 6-8}", 1, "{from: 6, to: 8}"),
        ("mazes: {difficulty: easy to hard}", 1, "{from: easy, to: hard}"),
        ("mazes: {difficulty: {from: 2}}", 1, "difficulty.to: this key is missing"),
        ("mazes: {count: 0}", 1, "the nearest is 1"),
        ("mazes: {count: -1}", 1, "the nearest is 1"),
        ("mazes: {count: 2.5}", 1, "the nearest is 2"),
        ("mazes: {count: nan}", 1, "use one from 1 to 10,000"),
        ("mazes: {count: 1,000}", 1, "write 1000"),
        ("mazes: {count: 1.000}", 1, "write 1000"),
        ("mazes: {weave: 20}", 1, "percent sign"),
        ("mazes: {shape: missing.png}", 1, "there is no file missing.png"),
        ("mazes: {shape: {text: }}", 1, "a value is missing"),
        ("output: mazes.docx", 1, "such as mazes.pdf"),
        ("title: a\nbook: {printer: kdp}", 2, "add a line such as `seed: "),
        ("title: a\nredo: [7]", 2, "there is no maze 7"),
        ("title: a\nextends: [a]", 2, "the name of one file"),
        ("title: a\nextends: job.yaml", 2, "job.yaml extends job.yaml"),
        ("title: a\nmatrix: 5", 2, "page.size: [a4, letter]"),
        ("matrix:\n  page.sise: [a4]", 2, "did you mean size?"),
        ("matrix:\n  output: [a.pdf]", 2, "cannot vary output"),
        ("matrix:\n  title: [a/b, a-b]", 2, "would name their files a-b"),
        ("sections:\n  - count: 1\n  - size: 200x200", 3, "does not fit"),
        ("title: [a]", 1, "if the brackets are text"),
        ("{[a]: b}", 1, "reads braces as keys"),
        ("mazes: {<<: 5}", 1, "<< needs an alias"),
        pytest.param("title: " + "x" * 10_001, 1, "at most 10,000 characters", id="long text"),
        ('seed: ""', 1, "any word, or random"),
        ("theme: zzzz", 1, "or a theme file"),
        ("page: {numbers: maybe}", 1, "use on or off"),
        ("page: {size: 0.5x9in}", 1, "from 1in to 200in"),
        ("style: {start: a.gif}", 1, "use an SVG, PNG or JPEG file"),
        ("book: {cover: {image: a.svg}}", 1, "use a PNG or JPEG file"),
        ("roster: []", 1, "from 1 to 5,000 pupils"),
        ("roster: [Ada]\ngroups: {Red A: {}, RedA: {}}", 2, "RedA and Red A are one group"),
        ("mazes: {grid: []}", 1, "the list is empty"),
        ("mazes: {size: big}", 1, "such as 20x25"),
        ("mazes: {size: 1x5}", 1, "the nearest is 2x5"),
        ("mazes: {shape: [[heart]]}", 1, "expected one value"),
        ("mazes: {shape: {word: ADA}}", 1, "is written {text: ADA}"),
        ("mazes: {trail: {sums: {table: 7, use: add}}}", 1, "a table is multiplied or divided"),
        ("mazes: {trail: {sums: {table: 7, up_to: 10}}}", 1, "an up_to of at least 14"),
        ("mazes: {trail: {follow: {right: [b]}}}", 1, "write either {right: [b], wrong: [d, p]}"),
        ("mazes: {trail: {follow: {multiples_of: 7, up_to: 10}}}", 1, "at least 14"),
        ("mazes: {trail: {follow: {right: [none], wrong: [b]}}}", 1, 'write "none" in quotes'),
        *(
            (f"mazes: {{trail: {{quiz: {quiz}}}}}", 1, "a quiz is a CSV")
            for quiz in ("{a: b}", "a.gif", "[a]")
        ),
        ("mazes: {trail: {quiz: [{ask: a}]}}", 1, "a question has no key ask"),
        ("mazes: {trail: {quiz: [{question: [a]}]}}", 1, "expected one value"),
    ],
)
def test_mistake(command, text, line, advice):
    message = refusal(command, "build", write("job.yaml", text))
    assert message.startswith(f"job.yaml, line {line}: ")
    assert advice in message


@pytest.mark.parametrize(
    ("template", "wrong", "advice"),
    [
        ("page:\n  margins: {}", "150mm", r"margins of (\d+mm)"),
        ("mazes:\n  size: {}", "200x200", r"size: (\d+x\d+)"),
        ("mazes:\n  difficulty: {}\n  per_page: 9", "expert", r"difficulty: ([\d.]+)"),
    ],
)
def test_the_value_that_a_message_offers_works(command, template, wrong, advice):
    message = refusal(command, "build", write("job.yaml", template.format(wrong)))
    assert message.startswith("job.yaml, line 2: ")
    assert command("build", write("job.yaml", template.format(re.search(advice, message)[1]))).exit_code == 0


def test_all_mistakes_come_at_once_in_order(command):
    job = write("job.yaml", "style: {walls: line}\ntitel: a\npage:\n  margins: 15\nmazes: {count: 0}")
    assert refusal(command, "build", job).splitlines() == [
        "job.yaml, line 1: style.walls: 'line' is not known; did you mean lines?",
        "job.yaml, line 2: titel: no such key; did you mean title?",
        "job.yaml, line 4: page.margins: a length needs a unit: mm, cm, in or pt, such as 15mm",
        "job.yaml, line 5: mazes.count: 0 must be a whole number from 1 to 10,000; the nearest is 1",
    ]


def test_a_mistake_is_blamed_where_it_was_typed(command):
    write("base.yaml", "title: a\nmazes: {grid: hexx}")
    job = write("job.yaml", "extends: base.yaml\nmazes: {count: 2}")
    assert refusal(command, "build", job).startswith("base.yaml, line 2: mazes.grid: ")
    assert refusal(command, "build", job, "--set", "mazes.grid=x").startswith("--set: mazes.grid: ")
    assert refusal(command, "sheet", "--per-page", "x").startswith("--per-page: mazes.per_page: ")


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (["--spell", "words.txt"], "--spell: mazes.trail.spell: there is no file words.txt"),
        (["--table", "[2, 0]"], "--table: mazes.trail.sums.table: 0 must be"),
        (["--set", "title=[\x01]"], "--set: this holds a character that is not text"),
        (["--format", "svg", "--count", 6000], "--count: a job may write at most 10,000 files"),
    ],
)
def test_a_mistake_in_a_flag(command, flags, advice):
    assert refusal(command, "sheet", *flags).startswith(advice)


def test_a_sheet_takes_one_trail(command):
    result = command("sheet", "--spell", "cat", "--table", 2)
    assert (result.exit_code, "not both" in result.stderr) == (2, True)


def test_a_missing_job(command):
    assert refusal(command, "build", "no.yaml").startswith("no.yaml: cannot read this job file: No such file")
