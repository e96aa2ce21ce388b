"""`--watch`: build again when jobs, or the files that they name, change."""

import os
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import watchfiles

from printmaze.building.batch import job_files
from printmaze.command.build import Build
from printmaze.command.terminal import complain
from printmaze.errors import JobError

RECHECK_MS = 1000  # catches files in folders that were not known when watching began

Stamps = dict[Path, tuple[int, int] | None]  # when each file changed, and its size; None if it is missing


def keep_building(build: Build) -> None:
    """Build at once, and then after each change."""
    with suppress(KeyboardInterrupt):  # it is the way to stop, not a failure
        while True:
            # A save during the build must count, even in a file that this build is the first to name.
            began, before = time.time_ns(), _stamps(build)
            try:
                build.once()
            except JobError as error:
                complain(error)
            if not build.quiet:
                print("Watching for changes; press Ctrl-C to stop.", file=sys.stderr)
            found = {path: stamp for path, stamp in _stamps(build).items() if not stamp or stamp[0] < began}
            _wait(build, found | before)


def _wait(build: Build, seen: Stamps) -> None:
    # Editors save by replacing a file, so it is folders that must be watched.
    folders = set(
        filter(os.path.isdir, (near for path in (*build.jobs, *seen) for near in (path, path.parent)))
    )
    events = watchfiles.watch(
        *(folders or ["."]),
        watch_filter=None,
        recursive=False,
        rust_timeout=RECHECK_MS,
        yield_on_timeout=True,
    )
    with closing(events):
        while _stamps(build) == seen:
            next(events)


def _stamps(build: Build) -> Stamps:
    stamps: Stamps = dict.fromkeys(build.read)
    with suppress(JobError):
        stamps |= dict.fromkeys(job_files(build.jobs))
    for path in stamps:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
    return stamps
