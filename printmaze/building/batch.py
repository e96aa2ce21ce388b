"""Many jobs: find them, check that their files do not clash, and build them over the cores."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from printmaze.building import pipeline
from printmaze.building.delivery import Files, Shown, deliver, finished, shown_in
from printmaze.building.edition import Edition
from printmaze.building.names import files_of
from printmaze.building.pipeline import Options
from printmaze.errors import JobError
from printmaze.job.data import Place
from printmaze.job.load import MOST_FILES, TOO_MANY_FILES
from printmaze.job.task import Task
from printmaze.puzzles.designs import Design
from printmaze.puzzles.kinds.kind import Content
from printmaze.puzzles.sections import numbers_of
from printmaze.workers import Workers

R = TypeVar("R")

SMALL_JOB = 40  # mazes; a job with more is spread over the cores by itself
SECONDS_A_JOB = 0.02


class Built(NamedTuple):
    files: list[Path]
    pages: int  # in the first file
    mazes: list[tuple[Content, str, Design, str]]  # each with its code, design and seed key
    shown: Shown
    notes: list[str]  # for the task, of which a worker has only a copy


def job_files(paths: Iterable[Path]) -> list[Path]:
    """Each job once, however often it is named."""
    # os.path.isdir, because Path.is_dir raises on very long names.
    found = [file for path in paths for file in (_jobs_in(path) if os.path.isdir(path) else [path])]  # noqa: PTH112
    return list({os.path.abspath(file): file for file in found}.values())  # noqa: PTH100


def _jobs_in(folder: Path) -> list[Path]:
    """Hidden files are left out, and so are bases for `extends`, which start with _."""
    try:
        files = [file for file in sorted(folder.iterdir()) if file.suffix.lower() in (".yaml", ".yml")]
    except OSError as error:
        raise Place(str(folder)).error(f"cannot read this folder: {error.strerror}") from None
    if jobs := [file for file in files if not file.name.startswith((".", "_"))]:
        return jobs
    raise Place(str(folder)).error("this folder has no .yaml job files; make one with `printmaze new`")


def check_outputs(tasks: Sequence[Task], options: Options) -> None:
    """Refuse to write a file twice, or over an input. Case is ignored, as on Windows and macOS."""

    def identity(path: Path) -> str:
        return os.path.realpath(path).casefold()

    inputs = {identity(path) for path in set().union(*(task.inputs for task in tasks))}
    writers: dict[str, Task] = {}
    counts = Counter[Place]()
    for task in tasks:
        try:
            paths = files_of(task, *options)
        except JobError:
            continue  # it fails alone, when it is built
        counts[task.place] += len(paths)
        with task.blame():
            if counts[task.place] > MOST_FILES:
                raise JobError(TOO_MANY_FILES)
            for path in paths:
                if os.path.isdir(path):  # noqa: PTH112
                    raise JobError(f"cannot write {path}: it is a folder; choose another output", "output")
                if (key := identity(path)) in inputs:
                    raise JobError(f"{path} is an input of a job; choose another output", "output")
                if (other := writers.setdefault(key, task)) is not task:
                    raise JobError(
                        f"{path} is also written by {other.place}; give each its own output", "output"
                    )


def build_all(
    tasks: Sequence[Task],
    options: Options,
    workers: Workers,
    report: Callable[[Task, Built | JobError], None],
    asked: Path | None = None,
) -> None:
    """`report` gets each task's outcome as it comes. One that fails leaves the others to finish.

    Only this process writes, so a worker that dies leaves no partial file. `asked` is the output that
    the user named, which is replaced whoever wrote it.
    """
    check_outputs(tasks, options)
    inputs = set[Path]().union(*(task.inputs for task in tasks))

    def write(task: Task, built: Built, files: Files) -> Built:
        task.notes[:] = built.notes
        deliver(task, files, built.shown, asked, inputs)
        return built

    def build(task: Task) -> Built:
        files_of(task, *options)  # refuses too many files, before any work
        edition, made = pipeline.build(task, options, workers)
        with finished(made) as files:
            return write(task, _built(edition, options), files)

    small: list[Task] = []
    large: list[Task] = []
    for task in tasks:
        (small if len(tasks) > 1 and options.format != "png" and _is_small(task) else large).append(task)
    try:
        prepared = workers.map(partial(_prepare, options), small, len(small) * SECONDS_A_JOB, "Building")
        for ready, task in zip(prepared, small, strict=True):
            report(
                task, ready if isinstance(ready, JobError) else _attempt(task, partial(write, task, *ready))
            )
        for task in large:
            outcome = _attempt(task, partial(build, task))
            workers.stop()
            report(task, outcome)
    finally:
        workers.stop()


def _attempt(task: Task, step: Callable[[], R]) -> R | JobError:
    try:
        return step()
    except JobError as error:
        return task.located(error)
    except MemoryError:
        return task.located(JobError("there is not enough memory for this job; split it"))


def _is_small(task: Task) -> bool:
    try:
        return len(numbers_of(task.job)) * max(1, len(task.job.roster)) <= SMALL_JOB
    except JobError:
        return True


def _built(edition: Edition, options: Options) -> Built:
    """Once every page is laid out."""
    task, paths = edition.task, files_of(edition.task, *options)
    mazes = [(puzzle.content, puzzle.code, puzzle.spec.design, puzzle.seed_key) for puzzle in edition.puzzles]
    return Built(paths, len(edition.files[paths[0]]), mazes, shown_in(edition, options.format), task.notes)


def _prepare(options: Options, task: Task) -> tuple[Built, Files] | JobError:
    """A worker's share: everything but the writing."""

    def prepare() -> tuple[Built, Files]:
        edition, made = pipeline.build(task, options, Workers())
        files = list(made)
        return _built(edition, options), files

    return _attempt(task, prepare)
