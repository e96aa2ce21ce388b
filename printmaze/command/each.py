"""Do one thing with each job file."""

from collections.abc import Callable
from pathlib import Path

from printmaze.building.batch import job_files
from printmaze.command.terminal import FAILED, complain, reporting, workers_for
from printmaze.errors import JobError
from printmaze.job.load import load
from printmaze.job.overrides import Setting
from printmaze.job.task import Task
from printmaze.workers import Workers


def for_each_job(
    jobs: list[Path], settings: list[Setting], step: Callable[[Path, list[Task], Workers], None]
) -> int:
    """Gives the exit status. A job that fails leaves the others to finish."""
    status, workers = 0, workers_for(None)
    with reporting():
        files = job_files(jobs)
    for file in files:
        try:
            step(file, load(file, None, settings), workers)
        except JobError as error:
            complain(error)
            status = FAILED
        finally:
            workers.stop()
    return status
