import errno
import os
import signal
import subprocess
import sys
from contextlib import suppress
from multiprocessing import active_children, get_all_start_methods
from pathlib import Path

import pytest

import printmaze
from printmaze import workers
from printmaze.workers import pool
from tests.job.reading import files, refusal, write

SMALL = "mazes: {size: 5x6}"
METHODS = [method for method in ("fork", "spawn") if method in get_all_start_methods()]
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and process groups")

# The command, with a pool for even the least work. Workers run this file too, however they start.
DRIVER = """
import multiprocessing, os, signal, sys, time
from printmaze import __main__, workers
from printmaze.workers import pool

def each(work, chunk):
    os.write(2, b"worker\\n")
    {trouble}
    return list(map(work, chunk))

pool._each = each
workers.WORTH_A_FORK = workers.WORTH_A_SPAWN = 1e-9
if __name__ == "__main__":
    multiprocessing.set_start_method({method!r})
    __main__.main()
"""
HALF_A_RESULT = (
    "from multiprocessing.connection import Connection as C; send = C._send; "
    "C._send = lambda self, data: (send(self, data[:5]), os.kill(os.getpid(), signal.SIGKILL))"
)


@pytest.fixture
def pooled(tmp_path_factory):
    """Start the command in a process group of its own."""
    started = []

    def start(method, *arguments, trouble=""):
        script = tmp_path_factory.mktemp("driver") / "driver.py"
        script.write_text(DRIVER.format(method=method, trouble=trouble))
        line = [sys.executable, script, "build", *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        started.append(subprocess.Popen(line, start_new_session=True, **pipes))
        return started[-1]

    yield start
    for process in started:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def ending(process):
    """The exit status and the errors. The pipes close only when every worker has gone too."""
    _, errors = process.communicate(timeout=60)
    return process.returncode, errors.replace("worker\n", "").strip()


def test_a_folder_gives_its_jobs(command):
    for name in ("b.yml", "a.yaml", "_base.yaml", ".hidden.yaml", "notes.txt", "old/c.yaml"):
        write(f"jobs/{name}", SMALL)
    result = command("build", "jobs", "jobs/a.yaml", "-o", "out")
    assert result.exit_code == 0
    assert result.stdout.replace(os.sep, "/").splitlines() == [
        "jobs/a.yaml  ok  out/a.pdf: 2 pages, 1 maze, seed a",
        "jobs/b.yml   ok  out/b.pdf: 2 pages, 1 maze, seed b",
        "2 built, 0 failed",
    ]
    assert {name for name in files() if name.endswith(".pdf")} == {"out/a.pdf", "out/b.pdf"}
    assert "out: this folder has no .yaml job files" in refusal(command, "build", "out")


@pytest.mark.parametrize(
    ("jobs", "flags", "message"),
    [
        ({"b.yaml": "title: b\noutput: a.pdf"}, [], "b.yaml, line 2: a.pdf is also written by a.yaml"),
        ({"b.yaml": "output: A.PDF"}, [], "A.PDF is also written by a.yaml"),
        ({"b.yaml": "output: x/../a.pdf"}, [], "is also written by a.yaml"),
        ({"a.yml": SMALL}, [], "a.pdf is also written by a.yaml"),
        ({"x/a.yaml": SMALL}, ["-o", "out"], "a.pdf is also written by a.yaml"),
        ({"b.yaml": "answers: separate", "b-answers.yaml": SMALL}, [], "b-answers.pdf is also written by"),
        ({"b.yaml": "matrix: {seed: [1]}", "b-1.yaml": SMALL}, [], "b-1.pdf is also written by"),
        ({"b.json": "{}"}, ["--manifest"], "b.json is an input"),
        ({"b.yaml": "mazes: {shape: a-001.png}"}, ["--format", "png"], "a-001.png is an input"),
        ({"b.yaml": "style: {font: font.pdf}\noutput: font.pdf"}, [], "line 2: font.pdf is an input"),
    ],
)
def test_a_clash_stops_everything_before_it_starts(command, jobs, flags, message):
    write("a-001.png", b"")
    write("font.pdf", b"")
    paths = [write(name, text) for name, text in ({"a.yaml": SMALL} | jobs).items()]
    assert message in refusal(command, "build", *paths, *flags)


@pytest.mark.parametrize(
    ("pupils", "format", "limit"), [("Ada, Ben", "pdf", "10,000 mazes"), ("Ada", "svg", "10,000 files")]
)
def test_a_job_past_a_limit_fails_alone(command, pupils, format, limit):
    write("a.yaml", f"roster: [{pupils}]\nmazes: {{count: 5001}}")
    write("b.yaml", SMALL)
    result = command("build", ".", "--format", format)
    assert limit in result.stderr
    assert result.stdout.endswith("1 built, 1 failed\n")


def test_a_failing_job_leaves_the_others_and_its_earlier_output(command):
    jobs = {"a": "titel: a", "b": "mazes: {size: 200x200}", "c": "mazes: {count: 50, size: 2x2}", "d": SMALL}
    for name, text in jobs.items():
        write(f"{name}.yaml", text)
        write(f"{name}.pdf", "earlier")
    result = command("build", ".")
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        "d.yaml: kept d.pdf as d-kept.pdf: edited, or not known to be this job's",
        "a.yaml  FAILED  nothing was written",
        "b.yaml  FAILED  b.pdf was not written",
        "c.yaml  FAILED  c.pdf was not written",
        "d.yaml  ok      d.pdf: 2 pages, 1 maze, seed d",
        "1 built, 3 failed",
    ]
    assert [line[:14] for line in result.stderr.splitlines()] == [f"{name}.yaml, line 1" for name in "abc"]
    assert [files()[f"{name}.pdf"][:7] for name in "abcd"] == [b"earlier"] * 3 + [b"%PDF-1."]


@pytest.mark.parametrize(
    ("trouble", "status", "message"),
    [
        (OSError(errno.ENOSPC, "No space left"), 1, "job-answers.pdf: No space left; make room on the disk"),
        (MemoryError(), 1, "job.yaml: there is not enough memory"),
        (KeyboardInterrupt(), 130, ""),
    ],
)
def test_trouble_while_writing_leaves_the_earlier_files(command, monkeypatch, trouble, status, message):
    job = write("job.yaml", f"{SMALL}\nanswers: separate")
    command("build", job)
    before, write_bytes, calls = files(), Path.write_bytes, []

    def fail_in_the_second_file(path, content):
        calls.append(path)
        write_bytes(path, content if len(calls) < 2 else content[:100])
        if len(calls) == 2:
            raise trouble

    monkeypatch.setattr(Path, "write_bytes", fail_in_the_second_file)
    result = command("build", job, "--seed", 2)
    assert (result.exit_code, files()) == (status, before)
    assert message in result.stderr


@pytest.mark.parametrize("output", ["folder.pdf", "job.yaml/a.pdf", "x" * 300 + ".pdf"], ids=lambda o: o[:14])
def test_an_output_that_cannot_be_written(command, output):
    Path("folder.pdf").mkdir()
    message = refusal(command, "build", write("job.yaml", SMALL), "-o", output)
    assert message.startswith(f"job.yaml: cannot write {Path(output)}: ")


@posix
def test_a_link_is_written_through(command):
    Path("job.pdf").symlink_to(write("shared/real.pdf", "earlier"))
    command("build", write("job.yaml", SMALL))
    assert Path("job.pdf").is_symlink()
    assert files()["shared/real.pdf"].startswith(b"%PDF")


@posix
@pytest.mark.parametrize("method", METHODS)
def test_workers_never_change_the_bytes(command, pooled, method):
    write("large.yaml", "mazes: {count: 41, per_page: 6, size: 3x3}")  # so small that some are drawn again
    write("small.yaml", "mazes: {difficulty: 3, shape: [cat, star], count: 2}\nmatrix: {seed: [1, 2]}")
    write("class.yaml", "roster: [Ada, Chloé]\nmazes: {age: 7, trail: sums}\nstyle: {start: mouse}")
    assert command("build", ".", "--manifest", "--workers", 1).exit_code == 0
    serial = files()
    for name in serial:
        if not name.endswith(".yaml"):
            Path(name).unlink()
    process = pooled(method, ".", "--manifest", "--workers", "2")
    _, errors = process.communicate(timeout=60)
    assert (process.returncode, set(errors.splitlines())) == (0, {"worker"})
    assert len(errors.splitlines()) > 3  # more than the small jobs: the large one was spread too
    assert files() == serial


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_the_api_is_serial_unless_asked(monkeypatch):
    sizes, in_pool = [], pool.in_pool
    monkeypatch.setattr(workers, "WORTH_A_FORK", 1e-9)
    monkeypatch.setattr(workers, "WORTH_A_SPAWN", 1e-9)
    monkeypatch.setattr(pool, "in_pool", lambda *given: sizes.append(given[-1]) or in_pool(*given))
    job = {"seed": 1, "mazes": {"count": 4, "size": 5}}
    printmaze.build(job, "serial.pdf")
    assert sizes == []
    printmaze.build(job, "pooled.pdf", workers=2)
    assert sizes == [2]
    assert files()["serial.pdf"] == files()["pooled.pdf"]

    with pytest.raises(printmaze.JobError, match="not that many"):
        printmaze.build({"mazes": {"count": 500, "size": 2}}, workers=2)
    assert active_children() == []


@posix
@pytest.mark.parametrize(
    ("method", "number"),
    [*((method, "SIGINT") for method in METHODS), ("fork", "SIGTERM"), ("fork", "SIGHUP")],
)
def test_an_interrupt_ends_at_once_and_cleanly(pooled, method, number):
    write("job.pdf", "earlier")
    job, before = write("job.yaml", "mazes: {count: 4}"), files()
    process = pooled(method, job, "--workers", "2", trouble="time.sleep(600)")
    assert process.stderr.readline() == "worker\n"
    os.killpg(process.pid, signal.Signals[number])
    assert ending(process) == (130, "")
    assert files() == before


@posix
@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        ("mazes: {count: 4}", "os.kill(os.getpid(), signal.SIGKILL)"),
        ("mazes: {count: 4}", HALF_A_RESULT),
        ("matrix: {seed: [1, 2]}", "os.kill(os.getpid(), signal.SIGKILL)"),
    ],
    ids=["carving", "answering", "batch"],
)
def test_a_dead_worker_gives_a_message(pooled, text, trouble):
    write("job.pdf", "earlier")
    job, before = write("job.yaml", text), files()
    status, errors = ending(pooled("fork", job, "--workers", "2", trouble=trouble))
    assert (status, files()) == (1, before)
    assert (
        errors.removeprefix("job.yaml: ")
        == "a worker process died, perhaps for lack of memory; try --workers 1"
    )


@posix
@pytest.mark.parametrize("method", METHODS)
def test_workers_end_with_a_killed_parent(pooled, method):
    job, before = write("job.yaml", "mazes: {count: 4}"), files()
    process = pooled(method, job, "--workers", "2", trouble="time.sleep(600)")
    assert process.stderr.readline() == "worker\n"
    process.kill()
    assert (ending(process)[0], files()) == (-signal.SIGKILL, before)


@pytest.mark.parametrize("method", sorted(set(get_all_start_methods()) - {"fork"}))
def test_a_script_needs_no_guard(method):
    script = f"""
import multiprocessing, printmaze.workers
multiprocessing.set_start_method({method!r})
printmaze.workers.WORTH_A_FORK = printmaze.workers.WORTH_A_SPAWN = 1e-9
print(len(printmaze.build({{"mazes": {{"count": 4, "size": 5}}}}, "a.pdf", workers=2).mazes))
"""
    ran = subprocess.run(
        [sys.executable, write("script.py", script)], capture_output=True, text=True, timeout=60
    )
    assert (ran.stdout, ran.stderr) == ("4\n", "")
