"""Write a job's files all together, or not at all."""

import errno
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from printmaze.errors import JobError

REMEDIES: dict[int | None, str] = {
    errno.ENOSPC: "make room on the disk, or choose another output",
    errno.EACCES: "close it if another program has it open, or choose another output",
}


def write_files(files: Iterable[tuple[Path, bytes]]) -> None:
    """Each goes to a temporary file first. Only when all are whole do they replace the old ones."""
    staged: dict[Path, Path] = {}
    path = Path()
    try:
        for path, content in files:
            if path.is_dir():
                raise JobError(f"cannot write {path}: it is a folder; choose another output", "output")
            target = Path(os.path.realpath(path))  # a link is written through, not replaced
            target.parent.mkdir(parents=True, exist_ok=True)
            staged[target] = target.with_name(f".printmaze-{os.urandom(6).hex()}.tmp")
            staged[target].write_bytes(content)
        for path, temporary in staged.items():
            temporary.replace(path)
    except OSError as error:
        remedy = REMEDIES.get(error.errno, "choose another output")
        raise JobError(f"cannot write {path}: {error.strerror}; {remedy}", "output") from None
    finally:
        for temporary in staged.values():
            with suppress(OSError):
                temporary.unlink()
