"""Wait for jobs, and the files that they name, to change."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import watchfiles

from printmaze.batch import job_files
from printmaze.errors import JobError

RECHECK_MS = 1000  # catches files in folders that were not known when watching began


def changes(jobs: list[Path], named: set[Path]) -> Iterator[None]:
    """Yields at once, and then after each change until Ctrl-C. The caller adds to `named` as it builds."""

    def stamps() -> dict[Path, tuple[int, int] | None]:
        found: dict[Path, tuple[int, int] | None] = dict.fromkeys(named)
        with suppress(JobError):
            found |= dict.fromkeys(job_files(jobs))
        for path in found:
            with suppress(OSError):
                found[path] = path.stat().st_mtime_ns, path.stat().st_size
        return found

    with suppress(KeyboardInterrupt):
        while True:
            # Taken before the build, so that a save during it is not missed.
            seen = stamps()
            yield
            seen = stamps() | seen
            # Editors save by replacing a file, so it is folders that must be watched.
            folders = {folder for path in (*jobs, *seen) for folder in (path, path.parent) if folder.is_dir()}
            events = watchfiles.watch(
                *folders or ["."],
                watch_filter=None,
                recursive=False,
                rust_timeout=RECHECK_MS,
                yield_on_timeout=True,
            )
            while stamps() == seen:
                next(events)
            events.close()
