"""`printmaze preview`."""

from pathlib import Path

from printmaze.building.preview import write_preview
from printmaze.command.terminal import say, tell
from printmaze.errors import counted
from printmaze.job.task import Task
from printmaze.workers import Workers


def preview_job(file: Path, tasks: list[Task], workers: Workers) -> None:
    told: set[str] = set()  # the files of a matrix share most of their notes
    for task in tasks:
        first, *others = write_preview(task, file.with_name(f"{file.stem}-preview"), workers, task.inputs)
        workers.stop()
        tell(task, [note for note in task.notes if note not in told])
        told.update(task.notes)
        say(f"Wrote {first} and {counted(len(others), 'more picture')}")
