"""Many jobs: find them, check that their files do not clash, and build them over the cores."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from printmaze import pipeline
from printmaze.errors import JobError
from printmaze.job.load import MOST_FILES, Task
from printmaze.mazes.maze import Maze
from printmaze.mazes.trails import Trail
from printmaze.output.files import write_files
from printmaze.pipeline import Options
from printmaze.puzzles.briefs import numbers_of
from printmaze.workers import Workers

SMALL_JOB = 40  # mazes; a job with more is spread over the cores by itself
SECONDS_A_JOB = 0.02


class Built(NamedTuple):
    files: list[Path]
    pages: int  # in the first file
    seed: str
    mazes: list[tuple[Maze, Trail | None]]


def job_files(paths: Iterable[Path]) -> list[Path]:
    """Folders give their job files, except hidden ones and bases for `extends`, which start with _."""
    found: list[Path] = []
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on very long names)
            found.append(path)
            continue
        inside = [
            file
            for file in sorted(path.iterdir())
            if file.suffix.lower() in (".yaml", ".yml") and file.name[0] not in "._"
        ]
        if not inside:
            raise JobError(f"{path}: this folder has no .yaml job files")
        found += inside
    return list({os.path.abspath(path): path for path in found}.values())  # noqa: PTH100


def check_outputs(tasks: Sequence[Task], options: Options) -> None:
    """Refuse to write a file twice, or over an input. Case is ignored, as on Windows and macOS."""

    def identity(path: Path) -> str:
        return os.path.realpath(path).casefold()

    inputs = {identity(path) for path in set().union(*(task.inputs for task in tasks))}
    writers: dict[str, Task] = {}
    counts: dict[str, int] = {}
    for task in tasks:
        try:
            paths = pipeline.outputs(task, options)
        except JobError:
            continue  # it fails alone, when it is built
        counts[task.place.source] = counts.get(task.place.source, 0) + len(paths)
        if counts[task.place.source] > MOST_FILES:
            raise task.located(JobError(f"a job may write at most {MOST_FILES:,} files; split the job"))
        for path in paths:
            if (key := identity(path)) in inputs:
                raise task.located(
                    JobError(f"{path} is an input and would be overwritten; choose another output", "output")
                )
            if writers.setdefault(key, task) is not task:
                raise task.located(
                    JobError(
                        f"{path} is also written by {writers[key].place}; give each its own output", "output"
                    )
                )


def build_all(
    tasks: Sequence[Task], options: Options, workers: Workers
) -> Iterator[tuple[Task, Built | JobError]]:
    """Each task's outcome. One that fails leaves the others to finish.

    Only this process writes, so a worker that dies leaves no partial file.
    """
    small = [task for task in tasks if len(tasks) > 1 and options.format != "png" and _is_small(task)]
    prepared = workers.map(
        partial(_prepare_whole, options=options), small, len(small) * SECONDS_A_JOB, "Building"
    )
    for outcome, task in zip(prepared, small, strict=True):
        yield task, outcome if isinstance(outcome, JobError) else _written(*outcome)
    done = set(map(id, small))
    for task in tasks:
        if id(task) not in done:
            try:
                yield task, _written(*_prepare(task, options, workers))
            except JobError as error:
                yield task, task.located(error)


def _is_small(task: Task) -> bool:
    try:
        return len(numbers_of(task.job)) * max(1, len(task.job.roster)) <= SMALL_JOB
    except JobError:
        return True


def _prepare(task: Task, options: Options, workers: Workers) -> tuple[Built, Iterable[tuple[Path, bytes]]]:
    paths = pipeline.outputs(task, options)
    puzzles, edition = pipeline.lay_out(task, options, workers)
    pipeline.enforce_rules(task, edition)
    built = Built(
        paths,
        len(edition.documents[paths[0]].pages),
        task.seed,
        [(puzzle.maze, puzzle.trail) for puzzle in puzzles],
    )
    return built, pipeline.render(task, puzzles, edition, options, workers)


def _prepare_whole(task: Task, options: Options) -> tuple[Built, Iterable[tuple[Path, bytes]]] | JobError:
    try:
        built, files = _prepare(task, options, Workers())
        return built, list(files)
    except JobError as error:
        return task.located(error)


def _written(built: Built, files: Iterable[tuple[Path, bytes]]) -> Built | JobError:
    try:
        write_files(files)
    except JobError as error:
        return error
    return built
