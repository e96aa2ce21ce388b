"""`printmaze lock`."""

from pathlib import Path

from printmaze.job.overrides import Setting


def lock_jobs(jobs: list[Path], settings: list[Setting]) -> int:
    raise NotImplementedError
