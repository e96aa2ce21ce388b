"""Wait for jobs, and the files that they name, to change."""

import os
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

import watchfiles

from printmaze.building.batch import job_files
from printmaze.errors import JobError

RECHECK_MS = 1000  # catches files in folders that were not known when watching began

Stamps = dict[Path, tuple[int, int] | None]  # when each file changed, and its size; None if it is missing


def changes(jobs: list[Path], named: set[Path]) -> Iterator[None]:
    """Yields at once, and then after each change. The caller adds to `named` as it builds."""
    while True:
        # A save during the build must count, even in a file that this build is the first to name.
        began, before = time.time_ns(), _stamps(jobs, named)
        yield
        found = {path: stamp for path, stamp in _stamps(jobs, named).items() if not stamp or stamp[0] < began}
        _wait(jobs, named, found | before)


def _wait(jobs: list[Path], named: set[Path], seen: Stamps) -> None:
    # Editors save by replacing a file, so it is folders that must be watched.
    folders = {folder for path in (*jobs, *seen) for folder in (path, path.parent) if os.path.isdir(folder)}  # noqa: PTH112
    events = watchfiles.watch(
        *(folders or ["."]),
        watch_filter=None,
        recursive=False,
        rust_timeout=RECHECK_MS,
        yield_on_timeout=True,
    )
    with closing(events):
        while _stamps(jobs, named) == seen:
            next(events)


def _stamps(jobs: list[Path], named: set[Path]) -> Stamps:
    stamps: Stamps = dict.fromkeys(named)
    with suppress(JobError):
        stamps |= dict.fromkeys(job_files(jobs))
    for path in stamps:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
    return stamps
