"""`printmaze lock`."""

from pathlib import Path

from printmaze.building.locking import write_lock
from printmaze.command.terminal import say, tell
from printmaze.errors import counted
from printmaze.job.task import Task
from printmaze.workers import Workers


def lock_job(_file: Path, tasks: list[Task], workers: Workers) -> None:
    written = write_lock(tasks, workers)
    workers.stop()
    tell(tasks[0], dict.fromkeys(note for task in tasks for note in task.notes))
    if written.dropped:
        left_out = counted(written.dropped, "maze")
        tell(tasks[0], [f"left out {left_out} of the last lock, which is now {written.backup.name}"])
    say(f"Wrote {written.path}: {counted(written.mazes, 'maze')}")
