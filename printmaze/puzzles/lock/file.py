"""The lock's file: JSON, with a maze to a line."""

import json
import os
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from pydantic import TypeAdapter

from printmaze import __version__
from printmaze.errors import JobError
from printmaze.job.data import Place
from printmaze.puzzles.lock.locked import LockedRun

FORMAT = 1
MOST_BYTES = 200_000_000
TOO_LARGE = f"a lock may be at most {MOST_BYTES // 1_000_000} MB; split the job"


def read_lock(path: Path | None) -> list[LockedRun]:
    """Nothing, if there is no such file."""
    if not (path and os.path.lexists(path)):
        return []
    try:
        if path.stat().st_size > MOST_BYTES:
            raise Place(str(path)).error(TOO_LARGE)
        return _runs(path.read_bytes(), path)
    except OSError as error:
        raise Place(str(path)).error(f"cannot read this lock: {error.strerror}") from None


def lock_bytes(runs: Sequence[LockedRun]) -> bytes:
    def listed(head: dict[str, object], name: str, lines: list[str]) -> str:
        return f'{json.dumps(head)[:-1]}, "{name}": [\n' + ",\n".join(lines) + "\n]}"

    heads = [{"seed": run.seed, "redo": run.redo, "rejected": run.rejected} for run in runs]
    blocks = [
        listed(dict(head), "mazes", [json.dumps(vars(maze)) for maze in run.mazes])
        for head, run in zip(heads, runs, strict=True)
    ]
    checksum = _checksum(list(map(json.loads, blocks)))
    text = listed({"format": FORMAT, "version": __version__, "checksum": checksum}, "runs", blocks) + "\n"
    if len(text) > MOST_BYTES:
        raise JobError(TOO_LARGE)
    return text.encode()


def damaged(path: Path) -> JobError:
    return Place(str(path)).error(
        "this lock is damaged or cut short; put back a good copy, or delete it to do without its mazes"
    )


@lru_cache(1)  # a job asks again for every change that it tries, and a matrix for every file
def _runs(content: bytes, path: Path) -> list[LockedRun]:
    try:
        lock = json.loads(content)
        if lock["format"] > FORMAT:
            raise Place(str(path)).error(
                f"this lock has format {lock['format']}, from a newer printmaze; "
                f"this one reads format {FORMAT}, so upgrade it"
            )
        if lock["format"] != FORMAT or lock["checksum"] != _checksum(lock["runs"]) or not lock["runs"]:
            raise damaged(path)
        return TypeAdapter(list[LockedRun]).validate_python(lock["runs"])
    except (ValueError, KeyError, TypeError, RecursionError):
        raise damaged(path) from None


def _checksum(runs: object) -> str:
    """Of the data and not of its text, whose line ends and spacing an editor may change."""
    return sha256(json.dumps(runs, sort_keys=True).encode()).hexdigest()
