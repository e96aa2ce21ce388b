"""`printmaze preview`."""

from pathlib import Path

from printmaze.building import batch
from printmaze.building.preview import write_preview
from printmaze.command.terminal import FAILED, complain, counted, reporting, say, tell, workers_for
from printmaze.errors import JobError
from printmaze.job.load import load
from printmaze.job.overrides import Setting


def preview_jobs(jobs: list[Path], settings: list[Setting]) -> int:
    """A job that fails leaves the others to finish."""
    status, workers = 0, workers_for(None)
    with reporting():
        for file in batch.job_files(jobs):
            try:
                for task in load(file, None, settings):
                    folder = file.with_name(f"{file.stem}-preview")
                    first, *others = write_preview(task, folder, workers, task.inputs)
                    workers.stop()
                    tell(task, task.notes)
                    say(f"Wrote {first} and {counted(len(others), 'more picture')}")
            except JobError as error:
                complain(error)
                status = FAILED
            finally:
                workers.stop()
    return status
