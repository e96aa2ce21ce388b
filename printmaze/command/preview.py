"""`printmaze preview`."""

from pathlib import Path

from printmaze.job.overrides import Setting


def preview_jobs(jobs: list[Path], settings: list[Setting]) -> int:
    raise NotImplementedError
