import pickle

import pytest
import yaml

import printmaze
from printmaze.job import yaml_file
from tests.job.reading import write

CASES = {
    "validation": ("titel: A\npage:\n  size: a9", [("titel", "job.yaml", 1), ("page.size", "job.yaml", 3)]),
    "section": ("sections:\n- count: 1\n- count: x", [("sections.1.count", "job.yaml", 3)]),
    "yaml": ("page:\n\tsize: a4", [(None, "job.yaml", 2)]),
    "twice": ("page:\n  size: a4\n  size: a5", [("page.size", "job.yaml", 3)]),
    "roster-value": ("roster: ages.csv", [("roster.age", "ages.csv", 3)]),
    "roster-row": ("roster: nameless.csv", [("roster", "nameless.csv", 2)]),
    "matrix": ("matrix:\n  page.size: a4", [("matrix.page.size", "job.yaml", 2)]),
    "extends": ("title: A\nextends: gone.yaml", [("extends", "job.yaml", 2)]),
    "base": ("extends: base.yaml", [("mazes.count", "base.yaml", 2)]),
    "fit": ("mazes:\n  size: 200x200", [("mazes.size", "job.yaml", 2)]),
}


@pytest.mark.parametrize("loader", [yaml_file.LOADER, yaml.BaseLoader], ids=["default", "no-libyaml"])
@pytest.mark.parametrize(("text", "expected"), CASES.values(), ids=CASES)
def test_problems_are_data(monkeypatch, loader, text, expected):
    monkeypatch.setattr(yaml_file, "LOADER", loader)
    write("ages.csv", "name,age\nAda,7\nBen,seven")
    write("nameless.csv", "name,age\n,7")
    write("base.yaml", "mazes:\n  count: x")
    with pytest.raises(printmaze.JobError) as caught:
        printmaze.build(write("job.yaml", text))
    error = caught.value
    assert [(problem.key, problem.file, problem.line) for problem in error.problems] == expected
    for problem, line in zip(error.problems, str(error).splitlines(), strict=True):
        assert line.startswith(f"{problem.file}, line {problem.line}: ")
        assert line.endswith(problem.message)
        assert problem.file not in problem.message
    assert pickle.loads(pickle.dumps(error)).problems == error.problems
    assert printmaze.JobError.joined([error, error]).problems == error.problems


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"job": 5}, "a file's path or a dict, not int"),
        ({"output": 5}, "a PDF's path or a folder, not int"),
        ({"format": "gif"}, "use pdf, svg or png"),
        ({"workers": -1}, "use 1 or more"),
        ({"job": {"extends": "a\0.yaml"}}, "not a usable path"),
        ({"job": {f"key {number}": 1 for number in range(21)}}, "\nand more$"),
    ],
)
def test_a_programs_mistake(arguments, message):
    with pytest.raises(printmaze.JobError, match=message):
        printmaze.build(**{"job": {}} | arguments)


def test_generate_refuses_an_empty_seed():
    with pytest.raises(printmaze.JobError, match="generate: seed: use a whole number"):
        printmaze.generate(seed="")
