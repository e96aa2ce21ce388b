"""`printmaze lock`."""

from pathlib import Path

from printmaze.building.batch import job_files
from printmaze.building.locking import write_lock
from printmaze.command.terminal import FAILED, complain, counted, reporting, say, tell, workers_for
from printmaze.errors import JobError
from printmaze.job.load import load
from printmaze.job.overrides import Setting


def lock_jobs(jobs: list[Path], settings: list[Setting]) -> int:
    status, workers = 0, workers_for(None)
    with reporting():
        for file in job_files(jobs):
            try:
                tasks = load(file, None, settings)
                written = write_lock(tasks, workers)
            except JobError as error:
                complain(error)
                status = FAILED
                continue
            finally:
                workers.stop()
            tell(tasks[0], dict.fromkeys(note for task in tasks for note in task.notes))
            if written.dropped:
                left_out = counted(written.dropped, "maze")
                tell(tasks[0], [f"left out {left_out} of the last lock, which is now {written.backup.name}"])
            say(f"Wrote {written.path}: {counted(written.mazes, 'maze')}")
    return status
