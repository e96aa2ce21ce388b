"""A job's files change together, never disagree, and destroy nothing of anybody else's."""

import errno
import os
import re
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import Mock

import pytest

import printmaze
from printmaze.building import record
from tests.job.reading import files, refusal, write

SMALL = "mazes: {size: 5x6}\n"
KEYED = SMALL + "answers: separate\n"
posix = pytest.mark.skipif(os.name != "posix", reason="needs modes, signals and any name for a file")


@pytest.fixture
def rebuild(command):
    """Build the job, and give what was said."""

    def run(text, *flags, name="job.yaml"):
        result = command("build", write(name, text), *flags)
        assert result.exit_code == 0, result.stderr
        return result.stdout

    return run


def outputs():
    return {name for name in files() if not name.endswith(".yaml")}


@pytest.mark.parametrize("step", range(4))
@pytest.mark.parametrize("trouble", ["open", "open, on a disk with no links", "SIGINT"])
def test_trouble_at_any_step_leaves_every_old_file(command, rebuild, monkeypatch, step, trouble):
    rebuild(KEYED, "--manifest")
    write("job-answers.pdf", "edited")  # so the steps are: replace, keep, write, remove
    before, replace, calls = files(), Path.replace, []

    def troubled(source, target):
        calls.append(source)
        if len(calls) == step + 1:
            if trouble != "SIGINT":
                raise PermissionError(errno.EACCES, "Access is denied")
            signal.raise_signal(signal.SIGINT)
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", troubled)
    if "no links" in trouble:
        monkeypatch.setattr(Path, "hardlink_to", Mock(side_effect=OSError))
    result = command("build", "job.yaml", "--seed", 2)
    assert (result.exit_code, files()) == (130 if trouble == "SIGINT" else 1, before)
    assert ("Access is denied; close it" in result.stderr) == (trouble != "SIGINT")
    rebuild(KEYED, "--seed", 2)
    assert outputs() == {"job.pdf", "job-answers.pdf", "job-answers-kept.pdf"}


def test_an_old_file_that_cannot_be_put_back_is_named_and_not_lost(command, rebuild, monkeypatch):
    rebuild(KEYED)
    before, replace, calls = files(), Path.replace, []

    def only_once(source, target):
        calls.append(target)
        if len(calls) > 1:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", only_once)
    result = command("build", "job.yaml", "--seed", 2)
    assert f"{calls[0].name} could not be put back" in result.stderr
    assert before[calls[0].name] in [path.read_bytes() for path in Path().glob(".printmaze-*-old.tmp")]


@posix
@pytest.mark.parametrize(
    ("name", "where"),
    [
        ("SIGHUP", "pathlib.Path.replace"),
        ("SIGTERM", "pathlib.Path.replace"),
        ("SIGKILL", "pipeline.manifest"),
    ],
)
def test_a_signal_leaves_the_old_files_and_no_others(rebuild, name, where):
    rebuild(KEYED, "--manifest")
    before = files()
    script = f"""
import pathlib, signal, printmaze
from printmaze.building import pipeline
real = {where}
{where} = lambda *given: (real(*given), signal.raise_signal(signal.{name}))
printmaze.build("job.yaml", seed=2, manifest=True)
"""
    status = subprocess.run([sys.executable, "-c", script], timeout=60).returncode
    assert (status, files()) == (-signal.Signals[name], before)


def test_files_that_are_no_longer_made_go(rebuild):
    rebuild(KEYED + "title: A\nbook: {cover: on}", "--manifest")
    said = rebuild(SMALL)
    assert outputs() == {"job.pdf"}
    assert "removed job-answers.pdf, job-cover.pdf, job.json" in said


def test_an_edited_file_is_kept(rebuild):
    rebuild("mazes: {size: 5x6, count: 3}", "--format", "svg")
    write("job-003.svg", "edited")
    said = rebuild(SMALL, "--format", "svg")
    assert outputs() == {"job-001.svg", "job-001-answer.svg", "job-003-kept.svg"}
    assert files()["job-003-kept.svg"] == b"edited"
    assert "kept job-003.svg as job-003-kept.svg" in said


def test_files_stay_while_they_match(rebuild):
    rebuild(KEYED, "--manifest")
    rebuild(KEYED, "--format", "svg")
    rebuild(KEYED)
    assert outputs() == {"job.pdf", "job-answers.pdf", "job.json", "job-001.svg", "job-001-answer.svg"}
    rebuild(KEYED + "title: Moves the maze")
    assert outputs() == {"job.pdf", "job-answers.pdf", "job-001.svg", "job-001-answer.svg"}
    rebuild(KEYED, "--seed", 2)
    assert outputs() == {"job.pdf", "job-answers.pdf"}


def test_pictures_of_other_mazes_set_the_pdfs_aside(rebuild):
    rebuild(KEYED)
    before = files()
    said = rebuild(KEYED, "--format", "svg", "--seed", 2)
    assert outputs() == {"job-kept.pdf", "job-answers-kept.pdf", "job-001.svg", "job-001-answer.svg"}
    assert files()["job-answers-kept.pdf"] == before["job-answers.pdf"]
    assert "job.pdf as job-kept.pdf: from an earlier build" in said


def test_other_outputs_are_left_alone(rebuild):
    rebuild(KEYED, "-o", "a.pdf")
    rebuild(KEYED + "matrix: {seed: [1, 2]}")
    rebuild(KEYED)
    rebuild(SMALL, "-o", "job-answers.pdf", name="other.yaml")
    write("job-cover.pdf", "somebody's")
    before = outputs()
    rebuild(SMALL + "matrix: {seed: [3]}")
    rebuild(SMALL)
    assert outputs() == before | {"job-3.pdf"}


def test_an_old_output_that_is_now_an_input_stays(rebuild):
    rebuild(SMALL, "--format", "png")
    rebuild(SMALL + "seed: 2\nstyle: {start: job-001.png}")
    assert outputs() == {"job.pdf", "job-001.png"}


def test_somebodys_files_are_kept(rebuild):
    for name in ("job.pdf", "job.json", "job-kept.pdf"):
        write(name, name)
    assert "kept job.pdf as job-kept-2.pdf, job.json as job-kept.json" in rebuild(SMALL, "--manifest")
    kept = [files()[name] for name in ("job-kept.pdf", "job-kept-2.pdf", "job-kept.json")]
    assert kept == [b"job-kept.pdf", b"job.pdf", b"job.json"]
    assert "kept" not in rebuild(SMALL, "--manifest", "--seed", 2)


@pytest.mark.parametrize("through", ["command", "api"])
def test_only_the_file_that_was_named_is_replaced(rebuild, through):
    write("a.pdf", "mine")
    write("a-answers.pdf", "mine too")
    if through == "api":
        said = printmaze.build(write("job.yaml", KEYED), "a.pdf").notes[0]
    else:
        said = rebuild(KEYED, "-o", "a.pdf")
    assert outputs() == {"a.pdf", "a-answers.pdf", "a-answers-kept.pdf"}
    assert "kept a-answers.pdf as a-answers-kept.pdf" in said


@pytest.mark.parametrize("second", [KEYED, SMALL])
def test_another_jobs_files_are_kept(rebuild, second):
    rebuild(KEYED + "output: out.pdf", name="one.yaml")
    before = files()
    assert "kept out.pdf as out-kept.pdf" in rebuild(second + "output: out.pdf", name="two.yaml")
    assert files()["out-kept.pdf"] == before["out.pdf"]
    assert files()["out-answers-kept.pdf"] == before["out-answers.pdf"]
    assert "kept" not in rebuild(KEYED + "output: out.pdf\nseed: 2", name="./two.yaml")
    assert "kept" not in rebuild(KEYED, "-o", "out.pdf", name="three.yaml")


def test_a_record_that_names_no_writer_still_holds(rebuild):
    rebuild(KEYED)
    record.write(Path("job.pdf"), {path: entry[:3] for path, entry in record.read(Path("job.pdf")).items()})
    assert "kept" not in rebuild(SMALL + "seed: 2")
    assert outputs() == {"job.pdf"}


def test_the_files_of_another_job_of_the_same_name_are_kept(rebuild):
    rebuild(SMALL + "seed: 1", "-o", "print", name="a/job.yaml")
    assert "job.pdf as job-kept.pdf" in rebuild(SMALL + "seed: 2", "-o", "print", name="b/job.yaml")


def test_a_matrix_tells_each_note_once(command, rebuild):
    job = SMALL + "roster: class.csv\nmatrix: {page.size: [a4, letter]}"
    write("class.csv", "Ada")
    assert command("lock", write("job.yaml", job)).exit_code == 0
    said = rebuild(job)
    assert (said.count("from job.lock"), said.count("read 1 pupil")) == (1, 1)


def test_a_copied_folder_knows_its_files(rebuild):
    rebuild(KEYED, name="here/job.yaml")
    shutil.copytree("here", "there")
    rebuild(SMALL, name="there/job.yaml")
    assert outputs() == {"here/job.pdf", "here/job-answers.pdf", "there/job.pdf"}


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda _: b"\xff \0", lambda old: old[:-9], lambda old: old.replace(b"answers", b"mine")],
)
def test_a_damaged_record_destroys_nothing(rebuild, damage):
    rebuild(KEYED)
    shutil.copy("job-answers.pdf", "job-mine.pdf")
    record, before = Path(".printmaze/job.sum"), set(files().values()) - {KEYED.encode()}
    record.write_bytes(damage(record.read_bytes()))
    rebuild(SMALL)
    assert before <= set(files().values())
    assert outputs() == {"job.pdf", "job-kept.pdf", "job-answers.pdf", "job-mine.pdf"}


def test_a_record_that_cannot_be_written_is_told(rebuild):
    write(".printmaze", "a file in the folder's place")
    assert "the next build will not know these files" in rebuild(SMALL)


def test_an_old_file_that_is_already_gone_is_not_told(rebuild):
    rebuild(KEYED)
    Path("job-answers.pdf").unlink()
    assert "job-answers" not in rebuild(SMALL)


def test_builds_at_once_in_one_folder():
    def build(number):
        job = {"seed": number, "mazes": {"size": 5}, "answers": "separate", "output": f"{number % 2}.pdf"}
        return printmaze.build(job).notes

    with ThreadPoolExecutor(4) as threads:
        assert not any(threads.map(build, range(8 if os.name == "posix" else 2)))
    assert outputs() == {"0.pdf", "0-answers.pdf", "1.pdf", "1-answers.pdf"}


@posix
@pytest.mark.parametrize("mode", [0o600, 0o444, 0o664])
def test_a_rebuilt_file_keeps_its_mode(rebuild, mode):
    rebuild(SMALL)
    Path("job.pdf").chmod(mode)
    rebuild(SMALL, "--seed", 2)
    assert Path("job.pdf").stat().st_mode & 0o777 == mode


@posix
def test_control_characters_are_shown_escaped(command):
    message = refusal(command, "build", write("bad.yaml", '"a\\e[2J\\x9b\\nb": 1'))
    assert message.removesuffix("\n").isprintable()
    job = write("a\a\u202e.yaml", SMALL)
    write("a\a\u202e.pdf", "mine")
    for arguments in (["check", job], ["build", job], ["build", "."], ["build", "no\a\u202e.yaml"]):
        result = command(*arguments)
        said = result.stdout + result.stderr
        assert "\\x07\\u202e" in said
        assert said.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("", [b"Simplex"]),
        ("title: A\nbook: {printer: home}", [b"DuplexFlipLongEdge"]),
        ("title: A\nbook: {booklet: on}", [b"DuplexFlipShortEdge"]),
        ("title: A\nseed: 1\nbook: {printer: kdp}\nsections: [{count: 24}]", []),
    ],
)
def test_a_pdf_asks_for_the_sides_that_its_job_has(rebuild, text, sides):
    rebuild(SMALL + text)
    assert re.findall(rb"/Duplex /(\w+)", files()["job.pdf"]) == sides
