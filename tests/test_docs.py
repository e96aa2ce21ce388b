"""Every example in the docs runs, and the reference and the samples match the product."""

import json
import re
import shlex
from pathlib import Path

import pypdfium2
import pytest

import printmaze
from printmaze.job.model import Job
from printmaze.job.model.block import keys_under
from tests.pdfs import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
REFERENCE = (ROOT / "docs" / "reference.md").read_text("utf-8")


def examples(text):
    """Each fenced block's language, the file that it names if any, and its text."""
    return re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if page.stem not in ("architecture", "performance")],
    ids=lambda page: page.stem,
)
def test_examples_run_in_order(page, command):
    Path("configs").symlink_to(ROOT / "configs")
    for number, (language, name, text) in enumerate(examples(page.read_text("utf-8"))):
        if language in ("yaml", "csv"):
            path = Path(name or f"example-{number}.yaml")
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, "utf-8")
        if language == "python":
            exec(text, {})
        lines = (
            [f"printmaze build {path}"]
            if language == "yaml"
            else text.splitlines()
            if language == "sh"
            else []
        )
        for line in lines:
            if found := re.search(r"(?:^|/)printmaze (?!app\b)(.*)", line):  # tests/app starts that
                arguments = shlex.split(found[1], comments=True)
                result = command(*arguments, *["-o", "out"] * ("configs/" in line))
                assert result.exit_code == 0, f"{line}\n{result.stderr}"
    assert list(Path().rglob("*.pdf"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]


@pytest.mark.parametrize("block", ["", "page", "mazes", "mazes.trail", "style", "answers", "book"])
def test_reference_lists_exactly_the_keys_of_the_model(block):
    section = REFERENCE.split(f"## `{block}`\n" if block else "## Top level\n")[1].split("\n## ")[0]
    rows = {
        name: row
        for row in section.splitlines()
        if row.startswith("| `")
        for name in re.findall(r"`(\w+)`", row.split("|")[1])
    }
    keys = [
        key.removeprefix(f"{block}.") for key in keys_under(Job) if not block or key.startswith(f"{block}.")
    ]
    assert set(rows) == {key for key in keys if "." not in key}
    for key in keys:
        parent, *inner = key.split(".")
        has_own_table = (
            parent in ("sections", "groups") or f"## `{f'{block}.{parent}'.lstrip('.')}`" in REFERENCE
        )
        assert not inner or has_own_table or re.search(rf"\b{inner[0]}\b", rows[parent]), key


def test_reference_shows_the_manifest_as_it_is(build):
    [shown] = [json.loads(text) for language, _, text in examples(REFERENCE) if language == "json"]
    real = build({}).manifest
    assert (list(shown), shown["format"]) == (list(real), real["format"])
    assert list(shown["mazes"][0]) == list(real["mazes"][0])


def test_ci_runs_the_readme_s_test_command():
    [line] = [
        line for line in (ROOT / "README.md").read_text("utf-8").splitlines() if line.endswith("pytest")
    ]
    assert line in (ROOT / ".ci" / "run").read_text().splitlines()


def test_samples_are_current_and_small():
    def words(path):
        # Text holds each maze's code or page, and unlike bytes it does not depend on zlib's build.
        return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]

    built = [
        file
        for job in sorted((ROOT / "configs").glob("*.yaml"))
        for file in printmaze.build(job, "new").files
    ]
    samples = ROOT / "samples"
    assert {file.name for file in built} == {file.name for file in samples.glob("*.pdf")}
    for file in built:
        assert words(file) == words(samples / file.name), "run: python samples/make.py"
    assert sum(file.stat().st_size for file in samples.iterdir()) < 8_000_000
