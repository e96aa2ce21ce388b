"""Commands that take job files one by one."""

from collections.abc import Callable
from pathlib import Path

from printmaze.building.batch import job_files
from printmaze.command.terminal import FAILED, complain, say, tell, workers_for
from printmaze.errors import JobError, counted
from printmaze.job.load import load
from printmaze.job.overrides import Setting
from printmaze.job.task import Task
from printmaze.workers import Workers


def for_each_job(
    jobs: list[Path], settings: list[Setting], step: Callable[[list[Task], Workers], None]
) -> int:
    """Gives the exit status. A job that fails leaves the others to finish."""
    status, workers = 0, workers_for(None)
    for file in job_files(jobs):
        try:
            step(load(file, None, settings), workers)
        except JobError as error:
            complain(error)
            status = FAILED
        finally:
            workers.stop()
    return status


def lock_job(tasks: list[Task], workers: Workers) -> None:
    from printmaze.building.locking import write_lock

    mazes = write_lock(tasks, workers)
    workers.stop()
    for task in tasks:
        tell(task, task.news())
    say(f"Wrote {tasks[0].lock}: {counted(mazes, 'maze')}")


def preview_job(tasks: list[Task], workers: Workers) -> None:
    from printmaze.building.preview import write_preview

    for task in tasks:
        first, *others = write_preview(task, workers)
        workers.stop()
        tell(task, task.news())
        say(f"Wrote {first} and {counted(len(others), 'more picture')}")
