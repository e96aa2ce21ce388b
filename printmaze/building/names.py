"""The names of a job's files, known before anything is built."""

from pathlib import Path

from printmaze.errors import JobError
from printmaze.job.load import MOST_FILES, TOO_MANY_FILES, file_safe
from printmaze.job.task import Task
from printmaze.puzzles.pupils import Pupil, pupils_of
from printmaze.puzzles.sections import numbers_for


def files_of(task: Task, format: str, manifest: bool) -> list[Path]:
    """Every file that building the task will write."""
    return _documents(task, format) + ([manifest_path(task)] if manifest else [])


def _documents(task: Task, format: str) -> list[Path]:
    job = task.job
    if format == "pdf":
        paths = [task.output]
        if job.answers_place == "separate":
            paths.append(sibling(task, "answers"))
        if job.book and job.book.cover_file:
            paths.append(sibling(task, "cover"))
        return paths
    sides = (False,) if job.answers_place == "none" else (False, True)
    numbers = {pupil: numbers_for(job, pupil.group) for pupil in pupils_of(job)}
    if sum(map(len, numbers.values())) * len(sides) > MOST_FILES:
        raise JobError(TOO_MANY_FILES, "count", "sections")
    return [
        crop_path(task, pupil, number, solved, format)
        for pupil, own in numbers.items()
        for number in own
        for solved in sides
    ]


def manifest_path(task: Task) -> Path:
    return task.output.with_suffix(".json")


def sibling(task: Task, name: str) -> Path:
    return task.output.with_stem(f"{task.output.stem}-{name}")


def crop_path(task: Task, pupil: Pupil, number: int, solved: bool, format: str) -> Path:
    whose = [f"{pupil.position + 1:02}", file_safe(pupil.name)] if pupil.name else []
    name = "-".join(filter(None, [*whose, f"{number:03}", "answer" if solved else ""]))
    return sibling(task, name).with_suffix(f".{format}")
